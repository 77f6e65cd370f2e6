package dev.a3stest.internal.review;

import dev.a3stest.json.Json;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.VerifyRequest;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * Keeps a session's secrets out of its ledger. Ids, keywords and pictures are spared, since a short password may be part of
 * one by chance, and would break it.
 */
public record Masking(ReviewedSession session) {
    private static final Set<String> SPARED = Set.of(
            "id",
            "batchId",
            "findingId",
            "requestId",
            "nodeIds",
            "action",
            "canvas",
            "intent",
            "kind",
            "severity",
            "status",
            "createdAt",
            "submittedAt",
            "timestamp",
            "relations",
            "designReference");

    public RepairRequest request(RepairRequest request) {
        // A candidate has to run as it was written. What its run records is masked.
        RepairRequest masked = field(request, request.toJson().get("summary"), RepairRequest::withSummary);
        return field(masked, request.toJson().get("message"), RepairRequest::withMessage);
    }

    public VerifyRequest request(VerifyRequest request) {
        Json.Obj given = request.toJson();
        VerifyRequest masked = VerifyRequest.of(request.requestId(), text(request.summary()));
        masked = given.get("attempt_id") instanceof Json.Str id ? masked.withAttemptId(id.value()) : masked;
        masked = given.get("changed_files") instanceof Json.Arr files
                ? masked.withChangedFiles(
                        files.items().stream().map(Json::asString).toList())
                : masked;
        masked = request.successCriteriaPassed()
                .map(masked::withSuccessCriteriaPassed)
                .orElse(masked);
        masked = request.aclCandidate()
                .map(this::text)
                .map(masked::withAclCandidate)
                .orElse(masked);
        masked = request.config().map(masked::withConfig).orElse(masked);
        return request.checks()
                .map(checks -> checks.stream()
                        .map(it -> new VerifyRequest.Check(text(it.command()), it.status(), text(it.summary())))
                        .toList())
                .map(masked::withChecks)
                .orElse(masked);
    }

    Json finding(Json finding) {
        return fields(finding);
    }

    Json action(Json action) {
        return fields(action);
    }

    String text(String text) {
        return session.mask(Json.of(text)).asString();
    }

    private Json fields(Json record) {
        if (!(record instanceof Json.Obj object)) {
            return session.mask(record);
        }
        Map<String, Json> fields = new LinkedHashMap<>(object.fields());
        fields.replaceAll((name, value) -> switch (name) {
            case "target", "layout" -> fields(value);
            // With admin/admin, /admin/users must stay a page that can be opened again.
            case "url" -> value instanceof Json.Str url && session.isQuotable(url.value()) ? url : session.mask(value);
            default -> SPARED.contains(name) ? value : session.mask(value);
        });
        return new Json.Obj(fields);
    }

    private <R> R field(R request, Json value, BiFunction<R, String, R> with) {
        return value instanceof Json.Str given ? with.apply(request, text(given.value())) : request;
    }
}
