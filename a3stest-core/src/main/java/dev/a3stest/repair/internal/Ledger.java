package dev.a3stest.repair.internal;

import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Kinds;
import dev.a3stest.json.Json;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairStatus;
import dev.a3stest.repair.VerifyRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The findings of one session. Safe to call from any thread. What a call returns is on the disk; a request that is refused
 * with a {@link RepairFault} has no effect. It stores what it is given, so mask secrets first.
 */
public final class Ledger {
    private final String session;
    private final Path artifacts;
    private final InstantSource clock;
    private final LedgerFile file;
    private final Slot slot;
    private final Book book;
    private boolean writable;
    private boolean mayHoldSlot;

    private Ledger(Path workspace, String session, Path folder, Path artifacts, InstantSource clock, boolean writable) {
        this.session = session;
        this.artifacts = artifacts;
        this.clock = clock;
        this.writable = writable;
        file = new LedgerFile(folder);
        slot = new Slot(workspace, session, file.path(), clock);
        book = new Book(session);
        mayHoldSlot = writable;
        file.replay(writable, book::apply);
    }

    /** Opens the ledger for writing, as only the holder of the session's lock may. Makes no file until there is something to store. */
    public static Ledger open(Path workspace, String session, Path folder, InstantSource clock) {
        return open(workspace, session, folder, folder.resolve("artifacts"), clock);
    }

    /** The same for a session whose artifacts are not in its folder. */
    public static Ledger open(Path workspace, String session, Path folder, Path artifacts, InstantSource clock) {
        Ledger ledger = new Ledger(workspace, session, folder, artifacts, clock, true);
        ledger.releaseIdleSlot();
        return ledger;
    }

    /** The ledger as it is now, without writing anything: for a session that has ended, or that another process holds. */
    public static Ledger read(Path workspace, String session, Path folder, InstantSource clock) {
        return new Ledger(workspace, session, folder, folder, clock, false);
    }

    /** Throws unless this is a finding that {@link #submit} would admit. Stores nothing: for what a page merely offers. */
    public static void requireFinding(Json finding) {
        Admission.finding(finding);
        var unused = DesignReference.of(finding);
    }

    /** The inbox of these sessions' ledgers, which are read one by one. {@code session} is null for a whole workspace. */
    public static Json.Obj inbox(
            @Nullable String session,
            List<String> sessions,
            Function<String, Ledger> ledgerOf,
            int limit,
            boolean includeTerminal) {
        return new Inbox(session, limit, includeTerminal).scan(sessions, ledgerOf);
    }

    /** Where a finding's files go, among the session's artifacts. */
    public static String artifactsOf(String findingId) {
        return "repairs/" + findingId;
    }

    /** What a person may do about a finding in this status. */
    public static List<HumanAction.Kind> humanActions(RepairStatus status) {
        return Move.humanActions(status);
    }

    /** The file, which may not exist yet. */
    public Path file() {
        return file.path();
    }

    /** What to tell the user, if a killed writer left half a line. */
    public Optional<String> recovery() {
        return file.recovery();
    }

    /** Admits the findings of one send, all or none, and marks conflicts. A refusal's {@code data.id} names the finding at fault. */
    public synchronized List<Repair> submit(List<Json> findings) {
        Commit commit = begin();
        new Intake(book, findings).addTo(commit, artifacts);
        store(commit);
        return findings.stream().map(it -> get(it.get("id").asString())).toList();
    }

