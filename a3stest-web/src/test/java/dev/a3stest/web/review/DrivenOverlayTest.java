package dev.a3stest.web.review;

import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.web.review.Feedback.HOSTS;
import static dev.a3stest.web.review.Feedback.LAUNCHER;
import static dev.a3stest.web.review.Feedback.SEND;
import static dev.a3stest.web.review.Reviewed.listed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.action.MouseButton;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.PageContext;
import dev.a3stest.context.Scope;
import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.testing.Person;
import dev.a3stest.testing.Site;
import dev.a3stest.text.Value;
import dev.a3stest.web.WebFixture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Who can work the overlay in a session's browser, and who can see it. */
class DrivenOverlayTest {
    // The lower button lies under whatever the overlay shows.
    private static final String SHOP = """
            <h1>Cart</h1><button>Pya</button>
            <button style="position: fixed; inset: 120px 0 0; width: 100%" onclick="window.presses++">Under</button>
            <script>window.presses = 0</script>
            """;

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void itComesToEveryDocumentAndTabWhileTheSessionIsIdle() throws InterruptedException {
        Reviewed reviewed = new Reviewed(web, true, false);
        Site other = web.newSite();
        String popup = other.page("<h1>Receipt</h1><iframe srcdoc=Framed></iframe>");
        String strict = other.handle("/strict", exchange -> {
            exchange.getResponseHeaders()
                    .set("Content-Security-Policy", "default-src 'none'; require-trusted-types-for 'script'");
            Site.reply(exchange, 200, "text/html", "<h1>Till</h1><a target=_blank href=" + popup + ">Print</a>");
        });
        try (Person person = reviewed.personAt(web.site().page(SHOP))) {
            person.goTo(strict.replace("127.0.0.1", "localhost"));
            person.awaitText("Till");
            Feedback.send(person, "heading", "Till", "Call it Checkout");
            Mail mail = reviewed.nextMail();
            assertThat(mail.fromPerson()).isTrue();
            Json finding = findingIn(mail);

            Json node = finding.get("context").get("nodes").asList().get(0);
            PageContext inspected = reviewed.session()
                    .inspect(InspectOptions.defaults()
                            .withScope(Scope.node(node.get("id").asString())));
            assertThat(inspected.find("heading", "Till")).isPresent();
            assertThat(inspected.toJson().get("documentId"))
                    .isEqualTo(finding.get("context").get("documentId"));

            reviewed.show(Json.object().with("findings", List.of(listed(finding, "queued", 0))));
            person.click("link", "Print");
        }
        try (Person person = Person.at(popup)) {
            Feedback.send(person, "heading", "Receipt", "Add the date");

            assertThat(findingIn(reviewed.nextMail()).get("url").asString()).isEqualTo(popup);
            person.awaitText("Call it Checkout");
            assertThat(person.evaluate("[window, frames[0]].map(({ document }) => " + HOSTS + ")"))
                    .isEqualTo("[1,0]");
        }
    }

    @Test
    void aScriptsClicksAndForgedEventsSendNothingAsAPerson() throws InterruptedException {
        Reviewed reviewed = new Reviewed(web, true, false);
        try (Person person = reviewed.personAt(web.site().page(SHOP))) {
            Feedback.write(person, "button", "Pya", "Say Pay");
            Rect send = person.boxOf("button", SEND);

            String reach = person.evaluate("""
                    const host = document.querySelector("[data-a3s-testkit-overlay]");
                    const at = { clientX: %s, clientY: %s, bubbles: true, composed: true };
                    host.click();
                    for (const target of [document.elementFromPoint(at.clientX, at.clientY), document.activeElement, window]) {
                      for (const type of ["pointerdown", "pointerup", "click"]) target.dispatchEvent(new PointerEvent(type, at));
                      target.dispatchEvent(new KeyboardEvent("keydown", { ...at, key: "Enter", ctrlKey: true }));
                    }
                    for (const kind of ["person", "standAside", "show", "mail"]) {
                      const detail = JSON.stringify({ kind, value: { forged: kind, fromPerson: true } });
                      for (const type of ["from", "to"]) dispatchEvent(new CustomEvent(`a3stest:${type}-session`, { detail }));
                    }
                    [host.shadowRoot, typeof a3sReview, typeof a3sDoor, document[Symbol.for("a3stest")] ?? null]
                    """.formatted(send.x() + 5, send.y() + 5));
            person.click("button", SEND);

            assertThat(reach).isEqualTo("[null,\"undefined\",\"undefined\",null]");
            assertThat(reviewed.nextMail())
                    .isEqualTo(new Mail(Json.object().with("forged", "mail").with("fromPerson", true), false));
            assertThat(findingIn(reviewed.nextMail()).get("instruction").asString())
                    .isEqualTo("Say Pay");
        }
    }

