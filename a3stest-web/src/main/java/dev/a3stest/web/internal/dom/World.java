package dev.a3stest.web.internal.dom;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import dev.a3stest.json.Json;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.web.internal.origin.OriginPolicy;
import dev.a3stest.web.internal.page.PageScript;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The probe in one frame. It is installed in an isolated world at the first call to each of the frame's documents. */
final class World {
    static final String NAME = "a3stest";
    private static final String FIND_LISTENERS = PageScript.named("find-listeners.js") + "(getEventListeners)";

    // Only a world of our name is given the binding.
    private static final String IN_OWN_WORLD = "typeof " + DevTools.SIGNAL + "=='function'";
    private static final String IN_OWN_WORLD_OF_TOP = IN_OWN_WORLD + "&&top==window";

    private final Page page;
    private final DriverContext context;
    private final @Nullable World parent;
    private final String key;
    private final List<String> origins;
    private final Map<String, World> children = new HashMap<>();
    private @Nullable DevTools ownSession;
    private @Nullable Installation installation;
    private @Nullable Installation withKit;
    private boolean frameHidden;
    private Supplier<OptionalInt> shared = OptionalInt::empty;

    /** The world of the main frame. */
    World(Page page, DriverContext context) {
        this(page, context, null, "");
    }

    private World(Page page, DriverContext context, @Nullable World parent, String key) {
        this.page = page;
        this.context = context;
        this.parent = parent;
        this.key = key;
        this.origins = OriginPolicy.of(context.options()).origins();
    }

    /** The world of one of this document's frames. It lasts as long as this document. */
    World behind(Door door) {
        return children.computeIfAbsent(door.key(), it -> new World(page, context, this, it));
    }

    /** The frames that lead from an ancestor to this one, outermost first. */
    List<World> below(World ancestor) {
        List<World> way = new ArrayList<>();
        for (World frame = this; frame != null && frame != ancestor; frame = frame.parent) {
            way.add(0, frame);
        }
        return way;
    }

    /** A request to the parent's probe about this frame's element. */
    Json.Obj asFrame() {
        return Json.object().with("key", key);
    }

    /**
     * Runs one of the probe's operations, in one round trip once it is installed.
     *
     * @throws NotReady if the operation's target is not
     * @throws DocumentGone if the frame has navigated since the last call, or does so now
     */
    Json call(String operation, Json.Obj request) {
        Json message = Json.object()
                .with("operation", operation)
                .with("request", request)
                .with("frameHidden", frameHidden)
                .with("origins", origins);
        Json reply = ask(message);
        if (!reply.get("unlearned").isNull()) {
            callOnProbe(ProbeScript.readers(), List.of());
            reply = ask(message);
        }
        if (!reply.get("unlearned").isNull()) {
            throw Faults.of(DriverFault.COMMAND_FAILED, "The probe has no operation " + operation);
        }
        Json refusal = reply.get("refusal");
        if (!refusal.isNull()) {
            Optional<ForeignPage> foreign = ForeignPage.from(refusal, parent != null);
            if (foreign.isPresent()) {
                throw foreign.get();
            }
            throw Faults.named(
                    refusal.get("fault").asString(), refusal.get("message").asString());
        }
        if (!reply.get("notReady").isNull()) {
            throw new NotReady(reply.get("notReady"));
        }
        if (reply.get("wantsKit").equals(Json.of(true))) {
            offerKit();
        }
        return reply.get("answer");
    }

    /** Runs one of the Test Kit's operations, and adds its engine to the document first if need be. */
    Json callKit(String operation, Json.Obj request) {
        loadKit();
        return call(operation, request);
    }

    /** Whether the document of the last call has the Test Kit's engine. */
    boolean hasKit() {
        return installation != null && installation.equals(withKit);
    }

    Json call(String operation) {
        return call(operation, Json.object());
    }

    /** Follows up on the last call; empty if its document has gone. Input that was sent must not be tried again. */
    Optional<Json> followUp(String operation, Json.Obj request) {
        try {
            return installation == null ? Optional.empty() : Optional.of(call(operation, request));
        } catch (DocumentGone gone) {
            return Optional.empty();
        }
    }

    /** Sends a DevTools command about the element that the probe holds for this purpose. */
    JsonObject sendAboutHeld(String purpose, String method, Json.Obj parameters) {
        String element = invoke("held", purpose).get("objectId").getAsString();
        return installed().session().send(method, parameters.with("objectId", element));
    }

    /** Has the page's own world point out the elements that listen for clicks. Only a session's top frame can. */
    void findListeners() {
        DevTools session = session();
        if (session == ownSession) {
            session.send(
                    "Runtime.evaluate",
                    Json.object()
                            .with("expression", FIND_LISTENERS)
                            .with("includeCommandLineAPI", true)
                            .with("silent", true));
        }
    }

    /** The session of the last call, on which the probe's signals arrive. */
    DevTools session() {
        return installed().session();
    }

    String frameId() {
        return installed().frameId();
    }

