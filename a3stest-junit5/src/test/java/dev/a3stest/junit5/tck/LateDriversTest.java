package dev.a3stest.junit5.tck;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Probe;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each way of overrunning fails the check that is meant for it, and no other. */
class LateDriversTest {
    private static final Duration LITTLE_SLACK = ofSeconds(1);

    @TempDir
    Path folder;

    @Test
    void ignoresDeadlines() {
        Verdicts verdicts = runWithLittleSlack(context -> new Panel(context) {
            @Override
            void awaitInVain(Deadline deadline) {
                super.awaitInVain(Deadline.after(ofMillis(2200)));
            }
        });

        verdicts.assertFailsOnly("an action waits until its deadline", "should have ended after 100");
    }

    @Test
    void ignoresInterrupts() {
        Verdicts verdicts = runWithLittleSlack(context -> new Panel(context) {
            @Override
            void awaitInVain(Deadline deadline) {
                while (!deadline.isExpired()) {
                    boolean unused = Thread.interrupted();
                    LockSupport.parkNanos(deadline.remaining().toNanos());
                }
            }
        });

        assertThat(verdicts.failed()).containsOnlyKeys("an interrupt cancels an action");
    }

    @Test
    void declaresConcurrentLooksAndTakesTurns() {
        Verdicts verdicts = runWithLittleSlack(context -> new Panel(context) {
            @Override
            public synchronized Output perform(Action action, Deadline deadline) {
                return super.perform(action, deadline);
            }

            @Override
            public synchronized Facts look(Probe probe, Deadline deadline) {
                return super.look(probe, deadline);
            }
        });

        verdicts.assertFailsOnly("a look is answered while an action waits", "should have ended");
    }

    /** A driver has to overrun by more than the slack, and the test has to sit through that. */
    private Verdicts runWithLittleSlack(PanelProvider.Opener faulty) {
        return Verdicts.of(
                new PanelProvider(faulty),
                Verdicts.optionsIn(folder).withCommandTimeout(LITTLE_SLACK),
                PanelTck::completeExamples);
    }
}
