package dev.a3stest.internal.session;

import dev.a3stest.action.Action;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What steps that came from another machine may read on this one. With no allowed origin, they open no URL. */
public final class Confinement {
    private static final Setting<Confinement> GIVEN = Setting.of("confinement", text -> {
        throw new IllegalArgumentException("only a worker can give it");
    });

    private final Path inputs;
    private final Set<String> readable;
    private final Map<String, String> variables;

    private Confinement(Path inputs, Set<String> readable, Map<String, String> environment) {
        this.inputs = inputs;
        this.readable = Set.copyOf(readable);
        this.variables = new HashMap<>(environment);
        variables.keySet().retainAll(readable);
    }

    /** The options of a session that uploads only from this folder, and whose values read only these variables. */
    public static SessionOptions confine(SessionOptions options, Path inputs, Set<String> readable) {
        return options.with(GIVEN, new Confinement(inputs, readable, options.environment()));
    }

    static Optional<Confinement> of(SessionOptions options) {
        return options.get(GIVEN);
    }

    Map<String, String> variables() {
        return variables;
    }

    /** The refusal is the same whether or not the variable is set, so that it tells nothing of the machine. */
    void requireReadable(String name) {
        if (!readable.contains(name)) {
            String message = "The environment variable " + Json.of(name)
                    + " is not one that this worker lets a suite read. Start the worker with --allow-env and its name";
            throw Failure.spec("env_missing", message).exception();
        }
    }

    /** The action with its uploads found among the inputs. Its values must have been read. */
    Action admit(Action action) {
        return action instanceof Action.Upload it
                ? new Action.Upload(
                        it.target(), it.paths().stream().map(this::locate).toList())
                : action;
    }

    private Value locate(Value path) {
        Path file = ArtifactPaths.inside(
                inputs,
                ArtifactPaths.shortest(path.text()),
                problem -> Failure.spec(
                                "upload_path_invalid",
                                "The upload " + path + " " + problem
                                        + ". On a worker, files come from below input_root")
                        .exception());
        return Value.of(file.toString());
    }
}
