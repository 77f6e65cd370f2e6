package dev.a3stest.repair.internal;

import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.testing.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A workspace with a clock that tests turn, and the records that a page and a verifier would make. */
final class Bench {
    static final Json.Obj EVIDENCE = json("""
            {'capturedAtMs':1,'contextRevision':1,'contextSha256':'aa','context':{'nodes':[]},
             'consoleErrors':0,'pageErrors':0,'screenshot':{'path':'before.png'},'screenshotSha256':'bb'}""");

    private static final Json.Obj FINDING = json("""
            {'instruction':'Say Coupon, café','intent':'fix','severity':'important','createdAt':'2030-01-01T00:00:00.000Z',
             'pageId':'cart','url':'http://localhost:1/cart','contextRevision':1,'status':'queued',
             'submittedAt':'2030-01-01T00:00:01.000Z','context':{'documentId':'d1','nodes':[],'untrusted':true}}""");

    final Path workspace;
    Instant now = Instant.parse("2030-01-01T00:00:00Z");

    Bench(Path workspace) {
        this.workspace = workspace;
    }

    /** JSON written with single quotes. */
    static Json.Obj json(String text) {
        return JsonParser.parse(text.replace('\'', '"')).asObject();
    }

    /** In a batch of its own, and on a node of its own. */
    static Json.Obj finding(String id) {
        return FINDING.with("id", id)
                .with("batchId", "b-" + id)
                .with("target", Json.object().with("kind", "node").with("nodeIds", List.of("n-" + id)));
    }

    static Json.Obj rivalOf(String other, Json.Obj finding) {
        return finding.with(
                "relations",
                List.of(Json.object().with("kind", "conflicts_with").with("findingId", other)));
    }

    static Json action(String requestId, String findingId, HumanAction.Kind kind) {
        return new HumanAction(requestId, findingId, kind, kind == HumanAction.Kind.REPLY ? "Go on" : null).toJson();
    }

    static Json.Obj verdict(String attemptId, boolean passed) {
        return Json.object().with("attemptId", attemptId).with("passed", passed).with("summary", "Judged");
    }

    /** For the attempt that {@link #claim} began. */
    static RepairRequest step(String findingId, String requestId) {
        return RepairRequest.of(requestId).withAttemptId("attempt-c-" + findingId);
    }

    static void queue(Ledger ledger, String id) {
        ledger.submit(List.of(finding(id)));
        ledger.recordBefore(id, EVIDENCE);
    }

    static Repair claim(Ledger ledger, String id) {
        queue(ledger, id);
        return ledger.claim(id, RepairRequest.of("c-" + id));
    }

    static Repair complete(Ledger ledger, String id) {
        claim(ledger, id);
        ledger.progress(id, step(id, "p-" + id));
        return ledger.complete(id, step(id, "d-" + id).withChangedFiles(List.of("b.html", "a.css")));
    }

    /** The end of the refusal's code. */
    static String refusal(Runnable request) {
        return Failures.failureOf(request).code().replaceFirst(".*\\.repair_", "");
    }

    Path folder(String session) {
        return workspace.resolve(".a3s-test/agent-sessions/" + session);
    }

    Path slot() {
        return workspace.resolve(".a3s-test/repair-workspace.json");
    }

    Ledger open(String session) {
        try {
            return Ledger.open(workspace, session, Files.createDirectories(folder(session)), () -> now);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Ledger read(String session) {
        return Ledger.read(workspace, session, folder(session), () -> now);
    }

    void pass(Duration time) {
        now = now.plus(time);
    }
}