    /** The allowed origins, outside which the probe refuses to work. */
    List<String> origins() {
        return origins;
    }

    void share(Supplier<OptionalInt> contextId) {
        shared = contextId;
    }

    boolean isFrameHidden() {
        return frameHidden;
    }

    void setFrameHidden(boolean hidden) {
        frameHidden = hidden;
    }

    /** Spares the next call the round trip by which it would learn that the document has been replaced. */
    void forgetDocument() {
        installation = null;
    }

    /** Ends the sessions that this world and those of its frames opened, if any. */
    private void close() {
        closeChildren();
        DevTools session = ownSession;
        ownSession = null;
        installation = null;
        if (session != null) {
            session.detach();
        }
    }

    private void closeChildren() {
        List.copyOf(children.keySet())
                .forEach(frame -> requireNonNull(children.remove(frame)).close());
    }

    private void offerKit() {
        try {
            loadKit();
        } catch (DocumentGone gone) {
            // The operation has been answered all the same, and must not be repeated.
        }
    }

    private void loadKit() {
        Installation probe = installed();
        if (!probe.equals(withKit)) {
            callOnProbe(ProbeScript.readers(), List.of());
            callOnProbe(KitScript.LOADER, List.of());
            withKit = probe;
        }
    }

    private Json ask(Json message) {
        return context.parseJson(
                invoke("answer", message.toString()).get("value").getAsString());
    }

    private JsonObject invoke(String method, String argument) {
        return callOnProbe(ProbeScript.INVOKE, List.of(Map.of("value", method), Map.of("value", argument)));
    }

    private JsonObject callOnProbe(String function, List<Map<String, String>> arguments) {
        Installation probe = installed();
        Json.Obj parameters = Json.object()
                .with("objectId", probe.objectId())
                .with("functionDeclaration", function)
                .with("arguments", arguments)
                .with("awaitPromise", true);
        try {
            return resultOf(probe.session().send("Runtime.callFunctionOn", parameters));
        } catch (DocumentGone gone) {
            installation = null;
            throw gone;
        }
    }

    private Installation installed() {
        if (installation == null) {
            installation = parent == null ? installInTab() : installInFrame(parent);
        }
        return installation;
    }

    private Installation installInTab() {
        closeChildren();
        if (ownSession == null) {
            ownSession = DevTools.ofTab(page);
        }
        return install(ownSession, ownSession.rootFrameId(), IN_OWN_WORLD_OF_TOP);
    }

    // Each navigation may move the frame into or out of its parent's process.
    private Installation installInFrame(World parent) {
        close();
        parent.installed();
        if (!parent.children.containsKey(key)) {
            throw new DocumentGone();
        }
        JsonObject owner =
                parent.sendAboutHeld(key, "DOM.describeNode", Json.object()).getAsJsonObject("node");
        if (!owner.has("frameId")) {
            throw new DocumentGone();
        }
        String frameId = owner.get("frameId").getAsString();
        if (parent.session().documentOf(frameId).isPresent()) {
            return installChecked(parent.session(), frameId);
        }
        ownSession = DevTools.ofRemoteFrame(page, frameId);
        return installChecked(ownSession, frameId);
    }

    private Installation installChecked(DevTools session, String frameId) {
        Optional<String> document = session.documentOf(frameId);
        Installation installed = install(session, frameId, IN_OWN_WORLD);
        // It may be the world of another frame.
        if (!session.documentOf(frameId).equals(document)) {
            throw new DocumentGone();
        }
        return installed;
    }

    /**
     * Another process reuses context ids, so after a navigation the script may run anywhere. The object id that is used
     * from here on is unique.
     *
     * @param condition true only where the probe is meant to run
     */
    private Installation install(DevTools session, String frameId, String condition) {
        int contextId = shared.get()
                .orElseGet(() -> session.send(
                                "Page.createIsolatedWorld",
                                Json.object().with("frameId", frameId).with("worldName", NAME))
                        .get("executionContextId")
                        .getAsInt());
        session.onPassword(context::hide);
        for (String binding : List.of(DevTools.SIGNAL, DevTools.PASSWORD)) {
            session.send(
                    "Runtime.addBinding", Json.object().with("name", binding).with("executionContextName", NAME));
        }
        String script = "if(" + condition + ")" + ProbeScript.BUNDLE;
        JsonObject probe = resultOf(session.send(
                "Runtime.evaluate", Json.object().with("expression", script).with("contextId", contextId)));
        if (!probe.has("objectId")) {
            throw new DocumentGone();
        }
        return new Installation(session, frameId, probe.get("objectId").getAsString());
    }

    private static JsonObject resultOf(JsonObject response) {
        JsonObject result = response.getAsJsonObject("result");
        if (response.has("exceptionDetails")) {
            Object problem =
                    result.has("description") ? result.get("description").getAsString() : response;
            throw Faults.of(DriverFault.COMMAND_FAILED, "The probe failed in the page: " + problem);
        }
        return result;
    }

    private record Installation(DevTools session, String frameId, String objectId) {}
}
