package dev.a3stest.contract.internal;

import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.provider.Schemas;
import dev.a3stest.json.Json;

/** The bounds on a generation: their names in a config and in a draft, their defaults and their ceilings. */
public enum Limit {
    TIMEOUT_MS(1, 30_000, 300_000),
    MAX_COST_MICROUSD(0, 1_000_000, 1_000_000_000),
    MAX_SOURCES(1, 8, 32),
    MAX_SOURCE_BYTES(1, 8 << 20, 32 << 20),
    MAX_CANDIDATES(1, 64, 256),
    MAX_ELEMENTS(1, 1024, 5000),
    MAX_STRING_BYTES(1, 16_384, 65_536);

    private final int least;
    private final int usual;
    private final int most;

    Limit(int least, int usual, int most) {
        this.least = least;
        this.usual = usual;
        this.most = most;
    }

    public static Json.Obj defaults() {
        Json.Obj limits = Json.object();
        for (Limit limit : values()) {
            limits = limit.set(limits, limit.usual);
        }
        return limits;
    }

    public String key() {
        return Kinds.of(this);
    }

    public int in(Json limits) {
        return limits.get(key()).asInt();
    }

    /** The limits with this one changed, or {@code config_invalid}. */
    public Json.Obj set(Json.Obj limits, long value) {
        if (value < least || value > most) {
            throw Wire.mistake("config_invalid", key() + " is " + least + " to " + most + ", not " + value);
        }
        return limits.with(key(), value);
    }

    /** The schemas of all, by name. */
    static Json.Obj schemas() {
        Json.Obj schemas = Json.object();
        for (Limit limit : values()) {
            schemas = schemas.with(
                    limit.key(), Schemas.COUNT.with("minimum", limit.least).with("maximum", limit.most));
        }
        return schemas;
    }
}
