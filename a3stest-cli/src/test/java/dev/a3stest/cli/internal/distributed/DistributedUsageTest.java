package dev.a3stest.cli.internal.distributed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.cli.Invocation;
import dev.a3stest.cli.Launcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the distributed commands answer without a server. */
class DistributedUsageTest {
    private static final String CLUSTER = "temporal { address = \"127.0.0.1:9\" }\nstore { url = \"store\" }";

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            distributed run local/run.acl                                          | cluster_required | --local-workers
            distributed run team/run.acl --local-workers=2                         | usage            | names one
            distributed run team/run.acl --base-url=http://127.0.0.1:9             | usage            | --base-url is for workers
            distributed plan team/run.acl --allow-env=HOME                         | usage            | --allow-env is for workers
            distributed run local/run.acl --local-workers=0                        | usage            | from 1 to 64
            distributed run local/run.acl --local-workers=1                        | usage            | give the suite a base_url
            distributed run local/run.acl --local-workers=1 --tui-executable=sh    | usage            | there is none
            distributed run local/run.acl --local-workers=1 --base-url=http://127.0.0.1:9 --resume=r1 | run_not_found | "r1"
            worker serve --store=s --tui-executable=sh                             | usage            | TEMPORAL_ADDRESS
            worker serve --store=s --temporal=127.0.0.1:9                          | usage            | Name something to test
            worker serve --store=s --temporal=127.0.0.1:9 --surface=web            | usage            | --allow-origin
            worker serve --store=s --temporal=127.0.0.1:9 --tui-executable=sh --viewport=9x9 | usage  | serves only tui
            worker serve --store=s --temporal=127.0.0.1:9 --tui-executable=sh --allow-env=A=tulip | usage | takes a name
            worker inventory --max-parallel-scenarios=65                           | usage            | from 1 to 64
            worker inventory --gui-host-profile=desk.json                          | usage            | --gui-executable
            """)
    void isRefusedWithARemedy(String command, String code, String remedy) throws IOException {
        String web = "scenario \"home\" { surface = \"web\" navigate \"open\" { url = \"/\" } }";
        Runs.config(folder.resolve("local"), "", web);
        Runs.config(folder.resolve("team"), CLUSTER, web);

        Invocation refused = invoke(command);

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("." + code + "]", remedy).doesNotContain("tulip");
        assertThat(refused.out()).isEmpty();
    }

    @Test
    void theInventoryAlwaysHasTheTerminal() {
        Invocation inventory = invoke("worker inventory --compact --max-parallel-scenarios 3");

        assertThat(inventory.out()).hasLineCount(1);
        assertThat(inventory.json().get("protocol").asString()).isEqualTo("a3s.test.worker-capabilities/2");
        assertThat(inventory.json().get("max_parallel_scenarios").asInt()).isEqualTo(3);
        assertThat(inventory.json().get("surfaces").asList())
                .map(it -> it.get("surface").asString())
                .containsExactly("tui");
    }

    @Test
    void theSchemaNamesItsProtocol() {
        assertThat(invoke("distributed schema").json().get("protocol").asString())
                .isEqualTo("a3s.test.distributed-run/2");
    }

    @Test
    void theHelpListsThemWithoutTheJarsThatTheScriptLeavesOut() throws IOException {
        try (Launcher launcher = new Launcher(folder, folder.resolve("workspace"))) {
            assertThat(launcher.run("--help").out()).contains("distributed ", "worker ");
        }
    }

    private Invocation invoke(String command) {
        return Runs.invoke(folder, Map.of("TEMPORAL_ADDRESS", ""), false, (Object[]) command.split(" ", -1));
    }
}
