package dev.a3stest.cli.internal.mcp;

import static dev.a3stest.cli.internal.mcp.Served.code;
import static dev.a3stest.cli.internal.mcp.Served.fields;
import static dev.a3stest.cli.internal.mcp.Served.text;
import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.Turn;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.Invocation;
import dev.a3stest.context.Detail;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.PageContext;
import dev.a3stest.context.Scope;
import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.session.Sessions;
import dev.a3stest.target.Target;
import dev.a3stest.testing.Needs;
import dev.a3stest.testing.Site;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Page context in a real browser: from the command line, over MCP, and in Java. */
@Timeout(120)
class InspectEndToEndTest {
    private static final String STALE = "test.driver.web.page_context_stale";
    private static final String SHOP = """
            <title>Cart</title>
            <p id=clock>0</p>
            <form data-a3s-component=till data-a3s-source="templates/cart.html:28:5" onsubmit="return false">
              <button data-testid=pay data-a3s-source="templates/cart.html:31:9" onclick="receipt.textContent = 'Paid'">Pay</button>
              <p id=receipt data-a3s-source="templates/cart.html:32:9">Unpaid</p>
            </form>
            <ul>
              <li>Dune <button onclick="receipt.textContent = 'Dune'">Renew</button></li>
              <li>Emma <button onclick="receipt.textContent = 'Emma'">Renew</button></li>
            </ul>
            <div style="height: 3000px"></div>""";
    private static final Drivers DRIVERS = Drivers.installed();

    private final Site site = new Site();
    private final String url = site.page("/", SHOP);
    private final Workspace workspace;

    InspectEndToEndTest(@TempDir Path folder) {
        workspace = Workspace.at(folder, DRIVERS);
    }

    @BeforeAll
    static void needABrowser(@TempDir Path folder) {
        Invocation probe = Invocation.of(DRIVERS, folder, false, "capabilities", "--surface", "web", "--json");
        Needs.component(probe.exit() == 0, probe.out());
    }

    @AfterEach
    void end() {
        workspace.close();
        site.close();
    }

    @AfterAll
    static void endTheBrowser() {
        DRIVERS.releaseIdleResources();
    }

    @Test
    void theCommandLineInspectsPagesDiffsAndActs() {
        workspace.start("s", Goal.of("Pay", "Paid"), Launch.web(url));

        Invocation form = agent("inspect", "--scope", "form");
        assertThat(form.out())
                .as(form.err())
                .startsWith("Observation 1\npage \"Cart\" " + url)
                .containsPattern("@c2 button \"Pay\" \\[testid=pay] .* in till from templates/cart.html:31:9\n");
        assertThat(inspected("--node", "c2").nodes()).map(PageContext.Node::tag).containsExactly("button");
        assertThat(form.out()).contains("form text=\"Pay Unpaid\"");
        assertThat(agent("inspect", "--component", "til").out())
                .contains("\nno nodes: Unknown component \"til\". Did you mean till?");
        assertThat(agent("inspect", "--node", "pay").out()).contains("\nno nodes: Unknown node \"pay\"");

        PageContext whole = inspected();
        List<PageContext.Node> paged = new ArrayList<>();
        for (PageContext page = inspected("--limit", 3);
                ;
                page = inspected("--cursor", page.nextCursor().get())) {
            paged.addAll(page.nodes());
            if (page.nextCursor().isEmpty()) {
                break;
            }
        }
        assertThat(paged)
                .hasSizeGreaterThan(6)
                .map(PageContext.Node::box)
                .isEqualTo(whole.nodes().stream().map(PageContext.Node::box).toList());

        String second = inspected().nodes().stream()
                .filter(node -> node.name().equals(Optional.of("Renew")))
                .toList()
                .get(1)
                .ref()
                .orElseThrow();
        assertThat(agent("click", second, "--observation", latest()).exit()).isZero();
        assertThat(inspected("--since-revision", whole.revision()).nodes())
                .map(node -> node.text().orElse(""))
                .contains("Emma")
                .doesNotContain("Pay", "0");
        assertThat(agent("export", "--format", "acl", "--output", "renew.acl").exit())
                .isZero();
        assertThat(workspace.root().resolve("renew.acl"))
                .content()
                .contains("Renew")
                .doesNotContain("@c");

        assertThat(agent("observe", "--json")
                        .json()
                        .get("output")
                        .get("page_context")
                        .asObject()
                        .fields())
                .containsOnlyKeys("present", "protocol", "sdk_version", "revision");
        assertThat(agent("observe", "--page-context").out()).contains("[ref=e", "@c");
        Invocation unknown = agent("click", "@c99", "--observation", latest(), "--json");
        assertThat(unknown.exit()).isOne();
        assertThat(unknown.json().get("error").get("code").asString()).isEqualTo(STALE);
        for (String bad : List.of("--limit=501", "--detail=all", "--detail=diff", "--region=page,0,0,1,1")) {
            assertThat(agent("inspect", bad).exit()).as(bad).isEqualTo(2);
        }
    }

