package dev.a3stest.web.internal.state;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.text.Value;
import dev.a3stest.web.internal.fault.PlaywrightErrors;
import dev.a3stest.web.internal.fault.WebFault;
import dev.a3stest.web.internal.network.RequestSettings;
import dev.a3stest.web.internal.origin.OriginPolicy;
import dev.a3stest.web.internal.page.PageScript;
import dev.a3stest.web.internal.state.SavedLogin.Storage;
import dev.a3stest.web.internal.tab.Tabs;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Saves and loads a session's cookies, its local storage, and the session storage of its current tab. */
public final class Logins {
    private static final String READ = PageScript.named("read-storage.js");
    private static final String WRITE = PageScript.named("write-storage.js");
    private static final String OPEN_TWIN = PageScript.named("open-twin.js");

    private final BrowserContext browser;
    private final Tabs tabs;
    private final OriginPolicy policy;
    private final DriverContext context;
    private final Set<String> visited = new TreeSet<>();

    public Logins(BrowserContext browser, Tabs tabs, OriginPolicy policy, DriverContext context) {
        this.browser = browser;
        this.tabs = tabs;
        this.policy = policy;
        this.context = context;
        browser.onFrameNavigated(frame -> Origin.of(frame.url()).ifPresent(visited::add));
    }

    public Output save(Action.StorageState.Save action, Deadline deadline) {
        tabs.current().catchUp(deadline);
        Map<String, Storage> origins = readAll(tabs.current().page());
        origins.values().removeIf(Storage.EMPTY::equals);
        SavedLogin login = new SavedLogin(browser.cookies(), origins);
        hide(login);
        context.saveState(action.path().text(), login.toJson());
        return Output.of("saved the storage state as " + action.path().text(), login.counts());
    }

    /**
     * Writes the values once, so that nothing puts them back after a logout, and loads the tab's page again.
     *
     * @param navigation takes the current tab to a URL
     */
    public Output load(Action.StorageState.Load action, Consumer<String> navigation) {
        String name = action.path().text();
        SavedLogin login = context.loadState(name, SavedLogin::from);
        hide(login);
        Page page = tabs.current().page();
        String url = page.url();
        Set<String> origins = new TreeSet<>(visited);
        origins.addAll(login.origins().keySet());
        origins.removeIf(policy::denies);
        if (!origins.isEmpty()) {
            Tour.through(
                    origins, page, origin -> write(page, login.origins().getOrDefault(origin, Storage.EMPTY), name));
        }
        replaceCookies(login, name);
        if (!origins.isEmpty()) {
            navigation.accept(Origin.of(url).isPresent() || url.startsWith("file:") ? url : "about:blank");
            Tour.forget(page);
        }
        return Output.of("loaded the storage state " + name, login.counts());
    }

    private Map<String, Storage> readAll(Page page) {
        Map<String, Storage> found = new TreeMap<>();
        Origin.of(page.url()).ifPresent(origin -> read(page, origin, found));
        List<String> others = visited.stream()
                .filter(origin -> !found.containsKey(origin) && !policy.denies(origin))
                .toList();
        if (!others.isEmpty()) {
            // A popup starts with a copy of its opener's session storage for all origins, so the page can stay.
            tabs.withoutCounting(() -> {
                try (Page twin = page.waitForPopup(() -> openTwin(page))) {
                    Tour.through(others, twin, origin -> read(twin, origin, found));
                }
            });
        }
        return found;
    }

    private static void openTwin(Page page) {
        if (!Boolean.TRUE.equals(page.evaluate(OPEN_TWIN))) {
            String message = "This page cannot open a popup, which reading the storage of other origins needs."
                    + " Save the state on another page";
            throw DriverFault.COMMAND_FAILED.on(WebFault.SURFACE, message).exception();
        }
    }

    private void read(Page page, String origin, Map<String, Storage> found) {
        Json storage = context.parseJson(String.valueOf(page.evaluate(READ)));
        if (!storage.isNull()) {
            found.put(origin, Storage.from(storage));
        }
    }

    private static void write(Page page, Storage storage, String name) {
        if (!Boolean.TRUE.equals(page.evaluate(WRITE, storage.toJson().toString()))) {
            throw refused(name, "holds more than the browser stores for one origin")
                    .exception();
        }
    }

    private void replaceCookies(SavedLogin login, String name) {
        browser.clearCookies();
        try {
            browser.addCookies(login.cookies());
        } catch (PlaywrightException e) {
            if (PlaywrightErrors.isInterrupt(e) || PlaywrightErrors.isTargetClosed(e)) {
                throw e;
            }
            throw refused(name, "holds a cookie that the browser refuses").exception();
        }
        new RequestSettings(context).applyTo(browser);
    }

    private void hide(SavedLogin login) {
        login.tokens().forEach(token -> context.reveal(Value.masked(token)));
    }

    private static Failure refused(String name, String problem) {
        return Failure.spec("state_invalid", "The saved state " + name + " " + problem + ". Log in and save it again");
    }
}
