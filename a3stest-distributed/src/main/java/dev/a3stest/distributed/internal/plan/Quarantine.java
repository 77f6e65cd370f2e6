package dev.a3stest.distributed.internal.plan;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.json.Json;
import dev.a3stest.suite.Location;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Lets one scenario fail, for a time, without failing its run.
 *
 * @param location its block in the config; null in a plan
 */
public record Quarantine(
        String scenarioId,
        String reason,
        String owner,
        String issue,
        Instant expires,
        @Nullable Location location) implements Json.Convertible {

    static Quarantine fromJson(Json json) {
        return new Quarantine(
                Fields.text(json, "scenario_id"),
                Fields.text(json, "reason"),
                Fields.text(json, "owner"),
                Fields.text(json, "issue"),
                Fields.instant(json, "expires_at_ms"),
                null);
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("scenario_id", scenarioId)
                .with("reason", reason)
                .with("owner", owner)
                .with("issue", issue)
                .with("expires_at_ms", expires.toEpochMilli());
    }
}
