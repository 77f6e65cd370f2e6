package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.distributed.ArtifactServer;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code a3s-test worker artifacts serve}. */
@Command(
        name = "serve",
        description = "Serves a store's reports and evidence on loopback, and deletes old runs from it."
                + " Clients send the token that is in " + ArtifactsServeCommand.TOKEN + ".",
        footer = {
            "  a3s-test worker artifacts serve --store s3://ui-tests/shop --port 9400",
            "",
            "Ctrl+C or SIGTERM stops it, and it exits with 0."
        })
final class ArtifactsServeCommand implements Callable<Integer> {
    static final String TOKEN = "A3S_TEST_ARTIFACTS_TOKEN";

    private final Caller caller;

    @Option(names = "--store", required = true, paramLabel = "URL", description = "A folder, or s3://bucket/prefix.")
    private String store = "";

    @Option(names = "--port", paramLabel = "PORT", description = "0 takes a free one. Default: 9400.")
    private int port = 9400;

    @Option(names = "--retention-max-jobs", paramLabel = "N", description = "Runs that keep their files. Default: 256.")
    private @Nullable Integer runs;

    @Option(names = "--retention-max-bytes", paramLabel = "N", description = "Their size in all. Default: 20 GiB.")
    private @Nullable Long bytes;

    @Option(names = "--retention-max-age-ms", paramLabel = "MS", description = "Their age. Default: 7 days.")
    private @Nullable Long ageMs;

    @Option(names = "--index-max-jobs", paramLabel = "N", description = "Runs that stay listed. Default: 10000.")
    private @Nullable Integer indexRuns;

    @Option(names = "--index-max-age-ms", paramLabel = "MS", description = "Their age. Default: 90 days.")
    private @Nullable Long indexAgeMs;

    @Mixin
    private final JsonFlag json = new JsonFlag();

    ArtifactsServeCommand(Caller caller) {
        this.caller = caller;
    }

    @Override
    public Integer call() {
        try (ArtifactServer server = builder().start()) {
            caller.out()
                    .println(
                            json.wanted()
                                    ? Json.object().with("uri", server.uri().toString())
                                    : "Serving artifacts at " + server.uri());
            caller.out().flush();
            ServeCommand.awaitInterrupt();
        }
        if (!json.wanted()) {
            caller.out().println("Stopped.");
        }
        return ExitCode.PASSED;
    }

    private ArtifactServer.Builder builder() {
        String token = caller.options()
                .variable(TOKEN)
                .orElseThrow(() -> Failure.spec(
                                "env_missing",
                                "Set " + TOKEN
                                        + " to the token that clients must send, such as from openssl rand -hex 32")
                        .exception());
        boolean isPath = !store.isBlank() && !store.matches("(?s)[A-Za-z][A-Za-z0-9+.-]+:/.*");
        ArtifactServer.Builder builder = ArtifactServer.builder(
                        isPath ? caller.directory().resolve(store).toString() : store, token)
                .port(port)
                .environment(caller.options().environment())
                .notices(this::tell);
        Optional.ofNullable(runs).ifPresent(builder::maxRetainedRuns);
        Optional.ofNullable(bytes).ifPresent(builder::maxRetainedBytes);
        Optional.ofNullable(ageMs).map(Duration::ofMillis).ifPresent(builder::maxRetainedAge);
        Optional.ofNullable(indexRuns).ifPresent(builder::maxIndexedRuns);
        Optional.ofNullable(indexAgeMs).map(Duration::ofMillis).ifPresent(builder::maxIndexedAge);
        return builder;
    }

    private void tell(String notice) {
        caller.err().println(Caller.printable("a3s-test: " + notice));
        caller.err().flush();
    }
}
