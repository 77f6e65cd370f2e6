package dev.a3stest.web.internal.review;

import com.google.gson.JsonObject;
import com.microsoft.playwright.BrowserContext;
import dev.a3stest.json.Json;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.web.internal.dom.KitScript;
import dev.a3stest.web.internal.dom.Numbering;
import dev.a3stest.web.internal.dom.PageDom;
import dev.a3stest.web.internal.dom.Question;
import dev.a3stest.web.internal.line.Line;
import dev.a3stest.web.internal.line.Switchboard;
import dev.a3stest.web.internal.page.PageScript;
import dev.a3stest.web.internal.tab.OpenTab;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Java's end of {@code keep-door.js}, in each top-level document of one tab. Only a step waits for the page here: all
 * else also happens while the session is idle, when nothing could interrupt a wait.
 */
final class Doorway implements Line.Listener {
    private static final String BINDING = "a3sReview";
    private static final String KEEP_DOOR = PageScript.named("keep-door.js");

    record Terms(
            boolean shown,
            boolean trustsPage,
            Consumer<Mail> mailbox,
            Executor later,
            Numbering numbering,
            DriverContext context,
            Shelf shared,
            Collection<Doorway> doorways) {}

    private final OpenTab tab;
    private final Terms terms;
    private final Shelf own = new Shelf();
    private @Nullable Json state;
    private @Nullable Connection connection;
    private @Nullable Document document;
    private Json aside = Json.of(false);

    Doorway(OpenTab tab, Terms terms, @Nullable Json state) {
        this.tab = tab;
        this.terms = terms;
        this.state = state;
    }

    void open() {
        connection().switchboard().send();
    }

    void show(Json state) {
        this.state = state;
        if (document != null && document.listens) {
            call(document, "show", state);
            open();
        }
    }

    <T> T unseen(String reason, Supplier<T> work) {
        aside = Json.of(reason);
        try {
            if (document != null && document.hasOverlay) {
                await("Runtime.callFunctionOn", callOf(document, "standAside", aside));
            }
            return work.get();
        } finally {
            aside = Json.of(false);
            if (document != null && document.hasOverlay) {
                // Later, since the work may have been interrupted.
                terms.later().execute(this::stepBack);
            }
        }
    }

    /** The probe's world in the present document. Some browsers give each DevTools session its own of one name. */
    OptionalInt world() {
        Json.Obj request = Json.object().with("frameId", connection().tabId()).with("worldName", PageDom.WORLD);
        return await("Page.createIsolatedWorld", request)
                .map(world -> OptionalInt.of(world.get("executionContextId").getAsInt()))
                .orElse(OptionalInt.empty());
    }

    @Override
    public void branched(Line line) {}

    @Override
    public void heard(Line line, String event, JsonObject parameters) {
        switch (event) {
            case "Runtime.executionContextsCleared" -> document = null;
            case "Runtime.executionContextCreated" -> created(parameters.getAsJsonObject("context"));
            case "Runtime.bindingCalled" -> {
                if (document != null && parameters.get("executionContextId").getAsInt() == document.contextId) {
                    String[] message = parameters.get("payload").getAsString().split(" ", 2);
                    told(document, message[0], message[1]);
                }
            }
            default -> {}
        }
    }

    private void created(JsonObject world) {
        String frameId = world.getAsJsonObject("auxData").get("frameId").getAsString();
        if (world.get("name").getAsString().equals(PageDom.WORLD)
                && frameId.equals(connection().tabId())) {
            document = new Document(
                    world.get("id").getAsInt(), world.get("uniqueId").getAsString());
        }
    }

    private void told(Document from, String kind, String text) {
        switch (kind) {
            case "listen" -> {
                from.listens = true;
                Optional.ofNullable(state).ifPresent(it -> call(from, "show", it));
            }
            case "overlay" -> {
                from.hasOverlay = true;
                from.origin = text;
                call(from, "standAside", aside);
                call(
                        from,
                        "shelves",
                        Json.object().with("origin", terms.shared().of(text)).with("tab", own.of(text)));
                startOverlay(from);
            }
            case "store" -> {
                String[] words = text.split(" ", 3);
                store(words[0], from.origin, words[1], words[2]);
            }
            case "person", "page" -> deliver(text, kind.equals("person"));
            case "picture" -> {
                Consumer<Json> answer = png -> call(from, "picture", png);
                connection()
                        .line()
                        .ask(
                                "Page.captureScreenshot",
                                Json.object().with("format", "png"),
                                picture -> answer.accept(
                                        Json.of(picture.get("data").getAsString())),
                                error -> answer.accept(Json.of("")));
            }
            default -> {}
        }
    }

