package dev.a3stest;

import dev.a3stest.json.Json;
import org.jspecify.annotations.Nullable;

/** An open tab or popup. Its id, such as {@code t2}, is never reused in a session. */
public record Tab(String id, @Nullable String label, String url, String title, boolean active)
        implements Json.Convertible {
    static Tab from(Json json) {
        Json label = json.get("label");
        return new Tab(
                json.get("id").asString(),
                label.isNull() ? null : label.asString(),
                json.get("url").asString(),
                json.get("title").asString(),
                json.get("active").asBoolean());
    }

    /** One item of {@code tabs} in the data of a {@code tab} step. */
    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("id", id)
                .with("label", label)
                .with("url", url)
                .with("title", title)
                .with("active", active);
    }
}