    /** Takes a person's action, as the page sends it or {@code HumanAction.toJson()} writes it. */
    public synchronized Repair act(Json action) {
        Admission.action(action);
        Entry entry = book.get(action.get("findingId").asString());
        String word = action.get("action").asString();
        String fingerprint = Fingerprints.of(action.asObject().with("timestamp", null));
        if (book.eventOf(Trigger.Actor.HUMAN, action.get("requestId").asString(), fingerprint)
                .isPresent()) {
            return entry.toRepair();
        }
        Trigger trigger = Trigger.of(HumanAction.Kind.valueOf(word.toUpperCase(Locale.ROOT)));
        if (Move.next(entry.status(), trigger).isEmpty()) {
            throw RepairFault.HUMAN_ACTION_INVALID.refusal("Cannot " + word + ": " + entry.id + " is "
                    + Kinds.of(entry.status()) + ", not " + Move.sourcesOf(trigger));
        }
        Commit commit = begin();
        Json.Obj request = Json.object().with("request_id", action.get("requestId"));
        commit.move(entry, trigger, request.with("request_sha256", fingerprint).with("message", action.get("message")));
        if (commit.statusOf(entry) == RepairStatus.REOPENED) {
            commit.move(entry, trigger, request);
        }
        Conflicts.raise(book, commit, List.of(entry));
        store(commit);
        return entry.toRepair();
    }

    /** Stores the page as it is before any edit, for a queued finding that has none. */
    public synchronized Repair recordBefore(String findingId, Json.Obj evidence) {
        Admission.evidence(evidence);
        Entry entry = book.get(findingId);
        if (entry.status() != RepairStatus.QUEUED) {
            throw RepairFault.STATE_CHANGED.refusal(findingId + " is no longer queued");
        } else if (entry.get("before_evidence").isNull()) {
            note("before_evidence", entry, Json.object().with("evidence", evidence));
        } else if (!entry.get("before_evidence").equals(evidence)) {
            throw RepairFault.EVIDENCE_CONFLICT.refusal(findingId + " has other before evidence already");
        }
        return entry.toRepair();
    }

    /** Begins an attempt, and takes the workspace's slot. An attempt whose lease has run out is ended first. */
    public synchronized Repair claim(String findingId, RepairRequest request) {
        AgentRequest claim = new AgentRequest("claim", book.get(findingId), request.toJson());
        Optional<Json> earlier = earlier(claim);
        if (earlier.isPresent()) {
            // The record would hand this caller an attempt that is someone else's.
            if (!earlier.get().get("attempt_id").equals(claim.entry.get("attempt_id"))) {
                throw RepairFault.ATTEMPT_INVALID.refusal(
                        "The attempt that " + claim.id() + " began has ended. Claim with a new request id");
            }
            return claim.entry.toRepair();
        }
        var unused = expireLeases();
        return perform(Trigger.CLAIM, claim);
    }

    /** Stores how the attempt's candidate ran on the unfixed page, as the record's {@code before_proof}. The first one stays. */
    public synchronized Repair recordBeforeProof(String findingId, String attemptId, Json.Obj proof) {
        Entry entry = stillActive(findingId, attemptId);
        if (entry.get("before_proof").isNull()) {
            // Once editing has begun, nobody knows which page the candidate saw.
            if (entry.status() != RepairStatus.CLAIMED) {
                throw RepairFault.STATE_CHANGED.refusal(
                        "Editing for " + findingId + " began before its claim was answered");
            }
            note(
                    "before_proof",
                    entry,
                    Json.object().with("attempt_id", attemptId).with("proof", proof));
        }
        return entry.toRepair();
    }

    public Repair progress(String findingId, RepairRequest request) {
        return move(Trigger.PROGRESS, findingId, request);
    }

    public Repair renew(String findingId, RepairRequest request) {
        return move(Trigger.RENEW, findingId, request);
    }

    public Repair reply(String findingId, RepairRequest request) {
        return move(Trigger.REPLY, findingId, request);
    }

    public Repair complete(String findingId, RepairRequest request) {
        return move(Trigger.COMPLETE, findingId, request);
    }

    public Repair fail(String findingId, RepairRequest request) {
        return move(Trigger.FAIL, findingId, request);
    }

    public Repair cancel(String findingId, RepairRequest request) {
        return move(Trigger.CANCEL, findingId, request);
    }

