package dev.a3stest.internal.project.discovery;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.project.Command;
import dev.a3stest.internal.project.Profile;
import dev.a3stest.internal.project.ProjectFault;
import dev.a3stest.internal.project.ProjectFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a proposal as a profile that its owner will read and edit. */
public final class ProfileWriter {
    private static final String PROFILE = """
            # Read by a3s-test doctor, dev and agent repair-verify. No shell runs these commands.
            project %s {
              version = 1
              root = %s

              dev_server {
            %s    url = %s
                startup_timeout_ms = 120000
              }

              browser {
                driver = "a3s"
                session = "dev"
                headed = true
              }

              testkit {
                required = %s
              }
            %s}
            """;
    private static final String VERIFICATION = """

              # A repair is verified only if its checks pass. A quicker one can stand in for some
              # files, with tier = "focused" and file_prefixes = ["src/..."].
              verification {
                check "project" {
                  tier = "regression"
            %s      timeout_ms = 600000
                }
              }
            """;

    private final ProjectFolder project;
    private final Path file;

    public ProfileWriter(ProjectFolder project, Path config, boolean overwrite) {
        this.project = project;
        this.file = project.profile(config);
        if (!overwrite && Files.exists(file)) {
            throw ProjectFault.PROFILE_EXISTS.refusal(file + " exists. Edit it, or replace it with --force");
        }
    }

    /** Returns the file. */
    public Path write(Proposal proposal, boolean testKitRequired) {
        Disk.export(
                file,
                PROFILE.formatted(
                        quoted(proposal.id()),
                        quoted(ProjectFolder.pathFrom(requireNonNull(file.getParent()), project.root())),
                        attributes(proposal.server()).indent(4),
                        quoted(proposal.url().toString()),
                        testKitRequired,
                        proposal.tests()
                                .map(it -> VERIFICATION.formatted(attributes(it).indent(6)))
                                .orElse("")));
        // Sessions are stored beside the profile, and hold whatever the pages showed.
        Path ignored = file.resolveSibling(".gitignore");
        if (file.equals(project.root().resolve(Profile.USUAL_FILE)) && Files.notExists(ignored)) {
            Disk.write(ignored, "*\n!.gitignore\n!project.acl\n");
        }
        return file;
    }

    private String attributes(Command command) {
        return "executable = " + quoted(command.executable())
                + command.arguments().stream()
                        .map(ProfileWriter::quoted)
                        .collect(Collectors.joining(", ", "\nargs = [", "]"))
                + "\nworking_directory = " + quoted(project.nameOf(command.directory()));
    }

    private static String quoted(String text) {
        Body one = new Body(List.of(new Attribute("x", new Expr.Str(text))), List.of());
        return Acl.canonical(one).strip().substring("x = ".length());
    }
}
