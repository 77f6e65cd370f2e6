package dev.a3stest.export;

import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.Workspace;
import dev.a3stest.evidence.Output;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Timing;
import dev.a3stest.export.Proof.Outcome;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Step;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.testing.ScriptedDriver;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way that a proof can end, on a product whose every run is scripted. */
class ExporterTest {
    private static final Action SAVE = new Action.Click(role("button", "Save"));
    private static final Action SAVED =
            new Action.Assert(Expectations.renderedText(testId("status"), "Saved"), Timing.within(Duration.ZERO));
    private static final int CONTROL = 4;

    private final Product product = new Product();
    private final Drivers drivers = Drivers.of(product);

    @TempDir
    Path folder;

    private Workspace workspace;

    @BeforeEach
    void open() {
        workspace = Workspace.at(folder, drivers);
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aTestThatNeedsItsInputIsProved() {
        Proof proof = prove(SAVE, SAVED);

        assertThat(proof.outcome()).isEqualTo(Outcome.PROVED);
        assertThat(proof.replays().scenarios()).hasSize(3);
        assertThat(proof.control().orElseThrow().reportPath())
                .startsWith(workspace.root())
                .exists();
        assertThat(product.actions).hasSize(4);
    }

    @Test
    void aProductThatRemembersMakesTheControlPass() {
        product.remembers = true;
        Proof proof = prove(SAVE, SAVED);

        assertThat(proof.code()).isEqualTo("test.export.cannot_fail");
        assertThat(proof.message()).contains("Without click-save it passed too", "keeps state");
    }

    @Test
    void oneFailureMakesItFlaky() {
        product.broken = Set.of(2);
        Proof proof = prove(SAVE, SAVED);

        assertThat(proof.code()).isEqualTo("test.export.flaky");
        assertThat(proof.failure().orElseThrow().code()).isEqualTo("test.assert.rendered_text");
        assertThat(proof.control()).isEmpty();
    }

    @Test
    void aTestThatNeverPassesIsStillWritten() {
        product.broken = Set.of(1, 2, 3);

        assertThat(prove(SAVE, SAVED).code()).isEqualTo("test.export.failing");
        assertThat(folder.resolve("s.acl")).content().contains("click-save");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, CONTROL})
    void aDriversFaultProvesNothing(int run) {
        product.crashing = run;
        Proof proof = prove(SAVE, SAVED);

        assertThat(proof.code()).isEqualTo("test.export.inconclusive");
        assertThat(proof.failure().orElseThrow().owner()).isEqualTo(Owner.DRIVER);
    }

    @Test
    void aControlThatFailsBeforeTheOmittedInputProvesNothing() {
        product.broken = Set.of(CONTROL);

        assertThat(prove(SAVE, SAVED, SAVE, SAVED).outcome()).isEqualTo(Outcome.INCONCLUSIVE);
    }

    @Test
    void aTestWithoutInputHasNoControl() {
        product.remembers = true;
        product.saved = true;

        assertThat(prove(SAVED).outcome()).isEqualTo(Outcome.INCONCLUSIVE);
    }

    @Test
    void anInterruptCancelsTheProof() {
        explore(SAVE, SAVED);
        product.answering(probe -> {
            throw A3sException.cancelled();
        });
        try {
            assertThat(failureOf(() -> exporter().withProof(true).export("s", ExportFormat.ACL, Path.of("s.acl")))
                            .code())
                    .isEqualTo("test.run.cancelled");
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void proseStaysInItsComments() {
        String prose = "Café \"x\"\r}\nclick \"evil\" { target = css(\"a\") }\u2028\\u000a */\0";
        Action fill = new Action.Fill(role("textbox", prose), Value.of(prose));
        workspace.start("s", Goal.of(prose, prose), Launch.on("app")).act(fill);

        Export export = exporter().export("s", ExportFormat.ACL, Path.of("s.acl"));

        Scenario scenario = SuiteLoader.of(drivers.surfaces())
                .load(export.file())
                .scenarios()
                .get(0);
        assertThat(scenario.steps()).extracting(Step::action).containsExactly(fill);
        assertThat(scenario.name()).startsWith("Café \"x\" } click");
        assertThat(export.warnings()).extracting(Failure::code).containsExactly("test.export.unchecked");
    }

    @Test
    void whatOnlyJavaCanSayIsRefusedAsAclAndProvedAsJava() {
        explore(new Action.Click(role("button", Pattern.compile("Sa.e"))), SAVED);

        assertThat(failureOf(() -> exporter().export("s", ExportFormat.ACL, Path.of("s.acl")))
                        .toString())
                .contains("test.spec.java_only", "click-sa-e needs the junit format");
        assertThat(folder.resolve("s.acl")).doesNotExist();
        Export java = exporter().withProof(true).export("s", ExportFormat.JUNIT, Path.of("SaveTest.java"));
        assertThat(java.proof().orElseThrow().outcome()).isEqualTo(Outcome.PROVED);
        assertThat(java.file()).content().contains("(@Surface(\"app\") Session session)");
    }

    @ParameterizedTest
    @EnumSource(ExportFormat.class)
    void anExpectationThatNeverPassedIsDroppedWithAWarning(ExportFormat format) {
        AgentSession session = workspace.start("s", Goal.of("Save", "It is saved"), Launch.on("app"));
        session.act(SAVED);
        session.act(SAVE);
        session.act(
                new Action.Assert(Expectations.renderedText(testId("status"), "Sent"), Timing.within(Duration.ZERO)));
        session.act(SAVED);

        assertThat(exporter().export("s", format, Path.of("SaveTest.java")).warnings())
                .singleElement()
                .asString()
                .contains("test.export.expectation_dropped", "event 4", "Sent");
    }

    private Proof prove(Action... actions) {
        explore(actions);
        return exporter()
                .withProof(true)
                .export("s", ExportFormat.ACL, Path.of("s.acl"))
                .proof()
                .orElseThrow();
    }

    private void explore(Action... actions) {
        AgentSession session = workspace.start("s", Goal.of("Save", "It is saved"), Launch.on("app"));
        assertThat(session.batch(List.of(actions)).failure()).isEmpty();
        session.abort();
    }

    private Exporter exporter() {
        return Exporter.of(workspace);
    }

    /** Shows "Saved" after a click. Its run 0 is the exploration. */
    private static final class Product extends ScriptedDriver {
        Set<Integer> broken = Set.of();
        int crashing = -1;
        boolean remembers;
        boolean saved;
        private int run = -1;

        Product() {
            super("app");
            answering(probe -> {
                if (run == crashing) {
                    throw DriverFault.COMMAND_FAILED.on("app", "It crashed").exception();
                }
                return showing(saved ? "Saved" : "Draft");
            });
        }

        @Override
        public Driver open(DriverContext context, Deadline deadline) {
            run++;
            saved &= remembers;
            return super.open(context, deadline);
        }

        @Override
        public Output perform(Action action, Deadline deadline) {
            if (action instanceof Action.Screenshot) {
                return Output.of("no picture");
            }
            saved |= action instanceof Action.Click && !broken.contains(run);
            return action instanceof Action.Input ? super.perform(action, deadline) : Output.of("nothing");
        }
    }
}