    private void store(String shelf, String origin, String name, String json) {
        if (shelf.equals("tab")) {
            own.store(origin, name, json);
            return;
        }
        terms.shared().store(origin, name, json);
        for (Doorway other : terms.doorways()) {
            Document there = other.document;
            if (!other.equals(this) && there != null && there.origin.equals(origin)) {
                other.call(there, "storedElsewhere", Json.object().with(name, json));
                terms.later().execute(other::open);
            }
        }
    }

    private void startOverlay(Document in) {
        Json.Obj start = Json.object()
                .with("uniqueContextId", in.uniqueId)
                .with("expression", KitScript.review(terms.numbering()));
        Consumer<JsonObject> started = outcome -> {
            if (outcome.has("exceptionDetails")) {
                System.getLogger("dev.a3stest")
                        .log(
                                System.Logger.Level.WARNING,
                                "The review overlay could not start: " + outcome.get("result"));
            }
        };
        connection().line().ask("Runtime.evaluate", start, started, documentGone -> {});
    }

    private void deliver(String text, boolean fromPerson) {
        Json body;
        try {
            body = terms.context().parseJson(text);
        } catch (IllegalArgumentException e) {
            // Core refuses a body that is no object, as it does any other bad one.
            body = Json.of("unreadable");
        }
        terms.mailbox().accept(new Mail(body, fromPerson));
    }

    private void stepBack() {
        if (document != null && document.hasOverlay) {
            call(document, "standAside", Json.of(false));
            open();
        }
    }

    private void call(Document in, String method, Json argument) {
        connection().line().tell("Runtime.callFunctionOn", callOf(in, method, argument));
    }

    private static Json.Obj callOf(Document in, String method, Json argument) {
        List<Map<String, String>> arguments =
                List.of(Map.of("value", "a3sHear"), Map.of("value", method), Map.of("value", argument.toString()));
        return Json.object()
                .with("uniqueContextId", in.uniqueId)
                .with("functionDeclaration", Question.INVOKE)
                .with("arguments", arguments);
    }

    /** Empty if the document or the tab has gone, which the step's next call finds out and explains. */
    private Optional<JsonObject> await(String method, Json.Obj parameters) {
        Line line = connection().line();
        CompletableFuture<Optional<JsonObject>> answer = new CompletableFuture<>();
        line.ask(method, parameters, it -> answer.complete(Optional.of(it)), it -> answer.complete(Optional.empty()));
        open();
        tab.page()
                .context()
                .waitForCondition(
                        () -> answer.isDone() || line.hasEnded() || tab.page().isClosed() || tab.hasCrashed(),
                        new BrowserContext.WaitForConditionOptions().setTimeout(0));
        return answer.getNow(Optional.empty());
    }

    private Connection connection() {
        if (connection == null) {
            String tabId = tab.devTools()
                    .send("Target.getTargetInfo")
                    .getAsJsonObject("targetInfo")
                    .get("targetId")
                    .getAsString();
            Switchboard switchboard = new Switchboard(tab.devTools());
            connection = new Connection(tabId, switchboard, switchboard.connect(tabId, this));
            install(connection.line());
        }
        return connection;
    }

    private void install(Line line) {
        Json brief = Json.object().with("shown", terms.shown()).with("trustsPage", terms.trustsPage());
        line.tell("Page.enable", Json.object());
        line.tell("Runtime.enable", Json.object());
        line.tell(
                "Runtime.addBinding", Json.object().with("name", BINDING).with("executionContextName", PageDom.WORLD));
        line.tell(
                "Page.addScriptToEvaluateOnNewDocument",
                Json.object()
                        .with("source", KEEP_DOOR + "(" + brief + ")")
                        .with("worldName", PageDom.WORLD)
                        .with("runImmediately", true));
    }

    private record Connection(String tabId, Switchboard switchboard, Line line) {}

    private static final class Document {
        // The first names it in events, where another process may use the same; the second, in commands.
        final int contextId;
        final String uniqueId;
        String origin = "";
        boolean listens;
        boolean hasOverlay;

        Document(int contextId, String uniqueId) {
            this.contextId = contextId;
            this.uniqueId = uniqueId;
        }
    }
}
