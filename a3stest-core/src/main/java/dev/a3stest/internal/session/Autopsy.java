package dev.a3stest.internal.session;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.explain.Dialect;
import dev.a3stest.internal.explain.SurfaceCauses;
import dev.a3stest.internal.explain.TargetCauses;
import dev.a3stest.internal.explain.Witness;
import dev.a3stest.internal.records.Records;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Clock;
import dev.a3stest.spi.Clue;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.Inquiry;
import dev.a3stest.text.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gathers what a surface can still tell about a step that has failed on it. Nothing here can hide the failure itself. */
final class Autopsy {
    private final String surface;
    private final Driver driver;
    private final Capabilities capabilities;
    private final DriverContext context;
    private final Secrets secrets;
    private final Clock clock;
    private @Nullable String lastInput;
    private Dialect dialect = Dialect.JAVA;

    Autopsy(
            String surface,
            Driver driver,
            Capabilities capabilities,
            DriverContext context,
            Secrets secrets,
            Clock clock) {
        this.surface = surface;
        this.driver = driver;
        this.capabilities = capabilities;
        this.context = context;
        this.secrets = secrets;
        this.clock = clock;
    }

    /** Words its hints for an agent's commands. */
    void addressAgent() {
        dialect = Dialect.AGENT;
    }

    /** Notes that input is about to be sent, so that what came before it is no longer the last. */
    void inputBegins() {
        lastInput = null;
    }

    /** Remembers a click or a key, which is expected to change something. */
    void passed(StepName step, Object matter, Output output) {
        if (matter instanceof Action.Click
                || matter instanceof Action.DoubleClick
                || matter instanceof Action.ClickAt
                || matter instanceof Action.Press) {
            lastInput = "step " + step.id() + " " + output.summary();
        }
    }

    /**
     * The failure with its causes, its owner and place, and its evidence, in that order.
     *
     * @param matter the step's action or target
     * @param ending makes the failure a timeout, if the scenario's time ran out in this step
     */
    Failure examine(Failure bare, StepName step, Object matter, UnaryOperator<Failure> ending) {
        Exhibits exhibits = new Exhibits(context, "failure-" + step.id());
        Witness witness = new Witness(driver, capabilities, clock);
        Failure failure = bare;
        try {
            photograph(exhibits, witness);
            List<Clue> clues = new ArrayList<>(witness.ask(new Inquiry.Scene()));
            failure = withTargetCauses(failure, step, matter, witness, exhibits);
            clues.addAll(witness.ask(new Inquiry.Logs()));
            failure = new SurfaceCauses(clues, secrets::mask).addTo(failure, lastInput);
            exhibits.save(clues);
        } catch (RuntimeException e) {
            exhibits.lacks("files", codeOf(e));
        }
        return exhibits.addTo(step.locate(ending.apply(failure)));
    }

    private void photograph(Exhibits exhibits, Witness witness) {
        Action screenshot = new Action.Screenshot(Value.of(exhibits.pictureName()), null, false);
        try {
            if (capabilities.supports(screenshot)) {
                Evidence picture = driver.perform(screenshot, Deadline.after(Witness.PATIENCE, clock))
                        .evidence()
                        .get(0);
                exhibits.addPicture(picture);
            }
        } catch (RuntimeException e) {
            witness.failed(e);
            exhibits.lacks("screenshot", codeOf(e));
        }
    }

    private Failure withTargetCauses(
            Failure failure, StepName step, Object matter, Witness witness, Exhibits exhibits) {
        Object read = Records.replace(matter, Value.class, secrets::read);
        TargetCauses causes = new TargetCauses(failure, read, witness, step.location() == null ? dialect : Dialect.ACL);
        if (causes.isAboutPassword()) {
            Records.find(read, Expectation.LiveValue.class)
                    .forEach(expected -> secrets.hide(expected.value().text()));
        }
        exhibits.mark(causes.marks());
        return causes.failure();
    }

    private String codeOf(RuntimeException thrown) {
        return Faults.of(surface, thrown).code();
    }
}
