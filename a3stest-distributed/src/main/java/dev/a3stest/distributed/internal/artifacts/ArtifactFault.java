package dev.a3stest.distributed.internal.artifacts;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import java.util.Locale;

/** The protocol's errors. Each is a code under {@code test.worker.artifact}. */
enum ArtifactFault {
    JOB_NOT_FOUND,
    DISPATCH_MISMATCH,
    REQUEST_MISMATCH,
    NOT_FOUND,
    DIGEST_MISMATCH,
    PAYLOAD_PRUNED,
    PATH_INVALID,
    CHUNK_INVALID,
    QUERY_INVALID,
    CURSOR_INVALID,
    CURSOR_MISMATCH,
    REQUEST_INVALID,
    PROTOCOL_UNSUPPORTED,
    UNAUTHORIZED;

    Failure failure(String message) {
        return Failure.of("test.worker.artifact." + name().toLowerCase(Locale.ROOT), Owner.RUN, message);
    }

    A3sException exception(String message) {
        return failure(message).exception();
    }
}
