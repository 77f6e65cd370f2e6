package dev.a3stest.cli.internal.advice;

import com.sun.net.httpserver.HttpExchange;
import dev.a3stest.action.Action;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.Invocation;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Site;
import dev.a3stest.text.Value;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** One browser session, and a provider on a loopback server that answers as a test says. */
final class Studio implements AutoCloseable {
    static final String KEY = "sk-test-0123456789";
    static final String SECRET = "open sesame";

    private static final String KEY_VARIABLE = "A3S_TEST_PROVIDER_AUTHORIZATION_TEST";
    // The session is busy while a provider thinks, so the page fetches its own orders to change.
    private static final String OBEDIENT = """
            <script>setInterval(async () => {
              const order = await (await fetch('/order')).text();
              if (order) { eval(order); requestAnimationFrame(() => requestAnimationFrame(() => fetch('/done'))); }
            }, 100)</script>""";

    final Site site = new Site();
    final List<Json> requests = new CopyOnWriteArrayList<>();
    final Workspace workspace;
    final AgentSession session;

    private final SessionOptions options;
    private final AtomicReference<String> order = new AtomicReference<>("");
    private final Semaphore done = new Semaphore(0);

    /** How the server treats one request's body. */
    interface Server {
        void serve(Json body, HttpExchange exchange) throws IOException;
    }

    Studio(Path folder) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(Map.of(KEY_VARIABLE, "Bearer " + KEY, "PASSWORD", SECRET));
        options = SessionOptions.defaults().withEnvironment(environment);
        site.handle("/order", exchange -> Site.reply(exchange, 200, "text/plain", order.getAndSet("")));
        site.handle("/done", exchange -> {
            Site.reply(exchange, 200, "text/plain", "");
            done.release();
        });
        workspace = Workspace.at(folder);
        session = workspace.start(
                "s", Goal.of("Look", "Seen"), Launch.web(site.page("")).withOptions(options));
    }

    void show(String html) {
        perform(new Action.Navigate(Value.of(site.page("<style>body { margin: 0 }</style>" + html))));
    }

    /** Shows a page that {@link #change} can change. */
    void showChangeable(String html) {
        show(html + OBEDIENT);
    }

    void change(String script) {
        order.set(script);
        done.acquireUninterruptibly();
    }

    void perform(Action action) {
        session.act(action).failure().ifPresent(failure -> {
            throw failure.exception();
        });
    }

    long inspect() {
        return session.inspect(InspectOptions.defaults().withUi(false))
                .observationId()
                .orElseThrow();
    }

    void serve(Server server) {
        site.handle("/provider", exchange -> {
            Json body = JsonParser.parse(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            requests.add(body);
            server.serve(body, exchange);
        });
    }

    /** Serves the native protocol: the right bindings, with these fields over them. */
    void answer(Function<Json, Json.Obj> fields) {
        serve((body, exchange) -> Site.reply(
                exchange,
                200,
                "application/json",
                reply(body, fields.apply(body)).toString()));
    }

    static Json.Obj reply(Json body, Json.Obj fields) {
        Json.Obj response = json("{'identity':{'provider':'local','model':'script'},'request_id':'r1',"
                + "'usage':{'input_units':1,'output_units':2,'cost_microusd':30}}");
        for (String name : List.of(
                "observation_id",
                "screenshot_sha256",
                "width",
                "height",
                "surface_revision",
                "page_context_sha256",
                "dimensions")) {
            Json sent = body.get("request").get(name);
            response = sent.isNull() ? response : response.with(name, sent);
        }
        return Json.object()
                .with("status", "success")
                .with("protocol", body.get("protocol"))
                .with("response", response.withAll(fields));
    }

    Json lastRequest() {
        return requests.get(requests.size() - 1);
    }

    /** Runs {@code agent ground} or {@code agent audit}, with these further attributes in its config. */
    Invocation ask(String command, long observation, String root, String provider, String... arguments) {
        String config = """
                %s {
                  max_cost_microusd = 100
                  %s
                  provider {
                    name = "local"
                    model = "script"
                    endpoint = "%s"
                    authorization_env = "%s"
                    %s
                  }
                }""".formatted(
                        command.equals("ground") ? "visual_grounding" : "design_audit",
                        root,
                        site.url("/provider"),
                        KEY_VARIABLE,
                        provider);
        try {
            Files.writeString(workspace.root().resolve("advice.acl"), config);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return invoke(Stream.concat(
                        Stream.of(
                                "agent",
                                command,
                                "--session",
                                "s",
                                "--observation",
                                observation,
                                "--config",
                                "advice.acl"),
                        Stream.of(arguments))
                .toArray());
    }

    Invocation invoke(Object... arguments) {
        return Invocation.in(workspace, Drivers.installed(), options, "", arguments);
    }

    static BufferedImage picture(Json body) {
        try {
            return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder()
                    .decode(body.get("image").get("bytes_base64").asString())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Json.Obj json(String text) {
        return JsonParser.parse(text.replace('\'', '"')).asObject();
    }

    @Override
    public void close() {
        workspace.close();
        site.close();
    }
}
