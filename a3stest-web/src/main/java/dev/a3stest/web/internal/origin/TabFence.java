package dev.a3stest.web.internal.origin;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.internal.Origin;
import dev.a3stest.json.Json;
import dev.a3stest.web.internal.fault.PlaywrightErrors;
import dev.a3stest.web.internal.protocol.Commands;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/**
 * Keeps tabs away from the allowed domains, which the {@link DenyingProxy} has to let through. It intercepts in the
 * browser itself, and so sees each step of a redirect and the first request of a popup, as a route would not.
 */
public final class TabFence {
    private final CDPSession session;
    private final OriginPolicy origins;

    private TabFence(CDPSession session, OriginPolicy origins) {
        this.session = session;
        this.origins = origins;
    }

    /** Stands until the context closes, which has its browser to itself. Without domains there is no need for one. */
    public static void raise(BrowserContext context, OriginPolicy origins) {
        if (origins.domains().isEmpty()) {
            return;
        }
        TabFence fence = new TabFence(requireNonNull(context.browser()).newBrowserCDPSession(), origins);
        fence.session.on("Fetch.requestPaused", paused -> unlessGone(() -> fence.judge(paused)));
        context.onClose(closed -> unlessGone(fence.session::detach));
        fence.send("Fetch.enable", Json.object().with("patterns", List.of(Map.of("resourceType", "Document"))));
    }

    private void judge(JsonObject paused) {
        Json.Obj request =
                Json.object().with("requestId", paused.get("requestId").getAsString());
        String url = paused.getAsJsonObject("request").get("url").getAsString();
        boolean isAllowed = Origin.of(url).filter(origins.origins()::contains).isPresent();
        if (isAllowed || !isTab(paused.get("frameId").getAsString())) {
            send("Fetch.continueRequest", request);
            return;
        }
        byte[] body = DenyingProxy.EXPLANATION.getBytes(StandardCharsets.US_ASCII);
        send(
                "Fetch.fulfillRequest",
                request.with("responseCode", 403)
                        .with("responseHeaders", List.of(Map.of("name", "Content-Type", "value", "text/plain")))
                        .with("body", Base64.getEncoder().encodeToString(body)));
    }

    /** The main frame of a tab has the id of that tab. */
    private boolean isTab(String frameId) {
        return send("Target.getTargets", Json.object()).getAsJsonArray("targetInfos").asList().stream()
                .map(target -> target.getAsJsonObject())
                .anyMatch(target -> target.get("targetId").getAsString().equals(frameId)
                        && !target.get("type").getAsString().equals("iframe"));
    }

    private JsonObject send(String method, Json.Obj parameters) {
        return Commands.send(session, method, parameters);
    }

    /** A request may be cancelled while it is paused. That must not fail the step in which its event is delivered. */
    private static void unlessGone(Runnable work) {
        try {
            work.run();
        } catch (PlaywrightException e) {
            if (PlaywrightErrors.isInterrupt(e)) {
                throw e;
            }
        }
    }
}
