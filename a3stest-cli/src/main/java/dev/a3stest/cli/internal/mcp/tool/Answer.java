package dev.a3stest.cli.internal.mcp.tool;

import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.util.List;

/**
 * What a tool says, twice: a client shows its model either the text or the fields, so each stands alone.
 *
 * @param pictures PNG files, in Base64
 */
public record Answer(String text, Json.Obj fields, List<String> pictures, boolean failed) {
    public static Answer of(String text, Json.Obj fields) {
        return new Answer(text, fields, List.of(), false);
    }

    public static Answer of(Failure failure) {
        return of("", Json.object()).failedBy(failure);
    }

    public Answer withPictures(List<String> pictures) {
        return new Answer(text, fields, pictures, failed);
    }

    /** The same, after a failure. Its message names its screenshot, which is not shown, since few failures need a look. */
    public Answer failedBy(Failure failure) {
        Json.Obj error = failure.toJson().with("retryable", failure.isRetryable());
        error = failure.evidence().isEmpty() ? error : error.with("evidence", failure.evidence());
        return new Answer((failure + "\n\n" + text).stripTrailing(), error.withAll(fields), pictures, true);
    }
}
