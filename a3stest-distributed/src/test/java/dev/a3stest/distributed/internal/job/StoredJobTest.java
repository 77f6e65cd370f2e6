package dev.a3stest.distributed.internal.job;

import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.internal.bundle.Bundle;
import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.distributed.internal.temporal.Terms;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import dev.a3stest.testing.Samples;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a coordinator and a worker leave for each other in the store. */
class StoredJobTest {
    @TempDir
    Path folder;

    private Blobs blobs;

    @BeforeEach
    void openAStore() {
        blobs = Store.open(folder.resolve("store").toString(), Map.of()).blobsOf("run");
    }

    @Test
    void theBundleUnpacksAndItsResultIsFetched() {
        PackedResult.Fetched fetched = fetch(Samples.text("job-result.json"));

        assertThat(folder.resolve("inputs/data/users.csv")).hasContent("name\nAda");
        assertThat(fetched.result().status()).isEqualTo(Status.FAILED);
        assertThat(fetched.result().steps()).map(StepResult::id).containsExactly("shot", "total");
        assertThat(fetched.result().failures().get(0).actual()).contains("20.00");
        assertThat(folder.resolve("archive/deep/shot.png")).hasContent("picture");
    }

    @Test
    void theTermsPinAWorker() {
        assertThat(Terms.read(Samples.text("terms.json").getBytes(UTF_8)))
                .isEqualTo(new Terms(List.of(new Pin("linux-1", "sha256:" + "a".repeat(64), null, null, 2)), 500));
    }

    @Test
    void aNewerBundleOrResultIsRefusedAsSuch() {
        Blob bundle = put(Samples.text("bundle.archive").replace("a3stest.bundle/1", "a3stest.bundle/2"));
        String result = Samples.text("job-result.json").replace("job-result/1", "job-result/2");

        assertThat(failureOf(() -> Bundle.unpack(blobs, bundle, folder.resolve("inputs")))
                        .code())
                .isEqualTo("test.run.version_unsupported");
        assertThat(failureOf(() -> fetch(result)).code()).isEqualTo("test.run.version_unsupported");
    }

    private PackedResult.Fetched fetch(String result) {
        Job job = new Job("run", put(Samples.text("bundle.archive")), "one");
        Suite suite =
                Bundle.unpack(blobs, job.bundle(), folder.resolve("inputs")).suite();
        Scenario scenario = suite.scenarios().get(0);
        put("picture");
        return PackedResult.fetch(
                blobs, put(result), job, TestCase.of(suite, scenario), scenario, folder.resolve("archive"));
    }

    private Blob put(String text) {
        return blobs.put(text.getBytes(UTF_8));
    }
}
