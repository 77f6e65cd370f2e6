package dev.a3stest.benchmarks.comparison;

import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.testing.Site;
import dev.a3stest.web.internal.install.BrowserFinder;
import dev.a3stest.web.internal.install.Host;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The work behind each ratio. Every tool gets the browser that a3stest would choose. */
final class Contests {
    private static final String OURS = "a3stest";
    private static final String PLAYWRIGHT = "Playwright";
    private static final String SELENIUM = "Selenium";
    private static final String BARE_JVM = "a bare JVM";

    private static final int SUITE_SIZE = 50;
    private static final List<String> PLAYWRIGHT_JARS =
            List.of("playwright", "driver", "driver-bundle", "gson", "opentest4j");
    private static final List<String> OUR_JARS = Stream.concat(
                    PLAYWRIGHT_JARS.stream(),
                    Stream.of("a3stest-(api|core|web)", "jackson-(core|databind|annotations)"))
            .toList();

    private final Path browser = new BrowserFinder(Host.current()).choose(SessionOptions.defaults());
    private final String todos;
    private final String orders;
    private final Path scratch;
    private final Scoreboard board;

    Contests(Site site, Path scratch, Scoreboard board) {
        this.todos = site.page(Scenarios.todosPage());
        this.orders = site.page(Scenarios.ordersPage());
        this.scratch = scratch;
        this.board = board;
    }

    Path browser() {
        return browser;
    }

    void warm() {
        Path chromedriver = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "chromedriver"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Selenium needs chromedriver: run scripts/setup --bench"));
        try (Tool ours = ours();
                Tool playwright = new PlaywrightTool(browser);
                Tool selenium = new SeleniumTool(browser, chromedriver);
                Tool.Tab ourTab = ours.open();
                Tool.Tab playwrightTab = playwright.open();
                Tool.Tab seleniumTab = selenium.open()) {
            Race.Result result = new Race()
                    .with(OURS, () -> Scenarios.addTodos(ourTab, todos))
                    .with(PLAYWRIGHT, () -> Scenarios.addTodos(playwrightTab, todos))
                    .with(SELENIUM, () -> Scenarios.addTodos(seleniumTab, todos))
                    .run(5, 15);
            record(Goal.WARM_VS_PLAYWRIGHT, result, PLAYWRIGHT);
            record(Goal.WARM_VS_SELENIUM, result, SELENIUM);
        }
    }

    void suite() {
        try (Tool ours = ours();
                Tool playwright = new PlaywrightTool(browser)) {
            // Launching is the cold start's, and a few scenarios warm a tool up as well as fifty.
            Stream.of(ours, playwright).forEach(tool -> runSuite(tool, 5));
            Race.Result result = new Race()
                    .with(OURS, () -> runSuite(ours, SUITE_SIZE))
                    .with(PLAYWRIGHT, () -> runSuite(playwright, SUITE_SIZE))
                    .run(0, 3);
            record(Goal.SUITE_VS_PLAYWRIGHT, result, PLAYWRIGHT);
        }
    }

    void large() {
        onOrders((ours, playwright) -> record(
                Goal.LARGE_VS_PLAYWRIGHT,
                new Race()
                        .with(OURS, () -> Scenarios.editOrders(ours))
                        .with(PLAYWRIGHT, () -> Scenarios.editOrders(playwright))
                        .run(1, 3),
                PLAYWRIGHT));
    }

    void observe() {
        onOrders((ours, playwright) -> {
            int ourLength = ours.describe().length();
            int theirLength = playwright.describe().length();
            Race.Result result = new Race()
                    .with(OURS, ours::describe)
                    .with(PLAYWRIGHT, playwright::describe)
                    .run(0, 3);
            record(Goal.OBSERVE_VS_PLAYWRIGHT, result, PLAYWRIGHT);
            board.remark("An observation is bounded (%,d characters), and ariaSnapshot is not (%,d)."
                    .formatted(ourLength, theirLength));
        });
    }

    void cold() {
        List<String> ours = Programs.java(FirstVerdict.WithA3sTest.class, OUR_JARS, todos);
        List<String> playwright =
                Programs.java(FirstVerdict.WithPlaywright.class, PLAYWRIGHT_JARS, todos, browser.toString());
        Race.Result result = new Race()
                .withTimed(OURS, () -> Programs.run(ours, scratch).toFirstLine())
                .withTimed(PLAYWRIGHT, () -> Programs.run(playwright, scratch).toFirstLine())
                .run(1, 7);
        record(Goal.COLD_VS_PLAYWRIGHT, result, PLAYWRIGHT);
    }

    void cli() {
        List<String> bare = Programs.java(FirstVerdict.WithNothing.class, List.of());
        agent("start", todos, "--goal", "Add a todo", "--success", "It is listed");
        try {
            Race.Result result = new Race()
                    .withTimed(OURS, () -> agent("observe").toExit())
                    .withTimed(BARE_JVM, () -> Programs.run(bare, scratch).toExit())
                    .run(5, 21);
            record(Goal.CLI_VS_BARE_JVM, result, BARE_JVM);
        } finally {
            agent("abort");
        }
    }

    private Programs.Timed agent(String... arguments) {
        Stream<String> command = Stream.of(System.getProperty("a3stest.command"), "agent");
        return Programs.run(
                Stream.of(command, Stream.of(arguments), Stream.of("--session", "bench"))
                        .flatMap(it -> it)
                        .toList(),
                scratch);
    }

    private void runSuite(Tool tool, int scenarios) {
        for (int i = 0; i < scenarios; i++) {
            try (Tool.Tab tab = tool.open()) {
                Scenarios.addTodos(tab, todos);
            }
        }
    }

    private void onOrders(BiConsumer<Tool.SemanticTab, Tool.SemanticTab> contest) {
        try (A3sTestTool ours = ours();
                PlaywrightTool playwright = new PlaywrightTool(browser);
                Tool.SemanticTab ourTab = ours.open();
                Tool.SemanticTab playwrightTab = playwright.open()) {
            ourTab.navigate(orders);
            playwrightTab.navigate(orders);
            contest.accept(ourTab, playwrightTab);
        }
    }

    private A3sTestTool ours() {
        return new A3sTestTool(SessionOptions.defaults()
                .withCommandTimeout(Scenarios.PATIENCE)
                .with(Settings.IDLE_TIMEOUT, Scenarios.PATIENCE)
                .with(Settings.RUNS_DIRECTORY, scratch));
    }

    private void record(Goal goal, Race.Result result, String peer) {
        board.record(goal, result.of(OURS), result.of(peer));
    }
}
