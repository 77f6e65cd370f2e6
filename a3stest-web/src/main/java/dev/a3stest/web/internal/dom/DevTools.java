package dev.a3stest.web.internal.dom;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.json.Json;
import dev.a3stest.web.internal.protocol.Commands;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A DevTools session with a tab, or with a frame that runs in a process of its own. */
final class DevTools {
    private static final Pattern DOCUMENT_GONE = Pattern.compile(String.join(
            "|",
            "Cannot find context with specified id",
            "Could not find object with given id",
            "Execution context was destroyed",
            "Inspected target navigated or closed",
            "No frame for given id found",
            "Node with given id does not belong to the document",
            "Not attached to an active page",
            "Promise was collected"));
    private static final Pattern FRAME_GONE = Pattern.compile(
            "has been closed|[Ff]rame (was|has been) detached|no object with guid|No target with given id");
    private static final String SHARES_ITS_PARENTS_SESSION = "does not have a separate CDP session";

    /** The functions through which the probe speaks unasked. */
    static final String SIGNAL = "a3sSignal";

    static final String PASSWORD = "a3sPassword";

    private final Page page;
    private final CDPSession session;
    private final boolean ofFrame;
    private @Nullable String rootFrameId;
    private boolean signalled;
    private Consumer<String> passwords = password -> {};

    private DevTools(Page page, CDPSession session, boolean ofFrame) {
        this.page = page;
        this.session = session;
        this.ofFrame = ofFrame;
        session.on("Runtime.bindingCalled", this::bindingCalled);
    }

    static DevTools ofTab(Page page) {
        return new DevTools(page, page.context().newCDPSession(page), false);
    }

    /** A session with a frame that its parent's session does not reach. */
    static DevTools ofRemoteFrame(Page page, String frameId) {
        // Playwright does not tell a frame's id, so each frame is asked.
        for (Frame frame : List.copyOf(page.frames())) {
            DevTools candidate = frame.parentFrame() == null ? null : attach(page, frame);
            if (candidate != null) {
                if (candidate.rootFrameId().equals(frameId)) {
                    return candidate;
                }
                candidate.detach();
            }
        }
        throw new DocumentGone();
    }

    private static @Nullable DevTools attach(Page page, Frame frame) {
        try {
            return new DevTools(page, page.context().newCDPSession(frame), true);
        } catch (PlaywrightException e) {
            if (String.valueOf(e.getMessage()).contains(SHARES_ITS_PARENTS_SESSION) || isFrameGone(page, e)) {
                return null;
            }
            throw e;
        }
    }

    /** Sends a command, and throws {@link DocumentGone} if a navigation took away what it was meant for. */
    JsonObject send(String method, Json.Obj parameters) {
        try {
            return Commands.send(session, method, parameters);
        } catch (PlaywrightException e) {
            if (DOCUMENT_GONE.matcher(String.valueOf(e.getMessage())).find() || (ofFrame && isFrameGone(page, e))) {
                throw new DocumentGone();
            }
            throw e;
        }
    }

    String rootFrameId() {
        if (rootFrameId == null) {
            rootFrameId = frameTree().getAsJsonObject("frame").get("id").getAsString();
        }
        return rootFrameId;
    }

    /** What identifies the frame's present document; empty if this session does not reach the frame. */
    Optional<String> documentOf(String frameId) {
        return documentIn(frameTree(), frameId);
    }

    /** Whether the probe has signalled since {@link #clearSignal}. */
    boolean isSignalled() {
        return signalled;
    }

    void clearSignal() {
        signalled = false;
    }

    void onPassword(Consumer<String> listener) {
        passwords = listener;
    }

    void detach() {
        try {
            session.detach();
        } catch (PlaywrightException e) {
            if (!isFrameGone(page, e)) {
                throw e;
            }
        }
    }

    private void bindingCalled(JsonObject event) {
        if (event.get("name").getAsString().equals(PASSWORD)) {
            passwords.accept(event.get("payload").getAsString());
        } else {
            signalled = true;
        }
    }

    private JsonObject frameTree() {
        return send("Page.getFrameTree", Json.object()).getAsJsonObject("frameTree");
    }

    private static Optional<String> documentIn(JsonObject tree, String frameId) {
        JsonObject frame = tree.getAsJsonObject("frame");
        if (frame.get("id").getAsString().equals(frameId)) {
            return Optional.of(frame.get("loaderId").getAsString());
        }
        List<JsonElement> children =
                tree.has("childFrames") ? tree.getAsJsonArray("childFrames").asList() : List.of();
        return children.stream()
                .flatMap(child -> documentIn(child.getAsJsonObject(), frameId).stream())
                .findFirst();
    }

    private static boolean isFrameGone(Page page, PlaywrightException e) {
        return !page.isClosed()
                && FRAME_GONE.matcher(String.valueOf(e.getMessage())).find();
    }
}
