package dev.a3stest.export;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.export.AclSource;
import dev.a3stest.internal.export.script.Script;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A test that has been written, with what it takes to run it. */
public final class Export implements Json.Convertible {
    private final String session;
    private final ExportFormat format;
    private final Path file;
    private final List<String> steps;
    private final List<String> command;
    private final List<String> variables;
    private final List<Failure> warnings;
    private final @Nullable Proof proof;

    Export(Source source, ExportFormat format, Path file, Draft draft, @Nullable Proof proof) {
        this.session = source.script().session();
        this.format = format;
        this.file = file;
        this.steps = source.script().lines().stream().map(Script.Line::id).toList();
        this.command = List.copyOf(draft.command());
        this.variables = source.variables();
        this.warnings = List.copyOf(draft.warnings());
        this.proof = proof;
    }

    /** Its absolute path. */
    public Path file() {
        return file;
    }

    /** The ids of its steps. */
    public List<String> steps() {
        return steps;
    }

    /** The words of the command that runs it from the workspace. */
    public List<String> command() {
        return command;
    }

    /** The same, quoted for a POSIX shell. */
    public String commandLine() {
        return AclSource.commandLine(command);
    }

    /** The environment variables that it needs. */
    public List<String> variables() {
        return variables;
    }

    /** What is amiss with it, such as {@code test.export.unchecked}. */
    public List<Failure> warnings() {
        return warnings;
    }

    /** Present if one was asked for. */
    public Optional<Proof> proof() {
        return Optional.ofNullable(proof);
    }

    /** False if a proof was asked for and did not succeed. */
    public boolean succeeded() {
        return proof == null || proof.outcome() == Proof.Outcome.PROVED;
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("session", session)
                .with("format", format)
                .with("path", file.toString())
                .with("steps", steps)
                .with("command", commandLine())
                .with("arguments", command)
                .with("variables", variables)
                .with("warnings", warnings)
                .with("proof", proof);
    }
}
