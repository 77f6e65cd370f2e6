package dev.a3stest.web.internal.tab;

import static dev.a3stest.expect.Expectations.never;
import static dev.a3stest.expect.Expectations.visible;
import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.testing.Failures.failureOf;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.a3stest.Session;
import dev.a3stest.action.Condition;
import dev.a3stest.target.Target;
import dev.a3stest.web.Gate;
import dev.a3stest.web.WebFixture;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A document that failed to load, or has yet to, proves nothing. */
class UnloadedPagesTest {
    private static final String FAILED = "[test.driver.web.navigation_failed]";
    private static final Target ALERT = role("alert");

    @RegisterExtension
    final WebFixture web = new WebFixture();

    private final Gate gate = new Gate();

    @Test
    void nothingPassesOnTheErrorPageAndItCanBeLeft() {
        String drop = web.site().handle("/drop", HttpExchange::close);
        Session page = web.show("<title>Shop</title><form action=/drop method=post><button>Pay</button></form>");

        assertThat(failureOf(() -> page.watch(never(visible(ALERT)), () -> {
                            page.click(role("button"));
                            page.waitForUrl("**/paid");
                        }))
                        .toString())
                .startsWith(FAILED);
        assertEveryLookFails(page, drop);

        page.back();
        page.expectPage().toHaveTitle("Shop");
        failureOf(() -> page.navigate(drop));
        page.navigate(web.site().page("<title>Other</title>"));
        page.expectPage().toHaveTitle("Other");
    }

    @Test
    void aReloadLeavesTheErrorPage() {
        String url = web.site().handle("/flaky", HttpExchange::close);
        Session page = web.open();
        failureOf(() -> page.navigate(url));
        web.site().page("/flaky", "<title>Back</title>");

        page.reload();

        page.expectPage().toHaveTitle("Back");
    }

    @Test
    void nothingPassesInAFrameThatFailedToLoad() {
        String drop = web.site().handle("/drop", HttpExchange::close);
        Session page = web.show("<iframe src=/drop></iframe>");
        page.enterFrame(css("iframe"));

        assertEveryLookFails(page, drop);

        page.enterMainFrame();
        page.expect(ALERT).toBeHidden();
    }

    @Test
    void aWatchDoesNotPassWhileTheNextDocumentIsAwaited() {
        String slow = web.site().handle("/slow", gate.replying("text/html", ""));
        Session page = web.show(web.impatient(), "<a href=/slow>Next</a>");

        assertThat(failureOf(() -> page.watch(never(visible(ALERT)), () -> page.click(role("link"))))
                        .toString())
                .startsWith(FAILED)
                .contains("leaving for " + slow);
    }

    @Test
    void aWatchSeesTheDocumentThatWasAwaitedAtItsEnd() {
        web.site().handle("/slow", gate.replying("text/html", "<p role=alert>Failed</p>"));
        Session page = web.show("<a href=/slow>Next</a>");

        Runnable leave = () -> {
            page.click(role("link"));
            CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS).execute(gate::open);
        };

        assertThat(failureOf(() -> page.watch(never(visible(ALERT)), leave)).code())
                .isEqualTo("test.assert.never");
    }

    private static void assertEveryLookFails(Session page, String url) {
        assertThat(List.<Runnable>of(
                        () -> page.expect(ALERT).toBeHidden(),
                        () -> page.expect(ALERT).toHaveCount(0),
                        () -> page.expectPage().toContainText("ERR_"),
                        () -> page.expectPage().toHaveNoPageErrors(),
                        () -> page.waitFor(new Condition.NetworkIdle(ofMillis(50))),
                        () -> page.waitFor(new Condition.Settled(ofMillis(50))),
                        () -> page.watch(never(visible(ALERT)), () -> {})))
                .allSatisfy(look -> assertThat(failureOf(look).toString())
                        .startsWith(FAILED)
                        .contains(url, "ERR_EMPTY_RESPONSE"));
    }
}
