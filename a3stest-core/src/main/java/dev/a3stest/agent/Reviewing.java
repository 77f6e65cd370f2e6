package dev.a3stest.agent;

import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.review.OverlayState;
import dev.a3stest.internal.review.Review;
import dev.a3stest.internal.review.ReviewedSession;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.internal.session.Explorer;
import dev.a3stest.internal.verify.Verifier;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.repair.internal.Ledger;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.spi.internal.Reviewer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A session's side of its review. Nothing is opened or started until mail comes, or someone asks about repairs. */
final class Reviewing implements ReviewedSession {
    final Solos solos = new Solos();

    private final Exploration exploration;
    private final SessionFolder folder;
    private final Launch launch;
    private final Drivers drivers;
    private @Nullable Review review;
    private boolean closed;

    Reviewing(Exploration exploration, SessionFolder folder, Launch launch, Drivers drivers) {
        this.exploration = exploration;
        this.folder = folder;
        this.launch = launch;
        this.drivers = drivers;
    }

    /** Begins to take mail, before the first navigation. Gives the endpoint's URL, if there is to be one. */
    Optional<String> begin(Explorer explorer) {
        Optional<Reviewer> reviewer = explorer.reviewer();
        if (launch.review && reviewer.isEmpty()) {
            throw SessionFault.CONFIG_INVALID.refusal("This driver cannot show the review overlay");
        }
        reviewer.ifPresent(driver -> explorer.glance(page -> {
            driver.review(launch.review, launch.allowPageRepairs, this::post, page.deadline());
            driver.show(OverlayState.empty(id(), launch.allowPageRepairs).toJson(), page.deadline());
            if (launch.review) {
                driver.whenWindowsClose(exploration::browserClosed);
            }
            return driver;
        }));
        if (launch.review && folder.hasLedger()) {
            // The findings of an earlier session with this id.
            review().announce();
        }
        return launch.repairEndpoint ? Optional.of(review().listen()) : Optional.empty();
    }

    /** Work for an agent or a person, after which the session's idle time begins anew. */
    <T> T use(Function<Review, T> work) {
        try {
            return work.apply(review());
        } finally {
            exploration.touch();
        }
    }

    synchronized Review review() {
        if (closed) {
            throw ended();
        } else if (launch.url == null) {
            throw SessionFault.CONFIG_INVALID.refusal(
                    "Repairs are for Web sessions, and " + id() + " is " + launch.surface);
        } else if (review == null) {
            review = new Review(
                    this,
                    folder.openLedger(
                            options().get(Settings.ARTIFACTS_DIRECTORY).orElseThrow()),
                    launch.allowPageRepairs,
                    this::show,
                    new Verifier(this)::visit,
                    this::ended);
        }
        return review;
    }

    Optional<Ledger> ledger() {
        return begun().map(Review::ledger);
    }

    boolean isBusy() {
        return begun().filter(Review::isBusy).isPresent();
    }

    /** An audit's output, once its findings are among the suggestions. */
    Output audited(Consultation turn, Output audit) {
        review().suggestFromAudit(turn, audit.data().get("report"));
        Json data = audit.data().asObject().with("projected_to_review", launch.review || launch.repairEndpoint);
        return new Output(audit.summary(), data, audit.evidence(), audit.pageContext());
    }

    /** Runs a contract check. If it came to a verdict, its findings become suggestions. */
    Output checked(Consultation turn, Function<Consultation, Output> check) {
        try {
            Output passed = check.apply(turn);
            review().suggestFromContract(turn, passed.data());
            return passed;
        } catch (A3sException e) {
            if (e.failure().code().equals("test.contract.mismatch")) {
                review().suggestFromContract(turn, e.failure().data());
            }
            throw e;
        }
    }

    /** What could not be ended or stored, if anything. */
    Optional<Failure> close() {
        synchronized (this) {
            closed = true;
        }
        try {
            begun().ifPresent(Review::close);
            return Optional.empty();
        } catch (A3sException e) {
            return Optional.of(e.failure());
        }
    }

    boolean resolvesRepairs() {
        return launch.autoResolveRepairs;
    }

    @Override
    public String id() {
        return folder.id;
    }

    @Override
    public Path workspace() {
        return folder.workspace;
    }

    @Override
    public Drivers drivers() {
        return drivers;
    }

    @Override
    public SessionOptions options() {
        return exploration.withSecrets(exploration.options());
    }

    @Override
    public <T> T look(Function<Consultation, T> work) {
        return exploration.aside(explorer -> explorer.glance(work));
    }

    @Override
    public <T> T drive(Function<Explorer, T> work) {
        return exploration.drive(work);
    }

    @Override
    public Json mask(Json json) {
        return exploration.explorer().mask(json);
    }

    @Override
    public boolean isQuotable(String text) {
        return !exploration.explorer().publicText().isPrivate(text);
    }

    private synchronized Optional<Review> begun() {
        return Optional.ofNullable(review);
    }

    private void post(Mail mail) {
        try {
            review().post(mail);
        } catch (A3sException e) {
            // The session has ended. The overlay keeps a draft until the state lists it.
        }
        if (mail.fromPerson()) {
            exploration.touch();
        }
    }

    private void show(Json state) {
        exploration
                .explorer()
                .reviewer()
                .ifPresent(driver -> look(page -> {
                    driver.show(state, page.deadline());
                    return driver;
                }));
    }

    A3sException ended() {
        return SessionFault.CLOSED.refusal("The session " + id() + " has ended. Start another");
    }
}
