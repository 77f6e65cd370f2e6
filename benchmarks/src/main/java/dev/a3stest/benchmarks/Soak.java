package dev.a3stest.benchmarks;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.a3stest.failure.Failure;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.run.Runner;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.testing.Site;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Runs many scenarios whose right verdicts are known, two at a time, and prints what the process holds after each
 * tenth of them. It exits with 1 if a verdict is wrong.
 */
public final class Soak {
    private static final int ROUNDS = 10;
    private static final String PAGE = """
            <label>Name <input id=name></label><button id=save>Save</button><p role=status></p>
            <script>save.onclick = async () => {
              await fetch('/save');
              document.querySelector('p').textContent = 'Saved ' + document.querySelector('input').value;
            }</script>""";

    /** The last steps of a scenario, with the code that they must end in. One in five must fail. */
    private static final List<Case> CASES = List.of(
            new Case("expect \"e\" { target = role(\"status\") rendered_text = \"Saved Ada\" }", "passed"),
            new Case("expect \"e\" { text = \"Saved Ada\" stable_for_ms = 50 }", "passed"),
            new Case("watch \"w\" { mode = \"never\" text = \"Error\" } reload \"r\" { }", "passed"),
            new Case("expect \"e\" { hidden = role(\"alert\") } screenshot \"p\" { path = \"page.png\" }", "passed"),
            new Case(
                    "expect \"e\" { target = role(\"status\") rendered_text = \"Saved Bob\" within_ms = 0 }",
                    "test.assert.rendered_text"));

    private Soak() {}

    public static void main(String[] arguments) {
        int perRound = Math.max(1, (arguments.length == 0 ? 1000 : Integer.parseInt(arguments[0])) / ROUNDS);
        long wrong = 0;
        try (Site site = new Site()) {
            site.serve("/save", "text/plain", "ok");
            SessionOptions options = SessionOptions.defaults()
                    .withBaseUrl(site.page(PAGE))
                    .with(Settings.RUNS_DIRECTORY, Path.of("target", "soak"));
            Runner runner = Runner.of(options).withMaxParallelScenarios(2);
            System.out.println("scenarios  wrong  heap MB  threads  open files  child processes  their MB");
            for (int round = 1; round <= ROUNDS; round++) {
                List<ScenarioResult> results = runner.run(suite(perRound)).scenarios();
                wrong += IntStream.range(0, perRound)
                        .filter(i -> !isRight(results.get(i), caseAt(i)))
                        .count();
                report(round * perRound, wrong);
            }
        } finally {
            Drivers.installed().releaseIdleResources();
        }
        System.exit(wrong == 0 ? 0 : 1);
    }

    private static Suite suite(int scenarios) {
        return SuiteLoader.defaults()
                .parse(
                        "soak.acl",
                        IntStream.range(0, scenarios)
                                .mapToObj(i -> """
                        scenario "s%d" {
                          surface = "web"
                          navigate "open" { url = "" }
                          fill "name" { target = label("Name") value = "Ada" }
                          click "save" { target = role("button", "Save") }
                          wait "saved" { text = "Saved" }
                          %s
                        }
                        """.formatted(i, caseAt(i).steps()))
                                .collect(Collectors.joining("", "suite \"Soak\" {\n", "}")));
    }

    private static Case caseAt(int position) {
        return CASES.get(position % CASES.size());
    }

    private static boolean isRight(ScenarioResult result, Case expected) {
        String codes = result.failures().stream().map(Failure::code).collect(Collectors.joining(" "));
        boolean right = expected.ending().equals(result.status() == Status.PASSED ? "passed" : codes);
        if (!right) {
            System.out.println(
                    result.test().id() + " should be " + expected.ending() + ", and had " + result.failures());
        }
        return right;
    }

    private static void report(int done, long wrong) {
        ManagementFactory.getMemoryMXBean().gc();
        List<ProcessHandle> children = ProcessHandle.current().descendants().toList();
        System.out.printf(
                "%9d  %5d  %7.1f  %7d  %10d  %15d  %8d%n",
                done,
                wrong,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6,
                ManagementFactory.getThreadMXBean().getThreadCount(),
                openFiles(),
                children.size(),
                children.stream().mapToLong(Soak::privateKilobytes).sum() / 1024);
    }

    private static long openFiles() {
        return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                ? unix.getOpenFileDescriptorCount()
                : 0;
    }

    /** Zero where the system does not say. */
    private static long privateKilobytes(ProcessHandle process) {
        try {
            Matcher line = Pattern.compile("RssAnon:\\s*([0-9]+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return line.find() ? Long.parseLong(line.group(1)) : 0;
        } catch (IOException goneOrNotLinux) {
            return 0;
        }
    }

    private record Case(String steps, String ending) {}
}
