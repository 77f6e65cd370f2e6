package dev.a3stest.distributed.internal.store;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.internal.Digests;
import dev.a3stest.json.Json;

/**
 * Names some bytes. A name that no bytes can have is an {@link IllegalArgumentException}.
 *
 * @param sha256 {@code sha256:} and 64 hex digits
 */
public record Blob(String sha256, long bytes) implements Json.Convertible {
    public Blob {
        if (!Sha256.isDigest(sha256)) {
            throw new IllegalArgumentException("A digest is sha256: and 64 hex digits, not " + Json.of(sha256));
        } else if (bytes < 0) {
            throw new IllegalArgumentException("A blob cannot have " + bytes + " bytes");
        }
    }

    public static Blob of(byte[] contents) {
        return new Blob(Digests.of(contents), contents.length);
    }

    /** Reads what {@link #toJson} wrote, and ignores other fields. */
    public static Blob fromJson(Json json) {
        return new Blob(Fields.text(json, "sha256"), Fields.whole(json, "bytes"));
    }

    @Override
    public Json.Obj toJson() {
        return Json.object().with("sha256", sha256).with("bytes", bytes);
    }
}
