package dev.a3stest.web.explain;

import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.target.Targets.text;
import static dev.a3stest.testing.Failures.messageOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.a3stest.Session;
import dev.a3stest.target.Target;
import dev.a3stest.testing.Site;
import dev.a3stest.web.WebFixture;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Whole messages, as a user reads them. */
class CausesTest {
    private static final Pattern CAUSE = Pattern.compile("(?s)\n  actual: [^\n]*\n(.*?)\n?  owner: ");

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void aMissingTargetNamesTheNearestAndTheLineOfJava() {
        Session page = web.show(web.impatient(), "<button>Log in</button><button>Help</button>");

        assertThat(messageOf(() -> page.click(role("button", "Sign in")))).isEqualTo("""
                [test.driver.web.target_not_found] Nothing matches role("button", "Sign in")
                  nearest:  role("button", "Log in")
                  owner:    product
                  step:     2-click at CausesTest.java:N
                  evidence: failure-2-click.png (also tree.txt)""");
    }

    @Test
    void eachKindOfNearMissIsRecognised() {
        Session page = show("""
                <a href=#>Sign in</a> <button>CHECK OUT</button> <div class=button>Continue</div>
                <label>E-mail <input></label> <input placeholder=Search> <b data-testid=cart-total id=sum>18.00</b>
                <p>Thanks! Your order has been <b>placed</b>.</p>
                <ul><li>Basil <button>Remove</button><li>Leek <button>Remove</button></ul>""");

        assertThat(List.of(
                        whyMissing(page, role("button", "Sign in")),
                        whyMissing(page, role("button", "Check out")),
                        whyMissing(page, role("tab", "Continue")),
                        whyMissing(page, label("Email")),
                        whyMissing(page, testId("total")),
                        whyMissing(page, css("#summ")),
                        whyMissing(page, text("order was placed")),
                        whyMissing(page, role("button", "Remove item")),
                        whyMissing(page, role("slider", "Volume"))))
                .containsExactly(
                        "  nearest:  role(\"link\", \"Sign in\")  (another role)",
                        "  nearest:  role(\"button\", \"CHECK OUT\")  (another case)",
                        "  nearest:  exactText(\"Continue\")  (div.button \"Continue\")",
                        "  nearest:  label(\"E-mail\")  (textbox \"E-mail\")",
                        "  nearest:  testId(\"cart-total\")  (b#sum \"18.00\")",
                        "  nearest:  css(\"#sum\")  (b#sum \"18.00\")",
                        "  nearest:  text(\"Thanks! Your order has been placed.\")"
                                + "  (p \"Thanks! Your order has been placed.\")",
                        "  nearest:  role(\"button\", \"Remove\").within(role(\"listitem\").havingText(\"Basil\"))"
                                + "  (the first of several)",
                        "");
    }

    @Test
    void aBuiltTargetSaysWhichPartFails() {
        Session page = show("""
                <section aria-label=Cart><button>Pay now</button></section>
                <ul><li>Basil<li>Leek</ul><button>Help</button>""");

        assertThat(whyMissing(page, role("listitem").nth(2)))
                .isEqualTo("  cause:    2 elements match role(\"listitem\"), and nth counts from 0");
        assertThat(whyMissing(page, role("listitem").havingText("Kale")))
                .isEqualTo("  cause:    2 elements match role(\"listitem\"), but not with text containing \"Kale\"");
        assertThat(whyMissing(page, role("button", "Pay").within(role("region", "Cart"))))
                .isEqualTo("  nearest:  role(\"button\", \"Pay now\").within(role(\"region\", \"Cart\"))");
        assertThat(whyMissing(page, role("button", "Help").within(role("region", "Cart"))))
                .startsWith("  cause:    1 element matches role(\"button\", \"Help\"), but outside the scope");
        assertThat(whyMissing(page, role("button").within(role("region", "Card"))))
                .isEqualTo("""
                          cause:    nothing visible matches the scope role("region", "Card")
                          nearest:  role("button").within(role("region", "Cart"))\
                        """);
    }

    @Test
    void aMatchInAnotherFrameIsPointedOut() {
        String remote = web.newSite().page("<button>Pay</button>").replace("127.0.0.1", "localhost");
        Session page =
                show("<h1>Cart</h1><iframe srcdoc=Advert></iframe><iframe title=Card src=" + remote + "></iframe>");

        assertThat(whyMissing(page, role("button", "Pay")))
                .isEqualTo("  frame:    button \"Pay\" is in a frame; enter it first with"
                        + " enterFrame(role(\"iframe\", \"Card\"))");
        page.enterFrame(role("iframe", "Card"));
        assertThat(whyMissing(page, role("heading")))
                .isEqualTo(
                        "  frame:    heading \"Cart\" is in the main document; leave the frame first with enterMainFrame()");
        page.expect(role("button", "Pay")).toBeVisible();
    }