    /** The record, if this request has been answered already, so that nothing need run again. */
    public synchronized Optional<Repair> alreadyVerified(String findingId, VerifyRequest request) {
        AgentRequest verify = verifying(findingId, request);
        return earlier(verify).map(unused -> verify.entry.toRepair());
    }

    /** Requires a well-formed request, {@code verifying}, a live lease and the files that complete reported. Changes nothing. */
    public synchronized Repair requireVerifiable(String findingId, VerifyRequest request) {
        verifying(findingId, request).requireVerifiable(clock.millis());
        return get(findingId);
    }

    /** Makes the attempt's lease last at least this much longer (15 minutes at most). It writes only if it must. */
    public synchronized Repair holdLease(String findingId, String attemptId, Duration atLeast) {
        Entry entry = stillActive(findingId, attemptId);
        Commit commit = begin();
        long expiry =
                commit.now + Collections.min(List.of(atLeast, Lease.LONGEST)).toMillis();
        if (entry.get("lease_expires_at_ms").asDouble() < expiry) {
            slot.hold(
                    commit.move(entry, Trigger.HOLD_LEASE, Json.object().with("lease_expires_at_ms", expiry)),
                    () -> store(commit));
        }
        return entry.toRepair();
    }

    /**
     * Stores a verification record, whose {@code attemptId} must still be verifying and whose {@code passed} decides. It
     * resolves only if asked to, passed, and {@code failedBeforeFix} is not false.
     */
    public synchronized Repair verified(
            String findingId, VerifyRequest request, Json.Obj verification, boolean autoResolve) {
        AgentRequest verify = verifying(findingId, request);
        if (earlier(verify).isPresent()) {
            return verify.entry.toRepair();
        }
        Admission.verification(verification);
        Entry entry = stillActive(findingId, verification.get("attemptId").asString());
        if (entry.status() != RepairStatus.VERIFYING) {
            throw RepairFault.TRANSITION_INVALID.refusal("Cannot verify " + findingId + " before it is completed");
        }
        boolean passed = verification.get("passed").asBoolean();
        String summary = verification.get("summary") instanceof Json.Str own
                        && !own.value().isEmpty()
                ? own.value()
                : request.summary();
        Commit commit = begin();
        commit.move(
                entry,
                passed ? Trigger.VERIFY_PASSED : Trigger.VERIFY_FAILED,
                verify.identity().with("summary", summary).with("verification", verification));
        if (passed && autoResolve && !verification.get("failedBeforeFix").equals(Json.of(false))) {
            commit.move(
                    entry,
                    Trigger.AUTO_RESOLVE,
                    Json.object().with("summary", "Resolved without review, as the session asks"));
        }
        store(commit);
        return entry.toRepair();
    }

    /** Ends the attempts whose leases have run out, and gives the findings that moved. */
    public synchronized List<Repair> expireLeases() {
        releaseIdleSlot();
        return book.active()
                .filter(entry -> writable && entry.isExpired(clock.millis()))
                .map(entry -> List.of(cutShort(entry, Trigger.LEASE_EXPIRY, "The lease ran out")))
                .orElse(List.of());
    }

    /** Ends the active attempt, because the session ends or was lost, and frees the slot. Afterwards it can only be read. */
    public synchronized void close() {
        if (writable) {
            try {
                book.active().ifPresent(entry -> cutShort(entry, Trigger.SESSION_CLOSE, "The session ended"));
            } finally {
                writable = false;
                mayHoldSlot = mayHoldSlot && !slot.release();
            }
        }
    }

    public synchronized Repair get(String findingId) {
        return book.get(findingId).toRepair();
    }

    /** In the order of sending. */
    public synchronized List<Repair> all() {
        return book.entries().stream().map(Entry::toRepair).toList();
    }

    /** The queued findings in the order of sending, with or without before evidence. */
    public synchronized List<Repair> queued() {
        return book.queued().stream().map(Entry::toRepair).toList();
    }

