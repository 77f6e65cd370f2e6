package dev.a3stest.internal.review;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import dev.a3stest.option.Settings;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.internal.Ledger;
import dev.a3stest.repair.internal.RepairFault;
import dev.a3stest.spi.internal.Mail;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides where mail goes. What a person sends reaches the ledger; what a script sends is only offered to a person. */
final class Mailroom {
    // As many as one send has findings.
    private static final int MOST_REFUSALS = 100;
    private static final int MOST_DISMISSED = 1_000;
    private static final int LONGEST_ID = 128;

    private final ReviewedSession session;
    private final Ledger ledger;
    private final Masking masking;
    private final boolean trustsPage;
    private final Offers offers = new Offers();
    private final Map<String, List<Json.Obj>> suggestionsBySubject = new LinkedHashMap<>();
    private final Set<String> dismissed = new LinkedHashSet<>();
    private final Map<String, Json> refusals = new LinkedHashMap<>();

    Mailroom(ReviewedSession session, Ledger ledger, boolean trustsPage) {
        this.session = session;
        this.ledger = ledger;
        this.masking = new Masking(session);
        this.trustsPage = trustsPage;
    }

    synchronized void take(Mail mail) {
        attempt("", () -> take(Letter.of(mail.body()), mail.fromPerson()));
    }

    /** What is refused is listed in the state, and does not hold up the rest. */
    synchronized void take(Letter letter, boolean fromPerson) {
        boolean trusted = fromPerson || trustsPage;
        if (trusted) {
            submitBatch(letter.repairs());
        } else {
            letter.repairs().forEach(finding -> attempt(idOf(finding.get("id")), () -> offer(finding)));
        }
        for (Json action : letter.actions()) {
            attempt(idOf(action.get("requestId")), () -> {
                requireTrusted(trusted);
                act(action);
            });
        }
        for (Json id : letter.dismissed()) {
            attempt(idOf(id), () -> {
                requireTrusted(trusted);
                offers.remove(idOf(id));
                dismissed.add(idOf(id));
                keepNewest(dismissed, MOST_DISMISSED);
            });
        }
    }

    /** A person's send: all of it or none. */
    synchronized List<Repair> submit(List<? extends Json> findings) {
        findings.forEach(this::requireOurOrigin);
        List<Repair> stored =
                ledger.submit(findings.stream().map(masking::finding).toList());
        for (Repair repair : stored) {
            offers.remove(repair.id());
            refusals.remove(repair.id());
        }
        return stored;
    }

    Repair act(Json action) {
        return ledger.act(masking.action(action));
    }

    /** Replaces the earlier suggestions about the same subject. */
    synchronized void suggest(String subject, List<Json.Obj> suggestions) {
        suggestionsBySubject.remove(subject);
        if (!suggestions.isEmpty()) {
            suggestionsBySubject.put(subject, suggestions);
        }
        while (suggestionsBySubject.values().stream().mapToInt(List::size).sum() > Suggestions.MOST) {
            keepNewest(suggestionsBySubject.keySet(), suggestionsBySubject.size() - 1);
        }
    }

    /** What an overlay lists. */
    synchronized Json.Obj state() {
        return new OverlayState(
                        session.id(),
                        trustsPage,
                        ledger.all().stream().map(ListedFinding::of).toList(),
                        ledger.batches(),
                        offers.all(),
                        suggestionsBySubject.values().stream()
                                .flatMap(List::stream)
                                .filter(it -> !dismissed.contains(idOf(it.get("id"))))
                                .toList(),
                        List.copyOf(refusals.values()))
                .toJson();
    }

    private void submitBatch(List<Json> findings) {
        try {
            if (!findings.isEmpty()) {
                submit(findings);
            }
        } catch (A3sException e) {
            // None was stored, and the sender waits for word of each.
            findings.forEach(finding -> refuse(idOf(finding.get("id")), e.failure()));
        }
    }

    private void offer(Json finding) {
        Json masked = masking.finding(finding);
        Ledger.requireFinding(masked);
        requireOurOrigin(finding);
        String id = finding.get("id").asString();
        if (!dismissed.contains(id) && !ledger.has(id)) {
            offers.add(id, masked);
        }
    }

    /** The session will open this URL. Whatever else is wrong with the finding, the ledger says. */
    private void requireOurOrigin(Json finding) {
        List<String> origins = session.options().get(Settings.ALLOWED_ORIGINS).orElse(List.of());
        if (finding.get("url") instanceof Json.Str url
                && Origin.of(url.value()).filter(origins::contains).isEmpty()) {
            throw RepairFault.INVALID.refusal("The finding's url " + Wording.quote(masking.text(url.value()))
                    + " is outside the session's origins: " + String.join(", ", origins));
        }
    }

    private static void requireTrusted(boolean trusted) {
        if (!trusted) {
            throw RepairFault.HUMAN_ACTION_INVALID.refusal("Only a person in the session's own browser may do this,"
                    + " unless the session is started with --allow-page-repairs");
        }
    }

    private void attempt(String id, Runnable work) {
        try {
            refusals.remove(id);
            work.run();
        } catch (A3sException e) {
            refuse(id, e.failure());
        }
    }

    private void refuse(String id, Failure why) {
        refusals.put(
                id, Json.object().with("id", id).with("code", why.code()).with("message", masking.text(why.message())));
        keepNewest(refusals.keySet(), MOST_REFUSALS);
    }

    private static String idOf(Json id) {
        return id instanceof Json.Str text && text.value().length() <= LONGEST_ID ? text.value() : "";
    }

    private static void keepNewest(Collection<String> oldestFirst, int most) {
        while (oldestFirst.size() > most) {
            oldestFirst.remove(oldestFirst.iterator().next());
        }
    }
}
