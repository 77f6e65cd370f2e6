package dev.a3stest.export;

import dev.a3stest.agent.Workspace;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.export.script.Refusals;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.SuiteLoader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes the path of a session, active or closed, as a test. Immutable.
 *
 * <pre>{@code
 * Export export = Exporter.of(workspace).withProof(true).export("coupon", ExportFormat.ACL, Path.of("coupon.acl"));
 * }</pre>
 */
public final class Exporter {
    private final Workspace workspace;
    // Assigned only on a fresh copy, before it is handed out.
    private SessionOptions options = SessionOptions.defaults();
    private @Nullable String packageName;
    private boolean overwrites;
    private boolean proves;

    private Exporter(Workspace workspace) {
        this.workspace = workspace;
    }

    /** An exporter of this workspace's sessions, on its drivers. */
    public static Exporter of(Workspace workspace) {
        return new Exporter(workspace);
    }

    /**
     * Settings that replace the session's, in the test and in its proof, and the environment that holds its secrets. A
     * base URL points the test at another site.
     */
    public Exporter withOptions(SessionOptions options) {
        return copy(it -> it.options = options);
    }

    /** The package of a JUnit class. Unless set, it is that of the file's folder below {@code src/test/java}. */
    public Exporter withPackage(String name) {
        return copy(it -> it.packageName = name);
    }

    /** Whether a file that exists is replaced. Otherwise it is refused. */
    public Exporter withOverwrite(boolean overwrite) {
        return copy(it -> it.overwrites = overwrite);
    }

    /** Whether the test is then run three times, and once without its last input. That sends real input each time. */
    public Exporter withProof(boolean prove) {
        return copy(it -> it.proves = prove);
    }

    /**
     * Writes the test, whatever its proof then finds. Interrupting this thread cancels the proof.
     *
     * @param file relative to the workspace, unless it is absolute; its folders are made
     * @throws A3sException if the export is refused, in which case nothing was written or opened
     */
    public Export export(String session, ExportFormat format, Path file) {
        Path place = workspace.root().resolve(file).normalize();
        if (packageName != null && format != ExportFormat.JUNIT) {
            throw Failure.spec("usage", "Only the junit format has a package").exception();
        } else if (!overwrites && Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
            throw Refusals.of("file_exists", place + " exists. Choose another name, or replace it with --force");
        }
        Drivers drivers = workspace.drivers();
        Source source = Source.read(workspace, drivers, session, options);
        Draft draft = format == ExportFormat.ACL
                ? Draft.acl(source, place, SuiteLoader.of(drivers.surfaces()))
                : Draft.junit(source, place, packageName);
        Prover prover = proves ? new Prover(drivers, source, draft) : null;
        Disk.export(place, draft.text());
        return new Export(source, format, place, draft, prover == null ? null : prover.prove());
    }

    private Exporter copy(Consumer<Exporter> change) {
        Exporter copy = new Exporter(workspace);
        copy.options = options;
        copy.packageName = packageName;
        copy.overwrites = overwrites;
        copy.proves = proves;
        change.accept(copy);
        return copy;
    }
}
