package dev.a3stest.cli.internal.mcp;

import static dev.a3stest.cli.internal.mcp.ServedSessions.SESSION;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.mcp.tool.Answer;
import dev.a3stest.cli.internal.mcp.tool.Parameter;
import dev.a3stest.cli.internal.mcp.tool.Tool;
import dev.a3stest.cli.internal.mcp.tool.Tool.Trait;
import dev.a3stest.export.Export;
import dev.a3stest.export.ExportFormat;
import dev.a3stest.export.Exporter;
import dev.a3stest.export.Proof;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.export.script.Refusals;
import dev.a3stest.option.SessionOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * {@code test_export}.
 *
 * @param options the server's, whose cookies and headers are not stored with a session
 */
record ExportTool(Caller caller, ServedSessions sessions, SessionOptions options) {
    private static final String DESCRIPTION = """
            Writes the steps that passed as a test that needs no model. With prove it is replayed three times, and \
            once without its last input, where it must fail. Prove before test_finish if you typed a password.""";

    Tool tool() {
        Parameter<ExportFormat> format = Parameter.constant("format", List.of(ExportFormat.values()));
        Parameter<String> output =
                Parameter.text("output").describedAs("A .acl or .java file, relative to the workspace");
        Parameter<Boolean> prove = Parameter.flag("prove").optional();
        Parameter<Boolean> overwrite = Parameter.flag("overwrite").optional();
        Parameter<String> javaPackage = Parameter.text("package").optional().describedAs("Of a junit class");
        return Tool.named("test_export", DESCRIPTION, Trait.DESTRUCTIVE)
                .taking(SESSION, format, output, prove, overwrite, javaPackage)
                .answering(in -> {
                    String id = in.get(SESSION);
                    boolean replace = in.find(overwrite).orElse(false);
                    Path file = place(in.get(output), in.get(format), replace);
                    // The server's cookies and headers are for its own site, and not for that of another's session.
                    Exporter exporter = Exporter.of(sessions.workspace())
                            .withOptions(sessions.wasStartedHere(id) ? options : caller.options())
                            .withOverwrite(replace)
                            .withProof(in.find(prove).orElse(false));
                    exporter = in.find(javaPackage).map(exporter::withPackage).orElse(exporter);
                    return answer(exporter.export(id, in.get(format), file));
                });
    }

    /** A model chooses the path, so it names nothing but a test in the workspace. */
    private Path place(String output, ExportFormat format, boolean replace) {
        Path root = sessions.workspace().root();
        String inside = root + root.getFileSystem().getSeparator();
        Function<String, A3sException> refusal = problem -> Refusals.of(
                "path_invalid", "The output " + Wording.quote(output) + " " + problem + ". Name a file in " + root);
        Path file = ArtifactPaths.inside(
                root, output.startsWith(inside) ? output.substring(inside.length()) : output, refusal);
        String ending = format == ExportFormat.ACL ? ".acl" : ".java";
        if (!output.endsWith(ending)) {
            throw refusal.apply("does not end in " + ending);
        } else if (!replace && Files.exists(file)) {
            throw Refusals.of("file_exists", file + " exists. Choose another name, or give \"overwrite\": true");
        }
        return file;
    }

    private static Answer answer(Export export) {
        List<String> lines = new ArrayList<>();
        lines.add("Wrote " + export.file() + ": " + String.join(", ", export.steps()));
        lines.add("run: " + export.commandLine());
        if (!export.variables().isEmpty()) {
            lines.add("needs: " + String.join(", ", export.variables()));
        }
        export.warnings().forEach(warning -> lines.add("warning: " + warning));
        Proof proof = export.proof().orElse(null);
        if (proof == null) {
            return Answer.of(String.join("\n", lines), export.toJson());
        } else if (export.succeeded()) {
            lines.add("proved: " + proof.message());
            return Answer.of(String.join("\n", lines), export.toJson());
        }
        proof.failure().ifPresent(failure -> lines.add(failure.toString()));
        Owner owner = proof.failure().map(Failure::owner).orElse(Owner.SPEC);
        return Answer.of(String.join("\n", lines), export.toJson())
                .failedBy(Failure.of(proof.code(), owner, proof.message()));
    }
}