    /** The one finding that an attempt is at, if any. */
    public synchronized Optional<Repair> active() {
        return book.active().map(Entry::toRepair);
    }

    public synchronized boolean has(String findingId) {
        return book.find(findingId).isPresent();
    }

    /** Each batch's {@code id, findingIds, results, status}. */
    public synchronized List<Json.Obj> batches() {
        return book.batches().stream().map(Batches::describe).toList();
    }

    /** The {@code a3s.test.repair-loop-record/1} of a finding. */
    public synchronized Json.Obj loopRecord(String findingId) {
        return LoopRecord.of(get(findingId), clock.instant())
                .with("warnings", recovery().stream().toList());
    }

    synchronized long bytes() {
        return file.bytes();
    }

    boolean hasExpired(Repair repair) {
        return NextStep.hasExpired(repair, clock.instant());
    }

    private synchronized Repair move(Trigger trigger, String findingId, RepairRequest given) {
        AgentRequest request = new AgentRequest(Kinds.of(trigger), book.get(findingId), given.toJson());
        return earlier(request).isPresent() ? request.entry.toRepair() : perform(trigger, request);
    }

    private Repair perform(Trigger trigger, AgentRequest request) {
        Commit commit = begin();
        Json.Obj event = commit.move(request.entry, trigger, request.admit(trigger, commit.now));
        if (commit.statusOf(request.entry).isActive()) {
            book.active().filter(other -> !other.id.equals(request.entry.id)).ifPresent(other -> {
                throw RepairFault.WORKSPACE_BUSY.refusal("The finding " + other.id + " is " + Kinds.of(other.status())
                        + ", and a workspace has one repair at a time. Try again when it is done");
            });
            mayHoldSlot = true;
            slot.hold(event, () -> store(commit));
        } else {
            store(commit);
        }
        return request.entry.toRepair();
    }

    private Repair cutShort(Entry entry, Trigger trigger, String why) {
        Commit commit = begin();
        Json.Obj details = Json.object().with("summary", why);
        commit.move(
                entry,
                trigger,
                entry.status() == RepairStatus.CLAIMED
                        ? details
                        : details.with(
                                "message",
                                "The workspace may hold half an edit. Check it, then reply to queue this again."));
        Conflicts.raise(book, commit, List.of(entry));
        write(commit, true);
        return entry.toRepair();
    }

    private AgentRequest verifying(String findingId, VerifyRequest request) {
        return new AgentRequest("verify", book.get(findingId), request.toJson());
    }

    private Optional<Json> earlier(AgentRequest request) {
        return book.eventOf(Trigger.Actor.AGENT, request.id(), request.fingerprint);
    }

    private Entry stillActive(String findingId, String attemptId) {
        Entry entry = book.get(findingId);
        if (!entry.status().isActive() || !entry.get("attempt_id").equals(Json.of(attemptId))) {
            throw RepairFault.STATE_CHANGED.refusal("The attempt " + attemptId + " has ended meanwhile: " + findingId
                    + " is " + Kinds.of(entry.status()));
        }
        return entry;
    }

    private void note(String kind, Entry entry, Json.Obj fields) {
        Commit commit = begin();
        commit.note(kind, entry, fields);
        store(commit);
    }

    private Commit begin() {
        if (!writable) {
            throw Failure.of("test.session.closed", Owner.SPEC, "The session " + session + " has ended")
                    .exception();
        }
        return new Commit(session, clock.millis());
    }

    private void store(Commit commit) {
        write(commit, false);
    }

    private void write(Commit commit, boolean endsAttempt) {
        if (!commit.lines().isEmpty()) {
            file.append(commit.lines(), endsAttempt).forEach(book::apply);
            releaseIdleSlot();
        }
    }

    private void releaseIdleSlot() {
        if (mayHoldSlot && book.active().isEmpty()) {
            mayHoldSlot = !slot.release();
        }
    }
}
