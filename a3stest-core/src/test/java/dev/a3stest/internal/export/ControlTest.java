package dev.a3stest.internal.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Timing;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.suite.Step;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.target.Targets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ControlTest {
    private static final String OPEN = "navigate \"open\" { url = \"/\" }\n";
    private static final String CLICK = "click \"click\" { target = css(\"a\") }\n";
    private static final String EXPECT = "expect \"expect\" { text = \"Done\" within_ms = 20000 }\n";

    @Test
    void theOpeningNavigationIsAnInputAndAChangeOfViewIsNot() {
        String view =
                "viewport \"size\" { width = 9 height = 9 }\n tab \"tab\" { operation = \"switch\" tab = \"t2\" }\n";

        assertThat(control(OPEN + view + EXPECT).omitted()).extracting(Step::id).containsExactly("open");
        assertThat(control(OPEN + CLICK + view + EXPECT).omitted())
                .extracting(Step::id)
                .containsExactly("click");
    }

    @Test
    void aCheckBeforeADialogsAnswerDoesNotFollowTheLastInput() {
        Control control = control(OPEN + CLICK + EXPECT + "dialog \"no\" { operation = \"dismiss\" }");

        assertThat(control.omitted()).extracting(Step::id).containsExactly("click", "no");
        assertThat(control.isFollowedBy(Action.Assert.class)).isFalse();
    }

    @Test
    void itWaitsThriceAsLongAsTheReplaysAndSavesNoLogin() {
        Control control = control(OPEN + CLICK + "storage_state \"save\" { operation = \"save\" path = \"a.json\" }\n"
                + "wait \"gone\" { hidden = css(\"b\") }\n" + EXPECT);
        List<StepResult> steps = Stream.of("open", "click", "expect")
                .map(id -> new StepResult(id, id, Duration.ZERO, Duration.ofSeconds(1), 1, null, null))
                .toList();
        TestCase test = TestCase.of(suite(OPEN), suite(OPEN).scenarios().get(0));
        ScenarioResult replay = new ScenarioResult(test, Status.PASSED, Duration.ZERO, steps, null, null, List.of());

        Timing patience = Timing.within(Duration.ofSeconds(6));
        assertThat(control.scenario(List.of(replay)).steps().stream().skip(1).map(Step::action))
                .containsExactly(
                        new Action.Assert(Expectations.hidden(Targets.css("b")), patience),
                        new Action.Assert(Expectations.textVisible("Done"), patience));
    }

    @Test
    void anOpenDialogTellsNothing() {
        Failure blocked = Failure.of("test.driver.web.dialog_open", Owner.PRODUCT, "A dialog is open");

        assertThat(control(OPEN + CLICK + EXPECT)
                        .isTelling(new StepResult("expect", "expect", Duration.ZERO, Duration.ZERO, 1, null, blocked)))
                .isFalse();
    }

    private static Control control(String steps) {
        return new Control(suite(steps).scenarios().get(0));
    }

    private static Suite suite(String steps) {
        return SuiteLoader.defaults()
                .parse("test", "suite \"s\" { scenario \"s\" { surface = \"web\"\n" + steps + "\n} }");
    }
}