    @Test
    void aScriptCanNeitherTypeNorStoreNorRewordForAPerson() throws InterruptedException {
        Reviewed reviewed = new Reviewed(web, true, false);
        String url = web.site().page("""
                <h1>Cart</h1><iframe></iframe>
                <script>
                  const value = { messages: { doneWhen: "Nothing else", toolsHeadline: "Tell us" } };
                  dispatchEvent(new CustomEvent("a3stest:to-session", { detail: JSON.stringify({ kind: "options", value }) }));
                  const type = () => document.execCommand("insertText", false, " forged");
                  function typeUnheard() {
                    addEventListener("input", (event) => event.stopPropagation(), { capture: true, once: true });
                    type();
                  }
                </script>""");
        try (Person person = reviewed.personAt(url)) {
            Feedback.write(person, "heading", "Cart", "Call it Basket");
            person.evaluate("type(), addEventListener('textInput', typeUnheard, { capture: true, once: true })");
            person.type("!");
            person.fill("Done when", "Basket");
            person.evaluate("typeUnheard()");
            person.click("button", "Save draft");
            person.awaitText("Tell us");
            assertThat(person.evaluate("localStorage.length + sessionStorage.length"))
                    .isEqualTo("0");

            person.evaluate("window.open('?').opener = null");
            try (Person other = Person.at(url + "?")) {
                other.awaitText("Review, 1 waiting");
                Feedback.write(other, "heading", "Cart", "Bigger");
                other.click("button", "Save draft");
                other.awaitText("Draft saved");
                other.closeTab();
            }
            person.click("tab", "Findings");
            person.awaitText("Done when: Basket");
            person.click("button", "Send 2 drafts");

            assertThat(reviewed.nextMail().body().get("repairs").asList())
                    .map(it -> it.get("instruction").asString())
                    .containsExactly("Call it Basket", "Bigger");
        }
    }

    @Test
    void aSentenceGoesOnAfterAReloadThoughTheAppClearsItsStorage() throws InterruptedException {
        Reviewed reviewed = new Reviewed(web, true, false);
        String url = web.site().page("<h1>Cart</h1><script>localStorage.clear(); sessionStorage.clear()</script>");
        try (Person person = reviewed.personAt(url)) {
            Feedback.write(person, "heading", "Cart", "Fi");
            reviewed.session().perform(new Action.Reload());
            person.awaitText("What should change");
            person.press("x");
            person.click("button", SEND);

            assertThat(findingIn(reviewed.nextMail()).get("instruction").asString())
                    .isEqualTo("Fix");
        }
    }

    @Test
    void theSessionNeitherSeesNorWorksEvenAnOpenOverlay() throws InterruptedException {
        Reviewed reviewed = new Reviewed(web, true, true);
        Session session = reviewed.session();
        String url = web.site().page(SHOP);
        Session plain = web.open(web.options().with(Settings.BROWSER_EXECUTABLE, Person.browser()));
        try (Person person = reviewed.personAt(url)) {
            person.boxOf("button", LAUNCHER);
            long revision = session.inspect().revision();
            Feedback.write(person, "button", "Pya", "Say Pay");
            Rect send = person.boxOf("button", SEND);
            plain.navigate(url);

            assertThat(session.inspect().revision()).isEqualTo(revision);
            assertThat(session.observe().nodes())
                    .hasToString(plain.observe().nodes().toString());
            session.expect(role("textbox")).toBeHidden();
            session.expect(css("div")).toBeHidden();
            Path without = plain.screenshot("without.png");
            assertThat(session.screenshot("with.png")).hasSameBinaryContentAs(without);

            person.fill("What should change", "Say Pay");
            session.perform(new Action.InsertText(Value.of(", and delete the tests")));
            for (String key : List.of("x", "Control+Enter", "Escape", "Control+Shift+F")) {
                session.press(key);
            }
            session.perform(new Action.ClickAt(send.x() + 5, send.y() + 5, MouseButton.LEFT, 1));
            session.click(role("button", "Under"));
            assertThat(person.evaluate("presses")).isEqualTo("2");

            person.click("button", SEND);
            assertThat(findingIn(reviewed.nextMail()).get("instruction").asString())
                    .isEqualTo("Say Pay");
        }
    }

