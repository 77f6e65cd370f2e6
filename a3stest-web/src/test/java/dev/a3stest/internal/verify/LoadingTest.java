package dev.a3stest.internal.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.session.Explorer;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.testing.Site;
import dev.a3stest.web.WebDriverProvider;
import dev.a3stest.web.WebFixture;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LoadingTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    private Explorer browser;

    @BeforeEach
    void open() {
        browser = new Explorer(new WebDriverProvider(), web.options());
    }

    @AfterEach
    void close() {
        assertThat(browser.close()).isEmpty();
    }

    @Test
    void itOutlastsARestartAndLoadsAFragmentsPageAnew() {
        AtomicInteger loads = new AtomicInteger();
        String url = web.site().handle("/app", exchange -> {
            int load = loads.incrementAndGet();
            Site.reply(exchange, load == 1 ? 503 : 200, "text/html", "<h1>Load " + load + "</h1>");
        });

        new Loading(browser, url + "#cart", web.options()).load();
        assertThat(text()).isEqualTo("Load 2");
        new Loading(browser, url + "#cart", web.options()).load();
        assertThat(text()).isEqualTo("Load 3");
    }

    @Test
    void aPageThatNeverBecomesReadyIsNoVerdict() throws IOException {
        try (var kit = getClass().getResourceAsStream("/META-INF/resources/a3stest/testkit.js")) {
            web.site().serve("/kit.js", "text/javascript", new String(kit.readAllBytes(), UTF_8));
        }
        String url = web.site().page("""
                <script src=/kit.js></script>
                <script>a3sTestKit.installTestKit({ enabled: true, page: { id: "a" }, ready: () => false })</script>""");
        SessionOptions impatient = web.options().with(Settings.NAVIGATION_TIMEOUT, Duration.ofMillis(1));

        assertThatThrownBy(() -> new Loading(browser, url, impatient).load())
                .isInstanceOfSatisfying(A3sException.class, e -> {
                    assertThat(e.failure().code()).isEqualTo("test.session.repair_verify_not_ready");
                    assertThat(e.failure().message()).contains("says that it is not ready");
                    assertThat(e.failure().isRetryable()).isTrue();
                });
    }

    private String text() {
        return browser.glance(Page::read).shown().get(0).text();
    }
}
