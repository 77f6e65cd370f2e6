package dev.a3stest.gui.internal.cua;

import dev.a3stest.failure.A3sException;
import dev.a3stest.gui.internal.backend.GuiFault;
import dev.a3stest.gui.internal.backend.NotReady;
import dev.a3stest.gui.internal.backend.Patience;
import dev.a3stest.gui.internal.host.Child;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Calls the tools of a CUA driver, which speaks MCP on its standard streams. Safe from any thread. */
public final class Tools implements AutoCloseable {
    // Its refusals that come before any input, and that can pass.
    private static final Pattern PASSING =
            Pattern.compile("stale_element_token|point_outside_window|.*occluded.*|window_.*not_found");

    private final Child child;
    private final DriverContext context;
    private final Writer requests;
    private final Map<Integer, CompletableFuture<Json>> pending = new ConcurrentHashMap<>();
    private final AtomicInteger ids = new AtomicInteger();
    private final Future<?> listening;

    private Tools(Child child, DriverContext context) {
        this.child = child;
        this.context = context;
        requests = child.process().outputWriter(StandardCharsets.UTF_8);
        listening = Patience.inBackground("cua", this::listen);
    }

    /** The command that serves a shared library. */
    public static List<String> commandFor(Path library) {
        String classPath = Stream.of(LibraryServer.class, Json.class, com.sun.jna.Native.class)
                .map(type -> Path.of(URI.create(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toString()))
                        .toString())
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                classPath,
                LibraryServer.class.getName(),
                library.toAbsolutePath().toString());
    }

    /** Starts the driver, with its telemetry and its update check off. */
    public static Tools start(
            List<String> command, Map<String, String> environment, DriverContext context, Deadline deadline) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("CUA_DRIVER_RS_TELEMETRY_ENABLED", "false");
        variables.put("CUA_DRIVER_RS_UPDATE_CHECK", "false");
        Tools tools = new Tools(Child.start(new ProcessBuilder(command), variables, context.ownership()), context);
        try {
            tools.request(
                    "initialize",
                    Json.object()
                            .with("protocolVersion", "2025-06-18")
                            .with("capabilities", Json.object())
                            .with(
                                    "clientInfo",
                                    Json.object().with("name", "a3stest").with("version", "1")),
                    deadline);
            tools.send(Json.object().with("jsonrpc", "2.0").with("method", "notifications/initialized"));
            return tools;
        } catch (RuntimeException e) {
            tools.close();
            throw e;
        }
    }

    /** The tool's structured result. */
    Json call(String tool, Json.Obj arguments, Deadline deadline) {
        Json result = request("tools/call", Json.object().with("name", tool).with("arguments", arguments), deadline);
        if (!result.get("isError").equals(Json.of(true))) {
            return result.get("structuredContent");
        }
        String why = result.get("content").asListOrEmpty().stream()
                .map(part -> Answers.text(part.get("text")))
                .collect(Collectors.joining(" "));
        String code =
                Answers.text(result.get("structuredContent").get("refusal").get("code"));
        String message = "The CUA driver refused " + tool + ": " + why;
        if (PASSING.matcher(code).matches()) {
            throw new NotReady(message);
        }
        throw (code + why).toLowerCase(Locale.ROOT).matches("(?s).*(permission|policy).*")
                ? GuiFault.PERMISSION_MISSING.because(message)
                : GuiFault.of(DriverFault.COMMAND_FAILED, message);
    }

    @Override
    public void close() {
        child.close();
    }

    private Json request(String method, Json.Obj parameters, Deadline deadline) {
        int id = ids.incrementAndGet();
        CompletableFuture<Json> answer = new CompletableFuture<>();
        pending.put(id, answer);
        try {
            send(Json.object()
                    .with("jsonrpc", "2.0")
                    .with("id", id)
                    .with("method", method)
                    .with("params", parameters));
            if (listening.isDone()) {
                throw ended();
            }
            Json reply = Patience.await(answer, Patience.of(deadline))
                    .orElseThrow(() -> GuiFault.of(
                            DriverFault.COMMAND_UNAVAILABLE, "The CUA driver did not answer in the time left"));
            if (!reply.get("error").isNull()) {
                throw GuiFault.of(
                        DriverFault.COMMAND_FAILED,
                        "The CUA driver failed: "
                                + Answers.text(reply.get("error").get("message")));
            }
            return reply.get("result");
        } catch (ExecutionException e) {
            throw ended();
        } finally {
            pending.remove(id);
        }
    }

    private synchronized void send(Json message) {
        try {
            requests.write(message + "\n");
            requests.flush();
        } catch (IOException e) {
            throw ended();
        }
    }

    private boolean listen() throws IOException {
        try (BufferedReader lines = child.process().inputReader(StandardCharsets.UTF_8)) {
            lines.lines()
                    .filter(line -> line.startsWith("{"))
                    .map(context::parseJson)
                    .forEach(reply -> {
                        if (reply.get("id") instanceof Json.Num id
                                && reply.get("method").isNull()) {
                            pending.getOrDefault(id.asInt(), new CompletableFuture<>())
                                    .complete(reply);
                        }
                    });
            return true;
        } finally {
            pending.values().forEach(answer -> answer.completeExceptionally(new IOException("ended")));
        }
    }

    private A3sException ended() {
        NotReady.await(
                Deadline.after(Duration.ofMillis(500)), () -> !child.process().isAlive());
        return GuiFault.of(DriverFault.CAPABILITY_UNAVAILABLE, "The CUA driver has ended" + child.lastWords());
    }
}
