package dev.a3stest.cli.internal.export;

import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.cli.internal.command.Refusal;
import dev.a3stest.cli.internal.command.SessionFlag;
import dev.a3stest.cli.internal.command.SettingFlags;
import dev.a3stest.export.Export;
import dev.a3stest.export.ExportFormat;
import dev.a3stest.export.Exporter;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.result.Status;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code a3s-test agent export}. */
@Command(
        name = "export",
        description = "Writes a session's path as a test. The flags of run replace the session's settings.",
        footer = {
            "  a3s-test agent export --session checkout --format acl --output checkout.acl --prove",
            "  a3s-test agent export --session checkout --format junit --output src/test/java/shop/CheckoutTest.java",
            "",
            "Exit codes: 0 written, 1 written but not proved, 2 refused, 130 cancelled."
        })
public final class ExportCommand implements Callable<Integer> {
    private final Caller caller;
    private final SettingFlags flags;

    @Mixin
    private SessionFlag session = new SessionFlag();

    @Option(names = "--format", required = true, paramLabel = "FORMAT", description = "acl or junit.")
    private String format = "";

    @Option(names = "--output", required = true, paramLabel = "FILE", description = "The file to write.")
    private Path output = Path.of("");

    @Option(
            names = "--package",
            paramLabel = "NAME",
            description = "The class's package. Default: its folder below src/test/java.")
    private @Nullable String packageName;

    @Option(names = "--prove", description = "Run the test three times, then once without its last input.")
    private boolean prove;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    @Mixin
    private JsonFlag json = new JsonFlag();

    public ExportCommand(Caller caller) {
        this.caller = caller;
        this.flags = SettingFlags.all(caller.drivers());
    }

    public CommandSpec spec() {
        return flags.addTo(CommandSpec.forAnnotatedObject(this));
    }

    @Override
    public Integer call() {
        ExportFormat chosen = format();
        Workspace workspace = caller.workspace();
        flags.requireSurface(workspace.show(session.id()).get("surface").asString());
        Exporter exporter = Exporter.of(workspace)
                .withOptions(flags.applyTo(caller.options()))
                .withOverwrite(force)
                .withProof(prove);
        try {
            Export export = (packageName == null ? exporter : exporter.withPackage(packageName))
                    .export(session.id(), chosen, output);
            caller.out().println(json.wanted() ? export.toJson().pretty() : Caller.printable(ExportText.of(export)));
            return export.succeeded() ? ExitCode.PASSED : ExitCode.FAILED;
        } catch (A3sException e) {
            if (Status.of(e.failure()) != Status.CANCELLED) {
                throw e;
            }
            Refusal.of(e.failure()).print(caller, json.wanted());
            return ExitCode.CANCELLED;
        }
    }

    private ExportFormat format() {
        return switch (format) {
            case "acl" -> ExportFormat.ACL;
            case "junit" -> ExportFormat.JUNIT;
            default ->
                throw Failure.spec("usage", Wording.unknown("format", format, List.of("acl", "junit")))
                        .exception();
        };
    }
}
