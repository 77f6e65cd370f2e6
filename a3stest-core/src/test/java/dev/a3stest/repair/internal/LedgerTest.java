package dev.a3stest.repair.internal;

import static dev.a3stest.repair.internal.Bench.EVIDENCE;
import static dev.a3stest.repair.internal.Bench.action;
import static dev.a3stest.repair.internal.Bench.claim;
import static dev.a3stest.repair.internal.Bench.complete;
import static dev.a3stest.repair.internal.Bench.finding;
import static dev.a3stest.repair.internal.Bench.json;
import static dev.a3stest.repair.internal.Bench.queue;
import static dev.a3stest.repair.internal.Bench.refusal;
import static dev.a3stest.repair.internal.Bench.rivalOf;
import static dev.a3stest.repair.internal.Bench.step;
import static dev.a3stest.repair.internal.Bench.verdict;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.json.Json;
import dev.a3stest.repair.HumanAction.Kind;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairStatus;
import dev.a3stest.repair.VerifyRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerTest {
    private final Bench bench;
    private final Ledger ledger;

    LedgerTest(@TempDir Path workspace) {
        bench = new Bench(workspace);
        ledger = bench.open("s");
    }

    @Test
    void aRepairGoesFromSentToResolvedAndKeepsItsHistoryWhenReopened() {
        assertThat(bench.folder("s")).isEmptyDirectory();
        assertThat(complete(ledger, "f").changedFiles()).containsExactly("b.html", "a.css");
        assertThat(bench.slot()).content().contains("\"phase\": \"verifying\"", "attempt-c-f");

        Repair judged = ledger.verified("f", VerifyRequest.of("v", "Done"), verdict("attempt-c-f", true), false);
        assertThat(judged.status()).isEqualTo(RepairStatus.REVIEW_READY);
        assertThat(bench.slot()).doesNotExist();
        ledger.act(action("h1", "f", Kind.ACCEPT));
        Repair again = ledger.act(action("h2", "f", Kind.REOPEN));

        assertThat(ledger.get("f").thread().stream()
                        .map(it -> it.get("actor").asString() + " "
                                + it.get("status").asString()))
                .containsExactly(
                        "agent claimed",
                        "agent repairing",
                        "agent verifying",
                        "a3s-test review_ready",
                        "human resolved",
                        "human reopened",
                        "human queued");
        assertThat(List.of(again.attemptId(), again.beforeEvidence(), again.verification()))
                .allMatch(Optional::isEmpty);
        assertThat(again.changedFiles()).isEmpty();
        assertThat(again.toJson().get("attempts").asList()).singleElement().satisfies(attempt -> {
            assertThat(attempt.get("status").asString()).isEqualTo("resolved");
            assertThat(attempt.get("verification")).isEqualTo(verdict("attempt-c-f", true));
        });
        assertThat(refusal(() -> ledger.claim("f", RepairRequest.of("c2")))).isEqualTo("evidence_missing");
    }

    @Test
    void anAttemptKeepsWhatItsClaimLearnedWhenItsFindingIsQueuedAgain() {
        Json.Obj proof = Json.object().with("failed", true);
        claim(ledger, "f");
        ledger.recordBeforeProof("f", "attempt-c-f", proof);

        ledger.close();

        assertThat(ledger.get("f").toJson().get("attempts").asList())
                .extracting(it -> it.get("before_proof"))
                .containsExactly(proof);
    }

    @ParameterizedTest
    @CsvSource({"true,true,RESOLVED", "true,,RESOLVED", "true,false,REVIEW_READY", "false,true,VERIFICATION_FAILED"})
    void onlyAPassThatMayShowTheFixResolvesItself(boolean passed, @Nullable Boolean failedBefore, RepairStatus status) {
        complete(ledger, "f");
        Json.Obj verdict = verdict("attempt-c-f", passed).with("failedBeforeFix", failedBefore);

        assertThat(ledger.verified("f", VerifyRequest.of("v", "Done"), verdict, true)
                        .status())
                .isEqualTo(status);
        assertThat(ledger.get("f").thread().get(3).get("status").asString())
                .isEqualTo(passed ? "review_ready" : "verification_failed");
        assertThat(ledger.alreadyVerified("f", VerifyRequest.of("v", "Done"))).contains(ledger.get("f"));
    }

    @Test
    void verifyingNeedsTheReportedFilesAndAnAttemptThatIsStillThere() {
        complete(ledger, "f");
        VerifyRequest verify = VerifyRequest.of("v", "Done");

        assertThat(refusal(() -> ledger.requireVerifiable("f", verify.withChangedFiles(List.of("a.css", "b.html")))))
                .isEqualTo("change_mismatch");
        assertThat(refusal(() -> ledger.requireVerifiable("f", verify.withAttemptId("other"))))
                .isEqualTo("attempt_invalid");
        ledger.requireVerifiable("f", verify.withChangedFiles(List.of("b.html", "a.css")));
        ledger.fail("f", step("f", "x"));
        assertThat(refusal(() -> ledger.verified("f", verify, verdict("attempt-c-f", true), true)))
                .isEqualTo("state_changed");
    }

    @Test
    void aRepeatedRequestAppendsNothingEvenWithARelativeLeaseOrAfterARestart() {
        queue(ledger, "f");
        RepairRequest request = RepairRequest.of("c").withLease(ofMinutes(10)).withSummary("Mine");
        Repair claimed = ledger.claim("f", request);
        bench.pass(ofMinutes(1));
        Ledger reopened = bench.open("s");

        assertThat(reopened.claim("f", RepairRequest.of("c").withSummary("Mine").withLease(ofMinutes(10))))
                .isEqualTo(claimed);
        assertThat(reopened.submit(List.of(finding("f")))).containsExactly(claimed);
        assertThat(refusal(() -> reopened.claim("f", request.withSummary("Other"))))
                .isEqualTo("idempotency_conflict");
        assertThat(refusal(() -> reopened.renew("f", request))).isEqualTo("idempotency_conflict");
        assertThat(refusal(() -> reopened.submit(List.of(finding("f").with("instruction", "Other")))))
                .isEqualTo("conflict");
        assertThat(reopened.bytes()).isEqualTo(ledger.bytes());
    }

    @Test
    void aLateRepeatOfAClaimDoesNotGetAnotherAgentsAttempt() {
        claim(ledger, "f");
        bench.pass(ofMinutes(5));
        ledger.expireLeases();
        ledger.recordBefore("f", EVIDENCE);
        assertThat(refusal(() -> ledger.claim("f", step("f", "same-attempt")))).isEqualTo("attempt_invalid");
        ledger.claim("f", RepairRequest.of("other"));

        assertThat(refusal(() -> ledger.claim("f", RepairRequest.of("c-f")))).isEqualTo("attempt_invalid");
        assertThat(refusal(() -> ledger.progress("f", step("f", "p")))).isEqualTo("attempt_invalid");
        assertThat(refusal(() -> ledger.cancel("f", RepairRequest.of("x")))).isEqualTo("attempt_invalid");
    }

    @Test
    void aLeaseIsRenewedWhileItLastsAndAnEditThatOutlivesItGoesToAPerson() {
        assertThat(claim(ledger, "f").leaseExpiry()).contains(bench.now.plus(ofMinutes(5)));
        bench.pass(ofMinutes(4));
        assertThat(ledger.progress("f", step("f", "p")).leaseExpiry()).contains(bench.now.plus(ofMinutes(1)));
        assertThat(ledger.renew("f", step("f", "r")).leaseExpiry()).contains(bench.now.plus(ofMinutes(5)));
        assertThat(ledger.holdLease("f", "attempt-c-f", ofMinutes(2)).sequence())
                .isEqualTo(3);
        assertThat(ledger.holdLease("f", "attempt-c-f", ofMinutes(60)).leaseExpiry())
                .contains(bench.now.plus(ofMinutes(15)));
        assertThat(ledger.get("f").thread()).hasSize(2);
        for (RepairRequest bad : List.of(
                step("f", "x").withLease(ofMinutes(15).plusMillis(1)),
                step("f", "x").withLease(Duration.ofSeconds(Long.MAX_VALUE)),
                step("f", "x").withLeaseUntil(bench.now),
                step("f", "x").withLease(ofMinutes(1)).withLeaseUntil(bench.now.plusSeconds(60)))) {
            assertThat(refusal(() -> ledger.renew("f", bad))).isEqualTo("lease_invalid");
        }

        bench.pass(ofMinutes(15));
        assertThat(refusal(() -> ledger.renew("f", step("f", "late")))).isEqualTo("lease_expired");
        assertThat(ledger.loopRecord("f").get("resume").get("action").asString())
                .isEqualTo("inspect_only");
        assertThat(ledger.expireLeases()).extracting(Repair::status).containsExactly(RepairStatus.NEEDS_INPUT);
        assertThat(bench.slot()).doesNotExist();
    }

    @Test
    void anotherSessionTakesOverOnlyAnExpiredClaim() {
        Ledger other = bench.open("t");
        queue(other, "g");
        claim(ledger, "f");
        assertThat(refusal(() -> other.claim("g", RepairRequest.of("c-g")))).isEqualTo("workspace_busy");

        bench.pass(ofMinutes(5));
        other.claim("g", RepairRequest.of("c-g"));
        other.progress("g", step("g", "p"));
        assertThat(ledger.expireLeases()).extracting(Repair::status).containsExactly(RepairStatus.QUEUED);
        bench.pass(ofMinutes(5));
        ledger.recordBefore("f", EVIDENCE);
        assertThat(refusal(() -> ledger.claim("f", RepairRequest.of("c2")))).isEqualTo("workspace_busy");

        other.close();
        assertThat(other.get("g").status()).isEqualTo(RepairStatus.NEEDS_INPUT);
        assertThat(refusal(() -> other.cancel("g", RepairRequest.of("x")))).isEqualTo("test.session.closed");
        assertThat(ledger.claim("f", RepairRequest.of("c2")).status()).isEqualTo(RepairStatus.CLAIMED);
    }

    @Test
    void aDeletedSessionHoldsNoSlotAndADamagedSlotSaysWhatToDo() throws IOException {
        Ledger other = bench.open("t");
        complete(other, "g");
        Files.delete(other.file());
        claim(ledger, "f");

        Files.writeString(bench.slot(), "{");
        assertThat(refusal(() -> ledger.progress("f", step("f", "p")))).isEqualTo("workspace_invalid");
        Files.delete(bench.slot());
        assertThat(ledger.progress("f", step("f", "p")).status()).isEqualTo(RepairStatus.REPAIRING);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'target':{'kind':'node','nodeIds':['n2','n1']}}                                                 | marks the same element
            {'target':{'kind':'region','nodeIds':[],'region':{'x':5,'y':5,'width':9,'height':9}}}            | overlaps the area
            {'context':{'nodes':[],'untrusted':true,'component':{'source':{'file':'Cart.tsx'}}}}             | is in the same component
            {'batchId':'other','relations':[{'kind':'conflicts_with','findingId':'f'}]}                      | is declared to conflict
            {'batchId':'other','target':{'kind':'node','nodeIds':['n1']}}                                    |
            {'target':{'kind':'node','nodeIds':['n1']},'context':{'documentId':'d2','nodes':[],'untrusted':true}} |
            {'target':{'kind':'region','nodeIds':[],'region':{'x':10,'y':0,'width':9,'height':9}}}           |
            {'target':{'kind':'region','nodeIds':[],'region':{'x':5,'y':5,'width':9,'height':9},'regionScroll':{'x':0,'y':99}}} |
            """)
    void findingsConflict(String difference, @Nullable String reason) {
        Json first = finding("f").withAll(json("""
                {'target':{'kind':'region','nodeIds':['n1'],'region':{'x':0,'y':0,'width':10,'height':10}},
                 'context':{'documentId':'d1','nodes':[],'untrusted':true,'component':{'source':{'file':'Cart.tsx'}}}}"""));

        List<Repair> sent =
                ledger.submit(List.of(first, finding("g").with("batchId", "b-f").withAll(json(difference))));

        assertThat(sent)
                .extracting(Repair::status)
                .containsOnly(reason == null ? RepairStatus.QUEUED : RepairStatus.NEEDS_INPUT);
        if (reason != null) {
            assertThat(sent.get(0).toJson().get("message").asString()).contains(reason, "\"Say Coupon, café\"");
        }
    }

    @Test
    void anAnsweredConflictDoesNotRecurButANewOneIsRaised() {
        ledger.submit(List.of(rivalOf("g", finding("f"))));
        ledger.submit(List.of(finding("g")));
        assertThat(ledger.queued()).isEmpty();

        ledger.act(action("h1", "f", Kind.REPLY));
        Ledger reopened = bench.open("s");
        reopened.act(action("h2", "g", Kind.REPLY));
        assertThat(reopened.queued()).extracting(Repair::id).containsExactly("f", "g");

        reopened.submit(List.of(rivalOf("g", finding("h"))));
        assertThat(reopened.queued()).extracting(Repair::id).containsExactly("f");
    }

    @ParameterizedTest
    @CsvSource({
        "RESOLVED, resolved",
        "RESOLVED FAILED, completed_with_failures",
        "RESOLVED VERIFICATION_FAILED, completed_with_failures",
        "NEEDS_INPUT FAILED, needs_input",
        "REVIEW_READY, review_ready",
        "REVIEW_READY RESOLVED, in_progress",
        "QUEUED CLAIMED, in_progress",
        "QUEUED, queued"
    })
    void aBatchSumsUpItsFindings(String statuses, String expected) {
        assertThat(Batches.statusOf(Stream.of(statuses.split(" ", -1))
                        .map(RepairStatus::valueOf)
                        .collect(Collectors.toSet())))
                .isEqualTo(expected);
    }

    @Test
    void theInboxPutsTheUrgentFirstAndSurvivesADamagedLedger() throws IOException {
        for (String id : List.of("done-first", "done-last", "asked", "old", "-new")) {
            queue(ledger, id);
            bench.pass(Duration.ofSeconds(1));
            if (id.startsWith("done")) {
                ledger.cancel(id, RepairRequest.of(id));
            }
        }
        ledger.reply("asked", RepairRequest.of("q").withMessage("Which?"));
        claim(bench.open("t"), "late");
        Files.writeString(bench.open("u").file(), "no\n");
        bench.pass(ofMinutes(5));

        Json inbox = Ledger.inbox(null, List.of("s", "t", "u"), bench::read, 100, true);

        List<Json> items = inbox.get("items").asList();
        assertThat(items.stream()
                        .map(it -> it.get("finding_id").asString() + " "
                                + it.get("next").get("action").asString()))
                .containsExactly(
                        "late reconcile_lease",
                        "old claim",
                        "-new claim",
                        "asked await_input",
                        "done-last complete",
                        "done-first complete");
        assertThat(items.get(0).get("lease_state").asString()).isEqualTo("expired");
        assertThat(items.get(2).get("next").get("cli_command").asString())
                .matches("a3s-test agent repair-claim --session s --request-id claim-\\w{8} -- -new");
        assertThat(inbox.get("warnings").toString()).contains("repair_ledger_invalid", "line 1 is damaged");
        assertThat(Ledger.inbox("s", List.of("s"), bench::read, 1, false).toString())
                .contains("\"total\":3,\"truncated\":true");
        assertThat(refusal(() -> Ledger.inbox("u", List.of("u"), bench::read, 1, false)))
                .isEqualTo("ledger_invalid");
        assertThat(refusal(() -> Ledger.inbox(null, List.of(), bench::read, 101, false)))
                .isEqualTo("inbox_invalid");
        assertThat(refusal(() -> Ledger.inbox(null, Collections.nCopies(4_097, "s"), bench::read, 1, false)))
                .isEqualTo("inbox_too_large");
    }

    @Test
    void theLoopRecordHasTheSourcesThatAreWellFormed() {
        ledger.submit(List.of(finding("f").withAll(json("""
                {'target':{'kind':'node','nodeIds':['n1','n2']},'context':{'untrusted':true,'nodes':[
                  {'id':'n1','sourceMapping':{'candidates':[{'span':{'file':'cart.html','line':3}}]}},
                  {'id':'n2','sourceMapping':7},
                  {'id':'n3','sourceMapping':{'candidates':[]}}]}}"""))));
        ledger.recordBefore("f", EVIDENCE);
        ledger.claim("f", RepairRequest.of("c"));
        ledger.recordBeforeProof("f", "attempt-c", json("{'candidate':'suite'}"));

        Json record = bench.read("s").loopRecord("f");

        assertThat(record.get("source_mapping")).isEqualTo(json("""
                {'component_source':null,'truncated':false,'malformed':true,
                 'targets':[{'node_id':'n1','mapping':{'candidates':[{'span':{'file':'cart.html','line':3}}]}}]}"""));
        assertThat(record.get("before_evidence").asObject().fields())
                .containsKey("screenshot")
                .doesNotContainKey("context");
        assertThat(record.get("acl_promotion").get("status").asString()).isEqualTo("candidate_generated");
    }
}
