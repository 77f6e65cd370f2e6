package dev.a3stest.spi;

import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import java.util.List;
import java.util.Optional;

/** Opens one kind of surface. Found by {@link java.util.ServiceLoader}; one instance serves all threads. */
public interface DriverProvider {
    /** The surface's name, as a scenario's {@code surface} gives it. */
    String surface();

    /** What its drivers can do. Core refuses everything else before any input. Must start nothing. */
    Capabilities capabilities();

    /** The settings that {@code a3s-test run} offers as flags for this surface. */
    default List<DriverOption> options() {
        return List.of();
    }

    /** Refuses options with which no session could open, so that a command can say so once, before it runs anything. */
    default void requireUsable(SessionOptions options) {}

    /**
     * Names what a session with these options needs to itself, such as the machine's one desktop or a device. Workers
     * on a machine take turns at the same name. By default, sessions do not get in each other's way.
     */
    default Optional<String> exclusiveResource(SessionOptions options) {
        return Optional.empty();
    }

    /** Starts a surface that the caller will close. On failure, nothing is left running. */
    Driver open(DriverContext context, Deadline deadline);

    /**
     * Tries whether this machine can run the surface, for {@code a3s-test capabilities}, and says what it found, such as
     * a {@code version}. What is missing is a {@link DriverFault#CAPABILITY_UNAVAILABLE} whose message gives the remedy.
     * No program to test is configured. By default, a driver needs nothing from the machine.
     */
    default Json.Obj diagnose(DriverContext context, Deadline deadline) {
        return Json.object();
    }

    /** Ends what is kept between sessions, such as warm browsers. The provider stays usable. */
    default void releaseIdleResources() {}
}
