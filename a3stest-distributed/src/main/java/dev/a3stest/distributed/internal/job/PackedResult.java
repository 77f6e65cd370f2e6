package dev.a3stest.distributed.internal.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.distributed.internal.store.StoredFile;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Shorten;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.codec.Nesting;
import dev.a3stest.internal.codec.StoredFormat;
import dev.a3stest.json.Json;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.TestCase;
import dev.a3stest.suite.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A job's result as one blob, which names the blobs of its evidence. The coordinator takes none of it on trust. */
public final class PackedResult {
    private static final StoredFormat FORMAT = StoredFormat.named("format", "a3stest.job-result/1");
    private static final int MAX_BYTES = 64 << 20;
    private static final int MAX_FILES = 4096;
    private static final int MAX_DEPTH = 512;

    private final Job job;
    private final Path folder;

    /** A result, and its files by their paths from the folder in which they were archived. */
    public record Fetched(ScenarioResult result, List<StoredFile> files) {}

    private PackedResult(Job job, Path folder) {
        this.job = job;
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** Stores the files that the result names, and no others. One that is gone is left out, and so cannot pass. */
    static Blob pack(Blobs blobs, Job job, ScenarioResult result, Places places) {
        ResultWriter writer = new ResultWriter(places.evidence());
        PackedResult packed = new PackedResult(job, places.evidence());
        Map<String, Json> files = new LinkedHashMap<>();
        for (Evidence evidence : result.evidence()) {
            String path = writer.pathOf(evidence.path());
            Path file = packed.locate(path);
            if (!files.containsKey(path)
                    && files.size() < MAX_FILES
                    && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                files.put(path, blobs.put(file).toJson().with("media_type", evidence.mediaType()));
            }
        }
        Json json = headerOf(job, result.test())
                .with("places", places)
                .with("files", files)
                .with("result", writer.scenario(result));
        return blobs.put(json.toString().getBytes(UTF_8));
    }

    /**
     * Checks a result against its job and scenario, and archives its evidence in the folder.
     *
     * @throws A3sException {@code test.distributed.report_invalid}, unless the store or the folder is at fault
     */
    public static Fetched fetch(Blobs blobs, Blob blob, Job job, TestCase expected, Scenario scenario, Path folder) {
        PackedResult packed = new PackedResult(job, folder);
        try {
            Fetched fetched = packed.read(packed.parse(blobs, blob), expected, scenario);
            packed.archive(blobs, fetched.files());
            return fetched;
        } catch (A3sException e) {
            throw e.failure().code().startsWith("test.distributed.blob_")
                    ? packed.invalid("is not in the store as it was written: " + e.failure())
                    : e;
        }
    }

    private static Json.Obj headerOf(Job job, TestCase test) {
        return FORMAT.begin()
                .with("run_id", job.runId())
                .with("bundle", job.bundle().sha256())
                .with("suite", test.suite())
                .with("scenario_id", test.id())
                .with("surface", test.surface());
    }

    private Json parse(Blobs blobs, Blob blob) {
        if (blob.bytes() > MAX_BYTES) {
            throw invalid("is larger than " + (MAX_BYTES >> 20) + " MiB");
        }
        byte[] bytes = blobs.read(blob);
        try {
            Json json = JsonParser.parse(new String(bytes, UTF_8));
            if (Nesting.isDeeperThan(MAX_DEPTH, json)) {
                throw invalid("is nested too deeply");
            }
            return json;
        } catch (IllegalArgumentException e) {
            throw malformed(e);
        }
    }

    private Fetched read(Json json, TestCase expected, Scenario scenario) {
        if (!FORMAT.admits(json, subject())) {
            throw invalid("does not have the format " + FORMAT.value());
        }
        headerOf(job, expected).fields().forEach((name, wanted) -> {
            if (!json.get(name).equals(wanted)) {

                throw invalid("has the " + name + " " + brief(json.get(name)) + ", not " + wanted);
            }
        });
        Fetched fetched;
        try {
            ResultReader reader = new ResultReader(
                    expected,
                    this::locate,
                    Places.relocation(json.get("places"), scenario.location().source(), folder));
            fetched = new Fetched(reader.scenario(json.get("result")), filesOf(json.get("files")));
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw malformed(e);
        }
        Contradictions.in(fetched.result(), scenario).ifPresent(problem -> {
            throw invalid(problem);
        });
        requireEvidence(fetched);
        return fetched;
    }

    private List<StoredFile> filesOf(Json json) {
        if (json.asObject().fields().size() > MAX_FILES) {
            throw invalid("has more than " + MAX_FILES + " files");
        }
        List<StoredFile> files = new ArrayList<>();
        json.asObject().fields().forEach((path, file) -> {
            if (!path.equals(ArtifactPaths.shortest(path))) {
                throw invalid("lists the file " + brief(path) + " by a path that is not in its shortest form");
            }
            files.add(new StoredFile(
                    path, Blob.fromJson(file), file.get("media_type").asString()));
        });
        return List.copyOf(files);
    }

    private void requireEvidence(Fetched fetched) {
        List<Path> stored =
                fetched.files().stream().map(it -> locate(it.path())).toList();
        List<Path> named =
                fetched.result().evidence().stream().map(Evidence::path).toList();
        if (!Set.copyOf(named).containsAll(stored)) {
            throw invalid("has a file that is not its evidence");
        } else if (fetched.result().status() == Status.PASSED
                && !Set.copyOf(stored).containsAll(named)) {
            throw invalid("passed, and lacks some of its evidence");
        }
    }

    private void archive(Blobs blobs, List<StoredFile> files) {
        for (StoredFile stored : files) {
            Path file = locate(stored.path());
            try {
                Files.createDirectories(file.getParent());
            } catch (IOException e) {
                throw Disk.unwritable(file, e);
            }
            blobs.copy(stored.blob(), file);
        }
    }

    private Path locate(String path) {
        return ArtifactPaths.inside(folder, path, problem -> invalid("has a file " + brief(path) + " that " + problem));
    }

    private A3sException malformed(RuntimeException cause) {
        return invalid("cannot be read: " + brief(String.valueOf(cause.getMessage())));
    }

    private A3sException invalid(String problem) {
        return Failure.of("test.distributed.report_invalid", Owner.RUN, subject() + " " + problem)
                .exception();
    }

    private String subject() {
        return "The worker's result for the scenario " + Json.of(job.scenarioId());
    }

    private static String brief(Object given) {
        return Shorten.after(200, Json.of(given).toString(), "...");
    }
}
