package dev.a3stest.distributed.internal.job;

import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.process.Owned;
import dev.a3stest.internal.records.Records;
import dev.a3stest.internal.session.Confinement;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns the options that a worker was started with into those that its jobs run under. */
public final class Confines {
    static final String WEB = "web";

    /** What programs need in order to start, and to find their display, fonts and language. */
    private static final Pattern BASIC = Pattern.compile(
            "PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TE?MP|TZ|LANG|LANGUAGE|LC_(ALL|CTYPE|COLLATE|MESSAGES|MONETARY|NUMERIC"
                    + "|TIME)|DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|DBUS_SESSION_BUS_ADDRESS|AT_SPI_BUS_ADDRESS"
                    + "|XDG_((CACHE|CONFIG|DATA|STATE)_HOME|(CONFIG|DATA)_DIRS|RUNTIME_DIR|SESSION_TYPE|CURRENT_DESKTOP)"
                    + "|JAVA_HOME|LD_LIBRARY_PATH|FONTCONFIG_(FILE|PATH)|TERMINFO(_DIRS)?|TESSDATA_PREFIX|SSL_CERT_(FILE|DIR)"
                    + "|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERNAME|USERPROFILE|HOMEDRIVE|HOMEPATH"
                    + "|(LOCAL)?APPDATA|PROGRAMDATA|PROGRAMFILES(\\(X86\\))?",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern RESERVED = Pattern.compile("(?i)(TEMPORAL|AWS|A3S_TEST)_.*");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Duration WORKERS_LIFE = Duration.ofDays(36_500);
    private static final int MOST_LANES = 64;

    private final SessionOptions options;
    private final Set<String> allowedVariables;

    /** Refuses a name that may not be allowed as {@code test.worker.variable_denied}. */
    public Confines(SessionOptions worker, Set<String> allowedVariables) {
        allowedVariables.forEach(Confines::requireAllowable);
        this.allowedVariables = Set.copyOf(allowedVariables);
        this.options = withOrigins(withValuesRead(worker))
                .with(Settings.UPDATE_BASELINES, false)
                .sealed(name ->
                        allowedVariables.contains(name) || BASIC.matcher(name).matches() || Owned.isMarker(name));
    }

    /** For what the worker starts itself, such as a probe. */
    public SessionOptions options() {
        return options;
    }

    /** Refuses a browser that nothing would confine. */
    void requireOrigins(String surface) {
        if (surface.equals(WEB)
                && options.get(Settings.ALLOWED_ORIGINS).orElse(List.of()).isEmpty()) {
            throw Failure.of(
                            "test.worker.origins_required",
                            Owner.SPEC,
                            "A web worker opens only the origins that it was started with, and this one has none."
                                    + " Give it an http or https --base-url, or --allow-origin")
                    .exception();
        }
    }

    /** For a job that reads from the inputs, and keeps its logins in a folder of its own. */
    SessionOptions forJob(String surface, Path inputs, Path logins) {
        requireOrigins(surface);
        if (surface.equals(WEB)) {
            options.get(Settings.STORAGE_STATE).ifPresent(name -> copyLogin(name, logins));
        }
        // The pool starts a browser only when all are busy, so there are never more than there are lanes.
        return Confinement.confine(options, inputs, allowedVariables)
                .with(Settings.STATE_DIRECTORY, logins)
                .withDefault(Settings.IDLE_TIMEOUT, WORKERS_LIFE)
                .withDefault(Settings.MAX_BROWSERS, MOST_LANES);
    }

    /** A copy, so that the job can neither replace the worker's login nor load those beside it. */
    private void copyLogin(String name, Path logins) {
        Path own = locateLogin(options.get(Settings.STATE_DIRECTORY).orElse(Path.of(".a3s-test", "state")), name);
        Path copy = locateLogin(logins, name);
        if (!Files.isRegularFile(own)) {
            String message = "The worker's --storage-state " + Json.of(name) + " is not among its saved logins";
            throw Failure.spec("state_missing", message).exception();
        }
        try {
            Files.createDirectories(copy.getParent());
            Files.copy(own, copy);
        } catch (IOException e) {
            throw Disk.unwritable(copy, e);
        }
    }

    private static Path locateLogin(Path folder, String name) {
        return ArtifactPaths.inside(
                folder,
                name,
                problem -> Failure.spec("state_path_invalid", "The state path " + Json.of(name) + " " + problem)
                        .exception());
    }

    private static void requireAllowable(String name) {
        if (!NAME.matcher(name).matches()) {
            // It may be NAME=value, so it is not quoted.
            throw denied("A variable is allowed by its name alone: letters, digits and _");
        } else if (RESERVED.matcher(name).matches()) {
            throw denied(name + " cannot be allowed: TEMPORAL_*, AWS_* and A3S_TEST_* are the worker's own."
                    + " Give the suite a variable with another name");
        }
    }

    private static RuntimeException denied(String message) {
        return Failure.of("test.worker.variable_denied", Owner.SPEC, message).exception();
    }

    /** A base URL alone confines nothing in a local run. */
    private static SessionOptions withOrigins(SessionOptions options) {
        return options.get(Settings.BASE_URL)
                .flatMap(url -> Origin.of(url.toString()))
                .filter(origin ->
                        options.get(Settings.ALLOWED_ORIGINS).orElse(List.of()).isEmpty())
                .map(options::withAllowedOrigins)
                .orElse(options);
    }

    /** The worker's own settings may name variables that its jobs cannot read. */
    private static SessionOptions withValuesRead(SessionOptions worker) {
        SessionOptions options = read(read(worker, Settings.COOKIES), Settings.BASIC_AUTH);
        Map<String, Value> headers =
                new LinkedHashMap<>(options.get(Settings.HEADERS).orElse(Map.of()));
        headers.replaceAll((name, value) -> read(worker, value));
        return options.with(Settings.HEADERS, headers);
    }

    private static <T> SessionOptions read(SessionOptions options, Setting<T> setting) {
        return options.get(setting)
                .map(given -> options.with(setting, Records.replace(given, Value.class, it -> read(options, it))))
                .orElse(options);
    }

    private static Value read(SessionOptions options, Value value) {
        if (value instanceof Value.Env env) {
            return Value.of(variable(options, env.name()));
        }
        return value instanceof Value.Secret secret ? Value.masked(variable(options, secret.name())) : value;
    }

    private static String variable(SessionOptions options, String name) {
        Optional<String> value = options.variable(name);
        return value.orElseThrow(
                () -> Failure.spec("env_missing", "The environment variable " + Json.of(name) + " is not set")
                        .exception());
    }
}
