package dev.a3stest.distributed.internal.job;

import static dev.a3stest.testing.TestFiles.write;

import dev.a3stest.distributed.internal.bundle.Bundle;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.run.RunListener;
import dev.a3stest.suite.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The coordinator's side of one job, over a real folder store. */
final class Bench {
    static final RunListener QUIET = new RunListener() {};

    final Path inputs;
    final Path archive;
    final Blobs blobs;
    final Bundle bundle;
    final Job job;

    /** The suite has one scenario, with these steps. Its files lie in the folder's {@code inputs}. */
    Bench(Path folder, String surface, String steps, String... additionalInputs) {
        inputs = folder.resolve("inputs");
        archive = folder.resolve("archive");
        blobs = Store.open(folder.resolve("store").toString(), Map.of()).blobsOf("run");
        write(
                inputs.resolve("tests/suite.acl"),
                "suite \"S\" {\nscenario \"one\" { surface = \"" + surface + "\"\n" + steps + "\n}\n}");
        bundle = Bundle.collect(inputs, "tests/suite.acl", List.of(additionalInputs));
        job = new Job("run", bundle.upload(blobs), "one");
    }

    ScenarioResult runOn(JobRunner runner) {
        return fetch(runner.run(job, blobs, QUIET)).result();
    }

    PackedResult.Fetched fetch(Blob result) {
        Scenario scenario = bundle.suite().scenarios().get(0);
        return PackedResult.fetch(blobs, result, job, TestCase.of(bundle.suite(), scenario), scenario, archive);
    }
}