    @Test
    void eachOfSeveralMatchesGetsALocator() {
        Session page = web.show(web.impatient(), """
                <button data-testid=edit-all>Edit</button>
                <table><tr><td>1 kg<td>Basil<td><button>Edit</button><tr><td>1 kg<td>Leek<td><button>Edit</button></table>
                <nav aria-label=Account><button>Edit</button></nav><button>Edit</button><button>Edit</button>""");

        assertThat(messageOf(() -> page.click(role("button", "Edit")))).isEqualTo("""
                [test.driver.web.target_ambiguous] 6 elements match role("button", "Edit"), and the step needs one
                  - button "Edit": testId("edit-all")
                  - button "Edit": role("button", "Edit").within(role("row").havingText("Basil"))
                  - button "Edit": role("button", "Edit").within(role("row").havingText("Leek"))
                  - button "Edit": role("button", "Edit").within(role("navigation", "Account"))
                  - button "Edit": role("button", "Edit").nth(4)
                  - and 1 more
                  owner:    product
                  step:     2-click at CausesTest.java:N
                  evidence: failure-2-click.png (also tree.txt)""");
    }

    @Test
    void whatHidesATargetIsNamed() {
        Session page = show("""
                <div id=menu style=display:none><p><button>A</button> Order placed</div>
                <div class=ghost style=visibility:hidden><p><button>B</button></div>
                <section hidden><button>C</button></section><dialog><button>D</button></dialog>""");

        assertThat(messageOf(() -> page.expect(role("button", "A")).toBeVisible()))
                .isEqualTo("""
                [test.assert.visible] role("button", "A") should be visible
                  expected: visible
                  actual:   no visible match
                  hidden:   button "A" is there, but div#menu has display: none
                  owner:    product
                  step:     2-expect at CausesTest.java:N
                  evidence: failure-2-expect.png""");
        assertThat(whyMissing(page, role("button", "B"))).endsWith("but div.ghost has visibility: hidden");
        assertThat(whyMissing(page, role("button", "C"))).endsWith("but section has the hidden attribute");
        assertThat(whyMissing(page, role("button", "D"))).endsWith("but dialog is closed");
        assertThat(causeOf(() -> expectText(page, "Order placed")))
                .isEqualTo("  hidden:   p \"A Order placed\" is there, but div#menu has display: none");
    }

    @Test
    void missingTextNamesTheNearest() {
        Session page = show("<h1>Shop</h1><p>Order Placed!</p><p>Back to the cart</p>");

        assertThat(causeOf(() -> expectText(page, "Order placed"))).isEqualTo("  nearest:  \"Order Placed!\"");
    }

    @Test
    void whatCoversATargetIsNamed() {
        String covered = "<button>Pay</button><div id=cookies style='position:fixed;inset:0'>Accept cookies?</div>";

        assertThat(messageOf(() -> show(covered).expect(role("button")).toBePointerReachable()))
                .isEqualTo("""
                [test.assert.pointer_reachable] role("button") should be reachable by the pointer
                  expected: at least 1 of 9 points reaches it
                  actual:   0 of 9 points reach it
                  covered:  by div#cookies "Accept cookies?"
                  owner:    product
                  step:     2-expect at CausesTest.java:N
                  evidence: failure-2-expect.png (also tree.txt)""");
        Session page = web.show(web.options().withCommandTimeout(Duration.ofSeconds(2)), covered);
        assertThat(messageOf(() -> page.click(role("button")))).isEqualTo("""
                [test.driver.web.target_not_actionable] role("button") never became ready: \
                button "Pay" is covered by div#cookies "Accept cookies?"
                  owner:    product
                  step:     2-click at CausesTest.java:N
                  evidence: failure-2-click.png (also tree.txt)""");
    }

