package dev.a3stest.cli.internal.project;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.cli.internal.command.Refusal;
import dev.a3stest.cli.internal.command.Version;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.project.Profile;
import dev.a3stest.internal.project.ProjectFolder;
import dev.a3stest.internal.project.doctor.Diagnosis;
import dev.a3stest.internal.project.doctor.Diagnosis.Status;
import dev.a3stest.internal.project.doctor.Doctor;
import dev.a3stest.json.Json;
import dev.a3stest.suite.AclRefusedException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code a3s-test doctor}. */
@Command(
        name = "doctor",
        description = "Checks that a project is ready for dev, and gives the fix for what is not.",
        footer = {"  a3s-test doctor", "  a3s-test doctor --connect --strict --json"})
public final class DoctorCommand implements Callable<Integer> {
    private final Caller caller;

    @Mixin
    private final ProjectFlags project = new ProjectFlags();

    @Mixin
    private final JsonFlag json = new JsonFlag();

    @Option(names = "--connect", description = "Also require the server to answer.")
    private boolean connect;

    @Option(names = "--strict", description = "Exit with 2 on a warning too.")
    private boolean strict;

    public DoctorCommand(Caller caller) {
        this.caller = caller;
    }

    public CommandSpec spec() {
        return CommandSpec.forAnnotatedObject(this);
    }

    @Override
    public Integer call() {
        ProjectFolder folder = project.folder(caller);
        boolean exists = Files.exists(folder.profile(project.config()));
        Profile profile;
        try {
            profile = project.load(caller);
        } catch (A3sException e) {
            Refusal refusal =
                    e instanceof AclRefusedException it ? Refusal.of(it.diagnostics()) : Refusal.of(e.failure());
            String init = project.commandLine("init");
            Diagnosis failed = exists
                    ? Diagnosis.failed(
                            "profile",
                            String.join("\n", refusal.lines()),
                            "Correct it, or write it anew with: " + init + " --force")
                    : Diagnosis.failed(
                            "profile", "There is no " + project.config() + " in " + folder.root(), "Run: " + init);
            return report(List.of(failed), Json.none(), refusal.toJson());
        }
        Doctor doctor = new Doctor(profile, caller.drivers(), caller.options(), Version.number());
        List<Diagnosis> checks = new ArrayList<>(doctor.examine());
        checks.add(doctor.url(connect));
        return report(checks, ProjectFlags.describe(profile), Json.object());
    }

    private int report(List<Diagnosis> checks, Json described, Json.Obj errors) {
        long passed = count(checks, Status.PASSED);
        long warnings = count(checks, Status.WARNING);
        long failed = count(checks, Status.FAILED);
        boolean refused = failed > 0 || (strict && warnings > 0);
        if (json.wanted()) {
            Json.Obj report = Json.object()
                    .with("protocol", "a3s.test.project-doctor/1")
                    .with("status", refused ? Status.FAILED : warnings > 0 ? Status.WARNING : Status.PASSED)
                    .with("cli_version", Version.number())
                    .with("project", described)
                    .with("checks", checks)
                    .with("passed", passed)
                    .with("warnings", warnings)
                    .with("failed", failed);
            caller.out().println(report.withAll(errors).pretty());
        } else {
            caller.out().println(DoctorText.of(checks));
            caller.out().printf("%n%d passed, %d warned, %d failed%n", passed, warnings, failed);
        }
        return refused ? ExitCode.REFUSED : ExitCode.PASSED;
    }

    private static long count(List<Diagnosis> checks, Status status) {
        return checks.stream().filter(it -> it.status() == status).count();
    }
}
