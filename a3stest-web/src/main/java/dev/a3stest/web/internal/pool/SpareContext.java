package dev.a3stest.web.internal.pool;

import com.google.gson.JsonElement;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.json.Json;
import dev.a3stest.web.internal.fault.PlaywrightErrors;
import dev.a3stest.web.internal.protocol.Commands;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A context for the next session, whose tab starts while the present session works. Playwright's {@code newPage} would
 * hold the owner thread until the tab's process is up, so the browser itself is asked, and Playwright adopts the tab.
 */
final class SpareContext {
    private static final double LONGEST_START_MS = 3_000;

    private final ContextSpec spec;
    private final BrowserContext context;
    private boolean opened;

    private SpareContext(ContextSpec spec, BrowserContext context) {
        this.spec = spec;
        this.context = context;
        context.onPage(tab -> opened = true);
    }

    static SpareContext begin(ContextSpec spec, Supplier<BrowserContext> newContext, CDPSession browser) {
        // Playwright does not tell a context's id.
        List<String> earlier = contextIds(browser);
        SpareContext spare = new SpareContext(spec, newContext.get());
        contextIds(browser).stream()
                .filter(id -> !earlier.contains(id))
                .findFirst()
                .ifPresent(id -> Commands.send(
                        browser,
                        "Target.createTarget",
                        Json.object().with("url", "about:blank").with("browserContextId", id)));
        return spare;
    }

    /** The context, if it is as wanted and has come to no harm meanwhile. Otherwise it is closed. */
    Optional<FreshContext> take(ContextSpec wanted) {
        Optional<Page> tab = spec.equals(wanted) ? liveTab() : Optional.empty();
        if (tab.isEmpty()) {
            context.close();
        }
        return tab.map(it -> new FreshContext(spec, context, it));
    }

    private Optional<Page> liveTab() {
        try {
            context.waitForCondition(
                    () -> opened, new BrowserContext.WaitForConditionOptions().setTimeout(LONGEST_START_MS));
            Optional<Page> tab = context.pages().stream().findFirst();
            // Fails if it has crashed, even before there was a tab to listen to.
            tab.ifPresent(Page::bringToFront);
            return tab;
        } catch (PlaywrightException e) {
            if (PlaywrightErrors.isInterrupt(e)) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private static List<String> contextIds(CDPSession browser) {
        return browser.send("Target.getBrowserContexts").getAsJsonArray("browserContextIds").asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }
}
