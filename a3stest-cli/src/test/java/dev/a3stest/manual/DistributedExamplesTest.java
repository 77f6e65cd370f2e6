package dev.a3stest.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.a3stest.distributed.Coordinator;
import dev.a3stest.distributed.DistributedConfig;
import dev.a3stest.distributed.DistributedResult;
import dev.a3stest.distributed.LocalCluster;
import dev.a3stest.distributed.Worker;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The manual's distributed run on one machine, with a real Temporal and a real browser. */
class DistributedExamplesTest {
    @RegisterExtension
    static final Shop SHOP = new Shop();

    /** The first config on the page. */
    static String config() {
        return Manual.blocks("acl").stream()
                .filter(it -> it.page().equals("docs/distributed.md"))
                .findFirst()
                .orElseThrow()
                .text();
    }

    @Test
    void onOneMachine(@TempDir Path folder) throws IOException {
        Tools.temporal();
        Files.writeString(folder.resolve("shop.run.acl"), config());
        Files.writeString(folder.resolve("checkout.acl"), Manual.read(Shop.RESOURCES + "checkout.acl"));

        try (LocalCluster local = LocalCluster.start(folder.resolve("target/cluster"), System.getenv());
                Worker worker = Worker.builder(local.cluster())
                        .surfaces(Set.of("web"))
                        .options(SessionOptions.defaults().withBaseUrl(SHOP.url()))
                        .maxParallelScenarios(4)
                        .start()) {
            DistributedResult result = Coordinator.of(DistributedConfig.load(folder.resolve("shop.run.acl")))
                    .withCluster(local.cluster())
                    .run();
            assertEquals(DistributedResult.Status.PASSED, result.status());
        }
    }
}
