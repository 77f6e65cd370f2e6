package dev.a3stest.web.internal.dom;

import com.microsoft.playwright.Page;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.target.Target;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Repeats what sent no input. It pauses inside Playwright, so that the browser's events keep being delivered. */
final class Attempts {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(5);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(40);

    // A call after a navigation always fails once, so even an expired deadline allows a few tries.
    private static final int TRIES_PER_NAVIGATION = 3;

    private final Page page;

    Attempts(Page page) {
        this.page = page;
    }

    /** Repeats the attempt until it neither throws {@link NotReady} nor meets a navigation. */
    <T> T untilReady(Target target, Deadline deadline, Supplier<T> attempt) {
        for (int tries = 1; ; tries++) {
            try {
                return onLiveDocument(deadline, attempt);
            } catch (NotReady notReady) {
                if (deadline.isExpired()) {
                    throw notReady.failure(target).exception();
                }
                pause(tries, deadline);
            }
        }
    }

    /** Repeats the attempt until one document lasts through it. */
    <T> T onLiveDocument(Deadline deadline, Supplier<T> attempt) {
        return ifDocumentLasts(deadline, attempt)
                .orElseThrow(() ->
                        Faults.of(DriverFault.COMMAND_UNAVAILABLE, "The page kept navigating and could not be read"));
    }

    /** The same, but empty if none does by the deadline. */
    <T> Optional<T> ifDocumentLasts(Deadline deadline, Supplier<T> attempt) {
        for (int tries = 1; ; tries++) {
            try {
                return Optional.of(attempt.get());
            } catch (DocumentGone gone) {
                if (tries >= TRIES_PER_NAVIGATION && deadline.isExpired()) {
                    return Optional.empty();
                }
                if (tries > 1) {
                    pause(tries - 1, deadline);
                }
            }
        }
    }

    /** Whether the condition came true by the deadline. */
    boolean await(Deadline deadline, BooleanSupplier condition) {
        for (int tries = 1; !condition.getAsBoolean(); tries++) {
            if (deadline.isExpired()) {
                return false;
            }
            pause(tries, deadline);
        }
        return true;
    }

    /** The same for a condition that a listener makes true. It returns as soon as one has. */
    boolean awaitEvent(Deadline deadline, BooleanSupplier condition) {
        if (!condition.getAsBoolean()) {
            page.waitForCondition(
                    () -> condition.getAsBoolean() || deadline.isExpired(),
                    new Page.WaitForConditionOptions().setTimeout(0));
        }
        return condition.getAsBoolean();
    }

    private void pause(int tries, Deadline deadline) {
        Duration pause = deadline.atMost(FIRST_PAUSE.multipliedBy(tries))
                .atMost(LONGEST_PAUSE)
                .remaining();
        page.waitForTimeout(Math.max(1, (double) pause.toMillis()));
    }
}
