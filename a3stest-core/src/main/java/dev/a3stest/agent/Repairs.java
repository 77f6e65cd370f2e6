package dev.a3stest.agent;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.review.Masking;
import dev.a3stest.json.Json;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.repair.Pickup;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairWatchOptions;
import dev.a3stest.repair.VerifyRequest;
import dev.a3stest.repair.internal.Ledger;
import dev.a3stest.repair.internal.RepairFault;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/**
 * The findings that a person sends from a Web session's page, and what an agent does about them. Safe to call from any
 * thread. A refusal is an {@link A3sException}. Once the session has ended, {@link Workspace} still reads its findings.
 *
 * <pre>{@code
 * Repairs repairs = session.repairs();
 * for (Repair sent : repairs.watch(RepairWatchOptions.defaults()).repairs()) {
 *     String attempt = repairs.claim(sent.id(), RepairRequest.of("claim-" + sent.id())).attemptId().orElseThrow();
 *     repairs.progress(sent.id(), RepairRequest.of("edit-" + sent.id()).withAttemptId(attempt));
 *     // Edit, then complete and verify.
 * }
 * }</pre>
 */
public final class Repairs {
    private static final int MOST_WATCHED = 50;
    private static final Duration LONGEST_WINDOW = Duration.ofSeconds(5);

    private final Reviewing session;
    private final Masking masking;

    Repairs(Reviewing session) {
        this.session = session;
        this.masking = new Masking(session);
    }

    /**
     * Ends the attempts whose leases have run out, and gives the queued findings. It waits only if there are none; turns
     * go on meanwhile, and the session does not idle out.
     */
    public Pickup watch(RepairWatchOptions options) {
        if (options.limit() < 1 || options.limit() > MOST_WATCHED) {
            throw RepairFault.INVALID.refusal("A watch's limit is 1 to " + MOST_WATCHED + ", not " + options.limit());
        } else if (options.timeout().isNegative()) {
            throw RepairFault.INVALID.refusal("A watch's timeout cannot be negative");
        } else if (options.batchWindow().isNegative() || options.batchWindow().compareTo(LONGEST_WINDOW) > 0) {
            throw RepairFault.INVALID.refusal("A watch's batch window is 0 to " + LONGEST_WINDOW.toMillis() + " ms");
        }
        return session.use(review -> {
            List<Repair> found = review.watch(it -> !options.skips(it), options.timeout(), options.batchWindow());
            return Pickup.of(Json.object()
                    .with("session", session.id())
                    .with("repairs", found.subList(0, Math.min(found.size(), options.limit())))
                    .with("batches", review.ledger().batches())
                    .with("ledger_path", review.ledger().file().toString()));
        });
    }

    /**
     * Begins an attempt, which has the sole right to edit the workspace. Before it returns, the regression candidate is
     * run against the unfixed page.
     */
    public Repair claim(String findingId, RepairRequest request) {
        return session.use(review -> new Attempts(session, review).claim(findingId, request));
    }

    /** Says that editing begins. */
    public Repair progress(String findingId, RepairRequest request) {
        return change(ledger -> ledger.progress(findingId, masking.request(request)));
    }

    /** Gives an active attempt a new lease. */
    public Repair renew(String findingId, RepairRequest request) {
        return change(ledger -> ledger.renew(findingId, masking.request(request)));
    }

    /** Asks the person something, and ends the attempt if there is one. */
    public Repair reply(String findingId, RepairRequest request) {
        return change(ledger -> ledger.reply(findingId, masking.request(request)));
    }

    /** Reports the changed files. */
    public Repair complete(String findingId, RepairRequest request) {
        return change(ledger -> ledger.complete(findingId, masking.request(request)));
    }

    /** Judges a completed repair. One that does not pass is returned, as {@code VERIFICATION_FAILED}. */
    public Repair verify(String findingId, VerifyRequest request) {
        return session.use(review -> new Attempts(session, review).verify(findingId, request));
    }

    /** Gives up. */
    public Repair fail(String findingId, RepairRequest request) {
        return change(ledger -> ledger.fail(findingId, masking.request(request)));
    }

    /** Withdraws a finding for which nothing has been edited. */
    public Repair cancel(String findingId, RepairRequest request) {
        return change(ledger -> ledger.cancel(findingId, masking.request(request)));
    }

    /** A finding as it stands now. An id that the session does not have is refused. */
    public Repair get(String findingId) {
        return session.use(review -> review.ledger().get(findingId));
    }

    /** This session's findings with what to do next, the most urgent first: an {@code a3s.test.repair-inbox/1}. */
    public Json.Obj inbox(int limit, boolean includeTerminal) {
        return session.use(review ->
                Ledger.inbox(session.id(), List.of(session.id()), id -> review.ledger(), limit, includeTerminal));
    }

    /** All that is known of a finding: an {@code a3s.test.repair-loop-record/1}. */
    public Json.Obj inspect(String findingId) {
        return session.use(review -> review.ledger().loopRecord(findingId));
    }

    /**
     * Queues findings, all or none, as a person's. For a review interface of your own: the caller vouches that a person
     * asked for this.
     */
    public List<Repair> submit(List<? extends Json> findings) {
        return session.use(review -> review.submit(findings));
    }

    /** Takes a person's reply or decision. As with {@link #submit}, the caller vouches for it. */
    public Repair act(HumanAction action) {
        return session.use(review -> review.act(action.toJson()));
    }

    /**
     * Takes what an overlay posted to a {@code repairEndpoint} route of your own app, and gives the state to answer with.
     * Nobody vouches for it: its findings are only offered, unless the session allows page repairs.
     *
     * @param body throws if this is no {@code a3s.test.repair/1}; a finding or action in it that is refused is among the
     *     state's {@code refusals}
     */
    public Json.Obj receive(String body) {
        return session.review().receive(body);
    }

    /**
     * What an overlay lists: {@code findings}, {@code batches}, {@code offered}, {@code suggestions} and {@code
     * refusals}.
     */
    public Json.Obj overlayState() {
        return session.review().state();
    }

    private Repair change(Function<Ledger, Repair> move) {
        return session.use(review -> review.change(move));
    }
}