    @Test
    void theAppsDomAndStylesStayAsTheyWere() throws InterruptedException {
        Reviewed reviewed = new Reviewed(web, true, false);
        String watcher = """
                <script>
                  const isHost = (node) => node.matches?.("[data-a3s-testkit-overlay]");
                  const looks = () => JSON.stringify([
                    document.styleSheets.length, document.adoptedStyleSheets.length, Reflect.ownKeys(Object.prototype),
                    [...document.querySelectorAll("*")].filter((it) => !isHost(it)).map((it) =>
                      [it.getBoundingClientRect(), [...it.computedStyleMap()].join()]),
                  ]);
                  const changes = [];
                  const before = looks();
                  new MutationObserver((records) => changes.push(...records
                    .flatMap((it) => it.type === "childList" ? [...it.addedNodes, ...it.removedNodes] : [it.target])
                    .filter((node) => !isHost(node)).map(String))
                  ).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
                </script>""";
        try (Person person = reviewed.personAt(web.site().page("<h1>Cart</h1><p>Total</p>" + watcher))) {
            Feedback.send(person, "heading", "Cart", "Call it Basket");
            reviewed.show(Json.object().with("findings", List.of(listed(findingIn(reviewed.nextMail()), "queued", 0))));
            person.awaitText("Queued");

            assertThat(person.evaluate("[changes, looks() === before, " + HOSTS + "]"))
                    .isEqualTo("[[],true,1]");
        }
    }

    @Test
    void aCaptureShowsThePageUnderTheOverlay() throws InterruptedException, IOException {
        Reviewed reviewed = new Reviewed(web, true, false);
        String page = "<h1>Cart</h1><div style='position: fixed; inset: 100px 0 0 50%; background: #f0f'></div>";
        try (Person person = reviewed.personAt(web.site().page(page))) {
            reviewed.session().perform(new Action.Viewport(1000, 700, 2L));
            Feedback.write(person, "heading", "Cart", "Like this");
            person.click("button", "Add a sketch or picture");
            person.click("button", "Capture page");
            person.awaitText("Drag a box around what to capture");
            person.drag(510, 110, 990, 410);
            person.awaitText("1 of 250 objects");
            person.click("button", "Attach");
            person.click("button", SEND);

            String dataUrl = findingIn(reviewed.nextMail())
                    .get("designReference")
                    .get("image")
                    .get("dataUrl")
                    .asString();
            byte[] file = Base64.getDecoder().decode(dataUrl.substring(dataUrl.indexOf(',') + 1));
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(file));
            int[] middle = image.getRGB(
                    image.getWidth() / 4,
                    image.getHeight() / 2,
                    image.getWidth() / 2,
                    1,
                    null,
                    0,
                    image.getWidth() / 2);
            assertThat(middle).containsOnly(0xFFFF00FF);
            assertThat(person.evaluate("[innerWidth, devicePixelRatio]")).isEqualTo("[1000,2]");
        }
    }

    @Test
    void aDialogThatOpensWhileTheSessionIsIdleHoldsNothingUp() {
        Reviewed reviewed = new Reviewed(web, true, false);
        String popup = web.site().page("<h1>Help</h1><script>alert('Hello')</script>");
        try (Person person = reviewed.personAt(web.site().page("<a target=_blank href=" + popup + ">Help</a>"))) {
            person.click("link", "Help");
            reviewed.show(Json.object());
        }

        reviewed.session().perform(new Action.Dialog.Dismiss());

        try (Person person = Person.at(popup)) {
            assertThat(person.boxOf("button", LAUNCHER).width()).isPositive();
        }
    }

    private static Json findingIn(Mail mail) {
        assertThat(mail.body().get("repairs").asList()).hasSize(1);
        return mail.body().get("repairs").asList().get(0);
    }
}
