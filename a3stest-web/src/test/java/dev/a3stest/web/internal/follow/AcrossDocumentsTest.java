package dev.a3stest.web.internal.follow;

import static dev.a3stest.expect.Expectations.always;
import static dev.a3stest.expect.Expectations.once;
import static dev.a3stest.expect.Expectations.title;
import static dev.a3stest.expect.Expectations.visible;
import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.testing.Failures.failureOf;
import static dev.a3stest.web.internal.follow.Flashes.ALERT;
import static dev.a3stest.web.internal.follow.Flashes.ALERT_AT_FIRST;
import static dev.a3stest.web.internal.follow.Flashes.BLINDING;
import static dev.a3stest.web.internal.follow.Flashes.GO;
import static dev.a3stest.web.internal.follow.Flashes.NEVER;
import static dev.a3stest.web.internal.follow.Flashes.NO_ALERT;
import static dev.a3stest.web.internal.follow.Flashes.TOOLS;
import static dev.a3stest.web.internal.follow.Flashes.elsewhere;
import static dev.a3stest.web.internal.follow.Flashes.outcomeOf;
import static dev.a3stest.web.internal.follow.Flashes.run;
import static dev.a3stest.web.internal.follow.Flashes.wording;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Condition;
import dev.a3stest.failure.Failure;
import dev.a3stest.spi.Deadline;
import dev.a3stest.target.Target;
import dev.a3stest.testing.Site;
import dev.a3stest.web.Gate;
import dev.a3stest.web.WebFixture;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AcrossDocumentsTest {
    private static final Target FRAME = css("iframe");

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void theFirstFrameOfANewDocumentIsSeen() {
        String next = web.site().page(ALERT_AT_FIRST);
        Session page = web.show("<h1>Start</h1>");

        assertThat(outcomeOf(page, () -> page.navigate(next))).isEqualTo(NEVER);
        assertThat(outcomeOf(page, page::reload)).isEqualTo(NEVER);
        assertThat(outcomeOf(page, () -> page.navigate(elsewhere(next)))).isEqualTo(NEVER);
    }

    @Test
    void theLastFramesOfAnOldDocumentAreSeen() {
        Gate gate = new Gate();
        String next = elsewhere(web.site().handle("/next", gate.replying("text/html", "<title>Next</title>")));
        web.site().handle("/flashed", exchange -> {
            gate.open();
            Site.reply(exchange, 200, "text/plain", "");
        });
        Session page = web.show(TOOLS + "<a href=" + next + " onclick='leave()'>Go</a>" + """
                <p id=note role=alert hidden>Error</p>
                <script>
                  const leave = () => afterFrames(3, () =>
                    flash(() => note.hidden = false, () => { note.hidden = true; fetch('/flashed') }));
                </script>
                """);

        String outcome = outcomeOf(page, () -> {
            page.click(role("link"));
            page.expect(title("Next"));
        });

        assertThat(outcome).isEqualTo(NEVER);
    }

    @Test
    void aDocumentThatHasPaintedNothingIsNoFrameAndNoGap() {
        Gate style = new Gate();
        Gate script = new Gate();
        web.site().handle("/slow.css", style.replying("text/css", "[role=alert] { display: none }"));
        web.site().handle("/slow.js", script.replying("text/javascript", ""));
        String unstyled = web.site().page("""
                <link rel=stylesheet href=/slow.css><h1>Shop</h1><p role=alert>Error</p>""");
        String blank = web.site().page("<body><script src=/slow.js></script><h1>Shop</h1>");
        Session page = web.show("<h1>Shop</h1>");

        page.watch(
                always(visible(role("heading"))),
                () -> page.watch(NO_ALERT, () -> {
                    visitHolding(page, unstyled, style, BLINDING);
                    visitHolding(page, elsewhere(blank), script, ofMillis(200));
                }));
    }

    @Test
    void anOpenDialogIsNoGap() {
        Session page = web.show(ALERT + "<button onclick='if (confirm(`Sure?`)) flashAlert()'>Ask</button>");

        page.watch(NO_ALERT, () -> {
            page.click(role("button", "Ask"));
            letPass(page, BLINDING);
            page.dismissDialog();
        });

        assertThat(outcomeOf(page, () -> {
                    page.click(role("button", "Ask"));
                    page.acceptDialog();
                }))
                .isEqualTo(NEVER);
    }

    @Test
    void endingUnderADialogFailsAndLeavesItOpen() {
        Session page = web.show("<button onclick='alert(`Hi`)'>Go</button>");

        assertThat(outcomeOf(page, () -> page.click(GO))).isEqualTo("test.driver.web.dialog_open");

        assertThat(page.acceptDialog().message()).isEqualTo("Hi");
    }

    @Test
    void itStaysWithItsTab() {
        Session page = web.show(ALERT + "<script>new BroadcastChannel('flash').onmessage = flashAlert</script>");
        String other = web.site()
                .page(
                        "<p role=alert>Error</p><button onclick='new BroadcastChannel(`flash`).postMessage(0)'>Go</button>");

        page.watch(NO_ALERT, () -> page.newTab(other));
        page.switchTab("t1");
        page.watch(once(visible(css("#note"))), () -> {
            page.switchTab("t2");
            page.click(GO);
            page.expect(GO).stableFor(ofMillis(300)).toBeVisible();
            page.switchTab("t1");
        });
    }

    @Test
    void whatWasSeenOutlastsItsTab() {
        Session page = web.show(ALERT);
        String url = page.url();

        page.newTab(url);
        Failure unfinished = failureOf(() -> page.watch(NO_ALERT, page::closeTab));
        page.newTab(url);
        String broken = outcomeOf(page, () -> {
            run(page, "flashAlert(); afterFrames(5, done)");
            page.closeTab();
        });

        assertThat(unfinished.code()).isEqualTo("test.driver.web.tab_missing");
        assertThat(wording(unfinished)).isEqualTo("Tab t2 closed while it was being watched");
        assertThat(broken).isEqualTo(NEVER);
    }

    @ParameterizedTest(name = "in another process: {0}")
    @ValueSource(booleans = {false, true})
    void itStaysWithItsFrame(boolean remote) {
        String inner = web.site().page(ALERT);
        String sibling = web.site().page("<p role=alert>Error</p>");
        Session page = web.show(ALERT + "<iframe src=" + (remote ? elsewhere(inner) : inner) + "></iframe><object data="
                + elsewhere(sibling) + "></object>");

        page.enterFrame(FRAME);
        assertThat(outcomeOf(page, () -> page.click(GO))).isEqualTo(NEVER);
        page.watch(NO_ALERT, () -> {
            page.enterMainFrame();
            page.click(GO);
        });

        page.watch(NO_ALERT, () -> {
            page.enterFrame(FRAME);
            page.click(GO);
        });
        Failure gone = failureOf(() -> page.watch(NO_ALERT, page::reload));
        assertThat(gone.code()).isEqualTo("test.driver.web.target_stale");
        assertThat(wording(gone)).isEqualTo("The frame that was being watched has left the page");
    }

    @Test
    void aFrameIsFollowedIntoAndOutOfItsOwnProcess() {
        String home = web.site().url("/home");
        web.site().page("/away", ALERT_AT_FIRST + "<a href=" + home + ">Home</a>");
        web.site()
                .page(
                        "/home",
                        ALERT_AT_FIRST + "<a href=" + elsewhere(web.site().url("/away")) + ">Away</a>");
        Session page = web.show("<iframe height=400 src=/home></iframe>");
        page.enterFrame(FRAME);
        page.expect(role("alert")).toBeHidden();

        for (String[] trip : new String[][] {{"Away", "Home"}, {"Home", "Away"}}) {
            page.watch(always(visible(role("heading"))), () -> {
                String outcome = outcomeOf(page, () -> {
                    page.click(role("link", trip[0]));
                    page.expect(role("link", trip[1])).toBeVisible();
                });
                assertThat(outcome).as(trip[0]).isEqualTo(NEVER);
            });
        }
    }

    @Test
    void aParentThatHidesTheFrameHidesWhatIsInIt() {
        Session page = web.show(TOOLS + "<iframe id=frame src=" + web.site().page(ALERT) + "></iframe>");
        String hide = "hidden => { frame.style.opacity = hidden ? 0 : 1; frames[0].note.hidden = !hidden }";

        page.enterFrame(FRAME);
        Failure failure = failureOf(() -> page.watch(
                always(visible(GO)),
                () -> page.watch(
                        NO_ALERT,
                        () -> run(
                                page, "const hide = " + hide + "; flash(() => hide(true), () => done(hide(false)))"))));

        assertThat(failure.code()).isEqualTo("test.assert.always");
    }

    @Test
    void framesThatRenderNothingOrRunNoScriptsAreStillWatched() {
        String offScreen = elsewhere(web.site().page("<h1>Far</h1>"));
        Session page = web.show("<iframe id=inert sandbox srcdoc='<h1>Inert</h1>'></iframe>"
                + "<iframe id=far style='display: block; margin-top: 9000px' src=" + offScreen + "></iframe>");

        for (String frame : List.of("#inert", "#far")) {
            page.enterMainFrame();
            page.enterFrame(css(frame));
            page.expect(role("heading")).stableFor(ofMillis(100)).toBeVisible();
        }
    }

    private static void visitHolding(Session page, String url, Gate gate, Duration time) {
        CompletableFuture.delayedExecutor(time.toMillis(), TimeUnit.MILLISECONDS)
                .execute(gate::open);
        page.navigate(url);
        page.waitFor(new Condition.Settled(ofMillis(1)));
    }

    /** How long a dialog stays open is the input of the test, and there is nothing to wait for. */
    private static void letPass(Session page, Duration time) {
        Deadline.after(time).pause(time);
        assertThat(page.dialog()).isPresent();
    }
}
