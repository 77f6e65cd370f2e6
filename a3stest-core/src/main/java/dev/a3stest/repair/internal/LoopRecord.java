package dev.a3stest.repair.internal;

import static dev.a3stest.internal.codec.JsonObjects.without;

import dev.a3stest.internal.context.Flaw;
import dev.a3stest.internal.context.Shape;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Repair;
import java.time.Instant;
import java.util.List;

/** What an agent needs to take up a finding that it knows nothing about. */
public final class LoopRecord {
    private static final int MOST_TARGETS = 100;
    private static final Shape SPAN = span -> Shape.text(1, 2_048).check("file", span.get("file"));

    private LoopRecord() {}

    public static Json.Obj of(Repair repair, Instant now) {
        boolean expired = NextStep.hasExpired(repair, now);
        Json record = repair.toJson();
        return Json.object()
                .with("protocol", "a3s.test.repair-loop-record/1")
                .withAll(head(repair))
                .with("target", repair.finding().get("target"))
                .with(
                        "marked_nodes",
                        Marked.nodes(repair.finding()).stream()
                                .limit(MOST_TARGETS)
                                .map(it -> without(it, "sourceMapping"))
                                .toList())
                .with("design_reference", repair.finding().get("designReference"))
                .with("source_mapping", sourceMapping(repair.finding()))
                .with(
                        "before_evidence",
                        repair.beforeEvidence()
                                .map(it -> without(it, "context"))
                                .orElse(null))
                .with("before_proof", record.get("before_proof"))
                .with("change", record.get("change"))
                .with("verification", record.get("verification"))
                .with("attempts", record.get("attempts"))
                .with("thread", record.get("thread"))
                .with("acl_promotion", promotion(record))
                .with("resume", (expired ? NextStep.INSPECT_ONLY : NextStep.of(repair, false)).describe(repair));
    }

    /** The fields that an inbox item has too. */
    static Json.Obj head(Repair repair) {
        Json record = repair.toJson();
        Json finding = repair.finding();
        Json.Obj head = Json.object()
                .with("session", record.get("session"))
                .with("finding_id", repair.id())
                .with("batch_id", finding.get("batchId"));
        for (String name : List.of(
                "sequence", "status", "updated_at_ms", "attempt_id", "lease_expires_at_ms", "summary", "message")) {
            head = head.with(name, record.get(name));
        }
        return head.with(
                "intent",
                Json.object()
                        .with("kind", finding.get("intent"))
                        .with("severity", finding.get("severity"))
                        .with("instruction", finding.get("instruction"))
                        .with("success_criteria", finding.get("successCriteria"))
                        .with("url", finding.get("url")));
    }

    /** A mapping is the page's word, so one that has the wrong shape is left out, and that is said. */
    private static Json.Obj sourceMapping(Json finding) {
        Json source = finding.get("context").get("component").get("source");
        List<Json> mapped = Marked.nodes(finding).stream()
                .filter(node -> !node.get("sourceMapping").isNull())
                .toList();
        Shape candidates = Shape.list(8, candidate -> SPAN.check(candidate.get("span")));
        List<Json.Obj> targets = mapped.stream()
                .filter(node -> fits(candidates, node.get("sourceMapping").get("candidates")))
                .map(node -> Json.object().with("node_id", node.get("id")).with("mapping", node.get("sourceMapping")))
                .toList();
        return Json.object()
                .with("component_source", fits(SPAN, source) ? source : null)
                .with("targets", targets.subList(0, Math.min(targets.size(), MOST_TARGETS)))
                .with("truncated", targets.size() > MOST_TARGETS)
                .with("malformed", targets.size() < mapped.size() || !fits(Shape.optional(SPAN), source));
    }

    private static Json.Obj promotion(Json record) {
        Json verification = record.get("verification");
        Json candidate =
                verification.isNull() ? record.get("before_proof").get("candidate") : verification.get("aclCandidate");
        Json proof = verification.get("aclProof");
        String status;
        if (proof.isNull()) {
            status = candidate.isNull() ? "not_generated" : "candidate_generated";
        } else {
            status = proof.get("passed").equals(Json.of(true)) ? "proof_passed" : "proof_failed";
        }
        return Json.object().with("status", status).with("candidate", candidate).with("proof", proof);
    }

    private static boolean fits(Shape shape, Json value) {
        try {
            shape.check(value);
            return true;
        } catch (Flaw flaw) {
            return false;
        }
    }
}
