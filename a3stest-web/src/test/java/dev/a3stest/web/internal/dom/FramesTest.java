package dev.a3stest.web.internal.dom;

import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.text;
import static dev.a3stest.testing.Failures.failureOf;
import static dev.a3stest.web.internal.dom.Pages.logOf;
import static dev.a3stest.web.internal.dom.Rows.NOT_ACTIONABLE;
import static dev.a3stest.web.internal.dom.Rows.STALE;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.failure.Failure;
import dev.a3stest.option.Settings;
import dev.a3stest.target.Target;
import dev.a3stest.testing.Needs;
import dev.a3stest.web.WebFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

class FramesTest {
    private static final Path FULL_CHROMIUM = Path.of("/usr/bin/chromium");
    private static final Target FRAME = css("iframe");

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @TestFactory
    List<DynamicTest> inTheDefaultBrowser() {
        return scenarios(web.open());
    }

    /** Unlike the headless shell, it gives the frames of another site a process of their own. */
    @TestFactory
    List<DynamicTest> inFullChromium() {
        Needs.component(Files.isExecutable(FULL_CHROMIUM), "Chromium is not at " + FULL_CHROMIUM);
        return scenarios(web.open(web.options().with(Settings.BROWSER_EXECUTABLE, FULL_CHROMIUM)));
    }

    @Test
    void aCoveredFrameIsNotClickedThrough() {
        Session page = web.show(
                web.impatient(),
                "<iframe srcdoc='<button>Pay</button>'></iframe><div id=veil style='position:fixed;inset:0'></div>");
        page.enterFrame(FRAME);

        Failure failure = failureOf(() -> page.click(role("button")));

        assertThat(failure.code()).isEqualTo(NOT_ACTIONABLE);
        assertThat(failure.message()).contains("iframe is covered by div#veil");
    }

    private List<DynamicTest> scenarios(Session page) {
        return new Rows()
                .passes("nested, scrolled, bordered and scaled frames", () -> worksDeepInside(page))
                .passes("a frame that navigates stays selected", () -> followsItsNavigations(page))
                .passes("a navigation of the tab selects the main frame", () -> leavesWithTheTopDocument(page))
                .passes("a removed frame is an error", () -> noticesRemoval(page))
                .passes("a hidden frame shows nothing", () -> noticesHiding(page))
                .passes("a late overlay in the parent gets no click", () -> guardsTheParent(page))
                .passes("a frame is entered once it has loaded", () -> waitsForALazyFrame(page))
                .passes("a screenshot of an element in a frame", () -> picturesAnElement(page))
                .passes("a frame without scripts", () -> worksInASandbox(page))
                .tests();
    }

    private void worksDeepInside(Session page) {
        String inner = web.newSite().page(Pages.RECORDER + """
                <p style="margin: 700px 0"><input aria-label=Card>
                  <button style="width: 8px; height: 8px; padding: 0" aria-label=Pay onclick="log('paid')"></button>
                """);
        String middle = elsewhere(
                "<iframe style='margin: 900px 40px; border: 15px solid; padding: 12px' src=" + inner + "></iframe>");
        show(
                page,
                "<title>Shop</title><iframe title=Checkout style='margin: 2000px 70px; border: 25px solid; scale: 0.8' width=500 height=300 src="
                        + middle + "></iframe>");
        String url = page.url();

        page.enterFrame(role("iframe", "Checkout"));
        page.enterFrame(FRAME);
        page.click(role("button", "Pay"));
        page.fill(label("Card"), "4242");

        page.expect(label("Card")).toHaveValue("4242");
        assertThat(logOf(page)).isEqualTo("paid");
        assertThat(page.observeControls().find("button", "Pay")).isPresent();
        assertThat(List.of(page.url(), page.title())).containsExactly(url, "Shop");
        page.enterMainFrame();
        assertThat(page.count(label("Card"))).isZero();
    }

