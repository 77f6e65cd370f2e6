package dev.a3stest.web.internal.origin;

import static dev.a3stest.expect.Expectations.never;
import static dev.a3stest.expect.Expectations.once;
import static dev.a3stest.expect.Expectations.visible;
import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.testing.Failures.failureOf;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.failure.Failure;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.target.Target;
import dev.a3stest.testing.Site;
import dev.a3stest.text.Value;
import dev.a3stest.web.WebFixture;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Where the tabs of a confined session can be, and how they get back. */
class ConfinementTest {
    private static final String DENIED = "test.driver.web.navigation_origin_denied";
    private static final String LOST = "test.driver.web.session_origin_lost";
    private static final Target ALERT = role("alert");

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void opensNothingButItsOrigins(@TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("note.html"), "Private")
                .toUri()
                .toString();
        Session page = web.show(confined(), "<a href='" + file + "'>File</a>");
        String home = page.url();

        for (String url : List.of(
                file,
                "view-source:" + home,
                "data:text/html,Hi",
                "chrome://version",
                "javascript:document.write(1)",
                web.newSite().url("/"))) {
            assertThat(failureOf(() -> page.navigate(url)).code()).as(url).isEqualTo(DENIED);
            assertThat(failureOf(() -> page.perform(new Action.Tab.New(Value.of(url), null)))
                            .code())
                    .as(url)
                    .isEqualTo(DENIED);
        }
        assertThat(failureOf(() -> page.navigate("javascript:1")).message()).contains("never run as script");
        assertThat(failureOf(() -> page.navigate(file)).message()).contains("is not a valid http:// or https:// URL");
        page.click(role("link", "File"));

