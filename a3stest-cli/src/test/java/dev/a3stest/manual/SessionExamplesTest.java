package dev.a3stest.manual;

import static dev.a3stest.expect.Expectations.never;
import static dev.a3stest.expect.Expectations.visible;
import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.text.Value.secret;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import dev.a3stest.Observation;
import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.action.Reply;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.PageContext;
import dev.a3stest.context.SourceSpan;
import dev.a3stest.expect.BaselineOptions;
import dev.a3stest.json.Json;
import dev.a3stest.junit5.A3sTest;
import dev.a3stest.junit5.AclSuite;
import dev.a3stest.junit5.BaseUrl;
import dev.a3stest.junit5.Options;
import dev.a3stest.junit5.Terminal;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.Status;
import dev.a3stest.run.Runner;
import dev.a3stest.session.Sessions;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.testing.Site;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples that use a session or JUnit. {@link JavaBlocksTest} holds the pages to this code. */
@A3sTest
class SessionExamplesTest {
    @RegisterExtension
    static final Shop SHOP = new Shop();

    @TempDir
    Path folder;

    /** It overrides the base URL that an example's annotation gives. */
    @BaseUrl
    String baseUrl = SHOP.url();

    @Options
    SessionOptions options() {
        return SHOP.options(folder);
    }

    @Nested
    @A3sTest(baseUrl = "http://localhost:8080")
    class CouponTest {
        @Test
        void lowersTheTotal(Session shop) {
            shop.navigate("/cart");
            shop.fill(label("Coupon"), "SPRING");
            shop.click(role("button", "Apply"));
            shop.expect(testId("total")).toHaveText("18.00");
        }
    }

    @Nested
    @A3sTest(baseUrl = "http://localhost:8080", locale = "de-DE")
    class CartTest {
        @BeforeEach
        void open(Session shop) {
            shop.navigate("/cart");
        }

        @Test
        void couponLowersTheTotal(Session shop) {
            shop.fill(label("Coupon"), "SPRING");
            shop.click(role("button", "Apply"));
            shop.expect(testId("total")).toHaveText("18.00");
        }
    }

    @Nested
    @A3sTest(baseUrl = "http://localhost:8080", allowedOrigins = "http://localhost:8080")
    class PaymentTest {
        @Test
        @DisplayName("Pay without the fern")
        void payWithoutTheFern(Session page) {
            page.navigate("/shop");
            page.fill(role("textbox", "Password"), secret("A3S_TEST_SECRET_PASSWORD"));
            page.click(role("button", "Remove").within(role("row").havingText("Fern")));
            page.enterFrame(role("iframe", "Card"));
            page.click(role("button", "Pay"));
            page.enterMainFrame();
            page.expect(testId("status")).toHaveText("Paid: Basil,Leek");
        }
    }

    @Nested
    @A3sTest
    class NotesTest {
        @Test
        void savesANote(@Terminal({"vim", "-u", "NONE", "target/note.txt"}) Session vim) {
            vim.expectPage().toContainText("note.txt");
            vim.insertText("iWater the basil");
            vim.press("Escape");
            vim.insertText(":wq\n");
            vim.expectPage().toHaveExitCode(0);
        }
    }

    @Nested
    class WithOptions {
        @Options
        SessionOptions options = SessionOptions.defaults().withBasicAuth("ci", Value.secret("STAGING_PASSWORD"));

        @Test
        void answersTheServersChallenge(Session shop) {
            SHOP.site().handle("/staging", exchange -> {
                boolean known = exchange.getRequestHeaders().containsKey("Authorization");
                exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=staging");
                Site.reply(exchange, known ? 200 : 401, "text/plain", known ? "Staging" : "Refused");
            });
            shop.navigate("/staging");
            shop.expectPage().toContainText("Staging");
        }
    }

    @AclSuite("checkout.acl")
    void scenarios(Session shop) {
        shop.route("**/ads/**", Reply.abort());
    }

    @Test
    void withoutJUnit() throws IOException {
        SessionOptions options =
                SessionOptions.defaults().withBaseUrl(SHOP.url()).withViewport(390, 844);
        try (Session shop = Sessions.web(options)) {
            shop.navigate("/cart");
            shop.fill(label("Coupon"), "SPRING");
            shop.click(role("button", "Apply"));
            shop.expect(testId("total")).toHaveText("18.00");
        }

        Files.writeString(folder.resolve("checkout.acl"), Manual.read(Shop.RESOURCES + "checkout.acl"));
        Suite suite = SuiteLoader.defaults().load(folder.resolve("checkout.acl"));
        RunResult result = Runner.of(options)
                .withMaxParallelScenarios(4)
                .withJUnitXml(folder.resolve("target/a3s-test.xml"))
                .run(suite);
        assertThat(result.status()).isEqualTo(Status.PASSED);
        assertThat(folder.resolve("target/a3s-test.xml")).content().contains("coupon");
    }

