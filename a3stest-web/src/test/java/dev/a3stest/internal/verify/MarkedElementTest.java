package dev.a3stest.internal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectation;
import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.run.Trial;
import dev.a3stest.json.Json;
import dev.a3stest.result.TestCase;
import dev.a3stest.spi.Clock;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.web.WebDriverProvider;
import dev.a3stest.web.WebFixture;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The element with the attribute {@code it} is the marked one, before a fix and after it. No locator uses that. */
class MarkedElementTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    private final SoftAssertions softly = new SoftAssertions();
    private Trial trial;
    private Session session;

    @BeforeEach
    void openPage(@TempDir Path folder) {
        Marking.equip(web.site());
        trial = new Trial(new TestCase("marks", "marks", "marks", "web", null, 1), folder, Clock.SYSTEM);
        session = trial.open(new WebDriverProvider(), web.options());
        session.navigate(web.site().page("<title>Marks</title>"));
    }

    @AfterEach
    void closePage() {
        trial.finish(null);
        softly.assertAll();
    }

    @Test
    void itIsFoundAgainWhateverTheFixDidToItsText() {
        found("name", "<div data-testid=pay it>Pya</div>", "<p>New</p><button data-testid=pay it>Pay</button>");
        found("name", "<b id=total it>1</b>", "<b>1</b><i id=total it>2</i>");
        found(
                "surroundings",
                "<form><button it>Svae</button><button>Cancel</button></form>",
                "<form></form><form><button it>Save</button><button>Cancel</button></form>");
        found(
                "surroundings",
                "<main><h1 it>Seed</h1><p>Seeds</p></main>",
                "<main><h1 it>Seeds</h1><p>Seeds</p></main>");
        found("surroundings", list("Basil*Add", "Dill+Add"), list("Dill+Buy", "Mint+Buy", "Basil*Buy"));
        // The old text has moved to another row.
        found("surroundings", list("Basil*4.00", "Dill+3.00"), list("Basil*5.00", "Dill+4.00"));
        found("locator", "<p>Hi</p><button it>Go</button>", "<nav><button it>Go</button></nav><p>Hello</p>");
        // Two fixes side by side, as the findings of one batch have.
        found(
                "place",
                "<form id=f><button it>Svae</button><button>Cancle</button></form>",
                "<form id=f><button it>Save</button><button>Cancel</button></form>");
        found(
                "place",
                "<main><h1 it>Crat</h1><p>12:00</p></main>",
                "<main><p>New</p><h1 it>Cart</h1><p>12:01</p></main>");
        found(
                "place",
                "<main><label>Nme <input it></label><label>City <input></label></main>",
                "<main><label>Name <input it></label><label>City <input></label></main>");
        found(
                "place",
                "<main><button it aria-label=Clsoe></button><button aria-label=Help></button></main>",
                "<main><button it aria-label=Close></button><button aria-label=Help></button></main>");
        found(
                "place",
                "<main><div><p it data-a3s-source=a:3>Helo</p></div><div><p data-a3s-source=a:4>1</p></div></main>",
                "<main><div><p it data-a3s-source=a:3>Hello</p></div><div><p data-a3s-source=a:4>2</p></div></main>");
    }

    @Test
    void nothingElseIsTakenForIt() {
        String line = " data-a3s-source=a:3";
        lost(
                "<form id=f><button it" + line + ">Svae</button><button>Cancel</button></form>",
                "<form id=f><button" + line + ">Cancel</button></form>");
        lost("<main><p it>Note</p><p>12:00</p></main>", "<main><p>12:01</p></main>");
        lost("<main><div><p it>One</p></div><div><p>Two</p></div></main>", "<main><div><p>Two</p></div></main>");
        String icons = "<button aria-label=Help></button><button aria-label=Menu></button>";
        lost("<main><button it aria-label=Close></button>" + icons + "</main>", "<main>" + icons + "</main>");
        lost(
                "<main><div><button it aria-label=Close></button></div><div>" + icons + "</div></main>",
                "<main><div>" + icons + "</div></main>");
        lost(
                "<main><label>Name <input it></label><label>City <input></label></main>",
                "<main><label>City <input></label></main>");
        lost(list("Basil*Add", "Dill+Add"), list("Dill+Add"));
        lost(list("Basil*Add", "Dill+Add"), list("Dill+Buy"));
        lost("<p id=n1 it>One</p><p id=n2>Two</p>", "<p id=n1>Two</p>");
        lost("<main><h1 it>Crat</h1><p>Empty</p></main>", "<h1>Whitelabel Error Page</h1><p>500</p>");
        lost("<p data-testid=note it>Note</p>", "<p data-testid=note hidden>Note</p>");
        lost(
                "<main data-a3s-component=cart><button it>Close</button></main>",
                "<main data-a3s-component=cart></main><aside data-a3s-component=chat><button>Close</button></aside>");
    }

    @Test
    void aMovedElementMustBeAtItsDestinationAndAPlaceOnThePage() {
        String tall = "<section style='height:200px'>Other</section>";
        Json.Obj finding = marked("<main><section id=news it>News</section>" + tall + "</main>");
        Json.Obj target = finding.get("target")
                .asObject()
                .with("region", new Rect(0, 100, 300, 40))
                .with("regionScroll", Json.object().with("x", 0).with("y", 100));
        Finding move = new Finding(finding.with("target", target.with("layout", kind("rearrange"))));
        Json.Obj placement = target.with("layout", kind("placement"));

        assertThat(Sighting.of(move, page()).problem()).contains("not where it was to be moved");
        show("<main>" + tall + "<section id=news>News</section></main>");
        assertThat(Sighting.of(move, page()).isFound()).isTrue();
        assertThat(Sighting.of(new Finding(finding.with("target", placement)), page())
                        .isFound())
                .isTrue();
        Json below = finding.with("target", placement.with("region", new Rect(0, 5000, 300, 40)));
        assertThat(Sighting.of(new Finding(below), page()).problem()).contains("outside the page");
        Json elsewhere = finding.with("url", web.site().url("/account"));
        assertThat(Sighting.of(new Finding(elsewhere), page()).problem()).contains("now leads to");
    }

    @Test
    void aGeneratedSuiteLooksWhereTheOldTextIsNotNeeded() {
        String says = "It says \"Buy\"";
        generates("<button data-testid=buy it>By</button>", says, "testid(\"buy\") containing \"Buy\"");
        generates("<button id=buy it>Buy it</button>", says, "css(\"#buy\") \"Buy\"");
        generates("<button aria-label=Order it>By</button>", says, "role(\"button\", \"Order\") containing \"Buy\"");
        generates(
                "<form id=f><button it>By</button></form>",
                "Buy now",
                "css(\"#f > button:nth-of-type(1)\") containing \"Buy now\"");
        generates(
                list("Basil+Add", "Dill*Add"),
                says,
                "within(having_text(role(\"listitem\"), \"Dill\"), css(\"li > button:nth-of-type(1)\")) containing \"Buy\"");
        generates("<label id=name>Nme <input it></label>", "'Name'", "css(\"#name\") containing \"Name\"");
    }

    private void found(String evidence, String before, String after) {
        Search.Match match = search(before, after);
        softly.assertThat(match == null ? null : Json.of(match.evidence()).asString())
                .as(before)
                .isEqualTo(evidence);
        softly.assertThat(
                        match == null
                                ? null
                                : match.node().json().get("attributes").get("it"))
                .as(before)
                .isEqualTo(Json.of(""));
    }

    private void lost(String before, String after) {
        softly.assertThat(search(before, after)).as(before + " became " + after).isNull();
    }

    private void generates(String html, String criteria, String expected) {
        Finding finding = new Finding(marked(html).with("successCriteria", criteria));
        String suite = Generator.candidateFor(finding).orElseThrow();
        Action last = SuiteLoader.defaults()
                .parse("generated", suite)
                .scenarios()
                .get(0)
                .steps()
                .get(1)
                .action();
        var text = (Expectation.RenderedText) ((Action.Assert) last).expectation();
        softly.assertThat(text.target() + " " + text.text()).isEqualTo(expected);
    }

    private Search.Match search(String before, String after) {
        Mark mark = new Finding(marked(before)).marks().get(0);
        show(after);
        return new Search(mark, page()).match().orElse(null);
    }

    private Json.Obj marked(String html) {
        show(html);
        return Marking.mark(session, "[it]");
    }

    private void show(String html) {
        session.borrow(
                com.microsoft.playwright.Page.class,
                page -> page.evaluate("html => { document.body.innerHTML = html }", html));
    }

    private Page page() {
        return Page.read(trial.consultation());
    }

    /** Rows from one line of a template, each a name and a button's text. A star comes before the marked one. */
    private static String list(String... rows) {
        return Stream.of(rows)
                .map(row -> "<li><h2>"
                        + row.replaceFirst("([*+])", "</h2><button data-a3s-source=list:7$1>")
                                .replace("*", " it")
                                .replace("+", "")
                        + "</button></li>")
                .collect(Collectors.joining("", "<main><ul>", "</ul></main>"));
    }

    private static Json kind(String layout) {
        return Json.object().with("kind", layout);
    }
}
