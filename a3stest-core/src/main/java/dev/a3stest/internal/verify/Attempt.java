package dev.a3stest.internal.verify;

import static java.util.Objects.requireNonNull;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.review.ReviewedSession;
import dev.a3stest.option.Settings;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.internal.Ledger;
import dev.a3stest.repair.internal.RepairFault;
import dev.a3stest.spi.DriverProvider;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One attempt at a finding in its session: where its files go, and what runs its candidate. */
record Attempt(ReviewedSession session, Repair repair, Consumer<Duration> lease) {
    private static final Duration SPARE = Duration.ofMinutes(1);
    private static final Duration LONGEST_LEASE = Duration.ofMinutes(15);

    String id() {
        return repair.attemptId().orElseThrow();
    }

    Finding finding() {
        return new Finding(repair.finding());
    }

    /** The given candidate, else the generated one. */
    Optional<Candidate> candidate(Optional<String> acl) {
        return acl.map(text -> Candidate.given(text, finding(), session))
                .or(() -> Generator.candidateFor(finding())
                        .map(text -> Candidate.admit(text, finding(), session.options())));
    }

    /** The path of one of its files, among the session's artifacts. */
    String artifact(String name) {
        return Ledger.artifactsOf(repair.id()) + "/" + id() + "/" + name;
    }

    Path file(String name) {
        return ArtifactPaths.inside(
                session.options().get(Settings.ARTIFACTS_DIRECTORY).orElseThrow(),
                artifact(name),
                problem -> RepairFault.STORAGE_FAILED.refusal(artifact(name) + " " + problem));
    }

    /** The finding's URL. If the page kept a token in it to itself, only the session's tab can still have that. */
    private String address() {
        if (!finding().hasRedactedUrl()) {
            return finding().url();
        }
        Output tab = session.drive(browser -> browser.perform("verify-address", new Action.GetPage()))
                .output();
        String url = tab == null ? "" : Loose.text(tab.data().get("url"));
        if (!finding().isAt(url)) {
            throw RepairFault.VERIFY_NOT_READY.refusal(
                    "The finding's URL had a token, which is not kept. Open that page in the session, and ask again");
        }
        return url;
    }

    FreshBrowser freshBrowser() {
        return freshBrowser(requireNonNull(file("regression.acl").getParent()));
    }

    FreshBrowser freshBrowser(Path folder) {
        DriverProvider web = session.drivers().provider("web");
        return new FreshBrowser(this, address(), web, FreshBrowser.optionsFrom(session, web, folder));
    }

    /** Saves it under a name of its own, so that it replaces no login that an earlier suite loads. */
    Login saveLogin() {
        String unique = Digests.ofParts(session.id(), repair.id(), id(), Integer.toString(repair.sequence()));
        return new Login(session, "repair-" + unique.substring(0, 12) + ".json");
    }

    void holdLease(Duration work) {
        lease.accept(Collections.min(List.of(work.plus(SPARE), LONGEST_LEASE)));
    }
}