    @Test
    void mcpInspectsAndHasItsOwnCodeForALostRef() throws IOException {
        try (Served server = new Served(workspace, DRIVERS, Map.of(), "--web-url", url).ready("2025-11-25")) {
            fields(server.start("s"));
            Json seen = server.call("test_inspect", "{'session':'s','component_id':'till','limit':9000}");
            String pay = PageContext.of(
                            fields(seen).get("observation").get("page_context").get("snapshot"))
                    .find("button", "Pay")
                    .flatMap(PageContext.Node::ref)
                    .orElseThrow();
            String click = "{'type':'click','target':{'type':'ref','value':'%s'}}";

            assertThat(text(seen))
                    .contains("observation_id: 1", pay + " button \"Pay\"")
                    .doesNotContain("Renew", "ui (");
            assertThat(code(server.act("s", click.formatted("@u1")))).isEqualTo("test.session.context_ref_invalid");
            Json batch = server.call(
                    "test_batch",
                    "{'session':'s','observation_id':1,'actions':[%s,{'type':'reload'},%1$s]}"
                            .formatted(click.formatted(pay)));
            assertThat(code(batch)).isEqualTo("test.session.context_ref_invalid");
            assertThat(text(batch)).contains("1. clicked", pay + " is from another document");
            assertThat(text(server.call(
                            "test_inspect",
                            "{'session':'s','region':{'space':'document','x':0,'y':0,'width':900,'height':30}}")))
                    .contains("paragraph text=\"0\"")
                    .doesNotContain("button");
            assertThat(text(server.call("test_inspect", "{'session':'s','ui':true}")))
                    .contains("ui (");
            assertThat(text(server.call("test_inspect", "{'session':'s','since_revision':1}")))
                    .contains("since revision 1: ");
        }
    }

    @Test
    void aRefOutlastsScrollingAndATickingClockButNotAChangeOfItsOwn() {
        String ticking = site.page("/ticking", SHOP + "<script>setInterval(() => clock.textContent++, 5)</script>");
        AgentSession shop = workspace.start("s", Goal.of("Pay", "Paid"), Launch.web(url));
        Action scroll = new Action.Wheel(0, 600, null, List.of());
        InspectOptions all = InspectOptions.defaults();

        for (InspectOptions options : List.of(
                all,
                all.withDetail(Detail.FORENSIC),
                all.withScope(css("form")),
                all.withScope(Scope.viewport(new Rect(0, 0, 900, 300))))) {
            shop.act(new Action.Navigate(Value.of(ticking)));
            Turn seen = shop.inspect(options);
            assertThat(seen.failure()).isEmpty();
            PageContext page =
                    PageContext.of(seen.output().orElseThrow().pageContext().get("snapshot"));
            Target receipt = page.nodes().stream()
                    .filter(node -> node.text().equals(Optional.of("Unpaid")))
                    .findFirst()
                    .orElseThrow()
                    .target();
            Action pay =
                    new Action.Click(page.find("button", "Pay").orElseThrow().target());

            Turn turn = shop.batch(
                    List.of(scroll, pay, new Action.Click(receipt)),
                    seen.observationId().orElseThrow());

            assertThat(turn.steps())
                    .as("%s %s: %s", options.detail(), options.scope(), turn.failure())
                    .hasSize(3);
            assertThat(turn.failure().orElseThrow().toString())
                    .startsWith("[" + STALE + "]")
                    .contains("has changed");
        }
        assertThat(shop.observe(ObserveOptions.defaults().withPageContext(true)).failure())
                .isEmpty();
    }

    @Test
    void javaExpectsByRefAndAFailureNamesItsSource() {
        try (Session shop = Sessions.web(SessionOptions.defaults()
                .with(Settings.RUNS_DIRECTORY, workspace.root())
                .withExpectTimeout(Duration.ZERO))) {
            shop.navigate(url);
            Target pay = shop.inspect(testId("pay")).nodes().get(0).target();

            shop.expect(pay).toHaveCount(1);
            assertThat(failureOf(() -> shop.expect(pay).toHaveText("Buy")).message())
                    .contains("testid(\"pay\")", "\n  source:   templates/cart.html:31:9\n");
            assertThat(failureOf(() -> shop.expect(role("button", "pay!")).toBeVisible())
                            .message())
                    .contains("\n  source:   templates/cart.html:31:9  (of the nearest)\n");
        }
    }

    private Invocation agent(Object... arguments) {
        Object[] all = Stream.of(new Object[] {"agent"}, arguments, new Object[] {"--session", "s"})
                .flatMap(Stream::of)
                .toArray();
        return Invocation.in(workspace, DRIVERS, SessionOptions.defaults(), "", all);
    }

    private PageContext inspected(Object... flags) {
        Invocation inspect = agent(
                Stream.concat(Stream.of("inspect", "--json"), Stream.of(flags)).toArray());
        assertThat(inspect.exit()).as(inspect.out()).isZero();
        return PageContext.of(inspect.json().get("output").get("page_context").get("snapshot"));
    }

    private Json latest() {
        return workspace.show("s").get("latest_observation");
    }
}