    @Test
    void baselines() {
        for (boolean update : List.of(true, false)) {
            try (Session shop = Sessions.web(options().with(Settings.UPDATE_BASELINES, update))) {
                shop.navigate(baseUrl);
                shop.expectPage().toMatchBaseline("home.png");
                shop.expect(testId("cart"))
                        .toMatchBaseline(
                                "cart.png",
                                BaselineOptions.defaults()
                                        .withMasks(testId("delivery-date"))
                                        .withMaxDiffPercent(0.5));
            }
        }
    }

    @Nested
    class InTheCart {
        @BeforeEach
        void open(Session shop) {
            shop.navigate("/cart");
        }

        @Test
        void expectations(Session shop) {
            shop.watch(never(visible(role("alert"))), () -> {
                shop.click(role("button", "Apply"));
                shop.expect(testId("total")).toHaveText("18.00");
            });
            shop.expect(testId("total"))
                    .within(ofSeconds(10))
                    .stableFor(ofMillis(300))
                    .toHaveText("18.00");
            shop.softly(() -> {
                shop.expect(testId("total")).toHaveText("18.00");
                shop.expect(role("button", "Pay")).toBeEnabled();
            });
        }

        @Test
        void aTargetInARow(Session shop) {
            shop.click(role("button", "Remove").within(role("row").havingText("Green tea")));
            shop.expect(role("row").havingText("Green tea")).toBeHidden();
        }

        @Test
        void anActionWithoutAMethod(Session shop) {
            shop.perform(new Action.Har.Start());
            Path har = shop.perform(new Action.Har.Stop(Value.of("checkout.har")))
                    .evidence()
                    .get(0)
                    .path();
            assertThat(har).content().contains("entries");
        }

        @Test
        void aRef(Session shop) {
            Observation page = shop.observe();
            shop.click(page.find("button", "Apply").orElseThrow().target());
            shop.expect(testId("total")).toHaveText("18.00");
        }

        @Test
        void aCursorAndAScope(Session shop) {
            Observation seen = shop.observe(ObserveOptions.defaults().withMaxTokens(200));
            Observation next = shop.observe(ObserveOptions.defaults().withCursor(seen.nextCursor()));
            Observation cart = shop.observe(ObserveOptions.defaults().withScope(role("table", "Cart")));
            assertThat(next.text()).contains("Place order").doesNotContain("Help");
            assertThat(cart.text()).contains("Fern").doesNotContain("Green tea");
        }

        @Test
        void aPopupAndADialog(Session shop) {
            shop.click(role("button", "Sign in"));
            shop.switchTab("t2");
            shop.click(role("button", "Allow"));
            shop.expect(role("heading")).toHaveText("Welcome");
            shop.click(role("button", "Delete"));
            assertEquals("Delete 3 orders?", shop.acceptDialog().message());
        }

        @Test
        void routesAndABorrowedPage(Session shop) {
            shop.route("**/api/stock", Reply.body("{\"left\": 0}"));
            shop.route("**/api/pay", Reply.abort());
            Object items = shop.borrow(Page.class, page -> page.evaluate("localStorage.length"));
            assertThat(items).isEqualTo(0);
            Object replies = shop.borrow(Page.class, page -> page.evaluate("""
                    Promise.all(["/api/stock", "/api/pay"].map((url) => fetch(url).then((it) => it.text(), () => "lost")))"""));
            assertThat(replies).isEqualTo(List.of("{\"left\": 0}", "lost"));
        }

        @Test
        void anInspection(Session shop) {
            shop.allowPageErrors(() -> {
                PageContext cart = shop.inspect(css("form"));
                PageContext.Node pay = cart.find("button", "Pay").orElseThrow();
                SourceSpan source = pay.source().orElseThrow();
                shop.click(pay.target());
                assertThat(source).hasToString("templates/cart.html:31:9");
            });
            shop.expect(testId("status")).toHaveText("Something went wrong");
        }

        @Test
        void pagesOfAnInspection(Session shop) {
            shop.navigate(SHOP.site().page("<p>Seed</p>".repeat(150) + "<button>Last</button>"));
            PageContext page = shop.inspect();
            while (page.nextCursor().isPresent()) {
                page = shop.inspect(
                        InspectOptions.defaults().withCursor(page.nextCursor().get()));
            }
            assertThat(page.find("button", "Last")).isPresent();
        }

        @Test
        void aDiff(Session shop) {
            long before = shop.inspect().revision();
            shop.click(role("button", "Apply"));
            PageContext changed = shop.inspect(InspectOptions.changesSince(before));
            assertThat(changed.isResetRequired()).isFalse();
            assertThat(changed.find("link", "Help")).isEmpty();
        }

        @Test
        void styles(Session shop) {
            Json ui = shop.inspect(testId("cart")).ui().orElseThrow();
            List<Json> colors = ui.get("style").get("colors").asList();
            assertThat(colors).isNotEmpty();
            assertThat(colors.get(0).get("value").asString()).startsWith("rgb");
        }

        @Test
        void stateDiffs(Session shop) {
            shop.inspect();
            shop.hover(role("button", "Pay"));
            Json diffs = shop.inspect().ui().orElseThrow().get("stateDiffs");
            assertThat(diffs.toString()).contains("hover", "rgb(20, 83, 45)");
        }
    }
}