    @Test
    void aBlockedSubmitQuotesTheValidationMessage() {
        Session page = show("""
                <form onsubmit='return false'><label>Email <input required></label>
                <label>Coupon <input id=coupon oninput="setCustomValidity('')"></label><button>Order</button></form>
                <script>coupon.setCustomValidity('That coupon has expired')</script>""");
        page.click(role("button", "Order"));

        assertThat(messageOf(() -> page.expect(role("status")).toBeVisible())).isEqualTo("""
                [test.assert.visible] role("status") should be visible
                  expected: visible
                  actual:   no visible match
                  invalid:  textbox "Email" failed its form's validation: "Please fill out this field."
                            textbox "Coupon" failed its form's validation: "That coupon has expired"
                  owner:    product
                  step:     3-expect at CausesTest.java:N
                  evidence: failure-3-expect.png (also tree.txt)""");
        page.fill(label("Email"), "ada");
        page.fill(label("Coupon"), "SPRING");
        assertThat(whyMissing(page, role("status"))).isEmpty();
    }

    @Test
    void aClickThatChangedNothingIsNamed() {
        Session page = show("<button onclick='save()'>Save</button>");
        page.click(role("button", "Save"));

        assertThat(messageOf(() -> page.expect(role("status")).toBeVisible())).isEqualTo("""
                [test.assert.visible] role("status") should be visible
                  expected: visible
                  actual:   no visible match
                  input:    step 2-click clicked button "Save", which changed nothing
                  error:    ReferenceError: save is not defined
                  owner:    product
                  step:     3-expect at CausesTest.java:N
                  evidence: failure-3-expect.png (also tree.txt, errors.json)""");
    }

    @Test
    void aClickWithAnyEffectIsNotBlamed() {
        web.site().serve("/ping", "text/plain", "");
        Session page = show("""
                <button onclick="this.title = 1">Attribute</button><button onclick="fetch('/ping')">Request</button>
                <button onclick="history.pushState(0, '', '?a')">URL</button><input type=checkbox aria-label=Box>
                <input aria-label=Field><button onclick="host.shadowRoot.append('a')">Shadow</button>
                <p id=host><template shadowrootmode=open></template></p>""");

        for (String name : List.of("Attribute", "Request", "URL", "Shadow", "Box", "Field")) {
            page.click(name.matches("Box|Field") ? label(name) : role("button", name));
            assertThat(whyMissing(page, role("status"))).as(name).isEmpty();
        }
    }

    @Test
    void onlyTheProductsOwnFailedRequestIsInTheMessage() {
        String cart = web.site().handle("/api/cart", exchange -> Site.reply(exchange, 500, "text/plain", "oops"));
        String tracker = web.newSite().url("/pixel").replace("127.0.0.1", "localhost");
        Session page = web.show("""
                <script>fetch('/api/cart', {method: 'POST'})
                  .then(() => fetch('%s', {mode: 'no-cors'})).finally(() => document.body.append('Done'))</script>
                <body>""".formatted(tracker));
        page.expect(text("Done")).toBeVisible();

        assertThat(causeOf(
                        () -> page.expect(role("status")).within(Duration.ZERO).toBeVisible()))
                .isEqualTo("  request:  HTTP 500 from POST " + cart);
    }

    @Test
    void explainingLeavesThePageAndItsRefsAsTheyWere() {
        Session page = show("""
                <button onclick="title = 'pressed'">Top</button><p style=height:3000px></p><button>Log in</button>
                <iframe loading=lazy srcdoc=Hello></iframe>
                <script>
                  let changes = 0;
                  addEventListener('load', () => new MutationObserver(() => changes++)
                    .observe(document, {subtree: true, attributes: true, childList: true}));
                </script>""");
        Target top = page.observe().find("button", "Top").orElseThrow().target();

        assertThat(whyMissing(page, role("button", "Sign in"))).contains("Log in");

        page.expect(top).toHaveText("Top");
        Object disturbances = page.borrow(Page.class, it -> it.evaluate("changes + scrollY"));
        assertThat(disturbances).isEqualTo(0);
    }

    @Test
    void aPageOfTenThousandRowsIsExplainedToo() {
        Session page = show("<button>Log in</button><table>" + "<tr><td>Basil<td><button>Edit</button>".repeat(10_000));

        // How much there is time for depends on the machine; the failure itself must come through.
        assertThat(messageOf(() -> page.expect(role("button", "Sign in")).toBeVisible()))
                .startsWith("[test.assert.visible]")
                .contains("  evidence: ");
    }

    private Session show(String html) {
        return web.show(web.options().withExpectTimeout(Duration.ZERO), html);
    }

    private static void expectText(Session page, String text) {
        page.expectPage().toContainText(text);
    }

    private static String whyMissing(Session page, Target target) {
        return causeOf(() -> page.expect(target).toBeVisible());
    }

    /** The lines between {@code actual} and {@code owner}. */
    private static String causeOf(Runnable step) {
        return CAUSE.matcher(messageOf(step))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