        assertThat(page.observe().text()).contains("link \"File\"");
        assertThat(page.url()).isEqualTo(home);
    }

    @Test
    void aTabThatHasLeftIsToldTheWayBack() {
        Site other = web.newSite();
        Session page = web.show(
                confined(), """
                <a href="%s">Plain</a> <a href="%s">Secure</a> <a href=about:blank>Blank</a>
                """.formatted(other.url("/"), other.url("/").replace("http", "https")));
        String home = page.url();

        for (String link : List.of("Plain", "Secure", "Blank")) {
            page.click(role("link", link));
            Failure failure = failureOf(page::observe);
            assertThat(failure.code()).as(failure.message()).isEqualTo(link.equals("Blank") ? LOST : DENIED);
            assertThat(failure.message()).contains("`back`", "`navigate`");
            assertNothingWorks(page, failure.code());
            assertThat(failureOf(page::url).code()).isEqualTo(failure.code());
            page.perform(new Action.GetLogs(false, 5));
            page.screenshot(link + ".png");
            page.back();
            assertThat(page.observe().text()).contains("Plain");
        }
        page.click(role("link", "Plain"));
        assertThat(failureOf(page::observe).code()).isEqualTo(DENIED);
        page.navigate(home);

        assertThat(page.observe().text()).contains("Plain");
        assertThat(other.requests()).isEmpty();
    }

    @Test
    void aWatchFailsIfItsTabWasEverOutside() {
        String home = web.site().page("<a href='" + web.newSite().url("/") + "'>Leave</a>");
        Session page = web.open(confined());
        page.watch(never(visible(ALERT)), () -> page.navigate(home));

        Failure failure = failureOf(() -> page.watch(never(visible(ALERT)), () -> {
            page.click(role("link"));
            failureOf(page::observe);
            page.back();
        }));

        assertThat(failure.code()).isEqualTo(DENIED);
    }

    @Test
    void nothingPassesInAFrameThatHasLeft() {
        Session page =
                web.show(confined(), "<iframe srcdoc='<a href=" + web.newSite().url("/") + ">Leave</a>'></iframe>");
        page.enterFrame(css("iframe"));
        page.click(role("link"));

        assertThat(failureOf(page::observe).message()).contains("Select the main frame");
        assertNothingWorks(page, DENIED);

        page.enterMainFrame();
        page.expect(ALERT).toBeHidden();
    }

    @Test
    void aBlankTabMayBeWatchedAfterALoginIsLoaded(@TempDir Path logins) {
        SessionOptions options = confined().with(Settings.STATE_DIRECTORY, logins);
        String home = web.site().page("<script>localStorage.user = 'Ada'</script><h1>Cart</h1>");
        try (Session first = web.open(options)) {
            first.navigate(home);
            first.saveStorageState("ada.json");
        }
        Session page = web.open(options);
        page.loadStorageState("ada.json");

        page.watch(once(visible(role("heading"))), () -> page.navigate(home));
    }

    @Test
    void anAllowedDomainServesPagesButHoldsNoTab() {
        Site other = web.newSite();
        String cdn = other.url("").replace("127.0.0.1", "localhost");
        other.serve("/lib.js", "text/javascript", "document.title = 'loaded'");
        other.page("/widget", "<button>Foreign</button>");
        web.site().handle("/bounce", exchange -> {
            exchange.getResponseHeaders().set("Location", cdn + "/redirected");
            Site.reply(exchange, 302, "text/plain", "");
        });
        Session page = web.show(confined().with(Settings.ALLOWED_DOMAINS, List.of("localhost")), """
                <script src=CDN/lib.js></script><iframe title=Widget src=CDN/widget></iframe><img src="%s">
                <a href=CDN/linked>Link</a> <a href=/bounce>Bounce</a> <a href=CDN/popup target=_blank>Popup</a>
                <iframe id=own srcdoc="<a href=CDN/widget>Stray</a>"></iframe>
                """.replace("CDN", cdn)
                .formatted(other.url("/by-address")));

        assertThat(page.title()).isEqualTo("loaded");
        assertThat(page.observe().text())
                .contains("iframe \"Widget\" [ref=e1] [denied]")
                .doesNotContain("Foreign");
        assertThat(failureOf(() -> page.enterFrame(role("iframe", "Widget"))).code())
                .isEqualTo(DENIED);
        page.enterFrame(css("#own"));
        page.click(role("link", "Stray"));
        assertThat(failureOf(page::observe).code()).isEqualTo(DENIED);
        page.enterMainFrame();
        assertThat(failureOf(() -> page.navigate(cdn + "/typed")).code()).isEqualTo(DENIED);
        for (String link : List.of("Link", "Bounce")) {
            page.click(role("link", link));
            assertThat(failureOf(page::observe).code()).isEqualTo(DENIED);
            page.back();
        }
        page.click(role("link", "Popup"));
        page.switchTab("t2");
        assertThat(failureOf(page::observe).code()).isEqualTo(DENIED);

        assertThat(other.requests())
                .filteredOn(it -> !it.equals("/favicon.ico"))
                .containsOnly("/lib.js", "/widget");
    }

    @Test
    void aWildcardStandsForSubdomainsOnly() {
        OriginPolicy policy = new OriginPolicy(List.of("http://shop.test"), List.of("*.cdn.test"));

        assertThat(List.of("https://a.b.cdn.test:8443/x", "http://shop.test/")).noneMatch(policy::deniesLoading);
        assertThat(List.of("http://cdn.test/", "http://xcdn.test/")).allMatch(policy::deniesLoading);
    }

    @Test
    void webRtcSendsNoDatagram() throws IOException {
        try (DatagramSocket relay = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            String html = """
                    <script>
                      const iceServers = [{ urls: 'turn:127.0.0.1:%d?transport=udp', username: 'u', credential: 'c' }];
                      const call = new RTCPeerConnection({ iceServers, iceTransportPolicy: 'relay' });
                      call.onicegatheringstatechange = () => document.title = call.iceGatheringState;
                      call.createDataChannel('');
                      call.setLocalDescription();
                    </script>""".formatted(relay.getLocalPort());
            DatagramPacket packet = new DatagramPacket(new byte[1], 1);

            web.show(confined(), html).expectPage().toHaveTitle("complete");
            relay.setSoTimeout(1);
            assertThatThrownBy(() -> relay.receive(packet)).isInstanceOf(SocketTimeoutException.class);

            web.show(html);
            relay.setSoTimeout(20_000);
            relay.receive(packet);
        }
    }

    private static void assertNothingWorks(Session page, String code) {
        assertThat(List.<Runnable>of(
                        () -> page.expect(ALERT).toBeHidden(),
                        () -> page.expect(ALERT).stableFor(ofMillis(50)).toHaveCount(0),
                        () -> page.expectPage().toContainText("a3stest blocked"),
                        () -> page.expectPage().toHaveNoPageErrors(),
                        () -> page.waitForUrl("**"),
                        () -> page.waitFor(new Condition.NetworkIdle(ofMillis(50))),
                        () -> page.waitFor(new Condition.Settled(ofMillis(50))),
                        () -> page.watch(never(visible(ALERT)), () -> {}),
                        () -> page.perform(new Action.GetText(null)),
                        () -> page.extract(css("body"), "text"),
                        page::inspect,
                        () -> page.click(css("body")),
                        () -> page.clickAt(5, 5),
                        () -> page.press("Enter"),
                        () -> page.perform(new Action.Download(css("body"), Value.of("file")))))
                .allSatisfy(step -> assertThat(failureOf(step).code()).isEqualTo(code));
    }

    private SessionOptions confined() {
        return web.options().withAllowedOrigins(web.site().url(""));
    }
}
