package dev.a3stest.agent;

import static dev.a3stest.agent.Shop.GOAL;
import static dev.a3stest.agent.Shop.URL;
import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.export.Export;
import dev.a3stest.export.ExportFormat;
import dev.a3stest.export.Exporter;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a session's files and its export may hold of a password. */
class SessionSecretsTest {
    private final Shop shop = new Shop();
    private final Drivers drivers = Drivers.of(shop);

    @TempDir
    Path root;

    private Workspace workspace;

    @BeforeEach
    void open() {
        workspace = Workspace.at(root, drivers);
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void proseLosesAPasswordOnceItIsTyped() throws IOException {
        AgentSession session = workspace.start(
                "s", Goal.of("Log in as ann / hunter2-xyz", "hunter2-xyz is accepted"), Launch.web(URL));
        session.record(new CriticalPoint("in", "hunter2-xyz works", CriticalPoint.Status.PENDING));

        session.act(fill("Password", "hunter2"));
        session.act(fill("Password", "hunter2-xyz"));

        assertNoFileHolds("hunter2");
        assertThat(session.abort().report().get("goal").asString()).isEqualTo("Log in as ann / ***");
        assertThat(export().file()).content().contains("Log in as ann / ***", "- *** is accepted", "- *** works");
        assertNoFileHolds("hunter2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatWasTypedInTheClearStaysPublic(boolean byVariable) {
        Value password = byVariable ? Value.secret("PW") : Value.of("admin");
        AgentSession session = workspace.start("s", GOAL, Launch.web(URL)).withEnvironment(Map.of("PW", "admin"));

        session.batch(List.of(
                fill("User", "admin"),
                new Action.Fill(label("Password"), password),
                new Action.Click(role("link", "admin")),
                new Action.Navigate(Value.of("/admin/users")),
                fill("User", "admin")));

        assertThat(export().file())
                .content()
                .contains(
                        "\"fill-user\" { target = label(\"User\") value = \"admin\" }",
                        "label(\"Password\") value = secret(",
                        "role(\"link\", \"admin\")",
                        "url = \"/admin/users\"",
                        "\"fill-user-2\" { target = label(\"User\") value = \"admin\" }");
    }

    @Test
    void whatAnObservationOrATargetHeldStaysPublic() {
        AgentSession session = workspace.start("s", GOAL, Launch.web(URL));
        session.observe();

        session.batch(List.of(
                fill("Password", "cart"), fill("Password", "password"), new Action.Click(testId("cart-password"))));

        assertThat(export().file())
                .content()
                .contains("secret(\"A3S_TEST_SECRET_PASSWORD_2\")", "testid(\"cart-password\")")
                .doesNotContain("value = \"");
    }

    @Test
    void aPasswordDoesNotBecomePublicByBeingRepeated() throws IOException {
        AgentSession session = workspace.start("s", GOAL, Launch.web(URL)).withEnvironment(Map.of("PW", "hunter2"));

        session.batch(List.of(
                new Action.Click(role("link", "Join the hunt…")),
                fill("Password", "hunter2"),
                new Action.Fill(label("Repeat"), Value.secret("PW")),
                fill("User", "hunter2"),
                new Action.Click(role("link", "Forget hunter2"))));

        assertThat(failureOf(this::export).toString()).contains("test.export.not_replayable", "event 6");
        assertNoFileHolds("hunter2");
    }

    @Test
    void thePasswordOfAUrlIsASecret() throws IOException {
        String start = "http://ann:pw@localhost:8080/cart";
        AgentSession session = workspace.start("s", Goal.of("Open " + start, "It opens"), Launch.web(start));
        session.act(new Action.Navigate(Value.of("//bob:s3cr%40t@localhost:8080/")));
        session.act(new Action.Tab.New(Value.of("http://admin:admin@localhost:8080/"), null));
        session.act(new Action.Click(role("link", "admin area")));

        assertThat(failureOf(() -> session.act(new Action.Navigate(Value.of("http://ann:elsewhere@localhost:1/"))))
                        .message())
                .contains("ann:***@localhost:1");
        assertThat(failureOf(() -> Launch.web("ftp://ann:elsewhere@localhost")).message())
                .contains("ann:***@localhost");
        assertThat(shop.context().mask("s3cr@t")).isEqualTo("***");
        assertThat(export().variables())
                .containsExactly("A3S_TEST_SECRET_URL", "A3S_TEST_SECRET_URL_2", "A3S_TEST_SECRET_URL_3");
        assertThat(workspace.replayOptions("s", SessionOptions.defaults()).environment())
                .containsEntry("A3S_TEST_SECRET_URL", start);
        assertNoFileHolds(":pw@", "s3cr", ":admin@");
    }

    @Test
    void theLoginOfABaseUrlBecomesBasicCredentials() throws IOException {
        SessionOptions based = SessionOptions.defaults().withBaseUrl("http://ann:hunter2@localhost:8080/app/");
        workspace.start("s", GOAL, Launch.web(URL).withOptions(based));

        assertThat(export().variables()).containsExactly("A3S_TEST_BASIC_AUTH");
        Export moved = Exporter.of(workspace)
                .withOptions(SessionOptions.defaults().withBaseUrl("http://bob:hunter3@localhost:8081"))
                .export("s", ExportFormat.JUNIT, Path.of("MovedTest.java"));

        assertThat(moved.file()).content().contains("baseUrl = \"http://localhost:8081\"");
        assertNoFileHolds("hunter");
    }

    private Export export() {
        return Exporter.of(workspace).export("s", ExportFormat.ACL, Path.of("s.acl"));
    }

    private void assertNoFileHolds(String... texts) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            assertThat(files.filter(file -> Files.isRegularFile(file) && !file.endsWith("lock")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content().doesNotContain(texts));
        }
    }

    private static Action fill(String label, String text) {
        return new Action.Fill(label(label), Value.of(text));
    }
}
