package dev.a3stest.benchmarks.comparison;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.Map;

/** Plain Playwright: one browser, a context for each test, locators by role and label, and web-first assertions. */
final class PlaywrightTool implements Tool {
    private final Playwright playwright;
    private final Browser browser;

    PlaywrightTool(Path executable) {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(executable));
    }

    @Override
    public SemanticTab open() {
        Page page = browser.newContext().newPage();
        page.setDefaultTimeout((double) Scenarios.PATIENCE.toMillis());
        PlaywrightAssertions.setDefaultAssertionTimeout((double) Scenarios.PATIENCE.toMillis());
        return new PageTab(page);
    }

    @Override
    public void close() {
        playwright.close();
    }

    private record PageTab(Page page) implements SemanticTab {
        @Override
        public void navigate(String url) {
            page.navigate(url);
        }

        @Override
        public void fillByLabel(String label, String value) {
            page.getByLabel(label).fill(value);
        }

        @Override
        public void fillTextbox(String name, String value) {
            named(AriaRole.TEXTBOX, name).fill(value);
        }

        @Override
        public void clickButton(String name) {
            named(AriaRole.BUTTON, name).click();
        }

        @Override
        public void expectStatus(String text) {
            assertThat(page.getByRole(AriaRole.STATUS)).hasText(text);
        }

        @Override
        public String describe() {
            return page.locator("body").ariaSnapshot();
        }

        @Override
        public void close() {
            page.context().close();
        }

        private Locator named(AriaRole role, String name) {
            return page.getByRole(
                    role, new Page.GetByRoleOptions().setName(name).setExact(true));
        }
    }
}
