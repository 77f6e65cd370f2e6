package dev.a3stest.web.internal.protocol;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.microsoft.playwright.CDPSession;
import dev.a3stest.json.Json;

/** Sends DevTools commands whose parameters are our JSON, where Playwright takes Gson's. */
public final class Commands {
    private Commands() {}

    public static JsonObject send(CDPSession session, String method, Json.Obj parameters) {
        return session.send(method, gson(parameters).getAsJsonObject());
    }

    // Not by way of text: one parameter is the whole probe.
    private static JsonElement gson(Json json) {
        if (json instanceof Json.Str text) {
            return new JsonPrimitive(text.value());
        } else if (json instanceof Json.Bool flag) {
            return new JsonPrimitive(flag.value());
        } else if (json instanceof Json.Num number && Double.isFinite(number.value())) {
            return new JsonPrimitive(number.value());
        } else if (json instanceof Json.Arr array) {
            JsonArray items = new JsonArray();
            array.items().forEach(item -> items.add(gson(item)));
            return items;
        } else if (json instanceof Json.Obj object) {
            JsonObject fields = new JsonObject();
            object.fields().forEach((name, value) -> fields.add(name, gson(value)));
            return fields;
        }
        return JsonNull.INSTANCE;
    }
}
