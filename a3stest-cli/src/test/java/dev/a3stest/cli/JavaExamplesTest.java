package dev.a3stest.cli;

import static dev.a3stest.expect.Expectations.renderedText;
import static dev.a3stest.target.Targets.testId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.SessionStatus;
import dev.a3stest.agent.Turn;
import dev.a3stest.agent.Workspace;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Timing;
import dev.a3stest.pilot.Budget;
import dev.a3stest.pilot.Mission;
import dev.a3stest.pilot.Pilot;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.session.Drivers;
import dev.a3stest.target.Targets;
import dev.a3stest.testing.Needs;
import dev.a3stest.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the Java examples of the pages on agents and models, in a real browser. */
@Timeout(120)
class JavaExamplesTest {
    private static final Path THIS_FILE = Path.of("src/test/java/dev/a3stest/cli/JavaExamplesTest.java");

    @RegisterExtension
    static final TestExecutionExceptionHandler NEEDS_A_BROWSER = (test, thrown) -> {
        Needs.component(!thrown.toString().contains("[test.driver.web.capability_unavailable]"), thrown.toString());
        throw thrown;
    };

    private final Site site = new Site();
    private final String url = site.page("""
            <input aria-label=Coupon><button onclick="out.textContent = '18.00'; receipt.hidden = false">Pay</button>
            <p id=out data-testid=total>20.00</p><p id=receipt hidden>Receipt</p>""");

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        site.close();
    }

    @AfterAll
    static void closeTheBrowser() {
        Drivers.installed().releaseIdleResources();
    }

    @ParameterizedTest
    @ValueSource(strings = {"agents.md", "models.md"})
    void eachJavaBlockIsInThisFile(String page) throws IOException {
        String source = unspaced(Files.readString(THIS_FILE));

        assertThat(Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                        .matcher(Files.readString(Path.of("../docs", page)))
                        .results()
                        .limit(1))
                .isNotEmpty()
                .allSatisfy(block -> assertThat(source).contains(unspaced(block.group(1))));
    }

    @Test
    void anAgentPays() {
        try (Workspace workspace = Workspace.at(folder)) {
            AgentSession shop = workspace.start("pay", Goal.of("Pay for the cart", "A receipt shows"), Launch.web(url));

            Turn seen = shop.observe();
            shop.act(new Action.Click(Targets.ref("@e2")), seen.observationId().orElseThrow());
            Turn checked = shop.act(new Action.Assert(Expectations.textVisible("Receipt"), Timing.sessionDefault()));

            shop.finish(
                    checked.failure().isEmpty() ? SessionStatus.PASSED : SessionStatus.FAILED,
                    "Paid, and checked the receipt");
        }

        assertThat(statusOfTheSession()).isEqualTo("passed");
    }

    @Test
    void aModelLowersTheTotal() {
        Chat myModel = (system, user) -> user.contains("Receipt")
                ? "{\"type\":\"finish\",\"summary\":\"Done\"}"
                : "{\"type\":\"act\",\"action\":{\"type\":\"click\",\"target\":{\"type\":\"ref\",\"value\":\"@e2\"}}}";

        LlmProvider provider = LlmProvider.of(
                new ProviderIdentity("mine", "small"),
                request -> LlmResponse.ofText(myModel.chat(request.systemText(), request.userText())));

        Mission mission = Mission.web(url, Goal.of("Use the coupon SPRING", "The total is 18.00"))
                .allowing("click", "fill")
                .verifiedBy(renderedText(testId("total"), "18.00"));

        try (Workspace workspace = Workspace.at(folder)) {
            Pilot.of(workspace, provider)
                    .withBudget(Budget.defaults().withMaxTurns(20))
                    .run(mission)
                    .requireSuccess();
        }

        assertThat(statusOfTheSession()).isEqualTo("passed");
    }

    private String statusOfTheSession() {
        try (Workspace workspace = Workspace.at(folder)) {
            return workspace.list().get(0).get("status").asString();
        }
    }

    /** The formatter breaks lines elsewhere than a page does. */
    private static String unspaced(String code) {
        return code.replaceAll("\\s+", "");
    }

    private interface Chat {
        String chat(String system, String user);
    }
}
