package dev.a3stest.internal.review;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.json.Json;
import dev.a3stest.option.Settings;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.internal.Ledger;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.internal.Mail;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The review of one live session: every change to its ledger passes here, so that the page and the watchers hear of it. */
public final class Review {
    private final ReviewedSession session;
    private final Ledger ledger;
    private final Consumer<Json> overlay;
    private final Errands errands;
    private final Mailroom mailroom;
    private final BeforeEvidence evidence;
    private final Clerk clerk;
    // Apart from the clerk, since both wait for a turn, and storing mail must not.
    private final Chore showing = new Chore("review-state", this::show);
    private final Chore recording = new Chore("review-evidence", this::recordNew);
    private final Bell bell = new Bell();
    private volatile @Nullable Receiver receiver;

    /**
     * @param overlay shows a state in the session's browser
     * @param closed what a call gets once the session has ended
     */
    public Review(
            ReviewedSession session,
            Ledger ledger,
            boolean trustsPage,
            Consumer<Json> overlay,
            Visitor visitor,
            Supplier<A3sException> closed) {
        this.session = session;
        this.ledger = ledger;
        this.overlay = overlay;
        errands = new Errands(closed);
        mailroom = new Mailroom(session, ledger, trustsPage);
        evidence = new BeforeEvidence(session, ledger, visitor);
        clerk = new Clerk(mail -> {
            mailroom.take(mail);
            announce();
        });
    }

    public Ledger ledger() {
        return ledger;
    }

    /** Starts the endpoint, and gives its URL. */
    public String listen() {
        Receiver started =
                new Receiver(session.options().get(Settings.ALLOWED_ORIGINS).orElseThrow(), this::receive, this::state);
        receiver = started;
        return started.start();
    }

    /** Never blocks. */
    public void post(Mail mail) {
        clerk.post(mail);
    }

    /** Reads a body that no person is known to have sent, and gives the state that follows. */
    public Json.Obj receive(String body) {
        Letter letter = Letter.parse(body);
        return change(unused -> {
            mailroom.take(letter, false);
            return mailroom.state();
        });
    }

    public Json.Obj state() {
        return mailroom.state();
    }

    public List<Repair> submit(List<? extends Json> findings) {
        return change(unused -> mailroom.submit(findings));
    }

    public Repair act(Json action) {
        return change(unused -> mailroom.act(action));
    }

    /** Runs work that may change the ledger, on the caller's thread. The session's end interrupts it, and waits for it. */
    public <T> T change(Function<Ledger, T> work) {
        try {
            return errands.run(() -> work.apply(ledger));
        } finally {
            announce();
        }
    }

    /** Tells the page and the watchers of a change, in the middle of a longer one. */
    public void announce() {
        bell.ring();
        showing.call();
        recording.call();
    }

    /** Records a queued finding's page if that has not been done, or throws why it cannot be. */
    public void requireBeforeEvidence(String findingId) {
        evidence.take(findingId);
    }

    /** The wanted ones among the queued findings. If there are none it waits for one, and then the window for more. */
    public List<Repair> watch(Predicate<Repair> wanted, Duration timeout, Duration window) {
        return errands.run(() -> {
            Deadline deadline = Deadline.after(timeout);
            long heard = bell.count();
            List<Repair> queued = queued(wanted);
            while (queued.isEmpty() && !deadline.isExpired()) {
                bell.await(heard, untilLeaseEnds().map(deadline::atMost).orElse(deadline));
                if (ledger.queued().stream().anyMatch(wanted)) {
                    deadline.pause(window);
                }
                heard = bell.count();
                queued = queued(wanted);
            }
            return queued;
        });
    }

    /** Offers a contract report's findings, in place of those that this variant had on this page. */
    public void suggestFromContract(Consultation turn, Json report) {
        Suggestions page = new Suggestions(turn);
        suggest(page, "contract " + report.get("contract") + report.get("variant"), page.ofContract(report));
    }

    /** Offers an audit report's findings, in place of this page's last ones. */
    public void suggestFromAudit(Consultation turn, Json report) {
        Suggestions page = new Suggestions(turn);
        suggest(page, "audit", page.ofAudit(report));
    }

    /** Whether the session is in use although it may take no turn: someone watches, verifies or edits under a lease. */
    public boolean isBusy() {
        return errands.any() || untilLeaseEnds().filter(it -> !it.isZero()).isPresent();
    }

    /** Stops what is under way, stores the mail that has come, and ends the active attempt. It may be repeated. */
    public void close() {
        Receiver listening = receiver;
        receiver = null;
        if (listening != null) {
            listening.close();
        }
        showing.close();
        recording.close();
        boolean stopped = errands.cancel();
        // An interrupt would close the ledger's file under its last lines.
        boolean interrupted = Thread.interrupted();
        try {
            clerk.close();
            ledger.close();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        if (!stopped) {
            throw Failure.run("cleanup_timeout", "A verification of the session " + session.id() + " has not stopped")
                    .exception();
        }
    }

    private void suggest(Suggestions page, String origin, List<Json.Obj> suggestions) {
        mailroom.suggest(origin + " " + page.url(), suggestions);
        showing.call();
    }

    private List<Repair> queued(Predicate<Repair> wanted) {
        if (!ledger.expireLeases().isEmpty()) {
            announce();
        }
        List<Repair> before;
        List<Repair> after = ledger.queued();
        // One that comes while the others are recorded must not be handed out unrecorded.
        do {
            before = after;
            evidence.takeNew();
            after = ledger.queued();
        } while (!after.equals(before));
        return after.stream().filter(wanted).toList();
    }

    private Optional<Duration> untilLeaseEnds() {
        return ledger.active()
                .flatMap(Repair::leaseExpiry)
                .map(expiry -> Duration.between(Instant.now(), expiry))
                .map(left -> left.isNegative() ? Duration.ZERO : left);
    }

    private void show() {
        try {
            overlay.accept(mailroom.state());
        } catch (A3sException e) {
            // The page cannot listen now, as behind a dialog. The next state is whole, and has this change too.
        }
    }

    private void recordNew() {
        try {
            if (evidence.isDue()) {
                errands.run(() -> {
                    evidence.takeNew();
                    return evidence;
                });
            }
        } catch (A3sException e) {
            // The session has ended.
        }
    }

    /** Reads a finding's page without taking the session's browser away from whoever uses it. */
    public interface Visitor {
        Json.Obj visit(Repair repair, Function<Consultation, Json.Obj> reading);
    }
}
