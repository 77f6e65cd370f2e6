package dev.a3stest.action;

import dev.a3stest.failure.Failure;
import dev.a3stest.text.Value;
import org.jspecify.annotations.Nullable;

/** What a network route answers in the server's place. New cases will come. */
public sealed interface Reply {
    /** Fails the request, as a lost connection would. */
    static Reply abort() {
        return new Abort();
    }

    /** Answers 200 with this body. */
    static Body body(String body) {
        return new Body(Value.of(body), Body.DEFAULT_STATUS, null);
    }

    /** See {@link #abort}. */
    record Abort() implements Reply {}

    /** A response. With no content type, a body that is JSON is sent as JSON and any other as plain text. */
    record Body(Value body, int status, @Nullable Value contentType) implements Reply {
        /** The status unless another is named. */
        public static final int DEFAULT_STATUS = 200;

        /** Refuses a status outside 200 to 599. */
        public Body {
            if (status < 200 || status > 599) {
                throw Failure.spec("number_range", "An HTTP status is 200 to 599, not " + status)
                        .withAttribute("status")
                        .exception();
            }
        }

        /** A copy with this HTTP status, from 200 to 599. */
        public Body withStatus(int status) {
            return new Body(body, status, contentType);
        }

        /** A copy with this {@code Content-Type} header. */
        public Body withContentType(String contentType) {
            return new Body(body, status, Value.of(contentType));
        }
    }
}
