package dev.a3stest.repair;

import dev.a3stest.json.Json;
import java.util.List;

/** What a watch for findings found. Immutable. */
public final class Pickup implements Json.Convertible {
    private final Json.Obj json;

    private Pickup(Json.Obj json) {
        this.json = json;
    }

    /** Reads the JSON form that the commands and the MCP tools give. */
    public static Pickup of(Json.Obj json) {
        return new Pickup(json);
    }

    /** The queued findings, in the order of sending. None if the wait ran out. */
    public List<Repair> repairs() {
        return json.get("repairs").asList().stream()
                .map(it -> Repair.of(it.asObject()))
                .toList();
    }

    /** The {@code session}, its {@code repairs} and {@code batches}, and the {@code ledger_path}. */
    @Override
    public Json.Obj toJson() {
        return json;
    }
}
