package dev.a3stest.web.internal.pool;

import static dev.a3stest.target.Targets.label;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.a3stest.Session;
import dev.a3stest.web.WebFixture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpareContextTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void theNextTabStartsWhileASessionWorksAndIsNoneOfItsTabs() {
        Session session = secondOfASuite();
        Page spare = session.borrow(BrowserContext.class, SpareContextTest::spareBeside);
        assertThat(session.tabs()).hasSize(1);
        session.close();

        assertThat(web.open().<Page, Page>borrow(Page.class, page -> page)).isSameAs(spare);
    }

    @ParameterizedTest
    @ValueSource(strings = {"crashed", "closed", "lost its context"})
    void aSpareTabThatCameToHarmIsNotHandedOut(String harm) {
        Session session = secondOfASuite();
        session.borrow(BrowserContext.class, own -> {
            Page spare = spareBeside(own);
            switch (harm) {
                case "crashed" -> crash(spare, own);
                case "closed" -> spare.close();
                default -> spare.context().close();
            }
            return null;
        });
        session.close();

        assertThat(web.show("<title>After</title>").title()).isEqualTo("After");
    }

    private Session secondOfASuite() {
        web.open().close();
        Session session = web.show("<input aria-label=Name>");
        session.fill(label("Name"), "Ada");
        session.press("Enter");
        return session;
    }

    private static void crash(Page tab, BrowserContext waiter) {
        AtomicBoolean crashed = new AtomicBoolean();
        tab.onCrash(it -> crashed.set(true));
        assertThat(catchThrowable(() -> tab.navigate("chrome://crash"))).isNotNull();
        waiter.waitForCondition(crashed::get);
    }

    private static Page spareBeside(BrowserContext own) {
        BrowserContext other = own.browser().contexts().stream()
                .filter(it -> !it.equals(own))
                .findFirst()
                .orElseThrow();
        own.waitForCondition(() -> !other.pages().isEmpty());
        return other.pages().get(0);
    }
}
