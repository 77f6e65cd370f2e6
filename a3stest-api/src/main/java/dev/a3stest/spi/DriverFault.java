package dev.a3stest.spi;

import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Kinds;
import dev.a3stest.target.Target;
import java.util.List;

/**
 * The faults that drivers share, each with its owner. The code is {@code test.driver.<surface>.<name>}. New constants
 * will come.
 */
public enum DriverFault {
    /** Nothing matches the target. */
    TARGET_NOT_FOUND(Owner.PRODUCT),
    /** Several elements match where one is needed. */
    TARGET_AMBIGUOUS(Owner.PRODUCT),
    /** The match never became ready for the action. */
    TARGET_NOT_ACTIONABLE(Owner.PRODUCT),
    /** A selector or pattern is malformed. */
    TARGET_INVALID(Owner.SPEC),
    /** The surface has no such kind of target, or the match is the wrong kind of control for the action. */
    TARGET_UNSUPPORTED(Owner.SPEC),
    /** A ref is not from the latest observation, or its element is gone. */
    TARGET_STALE(Owner.SPEC),
    /** The match has no such state or property, so that neither it nor its opposite is proved. */
    STATE_UNSUPPORTED(Owner.DRIVER),
    /** More elements match than can be read. */
    COLLECTION_LIMIT(Owner.DRIVER),
    /** The surface cannot perform the action. */
    ACTION_UNSUPPORTED(Owner.SPEC),
    /** The surface cannot wait for the condition. */
    WAIT_UNSUPPORTED(Owner.SPEC),
    /** A wait's condition did not come true in time. */
    WAIT_TIMEOUT(Owner.PRODUCT),
    /** The program ended before a wait's condition came true. */
    WAIT_PROCESS_EXITED(Owner.PRODUCT),
    /** The settings do not name a program, or hold a value that the driver cannot use. */
    CONFIG_INVALID(Owner.SPEC),
    /** The program could not be started. */
    SPAWN_FAILED(Owner.DRIVER),
    /** A key, a URL, a file or another input is not one that can be sent. */
    INPUT_INVALID(Owner.SPEC),
    /** A regular expression is malformed. */
    REGEX_INVALID(Owner.SPEC),
    /** The driver's answer is not valid evidence. */
    OUTPUT_INVALID(Owner.DRIVER),
    /** A rectangle is empty, not finite or too large. */
    BOX_INVALID(Owner.DRIVER),
    /** The surface went unseen for too long during a stability window. */
    UNOBSERVED(Owner.DRIVER),
    /** A path would leave the artifact folder. */
    ARTIFACT_PATH_INVALID(Owner.SPEC),
    /** A file could not be saved, or came out empty or too large. */
    ARTIFACT_OUTPUT_INVALID(Owner.DRIVER),
    /** Something that the driver needs is not installed. */
    CAPABILITY_UNAVAILABLE(Owner.DRIVER),
    /** A command could not be started, or got no answer by its deadline. */
    COMMAND_UNAVAILABLE(Owner.DRIVER),
    /** Anything else that went wrong in the driver. */
    COMMAND_FAILED(Owner.DRIVER),
    /** Closing left something behind. */
    CLEANUP_FAILED(Owner.DRIVER);

    private final Owner owner;

    DriverFault(Owner owner) {
        this.owner = owner;
    }

    /** This fault on a surface. */
    public Failure on(String surface, String message) {
        return Failure.of("test.driver." + surface + "." + Kinds.of(this), owner, message);
    }

    /** Whether the failure is this fault, on any surface. */
    public boolean matches(Failure failure) {
        return failure.code().startsWith("test.driver.") && failure.code().endsWith("." + Kinds.of(this));
    }

    /** The failure for a target that needs one match and has none, or several, which it lists. */
    public static Failure notExactlyOne(String surface, Target target, int count, List<String> descriptions) {
        if (count == 0) {
            return TARGET_NOT_FOUND.on(surface, "Nothing matches " + target).withComparison("1 match", "0 matches");
        }
        StringBuilder message = new StringBuilder(count + " elements match " + target + ", and the step needs one");
        descriptions.forEach(description -> message.append("\n  - ").append(description));
        if (count > descriptions.size()) {
            message.append("\n  - and ").append(count - descriptions.size()).append(" more");
        }
        return TARGET_AMBIGUOUS.on(surface, message.toString()).withComparison("1 match", count + " matches");
    }
}
