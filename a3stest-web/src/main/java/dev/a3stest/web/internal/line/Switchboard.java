package dev.a3stest.web.internal.line;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.json.Json;
import dev.a3stest.web.internal.fault.PlaywrightErrors;
import dev.a3stest.web.internal.protocol.Commands;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Carries the messages of a tab's {@link Line}s through a session of Playwright's.
 *
 * <p>Playwright's own sessions wait for each answer, which a dialog, a loop or a slow server holds back, and they reach
 * a frame in a new process only after it has begun to run. A message for a nested session is merely handed to the
 * browser, and the answer comes as an event.
 */
public final class Switchboard {
    private static final List<String> EVENTS = List.of(Line.RECEIVED, Line.DETACHED);

    private final CDPSession carrier;
    private final Deque<Runnable> outbox = new ArrayDeque<>();
    private final Map<String, Consumer<JsonObject>> listeners = new HashMap<>();
    private @Nullable Line tab;
    private boolean sending;
    private boolean hangingUp;

    public Switchboard(CDPSession carrier) {
        this.carrier = carrier;
    }

    /** Opens a line to the tab, which has the id of its main frame. */
    public Line connect(String tabId, Line.Listener listener) {
        String sessionId = Commands.send(
                        carrier,
                        "Target.attachToTarget",
                        Json.object().with("targetId", tabId).with("flatten", false))
                .get("sessionId")
                .getAsString();
        Line line = new Line(sessionId, this::enqueue, listener);
        tab = line;
        for (String event : EVENTS) {
            listeners.put(event, parameters -> {
                if (line.isAddressee(parameters)) {
                    line.deliver(event, parameters);
                    send();
                }
            });
        }
        listeners.forEach(carrier::on);
        return line;
    }

    /** Sends what has been posted. If an interrupt or a dialog cuts that short, the rest goes with the next event. */
    public void send() {
        if (sending) {
            return;
        }
        sending = true;
        try {
            while (!outbox.isEmpty()) {
                sendNext();
            }
            if (hangingUp && tab != null && tab.isIdle()) {
                enqueue("Target.detachFromTarget", Json.object().with("sessionId", tab.sessionId()));
                tab = null;
                listeners.forEach(carrier::off);
                sendNext();
            }
        } finally {
            sending = false;
        }
    }

    /** Ends the lines once every command has been answered, since those that have not would be dropped. */
    public void hangUp() {
        hangingUp = true;
        send();
    }

    private void enqueue(String method, Json.Obj parameters) {
        outbox.add(() -> Commands.send(carrier, method, parameters));
    }

    private void sendNext() {
        try {
            outbox.remove().run();
        } catch (PlaywrightException e) {
            // Any other error means that the tab has gone. This may run inside another step, which must not fail of it.
            if (PlaywrightErrors.isInterrupt(e)) {
                throw e;
            }
        }
    }
}
