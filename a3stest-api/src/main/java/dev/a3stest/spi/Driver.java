package dev.a3stest.spi;

import dev.a3stest.Observation;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One open surface. Core calls it from one thread at a time, only with what its {@link Capabilities} declare, and with
 * every {@code Value} read and every URL absolute.
 *
 * <p>A failure is an {@code A3sException}; see {@link DriverFault}. No call outlasts its deadline by more than
 * {@link Deadline#GRACE}, and an interrupt ends it with {@code A3sException.cancelled()}.
 */
public interface Driver {
    /**
     * Waits until the deadline for the action's target to be ready, then sends its input once. Waits, assertions, watches and
     * snapshots never come here.
     */
    Output perform(Action action, Deadline deadline);

    /** Answers with what one atomic look shows. It waits for nothing to appear, and changes nothing. */
    Facts look(Probe probe, Deadline deadline);

    /**
     * Describes the surface within the options' budget, and replaces the refs of the last observation. Only a driver with
     * the feature {@link Capabilities#SCOPED_OBSERVATIONS} is given a scope or a cursor.
     */
    Observation observe(ObserveOptions options, Deadline deadline);

    /** Ends everything that this driver started. Called once, whatever happened before. */
    void close(Deadline deadline);

    /** Streams the answers to a probe. By default it polls at the interval; a driver that sees changes pushes them. */
    default FactStream stream(Probe probe, Duration interval) {
        return new PollingStream(this, probe, interval);
    }

    /**
     * A stream that misses as little as the surface allows, for stability windows and watches. It may cost more to open
     * than {@link #stream}, and stays open while other steps run, even ones that navigate.
     */
    default FactStream follow(Probe probe, Duration interval) {
        return stream(probe, interval);
    }

    /**
     * Waits until the effects of earlier input have landed and nothing has then changed for the quiet time, which may
     * be zero. Returns false if the deadline came first. By default, input takes effect at once.
     */
    default boolean settle(Duration quiet, Deadline deadline) {
        return true;
    }

    /**
     * A picture for a baseline, with the answers to probes for boxes. By default it performs the screenshot, takes the file
     * back, and looks. A driver that can hide a caret or stop animations does so for the length of this call.
     */
    default Still still(Action.Screenshot shot, List<Probe.Elements> boxes, Deadline deadline) {
        return Still.byScreenshot(this, shot, boxes, deadline);
    }

    /**
     * Tells what may explain a step that has failed. Like a look, it changes nothing: it does not scroll, and leaves refs
     * alone. Whatever it throws is ignored. By default there are no clues.
     */
    default List<Clue> clues(Inquiry inquiry, Deadline deadline) {
        return List.of();
    }

    /**
     * The sturdiest way to find the element of a ref again, which is unique at this moment. Like a look, it changes
     * nothing. By default there is none, and an exploration that used refs cannot be exported.
     */
    default Optional<Locator> locate(Target.Ref ref, Deadline deadline) {
        return Optional.empty();
    }

    /** Notes how the surface looks, for {@link #changes} to compare with. It leaves refs alone. */
    default void markChanges(Deadline deadline) {}

    /**
     * What differs since {@link #markChanges}; core has let the surface settle. It leaves refs alone. By default the driver
     * cannot tell, which is not the same as no change.
     */
    default Optional<Changes> changes(Deadline deadline) {
        return Optional.empty();
    }

    /**
     * A driver that has page context, and declares {@link Capabilities#PAGE_CONTEXT}. Like a look, neither call changes the
     * surface or an observation's refs.
     */
    interface Inspector {
        /**
         * One page of the raw snapshot, with private ids and without refs; core checks it. The driver starts the Test Kit
         * if need be, and a diff's wait is within the deadline. A scope holds no {@code @cN}, and its values are read. A
         * cursor comes with the options that it began with; one that is outdated is {@code page_context_stale}.
         */
        Json inspect(InspectOptions options, Deadline deadline);

        /** Every observation asks this, so it must be cheap, and must not start the Test Kit. */
        KitStatus status(Deadline deadline);
    }

    /** A driver that lets Java code use the library underneath it. */
    interface Lender {
        /** Runs the code with the handle of this type and expires refs. What the code throws passes through. */
        <T, R extends @Nullable Object> R lend(Class<T> type, Function<? super T, R> use, Deadline deadline);
    }
}
