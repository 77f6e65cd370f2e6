package dev.a3stest.internal.explain;

import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Shorten;
import dev.a3stest.internal.judge.Notes;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Clue;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Words the few most telling clues about the surface as a whole. The files of evidence hold the rest. */
public final class SurfaceCauses {
    private static final int INVALID_FIELDS = 3;
    private static final int SCREEN_LINES = 5;
    private static final int LONGEST_QUOTE = 200;

    // These report that something did happen, which input without an effect cannot explain.
    private static final Set<String> CODES_OF_A_CHANGE =
            Set.of("test.assert.always", "test.assert.never", "test.assert.unstable", "test.assert.no_page_errors");

    private final List<Clue> clues;
    private final UnaryOperator<String> mask;

    /** Quoted text is masked first, since a secret that is cut or indented is harder to recognise. */
    public SurfaceCauses(List<Clue> clues, UnaryOperator<String> mask) {
        this.clues = clues;
        this.mask = mask;
    }

    /**
     * The failure with the causes under it. A mistake in the test, or of a provider, has none on the surface.
     *
     * @param lastInput such as {@code step pay clicked button "Pay"}; null unless it was a click or a key
     */
    public Failure addTo(Failure failure, @Nullable String lastInput) {
        boolean ofAProvider = failure.owner() == Owner.RUN && failure.code().startsWith("test.agent.");
        return failure.owner() == Owner.SPEC || ofAProvider
                ? failure
                : withScreen(withRequest(withError(withReaction(failure, lastInput))));
    }

    private Failure withReaction(Failure failure, @Nullable String lastInput) {
        List<String> invalid = Witness.only(Clue.Invalid.class, clues).stream()
                .limit(INVALID_FIELDS)
                .map(field -> field.description() + " failed its form's validation: " + Json.of(quote(field.message())))
                .toList();
        if (!invalid.isEmpty()) {
            return Notes.addLines(failure, "invalid", invalid);
        }
        return lastInput != null && !CODES_OF_A_CHANGE.contains(failure.code()) && clues.contains(new Clue.NoEffect())
                ? Notes.add(failure, "input", lastInput + ", which changed nothing")
                : failure;
    }

    private Failure withError(Failure failure) {
        List<String> errors = Witness.only(Clue.PageError.class, clues).stream()
                .map(Clue.PageError::message)
                .toList();
        return failure.code().equals("test.assert.no_page_errors") ? failure : withLatest(failure, "error", errors);
    }

    private Failure withRequest(Failure failure) {
        String headline = failure.message().lines().findFirst().orElse("");
        List<String> requests = Witness.only(Clue.FailedRequest.class, clues).stream()
                .filter(request -> !headline.contains(" " + request.url() + ":"))
                .map(request -> request.outcome() + " from " + request.method() + " " + request.url())
                .toList();
        return withLatest(failure, "request", requests);
    }

    private Failure withScreen(Failure failure) {
        List<String> lines = Witness.only(Clue.Screen.class, clues).stream()
                .flatMap(screen -> mask.apply(screen.text()).lines())
                .filter(line -> !line.isBlank())
                .map(line -> "| " + quote(line.stripTrailing()))
                .toList();
        return lines.isEmpty()
                ? failure
                : Notes.addLines(
                        failure, "screen", lines.subList(Math.max(0, lines.size() - SCREEN_LINES), lines.size()));
    }

    private Failure withLatest(Failure failure, String label, List<String> entries) {
        if (entries.isEmpty()) {
            return failure;
        }
        String earlier = entries.size() == 1 ? "" : " (and " + (entries.size() - 1) + " earlier)";
        return Notes.add(failure, label, quote(entries.get(entries.size() - 1)) + earlier);
    }

    /** The product's text, kept short and free of what could move a terminal's cursor. */
    private String quote(String text) {
        String plain = mask.apply(text).replaceAll("\\p{Cc}", " ");
        return Shorten.after(LONGEST_QUOTE, plain, "…");
    }
}
