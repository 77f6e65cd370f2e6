package dev.a3stest;

import dev.a3stest.json.Json;

/** An open dialog. Its type is {@code alert}, {@code confirm}, {@code prompt} or {@code beforeunload}. */
public record Dialog(String type, String message) implements Json.Convertible {
    static Dialog from(Json json) {
        return new Dialog(json.get("type").asString(), json.get("message").asString());
    }

    /** The {@code dialog} field in the data of a {@code dialog} step. */
    @Override
    public Json.Obj toJson() {
        return Json.object().with("type", type).with("message", message);
    }
}
