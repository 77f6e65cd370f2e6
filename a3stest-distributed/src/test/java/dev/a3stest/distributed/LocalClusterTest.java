package dev.a3stest.distributed;

import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.testing.Processes;
import dev.a3stest.testing.Tools;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalClusterTest {
    @TempDir
    Path folder;

    @Test
    void aKilledJvmLeavesNoServerAndItsRunsGoOnInTheSameFolder() throws Exception {
        Tools.temporal();
        // What a first start that was cut short leaves.
        Files.createFile(Files.createDirectory(folder.resolve("temporal")).resolve("temporal.db"));
        Process owner = new ProcessBuilder(
                        Processes.java(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Holder.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        List<ProcessHandle> started;
        try {
            String address = owner.inputReader(UTF_8).readLine();
            assertThat(address).startsWith("127.0.0.1:");
            withClient(
                    address,
                    client -> client.newUntypedWorkflowStub(
                                    "Any",
                                    WorkflowOptions.newBuilder()
                                            .setWorkflowId("kept")
                                            .setTaskQueue("none")
                                            .build())
                            .start());
            assertThat(failureOf(() -> LocalCluster.start(folder, System.getenv()))
                            .code())
                    .isEqualTo("test.distributed.cluster_busy");
            started = owner.descendants().toList();
        } finally {
            owner.destroyForcibly().waitFor();
        }
        assertThat(started).isNotEmpty().allSatisfy(Processes::awaitEnd);

        ProcessHandle server;
        try (LocalCluster again = LocalCluster.start(folder, System.getenv())) {
            withClient(
                    again.cluster().address(),
                    client ->
                            assertThat(client.fetchHistory("kept").getEvents()).isNotEmpty());
            assertThat(again.cluster().storeUrl())
                    .isEqualTo(folder.resolve("store").toString());
            server = ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("temporal/pid"))))
                    .orElseThrow();
        }
        assertThat(Processes.isRunning(server)).isFalse();
    }

    @Test
    void withoutTemporalTheErrorGivesTheInstallCommand() {
        Map<String, String> env = Map.of("PATH", folder.toString(), "XDG_CACHE_HOME", folder.toString());

        assertThat(failureOf(() -> LocalCluster.start(folder, env)).toString())
                .startsWith("[test.distributed.temporal_missing]")
                .endsWith("micromamba create -y -p " + folder + "/a3stest/tools -c conda-forge temporalio-cli");
    }

    @Test
    void aServerThatEndsAtOnceIsQuotedAndFreesTheFolder() throws IOException {
        Path program = Files.writeString(folder.resolve("broken"), "#!/bin/sh\necho 'unknown flag' >&2\n");
        Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
        Map<String, String> env = Map.of("A3S_TEST_TEMPORAL_EXECUTABLE", program.toString());

        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(failureOf(() -> LocalCluster.start(folder, env)).toString())
                    .startsWith("[test.distributed.temporal_start_failed]")
                    .endsWith("\n  unknown flag");
        }
    }

    private static void withClient(String address, Consumer<WorkflowClient> use) {
        WorkflowServiceStubs stubs = WorkflowServiceStubs.newServiceStubs(
                WorkflowServiceStubsOptions.newBuilder().setTarget(address).build());
        try {
            use.accept(WorkflowClient.newInstance(stubs));
        } finally {
            stubs.shutdownNow();
        }
    }

    /** Holds a cluster until its input ends. */
    static final class Holder {
        private Holder() {}

        public static void main(String[] arguments) throws IOException {
            try (LocalCluster local = LocalCluster.start(Path.of(arguments[0]), System.getenv())) {
                System.out.println(local.cluster().address());
                System.in.transferTo(OutputStream.nullOutputStream());
            }
        }
    }
}
