package dev.a3stest.cli.internal.model;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.cli.internal.command.SettingFlags;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.pilot.MissionResult;
import dev.a3stest.pilot.Pilot;
import dev.a3stest.provider.Endpoint;
import dev.a3stest.provider.Providers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code a3s-test agent run}. */
@Command(
        name = "run",
        description = "Lets a model pursue a goal, and verifies the outcome without it.",
        footer = {"  a3s-test agent run coupon.acl", "  a3s-test agent run coupon.acl --report run.json --force --json"
        })
public final class AgentRunCommand implements Callable<Integer> {
    private static final Duration COMMAND_TIMEOUT = Duration.ofSeconds(30);

    private final Caller caller;
    private final SettingFlags flags;

    @Parameters(paramLabel = "CONFIG", description = "An ACL file with one agent_run block.")
    private Path config = Path.of("");

    @Option(names = "--report", paramLabel = "FILE", description = "Also save the report here.")
    private @Nullable Path report;

    @Option(names = "--force", description = "Replace that file if it exists.")
    private boolean force;

    @Mixin
    private JsonFlag json = new JsonFlag();

    public AgentRunCommand(Caller caller) {
        this.caller = caller;
        this.flags = SettingFlags.forModelRuns(caller.drivers());
    }

    public CommandSpec spec() {
        return flags.addTo(CommandSpec.forAnnotatedObject(this));
    }

    @Override
    public Integer call() {
        SessionOptions options = flags.applyTo(caller.options()).withDefault(Settings.COMMAND_TIMEOUT, COMMAND_TIMEOUT);
        RunConfig run = RunConfig.read(caller.directory().resolve(config), options);
        Path copy = report == null ? null : writable(caller.directory().resolve(report));
        Duration timeout = options.get(Settings.COMMAND_TIMEOUT).orElseThrow();
        Endpoint endpoint = run.endpoint()
                .withTimeout(Collections.min(List.of(timeout, Endpoint.MAX_TIMEOUT)))
                .withMaxReplyBytes(run.budget().maxContextBytes());
        MissionResult result;
        try {
            result = Pilot.of(caller.workspace(), Providers.llm(endpoint))
                    .withOptions(run.options())
                    .withBudget(run.budget())
                    .run(run.mission());
        } finally {
            // A cancelled run leaves the flag set, and it would cut short the wait for the browser to end.
            Thread.interrupted();
            caller.drivers().releaseIdleResources();
        }
        print(result, copy == null ? result.reportPath() : copy(result, copy));
        return switch (result.status()) {
            case SUCCEEDED -> ExitCode.PASSED;
            case TIMED_OUT -> ExitCode.TIMED_OUT;
            case CANCELLED -> ExitCode.CANCELLED;
            case FAILED, BUDGET_EXCEEDED, POLICY_DENIED -> ExitCode.FAILED;
        };
    }

    /** Refuses before the run, since a model's calls cost money. */
    private Path writable(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !(force && Files.isRegularFile(file))) {
            String remedy = Files.isRegularFile(file) ? "Pass --force to replace it" : "It is not a regular file";
            throw Failure.spec("output_exists", file + " exists. " + remedy).exception();
        }
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
        return file;
    }

    private static Path copy(MissionResult result, Path file) {
        try {
            Disk.export(file, result.toJson().pretty() + "\n");
            return file;
        } catch (A3sException e) {
            throw e.failure()
                    .withMessage(e.failure().message() + ". The report is at " + result.reportPath())
                    .exception(e);
        }
    }

    private void print(MissionResult result, Path file) {
        Json.Obj document = Json.object()
                .with("protocol", result.toJson().get("protocol"))
                .with("run_id", result.runId())
                .with("status", result.status())
                .with("report", result)
                .with("report_path", file.toString());
        caller.out().println(json.wanted() ? document.pretty() : Caller.printable(RunText.of(result, file)));
    }
}
