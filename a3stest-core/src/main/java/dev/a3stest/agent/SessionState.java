package dev.a3stest.agent;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.codec.StoredFormat;
import dev.a3stest.json.Json;
import dev.a3stest.option.Microphone;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.DriverProvider;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of {@code session.json}, and the report that follows from them. */
final class SessionState {
    private static final StoredFormat FORMAT = StoredFormat.SCHEMA_VERSION_1;
    private static final List<String> REPORTED = List.of(
            "schema_version",
            "session",
            "surface",
            "status",
            "goal",
            "success_criteria",
            "auto_resolve_repairs",
            "allow_page_repairs",
            "allowed_origins",
            "browser_containment",
            "browser_allowed_origins",
            "browser_allowed_domains",
            "artifacts_dir",
            "started_at_ms",
            "summary",
            "ended_by",
            "turns",
            "expectations",
            "critical_points");

    private SessionState() {}

    static Json.Obj initial(
            SessionFolder folder, Goal goal, Launch launch, SessionOptions options, DriverProvider provider) {
        boolean web = launch.url != null;
        List<String> origins = web ? options.get(Settings.ALLOWED_ORIGINS).orElseThrow() : List.of();
        Json.Obj browser = Json.object()
                .with("driver", "a3s")
                .with(
                        "executable",
                        options.get(Settings.BROWSER_EXECUTABLE)
                                .map(Path::toString)
                                .orElse(null))
                .with("headed", options.get(Settings.HEADED).orElse(false))
                .with(
                        "command_timeout_ms",
                        options.get(Settings.COMMAND_TIMEOUT).orElseThrow().toMillis())
                .with("idle_timeout_ms", launch.idleTimeout.toMillis())
                .with("microphone", options.get(Settings.MICROPHONE).orElse(Microphone.DISABLED));
        long now = System.currentTimeMillis();
        return FORMAT.begin()
                .with("session", folder.id)
                .with("workspace", folder.workspace.toString())
                .with("surface", launch.surface)
                .with("status", SessionStatus.ACTIVE)
                .with("goal", goal.instruction())
                .with("success_criteria", goal.successCriteria())
                .with("auto_resolve_repairs", launch.autoResolveRepairs)
                .with("review", launch.review)
                .with("allow_page_repairs", launch.allowPageRepairs)
                .with("repair_endpoint", null)
                .with("allowed_origins", origins)
                .with("browser_containment", web ? "exact_origin_v1" : null)
                .with("browser_allowed_origins", origins)
                .with(
                        "browser_allowed_domains",
                        options.get(Settings.ALLOWED_DOMAINS).orElse(List.of()))
                .with("browser", browser)
                .with("settings", StoredSettings.write(options, provider))
                .with("holder_pid", ProcessHandle.current().pid())
                .with(
                        "artifacts_dir",
                        options.get(Settings.ARTIFACTS_DIRECTORY).orElseThrow().toString())
                .with("next_sequence", 1)
                .with("next_observation_id", 1)
                .with("latest_observation", null)
                .with("turns", 0)
                .withAll(new PassGate().toJson())
                .with("started_at_ms", now)
                .with("updated_at_ms", now)
                .with("summary", null)
                .with("ended_by", null);
    }

    /** Throws an {@link IllegalArgumentException} or an {@link IllegalStateException} for what is no state of this session. */
    static Json.Obj validated(Json state, String id) {
        if (!FORMAT.admits(state, "The session " + id)) {
            throw new IllegalArgumentException("its schema_version is not " + FORMAT.value());
        } else if (!state.get("session").equals(Json.of(id))) {
            throw new IllegalArgumentException("it belongs to the session " + state.get("session"));
        }
        SessionStatus.of(state.get("status"));
        state.get("surface").asString();
        state.get("next_sequence").asInt();
        return state.asObject();
    }

    static boolean isActive(Json state) {
        return SessionStatus.of(state.get("status")) == SessionStatus.ACTIVE;
    }

    /** Why a session that is not held here takes no turn. */
    static A3sException unavailable(Json state) {
        String session = "The session " + state.get("session").asString();
        return isActive(state)
                ? SessionFault.HELD_ELSEWHERE.refusal(session + " is held by the process " + state.get("holder_pid"))
                : SessionFault.CLOSED.refusal(session + " has ended as "
                        + state.get("status").asString() + ": " + state.get("summary") + ". Start another");
    }

    static Ending ending(SessionFolder folder, Json.Obj state, @Nullable Failure cleanupError) {
        Map<String, Json> fields = new LinkedHashMap<>();
        REPORTED.forEach(name -> fields.put(name, state.get(name)));
        Json.Obj report = new Json.Obj(fields)
                .with("event_count", state.get("next_sequence").asInt() - 1)
                .with("events_path", folder.journal().file().toString())
                .with("finished_at_ms", state.get("updated_at_ms"));
        return new Ending(report, folder.reportFile(), cleanupError);
    }
}
