package dev.a3stest.agent;

import static dev.a3stest.agent.Shop.GOAL;
import static dev.a3stest.agent.Shop.HOLDS;
import static dev.a3stest.agent.Shop.URL;
import static dev.a3stest.testing.Eventually.await;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.option.ViewportSize;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    @TempDir
    Path root;

    private final Shop shop = new Shop();
    private Workspace workspace;

    @BeforeEach
    void open() {
        workspace = Workspace.at(root, Drivers.of(shop));
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aBrowserIsAlwaysConfinedAndItsSettingsAreStoredWithoutSecrets() {
        SessionOptions options = SessionOptions.defaults()
                .withAllowedOrigins("https://pay.example:443/x")
                .withText(Settings.ALLOWED_DOMAINS, "*.CDN.example")
                .withViewport(400, 800)
                .withLocale(Locale.GERMANY)
                .withCookie("sid", "cookie-value");
        workspace.start("s", GOAL, Launch.web(URL).withOptions(options)).abort();

        Json state = workspace.show("s");
        SessionOptions again =
                workspace.replayOptions("s", SessionOptions.defaults().withLocale(Locale.ITALY));
        assertThat(state.get("allowed_origins")).hasToString("[\"http://localhost:8080\",\"https://pay.example\"]");
        assertThat(state.toString()).doesNotContain("cookie-value");
        assertThat(again.get(Settings.ALLOWED_DOMAINS)).hasValue(List.of("*.cdn.example"));
        assertThat(again.get(Settings.VIEWPORT)).hasValue(new ViewportSize(400, 800));
        assertThat(again.get(Settings.LOCALE)).hasValue(Locale.ITALY);
    }

    @Test
    void anIdIsTakenForGoodUnlessALaunchReusesIt() {
        start("s");
        assertThat(codeOf(() -> workspace.start("s", GOAL, Launch.web(URL).reusingId())))
                .isEqualTo("test.session.already_exists");
        workspace.abort("s");
        assertThat(codeOf(() -> start("s"))).isEqualTo("test.session.already_exists");

        workspace.start("s", GOAL, Launch.web(URL).reusingId());

        assertThat(folder("s~1").resolve("report.json")).exists();
        assertThat(workspace.list())
                .extracting(it -> it.get("status").asString())
                .containsExactly("active");
    }

    @Test
    void badRequestsAreRefusedWithTheirCodes() {
        assertThat(codeOf(() -> start("../s"))).isEqualTo("test.session.id_invalid");
        assertThat(codeOf(() -> workspace.show("s"))).isEqualTo("test.session.not_found");
        assertThat(codeOf(() -> Goal.of(" ", "x"))).isEqualTo("test.session.goal_invalid");
        assertThat(codeOf(() -> Goal.of("x"))).isEqualTo("test.session.criteria_invalid");
        assertThat(codeOf(() -> Launch.web("file:///x"))).isEqualTo("test.spec.url_invalid");
        assertThat(codeOf(() -> start("s").finish(SessionStatus.FAILED, ""))).isEqualTo("test.session.summary_invalid");
    }

    @Test
    void aFailedStartLeavesNothing() {
        shop.reaction = action -> {
            throw DriverFault.COMMAND_FAILED.on("web", "Refused").exception();
        };

        assertThat(codeOf(() -> start("s"))).isEqualTo("test.driver.web.command_failed");

        assertThat(shop.calls).endsWith("close");
        assertThat(folder("s")).doesNotExist();
        assertThat(workspace.activeCount()).isZero();
    }

    @Test
    void aSessionThatCannotBeCleanedUpHasNotPassed() {
        Shop stubborn = new Shop() {
            @Override
            public void close(Deadline deadline) {
                throw DriverFault.CLEANUP_FAILED.on("web", "Still there").exception();
            }
        };
        try (Workspace other = Workspace.at(root, Drivers.of(stubborn))) {
            AgentSession session = other.start("s", GOAL, Launch.web(URL));
            session.act(HOLDS);

            Ending ending = session.finish(SessionStatus.PASSED, "Done");

            assertThat(ending.status()).isEqualTo(SessionStatus.FAILED);
            assertThat(ending.cleanupFailure()).isPresent();
            assertThat(other.abort("s").cleanupFailure()).isEmpty();
        }
    }

    @Test
    void idlingOutIsRecorded() {
        workspace.start("s", GOAL, Launch.web(URL).withIdleTimeout(Duration.ofMillis(1)));

        await(() -> !workspace.show("s").get("ended_by").isNull());

        assertThat(workspace.show("s").get("ended_by").asString()).isEqualTo("idle");
        assertThat(shop.calls).endsWith("close");
    }

    @Test
    void aSessionThatAnotherHoldsIsShownButNotTouched() {
        start("s");
        try (Workspace other = Workspace.at(root, Drivers.of(shop))) {
            assertThat(other.show("s").get("status").asString()).isEqualTo("active");
            assertThat(codeOf(() -> other.session("s"))).isEqualTo("test.session.held_elsewhere");
            assertThat(codeOf(() -> other.abort("s"))).isEqualTo("test.session.held_elsewhere");
        }
    }

    @Test
    void whatAKilledHolderLeftIsMendedAndToldAsAborted() throws IOException {
        start("s").observe();
        Path copy = copyOf("s");
        Files.writeString(
                copy.resolve(".a3s-test/agent-sessions/s/events.jsonl"),
                "{\"sequence\":3,\"ki",
                StandardOpenOption.APPEND);

        try (Workspace after = Workspace.at(copy, Drivers.of(shop))) {
            assertThat(after.show("s").get("ended_by").asString()).isEqualTo("holder_lost");
            assertThat(after.abort("s").status()).isEqualTo(SessionStatus.ABORTED);
            assertThat(after.events("s"))
                    .extracting(it -> it.get("sequence") + it.get("kind").asString())
                    .containsExactly("1start", "2observe", "3abort");
            assertThat(copy.resolve(".a3s-test/agent-sessions/s/events.jsonl.torn"))
                    .hasContent("{\"sequence\":3,\"ki");
        }
    }

    @Test
    void aHolderKilledBetweenItsLastEventAndItsStateKeepsTheVerdict() throws IOException {
        AgentSession session = start("s");
        session.act(HOLDS);
        String whileActive = Files.readString(folder("s").resolve("session.json"));
        session.finish(SessionStatus.PASSED, "Done");
        Files.writeString(folder("s").resolve("session.json"), whileActive);
        Files.delete(folder("s").resolve("report.json"));

        assertThat(workspace.show("s").get("status").asString()).isEqualTo("passed");
        assertThat(folder("s").resolve("report.json")).exists();
        assertThat(workspace.events("s")).hasSize(3);
    }

    @Test
    void aDamagedOrLinkedSessionIsRefusedAndHidesNoOther() throws IOException {
        for (String id : List.of("a", "b", "c")) {
            start(id).abort();
        }
        Files.writeString(folder("a").resolve("session.json"), "{\"schema_version\":0}");
        Files.writeString(folder("b").resolve("events.jsonl"), "nonsense\n", StandardOpenOption.APPEND);
        Files.createSymbolicLink(folder("d"), folder("c"));

        assertThat(failureOf(() -> workspace.show("a")).message()).endsWith("its schema_version is not 1");
        assertThat(failureOf(() -> workspace.events("b")).message()).endsWith("line 3 is damaged");
        assertThat(codeOf(() -> workspace.show("d"))).isEqualTo("test.session.store_invalid");
        assertThat(workspace.list())
                .extracting(it -> it.get("session").asString())
                .containsExactly("b", "c");
    }

    /** A workspace with the session's files as they are now, and nobody to hold it. */
    private Path copyOf(String id) throws IOException {
        Path folder = Files.createDirectories(
                root.resolve("copy/.a3s-test/agent-sessions").resolve(id));
        for (String name : List.of("session.json", "events.jsonl")) {
            Files.copy(folder(id).resolve(name), folder.resolve(name));
        }
        return root.resolve("copy");
    }

    private AgentSession start(String id) {
        return workspace.start(id, GOAL, Launch.web(URL));
    }

    private Path folder(String id) {
        return root.resolve(".a3s-test/agent-sessions").resolve(id);
    }

    private static String codeOf(Runnable call) {
        return failureOf(call).code();
    }
}
