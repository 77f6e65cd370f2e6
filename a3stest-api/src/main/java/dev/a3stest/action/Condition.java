package dev.a3stest.action;

import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Kinds;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.time.Duration;

/** What a wait waits for. New cases will come. */
public sealed interface Condition {
    /** The ACL attribute that states it. */
    default String kind() {
        return Kinds.of(getClass());
    }

    /** The document has been parsed. */
    record DomContentLoaded() implements Condition {
        @Override
        public String kind() {
            return "load";
        }
    }

    /** The document has been parsed, and no request has been in flight for this long. */
    record NetworkIdle(Duration idle) implements Condition {
        /** The quiet time unless another is named. */
        public static final Duration DEFAULT_IDLE = Duration.ofMillis(500);

        /** Refuses a time outside 1 ms to 5 s. */
        public NetworkIdle {
            if (idle.toMillis() < 1 || idle.toMillis() > 5000) {
                throw Failure.spec("number_range", "The idle time is 1 to 5000 ms, not " + idle.toMillis())
                        .withAttribute("idle_ms")
                        .exception();
            }
        }

        /** Idle for {@link #DEFAULT_IDLE}. */
        public NetworkIdle() {
            this(DEFAULT_IDLE);
        }

        @Override
        public String kind() {
            return "load";
        }
    }

    /** The page or screen contains the text. */
    record Text(Value text) implements Condition {}

    /** The expression is found in the page's or screen's text. */
    record Regex(Value pattern) implements Condition {}

    /** The URL matches a {@link dev.a3stest.text.UrlGlob glob}, which may be relative to the base URL. */
    record Url(Value glob) implements Condition {}

    /** A match is visible. */
    record Visible(Target target) implements Condition {}

    /** No match is visible. In a suite, this wait is bounded by 1,201 looks, 50 ms apart, and not by the command timeout. */
    record Hidden(Target target) implements Condition {
        /** Refuses a target that is not {@linkplain Target#isStable() stable}. */
        public Hidden {
            target = new Expectation.Hidden(target).target();
        }
    }

    /** Nothing has changed or loaded for this long. */
    record Settled(Duration quiet) implements Condition {
        /** Refuses a time outside 1 ms to 60 s. */
        public Settled {
            if (quiet.toMillis() < 1 || quiet.toMillis() > 60_000) {
                throw Failure.spec("number_range", "The quiet time is 1 to 60000 ms, not " + quiet.toMillis())
                        .withAttribute("settled_for_ms")
                        .exception();
            }
        }

        @Override
        public String kind() {
            return "settled_for_ms";
        }
    }

    /** A response whose URL matches the glob has arrived since the last input. */
    record Response(Value glob) implements Condition {}
}
