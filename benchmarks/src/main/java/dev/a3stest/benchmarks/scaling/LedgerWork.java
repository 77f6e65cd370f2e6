package dev.a3stest.benchmarks.scaling;

import static dev.a3stest.benchmarks.scaling.Workload.require;

import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairStatus;
import dev.a3stest.repair.VerifyRequest;
import dev.a3stest.repair.internal.Ledger;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;

/** The repair ledger. A finding's life is seven lines: it is sent, recorded, claimed, edited, completed, verified and accepted. */
final class LedgerWork {
    static final List<Workload> ALL = List.of(
            new Workload(
                    "ledger: repair findings",
                    50,
                    "findings",
                    (size, folder, meter) -> meter.measure(() -> repaired(size, folder))),
            new Workload(
                    "ledger: read it back",
                    50,
                    "findings",
                    (size, folder, meter) -> read(repaired(size, folder), folder, meter)),
            new Workload(
                    "ledger: messages on one finding",
                    200,
                    "messages",
                    (size, folder, meter) -> meter.measure(() -> discussed(size, folder))),
            new Workload(
                    "ledger: read those back",
                    200,
                    "messages",
                    (size, folder, meter) -> read(discussed(size, folder), folder, meter)));

    private static final String SESSION = "shop";
    private static final Json.Obj FINDING = JsonParser.parse("""
            {"instruction": "Say Coupon", "intent": "fix", "severity": "important", "status": "queued",
             "createdAt": "2030-01-01T00:00:00Z", "submittedAt": "2030-01-01T00:00:01Z", "pageId": "cart",
             "url": "http://shop.test/cart", "contextRevision": 1, "target": {"kind": "node", "nodeIds": ["n1"]},
             "context": {"nodes": [], "untrusted": true}}""").asObject();
    private static final Json.Obj EVIDENCE = JsonParser.parse("""
            {"capturedAtMs": 1, "contextRevision": 1, "contextSha256": "aa", "context": {"nodes": []}, "consoleErrors": 0,
             "pageErrors": 0, "screenshot": {"path": "before.png"}, "screenshotSha256": "bb"}""").asObject();

    private LedgerWork() {}

    private static Ledger repaired(int findings, Path folder) {
        Ledger ledger = Ledger.open(folder, SESSION, folder, InstantSource.system());
        for (int i = 0; i < findings; i++) {
            String id = "f" + i;
            String attempt = claim(ledger, id);
            ledger.progress(id, RepairRequest.of("edit-" + id).withAttemptId(attempt));
            ledger.complete(
                    id, RepairRequest.of("done-" + id).withAttemptId(attempt).withChangedFiles(List.of("cart.html")));
            ledger.verified(
                    id,
                    VerifyRequest.of("verify-" + id, "Renamed"),
                    Json.object().with("attemptId", attempt).with("passed", true),
                    false);
            Repair accepted = ledger.act(new HumanAction("accept-" + id, id, HumanAction.Kind.ACCEPT, null).toJson());
            require(accepted.status() == RepairStatus.RESOLVED, accepted.status());
        }
        return ledger;
    }

    private static Ledger discussed(int messages, Path folder) {
        Ledger ledger = Ledger.open(folder, SESSION, folder, InstantSource.system());
        String attempt = claim(ledger, "f");
        for (int i = 0; i < messages; i++) {
            ledger.renew(
                    "f", RepairRequest.of("renew-" + i).withAttemptId(attempt).withMessage("Still at it"));
        }
        return ledger;
    }

    /** An agent looks at the queue before each claim. */
    private static String claim(Ledger ledger, String id) {
        ledger.submit(List.of(FINDING.with("id", id).with("batchId", "b-" + id)));
        ledger.recordBefore(id, EVIDENCE);
        return ledger.claim(ledger.queued().get(0).id(), RepairRequest.of("claim-" + id))
                .attemptId()
                .orElseThrow();
    }

    private static void read(Ledger written, Path folder, Meter meter) {
        int findings = written.all().size();
        meter.measure(() -> {
            Ledger ledger = Ledger.read(folder, SESSION, folder, InstantSource.system());
            Json total = Ledger.inbox(SESSION, List.of(SESSION), id -> ledger, 20, true)
                    .get("total");
            require(total.asInt() == findings, total + " findings");
            return ledger;
        });
    }
}