    private void followsItsNavigations(Session page) {
        String third = web.site().page("<h1>Third</h1>");
        String second = elsewhere("<a href=" + third + ">Second</a>");
        show(page, "<h1>Top</h1><iframe src=" + web.site().page("<a href=" + second + ">First</a>") + "></iframe>");

        page.enterFrame(FRAME);
        page.click(role("link", "First"));
        page.click(role("link", "Second"));

        page.expect(role("heading")).toHaveText("Third");
    }

    private void leavesWithTheTopDocument(Session page) {
        String next = web.site().page("<h1>Next</h1><iframe srcdoc='<h1>Inside</h1>'></iframe>");
        show(page, framed("<a target=_top href=" + next + ">Leave</a>"));

        page.enterFrame(FRAME);
        page.click(role("link"));

        page.expect(role("heading")).toHaveText("Next");
    }

    private void noticesRemoval(Session page) {
        enterFrameThatAsksParentTo(page, "remove()");

        Failure failure = failureOf(
                () -> page.expect(text("Never there")).stableFor(ofSeconds(20)).toBeHidden());

        assertThat(failure.code()).isEqualTo(STALE);
        assertThat(failure.message()).contains("has left the page");
        assertThat(page.url()).startsWith(web.site().url("/"));
        page.enterMainFrame();
        assertThat(page.count(FRAME)).isZero();
    }

    private void noticesHiding(Session page) {
        enterFrameThatAsksParentTo(page, "style.opacity = 0");

        page.expect(role("button")).toBeHidden();
    }

    private void guardsTheParent(Session page) {
        show(page, Pages.RECORDER + framed(Pages.RECORDER + "<button onclick='log(`hit`)'>Pay</button>") + """
                <div id=cover onpointerdown="log('cover')" style="position: fixed; inset: 0"></div>
                <script>
                  // The cover lets some hit tests through, and is mostly back by the time the press arrives.
                  let rounds = 40;
                  (function flicker() { cover.hidden = !rounds || rounds % 4 === 0; if (rounds--) requestAnimationFrame(flicker) })();
                </script>
                """);

        page.enterFrame(FRAME);
        page.click(role("button"));

        assertThat(logOf(page)).isEqualTo("hit");
        page.enterMainFrame();
        assertThat(logOf(page)).isEmpty();
    }

    private void waitsForALazyFrame(Session page) {
        show(page, "<iframe loading=lazy style='margin-top: 9000px' src=" + elsewhere("<html lang=fr>") + "></iframe>");

        page.enterFrame(FRAME);

        assertThat(page.attribute(css("html"), "lang")).contains("fr");
    }

    private void picturesAnElement(Session page) {
        String swatch = "<p style='margin: 600px 30px; width: 40px; height: 20px; background: #f00'>";
        show(page, "<iframe style='margin: 2000px 50px; border: 9px solid' src=" + elsewhere(swatch) + "></iframe>");
        page.enterFrame(FRAME);

        BufferedImage picture = read(page.screenshot(css("p"), "swatch.png"));

        assertThat(picture.getRGB(0, 0, 40, 20, null, 0, 40)).containsOnly(0xFFFF0000);
    }

    private static BufferedImage read(Path picture) {
        try {
            return ImageIO.read(picture.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void worksInASandbox(Session page) {
        show(page, "<iframe sandbox srcdoc='<label><input type=checkbox> Agree</label>'></iframe>");

        page.enterFrame(FRAME);
        page.check(label("Agree"));

        page.expect(label("Agree")).toBeChecked();
    }

    private void enterFrameThatAsksParentTo(Session page, String statement) {
        show(
                page,
                framed("<button onclick='parent.postMessage(0, `*`)'>Close</button>")
                        + "<script>onmessage = () => document.querySelector('iframe')." + statement + "</script>");
        page.enterFrame(FRAME);
        page.click(role("button"));
    }

    private void show(Session page, String html) {
        page.navigate(web.site().page(html));
    }

    private String framed(String html) {
        return "<iframe src=" + elsewhere(html) + "></iframe>";
    }

    /** The URL of a page on another site. */
    private String elsewhere(String html) {
        return web.site().page(html).replace("127.0.0.1", "localhost");
    }
}
