package dev.a3stest.internal.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.internal.ByteOrderMark;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.repair.internal.RepairFault;
import java.util.List;

/** A body in the format {@code a3s.test.repair/1}. Only its outline has been checked. */
record Letter(List<Json> repairs, List<Json> actions, List<Json> dismissed) {
    static final int MAX_BYTES = 16 << 20;

    private static final Json PROTOCOL = Json.of("a3s.test.repair/1");
    private static final int MAX_ITEMS = 100;

    static Letter parse(String text) {
        if (text.length() > MAX_BYTES || text.getBytes(UTF_8).length > MAX_BYTES) {
            throw RepairFault.INVALID.refusal("The body is larger than " + MAX_BYTES + " bytes");
        }
        try {
            return of(JsonParser.parse(ByteOrderMark.strip(text)));
        } catch (IllegalArgumentException e) {
            throw RepairFault.INVALID.refusal(String.valueOf(e.getMessage()));
        }
    }

    static Letter of(Json body) {
        if (!body.get("protocol").equals(PROTOCOL)) {
            throw RepairFault.INVALID.refusal("The body must be an object whose protocol is " + PROTOCOL);
        }
        return new Letter(items(body, "repairs"), items(body, "actions"), items(body, "dismissed"));
    }

    private static List<Json> items(Json body, String name) {
        if (body.get(name).isNull()) {
            return List.of();
        } else if (body.get(name) instanceof Json.Arr list && list.items().size() <= MAX_ITEMS) {
            return list.items();
        }
        throw RepairFault.INVALID.refusal("The body's " + name + " must be an array of at most " + MAX_ITEMS);
    }
}
