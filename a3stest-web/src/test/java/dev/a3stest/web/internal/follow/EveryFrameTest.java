package dev.a3stest.web.internal.follow;

import static dev.a3stest.expect.Expectations.always;
import static dev.a3stest.expect.Expectations.attribute;
import static dev.a3stest.expect.Expectations.count;
import static dev.a3stest.expect.Expectations.hidden;
import static dev.a3stest.expect.Expectations.inState;
import static dev.a3stest.expect.Expectations.inViewport;
import static dev.a3stest.expect.Expectations.layout;
import static dev.a3stest.expect.Expectations.never;
import static dev.a3stest.expect.Expectations.noPageErrors;
import static dev.a3stest.expect.Expectations.once;
import static dev.a3stest.expect.Expectations.pointerReachable;
import static dev.a3stest.expect.Expectations.regex;
import static dev.a3stest.expect.Expectations.renderedText;
import static dev.a3stest.expect.Expectations.renderedTexts;
import static dev.a3stest.expect.Expectations.selectedValues;
import static dev.a3stest.expect.Expectations.textVisible;
import static dev.a3stest.expect.Expectations.title;
import static dev.a3stest.expect.Expectations.url;
import static dev.a3stest.expect.Expectations.value;
import static dev.a3stest.expect.Expectations.viewportCoverage;
import static dev.a3stest.expect.Expectations.visible;
import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.ref;
import static dev.a3stest.testing.Failures.failureOf;
import static dev.a3stest.web.internal.follow.Flashes.ALERT;
import static dev.a3stest.web.internal.follow.Flashes.GO;
import static dev.a3stest.web.internal.follow.Flashes.NEVER;
import static dev.a3stest.web.internal.follow.Flashes.NO_ALERT;
import static dev.a3stest.web.internal.follow.Flashes.TOOLS;
import static dev.a3stest.web.internal.follow.Flashes.outcomeOf;
import static dev.a3stest.web.internal.follow.Flashes.run;
import static dev.a3stest.web.internal.follow.Flashes.wording;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.expect.Comparison;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.State;
import dev.a3stest.expect.Timing;
import dev.a3stest.expect.Watch;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.geometry.LayoutRelation;
import dev.a3stest.option.Settings;
import dev.a3stest.option.ViewportSize;
import dev.a3stest.result.RunResult;
import dev.a3stest.run.Runner;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import dev.a3stest.web.WebFixture;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class EveryFrameTest {
    private static final String PASSED = "passed";

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void aFlashOfOneFrameIsSeenHoweverItIsMade() {
        Session page = web.show(TOOLS + """
                <style>
                  #note { visibility: hidden }
                  #note.on { visibility: visible }
                  #note.blink { animation: blink 1ms }
                  @keyframes blink { from, to { visibility: visible } }
                </style>
                <p id=note role=alert>Error</p>
                <div id=host><template shadowrootmode=open><p role=alert hidden>Error</p></template></div>
                <script>
                  const made = Object.assign(document.createElement('p'), {role: 'alert', textContent: 'Error'});
                  const inner = host.shadowRoot.querySelector('p');
                  const rules = document.styleSheets[0];
                </script>
                """);

        assertThat(
                        List.of(
                                "flash(() => document.body.append(made), () => done(made.remove()))",
                                "flash(() => note.className = 'on', () => done(note.className = ''))",
                                "note.onanimationend = () => done(); note.className = 'blink'",
                                "flash(() => inner.hidden = false, () => done(inner.hidden = true))",
                                "flash(() => rules.insertRule('p#note { visibility: visible }'), () => done(rules.deleteRule(0)))"))
                .allSatisfy(script -> assertThat(outcomeOf(page, () -> run(page, script)))
                        .as(script)
                        .isEqualTo(NEVER));
    }

    @Test
    void aChangeThatIsUndoneBeforePaintIsNotSeen() {
        Session page = web.show(ALERT + "<div id=outer><div id=inner>.</div></div>");

        page.watch(NO_ALERT, () -> {
            run(page, "note.hidden = false; note.offsetWidth; done(note.hidden = true)");
            run(page, "note.hidden = false; afterFrames(1, () => done(note.hidden = true))");
            run(page, "afterFrames(1, () => note.hidden = false); afterFrames(1, () => done(note.hidden = true))");
            run(page, """
                    note.hidden = false;
                    const second = new ResizeObserver(() => done(note.hidden = true));
                    new ResizeObserver(() => second.observe(inner)).observe(outer)""");
        });
    }

    @Test
    void thePageSeesNothingOfItAndCannotStopIt() {
        Session page = web.show(ALERT);
        run(page, """
                Object.assign(window, {traces: [], globals: () => Object.getOwnPropertyNames(window).join(), before: ''});
                window.firstIds = [requestAnimationFrame(() => {}), setTimeout(() => {})];
                onerror = message => traces.push(message);
                new MutationObserver(() => traces.push('mutation'))
                  .observe(document, {attributes: true, childList: true, subtree: true});
                done(before = globals())""");

        String outcome = outcomeOf(page, () -> {
            page.expect(GO).stableFor(ofMillis(100)).toBeVisible();
            assertThat(page.<Page, Object>borrow(Page.class, it -> it.evaluate("""
                            [...traces, globals() === before, document.getAnimations().length,
                             requestAnimationFrame(() => {}) - firstIds[0], setTimeout(() => {}) - firstIds[1]].join()""")))
                    .isEqualTo("true,0,1,1");
            run(page, """
                    for (let id = 0; id < 9999; id++) { cancelAnimationFrame(id); clearTimeout(id) }
                    ResizeObserver = Animation = JSON.stringify = Element.prototype.checkVisibility = Date.now = null;
                    flash(() => note.hidden = false, () => done(void (note.hidden = true)))""");
        });

        assertThat(outcome).isEqualTo(NEVER);
    }

    @Test
    void everyKindOfExpectationIsJudgedAtEveryFrame() {
        Session page = web.show(web.options().with(Settings.VIEWPORT, new ViewportSize(400, 200)), TOOLS + """
                <title>Fine</title>
                <p id=p>Fine</p> <input id=field value=Fine> <input id=box type=checkbox checked>
                <select id=menu><option>Fine<option>Odd</select>
                <div id=cover hidden style="position: fixed; inset: 0"></div>
                <script>
                  function beOdd(odd) {
                    document.title = p.textContent = p.title = field.value = menu.value = odd ? 'Odd' : 'Fine';
                    history.replaceState(null, '', odd ? '#odd' : '#fine');
                    box.checked = cover.hidden = !odd;
                    field.disabled = odd;
                    p.style.translate = odd ? '0 5000px' : '';
                  }
                  beOdd(false);
                </script>
                """);
        List<Expectation> usual = List.of(
                textVisible("Fine Fine"),
                regex("^Fine"),
                url(page.url()),
                title("Fine"),
                visible(css("p[title=Fine]")),
                hidden(css("#cover")),
                inState(css("#box"), State.CHECKED),
                inState(css("#field"), State.ENABLED),
                value(css("#field"), "Fine"),
                selectedValues(css("#menu"), "Fine"),
                renderedText(css("#p"), "Fine"),
                renderedTexts(css("p"), "Fine"),
                count(css("div"), 0),
                attribute(css("#p"), "title", new TextMatch.Exact(Value.of("Fine"))),
                inViewport(css("#p")),
                viewportCoverage(css("#p"), Comparison.AT_LEAST, 50),
                pointerReachable(css("#field")),
                layout(css("#p"), LayoutRelation.ABOVE, css("#field")));
        String oddFrame = "flash(() => beOdd(true), () => done(beOdd(false)))";
        String usualFrame = "flash(() => beOdd(false), () => done(beOdd(true)))";

        assertThat(allAtOnce(page, usual, Expectations::always, () -> {})).containsOnly(PASSED);
        assertThat(allAtOnce(page, usual, Expectations::always, () -> run(page, oddFrame)))
                .containsOnly("test.assert.always");
        run(page, "done(beOdd(true))");
        assertThat(allAtOnce(page, usual, Expectations::once, () -> run(page, usualFrame)))
                .containsOnly(PASSED);
        assertThat(allAtOnce(page, usual, Expectations::never, () -> run(page, usualFrame)))
                .containsOnly(NEVER);
        run(
                page,
                "done((function loop() { afterFrames(4, () => flash(() => beOdd(true), () => loop(beOdd(false)))) })())");
        for (Expectation it : usual) {
            assertThat(failureOf(() ->
                                    page.expect(it, Timing.within(ofSeconds(20)).stableFor(ofSeconds(20))))
                            .code())
                    .as("stable %s", it)
                    .isEqualTo("test.assert.unstable");
        }
    }

    @Test
    void anErrorCountsEvenIfItIsClearedAtOnce() {
        Session page = web.show("<button onclick='throw new Error(`Boom`)'>Go</button>");
        page.expect(noPageErrors(), Timing.present().stableFor(ofMillis(50)));

        Failure failure = failureOf(() -> page.watch(always(noPageErrors()), () -> {
            page.click(GO);
            page.perform(new Action.PageErrors(Value.of("errors.json"), true));
        }));

        assertThat(wording(failure)).isEqualTo("""
                The page should always be free of script errors
                  broke:    at N ms, for N ms
                  before:   no page errors
                  during:   "Error: Boom"
                  judged:   N frames""");
    }

    @Test
    void aFailureSaysWhatWasShownAndForHowLong() {
        Session page = web.show(TOOLS + """
                <p id=state>Fine</p>
                <button onclick="flash(() => state.textContent = 'Error', () => state.textContent = 'Fine')">Go</button>
                """);

        Failure broken = failureOf(() -> page.watch(never(renderedText(css("#state"), "Error")), () -> page.click(GO)));
        Failure unseen = failureOf(() -> page.watch(once(renderedText(css("#state"), "Saved")), () -> page.click(GO)));

        assertThat(wording(broken)).isEqualTo("""
                css("#state") should never have the text "Error"
                  broke:    at N ms, for N ms
                  before:   "Fine"
                  during:   "Error"
                  judged:   N frames""");
        assertThat(broken.data().get("watch").get("evidence").asString()).isEqualTo("frames");
        assertThat(wording(unseen)).isEqualTo("""
                css("#state") should at some moment have the text "Saved"
                  actual:   "Fine"
                  seen:     at N ms: "Fine"
                            at N ms: "Error"
                            at N ms: "Fine"
                  judged:   N frames""");
    }

    @Test
    void aRefIsFollowedUntilItsDocumentGoes() {
        Session page = web.show(TOOLS
                + "<button id=go onclick='flash(() => go.disabled = true, () => go.disabled = false)'>Go</button>");
        page.observe();
        Watch enabled = always(inState(ref("@e1"), State.ENABLED));

        assertThat(failureOf(() -> page.watch(enabled, () -> page.click(GO))).code())
                .isEqualTo("test.assert.always");
        assertThat(failureOf(() -> page.watch(enabled, page::reload)).code()).isEqualTo("test.driver.web.target_stale");
    }

    @Test
    void aBadSelectorFailsBeforeAnyStepRuns() {
        Session page = web.show(ALERT);
        AtomicBoolean ran = new AtomicBoolean();

        Failure failure = failureOf(() -> page.watch(never(visible(css("["))), () -> ran.set(true)));

        assertThat(failure.code()).isEqualTo("test.driver.web.target_invalid");
        assertThat(ran).isFalse();
    }

    @Test
    void aUsersTextStaysText() {
        String odd = "\")};throw 1//\\ </script> ${x} `'";
        Session page = web.show("<input id=field>");

        page.watch(once(value(css("#field"), odd)), () -> page.fill(css("#field"), odd));
        page.watch(never(textVisible(odd)), page::reload);
    }

    @Test
    void suitesHaveTheSame(@TempDir Path runs) {
        web.site().page("/cart", ALERT);
        web.site().page("/loop", ALERT + "<script>(function loop() { flashAlert(); afterFrames(8, loop) })()</script>");
        Suite suite = SuiteLoader.defaults().parse("cart.acl", """
                suite "Cart" {
                  scenario "never" {
                    surface = web
                    navigate "cart" { url = "/cart" }
                    watch "calm" { mode = "never" visible = role("alert") }
                    click "go" { target = role("button") }
                  }
                  scenario "once-and-always" {
                    surface = web
                    navigate "cart" { url = "/cart" }
                    watch "told" { mode = "once" text = "Error" until = "go" }
                    watch "usable" { mode = "always" enabled = role("button") }
                    click "go" { target = role("button") }
                    navigate "again" { url = "/cart" }
                    expect "calm" { hidden = role("alert") stable_for_ms = 100 }
                  }
                  scenario "stable" {
                    surface = web
                    navigate "loop" { url = "/loop" }
                    expect "calm" { hidden = role("alert") within_ms = 20000 stable_for_ms = 20000 }
                  }
                }
                """);

        RunResult result =
                Runner.of(web.options().with(Settings.RUNS_DIRECTORY, runs)).run(suite);

        assertThat(result.scenarios())
                .extracting(it -> it.failures().stream().map(Failure::code).toList())
                .containsExactly(List.of(NEVER), List.of(), List.of("test.assert.unstable"));
    }

    /** The outcomes of watches that are all open during the steps. */
    private static List<String> allAtOnce(
            Session page, List<Expectation> claims, Function<Expectation, Watch> mode, Runnable steps) {
        String[] outcomes = new String[claims.size()];
        Runnable nested = steps;
        for (int i = 0; i < outcomes.length; i++) {
            int index = i;
            Runnable inner = nested;
            nested = () -> {
                try {
                    page.watch(mode.apply(claims.get(index)), inner);
                    outcomes[index] = PASSED;
                } catch (AssertionError | A3sException e) {
                    outcomes[index] = failureOf(() -> {
                                throw e;
                            })
                            .code();
                }
            };
        }
        nested.run();
        return List.of(outcomes);
    }
}
