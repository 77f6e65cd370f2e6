package dev.a3stest.distributed.internal.history;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.distributed.internal.format.Malformed;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The files under a history root: {@code runs/ID.json} and {@code reports/ID.json}. */
final class HistoryFiles {
    private static final String SUFFIX = ".json";
    // Four times the largest that a run can write.
    private static final int MAX_BYTES = 4 << 20;

    private final Path runs;
    private final Path reports;

    HistoryFiles(Path root) {
        this.runs = root.resolve("runs");
        this.reports = root.resolve("reports");
    }

    /** Makes the folders, and removes what a killed writer left half written. Only the lock's holder may. */
    void prepare() {
        for (Path folder : List.of(runs, reports)) {
            try {
                Files.createDirectories(folder);
                for (Path draft : list(folder, Disk.DRAFT_PREFIX + "*")) {
                    Files.deleteIfExists(draft);
                }
            } catch (IOException e) {
                throw Disk.unwritable(folder, e);
            }
        }
    }

    List<Path> runFiles() throws IOException {
        return Files.exists(runs) ? list(runs, "[!.]*" + SUFFIX) : List.of();
    }

    /** Throws {@link Malformed} unless the file is a whole record, of the run that it is named after. */
    RunRecord read(Path file) throws IOException {

        Json json;
        try {
            json = JsonParser.parse(Disk.readText(file, MAX_BYTES));
        } catch (IllegalArgumentException e) {
            throw new Malformed("it is not valid JSON");
        }
        Fields.requireProtocol(json, History.PROTOCOL);
        RunRecord run = RunRecord.fromJson(json.get("run"));
        if (!String.valueOf(file.getFileName()).equals(run.runId() + SUFFIX)) {
            throw new Malformed("it holds the run " + Wording.quote(run.runId()));
        }
        return run;
    }

    /** The record is written first and deleted last, so that a crash leaves no report that pruning cannot find. */
    Path write(String runId, Json report) {
        if (!Store.isRunId(runId)) {
            throw Failure.spec("identifier_invalid", Wording.quote(runId) + " is not the id of a run")
                    .exception();
        }
        Json stored = Json.object().with("protocol", History.PROTOCOL).with("run", report.get("history_record"));
        Disk.write(runs.resolve(runId + SUFFIX), stored + "\n");
        Disk.write(reportOf(runId), report.pretty() + "\n");
        return reportOf(runId);
    }

    void delete(String runId) throws IOException {
        Files.deleteIfExists(reportOf(runId));
        Files.deleteIfExists(runs.resolve(runId + SUFFIX));
    }

    Path reportOf(String runId) {
        return reports.resolve(runId + SUFFIX);
    }

    private static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(files::add);
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getMessage(), e);
        }
        Collections.sort(files);
        return files;
    }
}
