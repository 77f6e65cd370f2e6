package dev.a3stest.internal.run;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.artifact.RunFolder;
import dev.a3stest.internal.artifact.UniqueNames;
import dev.a3stest.internal.report.HtmlReport;
import dev.a3stest.internal.report.JUnitXml;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.spi.Clock;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Hands out the folders of one run, and writes its reports. Safe for parallel scenarios. */
public final class RunLog {
    private static final int MAX_NAME_LENGTH = 80;

    private final RunFolder folder;
    private final Instant started;
    private final long start;
    private final UniqueNames folders = new UniqueNames();

    public RunLog(SessionOptions options) {
        this(RunFolder.create(options), Instant.now());
    }

    /** For a run that may have been going for a while. */
    public RunLog(RunFolder folder, Instant started) {
        this.folder = folder;
        this.started = started.truncatedTo(ChronoUnit.MILLIS);
        this.start = Clock.SYSTEM.nanos() - Math.max(0, started.until(Instant.now(), ChronoUnit.NANOS));
    }

    /** A folder below the run's that nothing else has, also where file names ignore case. It is made on first use. */
    public synchronized Path folderFor(String... names) {
        String wanted = Arrays.stream(names).map(RunLog::fileName).collect(Collectors.joining("/"));
        return folder.path().resolve(folders.claim(wanted));
    }

    /** Where the HTML report is once the run has finished. */
    public Path htmlReport() {
        return folder.path().resolve("report.html");
    }

    /**
     * Writes the reports. If one fails the others are still written, and the result says so and holds every scenario.
     *
     * @param junitXml where to write JUnit XML as well, if anywhere
     */
    public RunResult finish(List<ScenarioResult> scenarios, @Nullable Path junitXml) {
        Path json = folder.path().resolve("report.json");
        // The largest comes last, so that it cannot take the room of the others.
        List<Report> reports = new ArrayList<>();
        reports.add(
                new Report(json, (run, file) -> Disk.write(file, run.toJson().pretty() + "\n")));
        if (junitXml != null) {
            reports.add(new Report(junitXml, JUnitXml::write));
        }
        Report html = new Report(htmlReport(), HtmlReport::write);
        reports.add(html);

        Duration duration = Clock.SYSTEM.since(start);
        RunResult result = new RunResult(folder.id(), scenarios, started, duration, json, html.file(), null);
        Map<Report, Failure> unwritten = new LinkedHashMap<>();
        reports.forEach(report -> report.write(result).ifPresent(failure -> unwritten.put(report, failure)));
        if (unwritten.isEmpty()) {
            return result;
        }
        Failure error = unwritten.values().stream()
                .reduce((first, next) -> first.withMessage(first.message() + "\n" + next.message()))
                .orElseThrow();
        Path page = unwritten.containsKey(html) ? null : html.file();
        RunResult failed = new RunResult(folder.id(), scenarios, started, duration, json, page, error);
        // A report that cannot be rewritten to tell of the error stays as it is, with every scenario.
        reports.stream().filter(report -> !unwritten.containsKey(report)).forEach(report -> report.write(failed));
        return failed;
    }

    private static String fileName(String name) {
        String plain = name.replaceAll("[^A-Za-z0-9_-]+", "-");
        return plain.substring(0, Math.min(plain.length(), MAX_NAME_LENGTH));
    }

    private record Report(Path file, BiConsumer<RunResult, Path> writer) {
        Optional<Failure> write(RunResult run) {
            try {
                writer.accept(run, file);
                return Optional.empty();
            } catch (A3sException e) {
                return Optional.of(e.failure());
            } catch (RuntimeException bug) {
                return Optional.of(Failure.run("internal_error", "Cannot write " + file + ": " + bug));
            }
        }
    }
}
