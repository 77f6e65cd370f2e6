package dev.a3stest.distributed.internal.dispatch;

import dev.a3stest.distributed.internal.job.Job;
import dev.a3stest.distributed.internal.job.PackedResult;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.distributed.internal.store.StoredFile;
import dev.a3stest.distributed.internal.temporal.RunInputs;
import dev.a3stest.internal.run.RunLog;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Brings checked results out of the store, and their evidence into the folders that a local run would use. */
public final class Collector {
    private final Blobs blobs;
    private final RunInputs inputs;
    private final Map<String, Place> places = new HashMap<>();
    private final Queue<StoredFile> evidence = new ConcurrentLinkedQueue<>();

    public Collector(Blobs blobs, RunInputs inputs, Suite suite, RunLog log) {
        this.blobs = blobs;
        this.inputs = inputs;
        for (Scenario scenario : suite.scenarios()) {
            places.put(scenario.id(), new Place(TestCase.of(suite, scenario), scenario, log.folderFor(scenario.id())));
        }
    }

    /** Every file that has been archived, by its path from the run's folder. */
    public List<StoredFile> evidence() {
        return List.copyOf(evidence);
    }

    /** Thread-safe. */
    ScenarioResult fetch(String scenarioId, Blob stored) {
        Place place = Objects.requireNonNull(places.get(scenarioId), scenarioId);
        Job job = new Job(inputs.runId(), inputs.bundle(), scenarioId);
        PackedResult.Fetched fetched =
                PackedResult.fetch(blobs, stored, job, place.test(), place.scenario(), place.folder());
        for (StoredFile file : fetched.files()) {
            evidence.add(
                    new StoredFile(place.folder().getFileName() + "/" + file.path(), file.blob(), file.mediaType()));
        }
        return fetched.result();
    }

    private record Place(TestCase test, Scenario scenario, Path folder) {}
}
