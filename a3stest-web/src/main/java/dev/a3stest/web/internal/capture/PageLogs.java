package dev.a3stest.web.internal.capture;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.WebError;
import dev.a3stest.action.Action;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Clue;
import dev.a3stest.spi.Facts;
import dev.a3stest.text.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The latest console messages and uncaught errors of all tabs. */
public final class PageLogs {
    private static final int MAX_ENTRIES = 1_000;
    private static final int MAX_CHARACTERS = 16_384;
    private static final int MAX_TOLD_CHARACTERS = 1_000;

    private final Artifacts artifacts;
    private final Log console = new Log("messages");
    private final Log errors = new Log("errors");
    private final List<Runnable> errorListeners = new ArrayList<>();

    public PageLogs(BrowserContext browser, Artifacts artifacts) {
        this.artifacts = artifacts;
        browser.onConsoleMessage(message -> console.add(entry(message)));
        browser.onWebError(error -> {
            errors.add(entry(error));
            errorListeners.forEach(Runnable::run);
        });
    }

    public Facts.Errors errors() {
        return new Facts.Errors(errors.entries.stream()
                .map(error -> error.get("message").asString())
                .toList());
    }

    /** The newest entries of both logs, short enough to be read at once. */
    public Json.Obj newest(Action.GetLogs query) {
        Predicate<Json> isError =
                it -> Set.of("error", "assert").contains(it.get("type").asString());
        return Json.object()
                .with("console", console.newest(it -> query.all() || isError.test(it), query.limit()))
                .with("page_errors", errors.newest(it -> true, query.limit()));
    }

    /** Tells the listener whenever {@link #errors} may have changed, until the result is run. */
    public Runnable onErrors(Runnable listener) {
        errorListeners.add(listener);
        return () -> errorListeners.remove(listener);
    }

    public Output save(Action.Console action) {
        return save(console, action.path(), action.clear());
    }

    public Output save(Action.PageErrors action) {
        Value path = action.path();
        Output output = path == null ? clearErrors() : save(errors, path, action.clear());
        errorListeners.forEach(Runnable::run);
        return output;
    }

    private Output clearErrors() {
        Output cleared = Output.of("cleared the page's errors", errors.counts());
        errors.clear();
        return cleared;
    }

    /** Each uncaught error, and a file of each log that is not empty. */
    public List<Clue> clues() {
        List<Clue> clues = new ArrayList<>();
        errors().messages().forEach(message -> clues.add(new Clue.PageError(message)));
        console.asAttachment("console.json").ifPresent(clues::add);
        errors.asAttachment("errors.json").ifPresent(clues::add);
        return clues;
    }

    private Output save(Log log, Value path, boolean clear) {
        Evidence file = artifacts.writeJson(path.text(), log.content());
        Json.Obj counts = log.counts();
        if (clear) {
            log.clear();
        }
        return Output.of("saved the page's " + log.name + " as " + file.name(), counts)
                .with(file);
    }

    private static Json entry(ConsoleMessage message) {
        return Json.object()
                .with("type", message.type())
                .with("text", shortened(message.text()))
                .with("location", shortened(message.location()));
    }

    private static Json entry(WebError error) {
        // Playwright writes "name: message", even for a thrown value that is no Error and has no name.
        // The stack that it appends begins with the same line again.
        String text = shortened(error.error()).replaceFirst("^: ", "").replaceFirst("^(.+\n)\\1", "$1");
        return Json.object()
                .with("message", text.lines().findFirst().orElse(""))
                .with("stack", text);
    }

    private static String shortened(String text) {
        return shortened(text, MAX_CHARACTERS);
    }

    private static String shortened(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length) + "…";
    }

    private static final class Log {
        private final String name;
        private final Deque<Json> entries = new ArrayDeque<>();
        private long dropped;

        Log(String name) {
            this.name = name;
        }

        Json.Obj counts() {
            return Json.object().with("count", entries.size()).with("dropped", dropped);
        }

        void clear() {
            entries.clear();
            dropped = 0;
        }

        void add(Json entry) {
            if (entries.size() == MAX_ENTRIES) {
                entries.removeFirst();
                dropped++;
            }
            entries.add(entry);
        }

        List<Json.Obj> newest(Predicate<Json> wanted, int limit) {
            List<Json> all = entries.stream().filter(wanted).toList();
            return all.stream()
                    .skip(Math.max(0, all.size() - limit))
                    .map(Log::abridged)
                    .toList();
        }

        private static Json.Obj abridged(Json entry) {
            Json.Obj brief = Json.object();
            for (Map.Entry<String, Json> field : entry.asObject().fields().entrySet()) {
                brief = brief.with(field.getKey(), shortened(field.getValue().asString(), MAX_TOLD_CHARACTERS));
            }
            return brief;
        }

        String content() {
            return Json.object().with(name, entries).with("dropped", dropped).pretty();
        }

        Optional<Clue> asAttachment(String fileName) {
            return entries.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Clue.Attachment(fileName, "application/json", content()));
        }
    }
}
