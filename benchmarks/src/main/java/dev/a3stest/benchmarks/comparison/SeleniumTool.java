package dev.a3stest.benchmarks.comparison;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Selenium, which has no locators by role or label: it finds elements by id, and its assertions are explicit waits. */
final class SeleniumTool implements Tool {
    private static final Map<String, String> IDS = Map.of("New todo", "todo", "Add", "add", "Clear", "clear");

    // It warns that it has no DevTools bindings for this browser, which these steps do not use.
    private static final Logger LOG = Logger.getLogger("org.openqa.selenium");

    private final Path browser;
    private final Path chromedriver;

    /** Both programs are named, so that Selenium Manager neither runs nor downloads anything. */
    SeleniumTool(Path browser, Path chromedriver) {
        this.browser = browser;
        this.chromedriver = chromedriver;
        LOG.setLevel(Level.SEVERE);
    }

    @Override
    public Tab open() {
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.toFile())
                .build();
        // The size and the missing sandbox are Playwright's defaults.
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser.toFile())
                .addArguments("--headless", "--no-sandbox", "--window-size=1280,720");
        return new DriverTab(new ChromeDriver(service, options));
    }

    /** Each tab has a browser of its own, and has ended it. */
    @Override
    public void close() {}

    private record DriverTab(WebDriver driver) implements Tab {
        @Override
        public void navigate(String url) {
            driver.get(url);
        }

        @Override
        public void fillByLabel(String label, String value) {
            WebElement field = find(label);
            field.clear();
            field.sendKeys(value);
        }

        @Override
        public void clickButton(String name) {
            find(name).click();
        }

        @Override
        public void expectStatus(String text) {
            new WebDriverWait(driver, Scenarios.PATIENCE).until(ExpectedConditions.textToBe(By.id("status"), text));
        }

        @Override
        public void close() {
            // Debian's browser is a script, and chromedriver ends only that, which leaves the browser itself running.
            List<ProcessHandle> started = ProcessHandle.current()
                    .children()
                    .filter(child -> child.info().command().orElse("").endsWith("chromedriver"))
                    .flatMap(ProcessHandle::descendants)
                    .toList();
            try {
                driver.quit();
            } finally {
                started.forEach(ProcessHandle::destroyForcibly);
            }
        }

        private WebElement find(String name) {
            return driver.findElement(By.id(requireNonNull(IDS.get(name), name)));
        }
    }
}
