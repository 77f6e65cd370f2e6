package dev.a3stest.pilot;

import dev.a3stest.internal.Shorten;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;

/** The earlier turns as the model is told of them. When room is short, the oldest lose their details, and then go. */
final class History {
    /** Each entry is paid for again in every later turn, so even a roomy context gives the history no more than this. */
    private static final int MAX_BYTES = 24 << 10;

    private static final int LONGEST_DATA = 12_000;
    private static final int LONGEST_BRIEF = 200;

    private final List<Json.Obj> entries = new ArrayList<>();

    void add(Json.Obj entry) {
        entries.add(clipped(entry, LONGEST_DATA));
    }

    /** The context's {@code history}, and {@code history_omitted} if any turn had to go. */
    Json.Obj within(int bytes) {
        int room = Math.min(bytes, MAX_BYTES);
        List<Json.Obj> kept = new ArrayList<>(entries);
        int size = Prompt.size(fields(kept));
        for (int i = 0; i < kept.size() - 1 && size > room; i++) {
            Json.Obj full = kept.set(i, brief(kept.get(i)));
            size -= Prompt.size(full) - Prompt.size(kept.get(i));
        }
        // The model has not heard of the last turn yet, so that is the last to suffer.
        while (kept.size() > 1 && Prompt.size(fields(kept)) > room) {
            kept.remove(0);
        }
        if (Prompt.size(fields(kept)) > bytes) {
            kept.replaceAll(History::brief);
        }
        return fields(Prompt.size(fields(kept)) > bytes ? List.of() : kept);
    }

    private Json.Obj fields(List<Json.Obj> kept) {
        Json.Obj fields = Json.object().with("history", kept);
        return kept.size() == entries.size() ? fields : fields.with("history_omitted", entries.size() - kept.size());
    }

    private static Json.Obj brief(Json.Obj entry) {
        Json.Obj brief = clipped(entry, LONGEST_BRIEF);
        return entry.get("changes").isNull()
                ? brief
                : brief.with(
                        "changes",
                        Json.object().with("summary", entry.get("changes").get("summary")));
    }

    private static Json.Obj clipped(Json.Obj entry, int length) {
        return clipped(clipped(entry, "output", "data", length), "error", "message", length);
    }

    private static Json.Obj clipped(Json.Obj entry, String part, String field, int length) {
        Json value = entry.get(part).get(field);
        String text = value instanceof Json.Str plain ? plain.value() : value.toString();
        String kept = Shorten.after(length, text, "… (cut short)");
        return kept.equals(text)
                ? entry
                : entry.with(part, entry.get(part).asObject().with(field, kept));
    }
}
