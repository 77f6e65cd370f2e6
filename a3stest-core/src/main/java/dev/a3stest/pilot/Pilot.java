package dev.a3stest.pilot;

import dev.a3stest.agent.Workspace;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.provider.llm.LlmProvider;
import java.util.function.Consumer;

/**
 * Runs missions with a model. Each run is an agent session of the workspace, so it is logged like any other and can be
 * exported as a test. Immutable.
 *
 * <pre>{@code
 * Mission mission = Mission.web(url, Goal.of("Use the coupon SPRING", "The total is 18.00"))
 *         .allowing("click", "fill")
 *         .verifiedBy(renderedText(testId("total"), "18.00"));
 * try (Workspace workspace = Workspace.at(Path.of(""))) {
 *     Pilot.of(workspace, provider).run(mission).requireSuccess();
 * }
 * }</pre>
 */
public final class Pilot {
    final Workspace workspace;
    final LlmProvider provider;
    // Assigned only on a fresh copy, before it is handed out.
    SessionOptions options = SessionOptions.defaults();
    Budget budget = Budget.defaults();

    private Pilot(Workspace workspace, LlmProvider provider) {
        this.workspace = workspace;
        this.provider = provider;
    }

    /** A pilot that logs in this workspace and asks this model, within {@link Budget#defaults()}. */
    public static Pilot of(Workspace workspace, LlmProvider provider) {
        return new Pilot(workspace, provider);
    }

    /** The settings of the surface: further origins, a terminal's program, the environment. */
    public Pilot withOptions(SessionOptions options) {
        return copy(it -> it.options = options);
    }

    /** What each run may consume. */
    public Pilot withBudget(Budget budget) {
        return copy(it -> it.budget = budget);
    }

    /**
     * Opens the surface, lets the model act until it finishes, verifies, closes the surface and saves the report. However
     * that goes, the report is returned; only a mission that cannot be run throws. An interrupt cancels the run.
     */
    public MissionResult run(Mission mission) {
        mission.requireComplete(options);
        return new Run(this, mission).perform();
    }

    private Pilot copy(Consumer<Pilot> change) {
        Pilot copy = new Pilot(workspace, provider);
        copy.options = options;
        copy.budget = budget;
        change.accept(copy);
        return copy;
    }
}
