package dev.a3stest.distributed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.a3stest.option.SessionOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualExamplesTest {
    private static final Path THIS_FILE = Path.of("src/test/java/dev/a3stest/distributed/ManualExamplesTest.java");

    @ParameterizedTest
    @ValueSource(strings = "distributed.md")
    void everyConfigIsAdmitted(String page, @TempDir Path folder) throws IOException {
        assertThat(fenced(page, "acl")).isNotEmpty().allSatisfy(example -> {
            DistributedConfig config = DistributedConfig.load(Files.writeString(folder.resolve("run.acl"), example));
            assertThat(config.cluster().isPresent()).isEqualTo(example.contains("temporal"));
        });
    }

    @Test
    void eachJavaBlockIsInThisFile() throws IOException {
        String source = unspaced(Files.readString(THIS_FILE));

        assertThat(fenced("distributed.md", "java"))
                .isNotEmpty()
                .allSatisfy(block -> assertThat(source).contains(unspaced(block)));
    }

    /** Only compiled, since it needs an application on port 8080. {@link CoordinatorTest} makes the same calls. */
    static void onOneMachine() {
        try (LocalCluster local = LocalCluster.start(Path.of("target/cluster"), System.getenv());
                Worker worker = Worker.builder(local.cluster())
                        .surfaces(Set.of("web"))
                        .options(SessionOptions.defaults().withBaseUrl("http://localhost:8080"))
                        .maxParallelScenarios(4)
                        .start()) {
            DistributedResult result = Coordinator.of(DistributedConfig.load(Path.of("shop.run.acl")))
                    .withCluster(local.cluster())
                    .run();
            assertEquals(DistributedResult.Status.PASSED, result.status());
        }
    }

    private static List<String> fenced(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(it -> it.group(1))
                .toList();
    }

    /** The formatter breaks lines elsewhere than a page does. */
    private static String unspaced(String code) {
        return code.replaceAll("\\s+", "");
    }
}
