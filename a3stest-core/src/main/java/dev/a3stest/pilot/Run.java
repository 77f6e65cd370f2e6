package dev.a3stest.pilot;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Ending;
import dev.a3stest.agent.SessionStatus;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.provider.Redaction;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.provider.internal.ProviderBlock;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.spi.Deadline;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a mission, from making its folder to saving its report. */
final class Run {
    private static final String PROTOCOL = "a3s.test.agent-run/1";
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Pilot pilot;
    private final Mission mission;
    private final ProviderIdentity identity;
    private final Instant start = Instant.now();
    private final String id =
            "agent-" + STAMP.format(start) + "-" + UUID.randomUUID().toString().substring(24);
    private final Path folder;
    private final List<String> origins;
    private final Loop loop;
    private final Verification verification = new Verification();
    private final Redaction redaction = new Redaction();

    private @Nullable AgentSession session;
    private @Nullable String summary;
    private @Nullable Stop stop;
    private @Nullable Failure cleanupError;

    Run(Pilot pilot, Mission mission) {
        this.pilot = pilot;
        this.mission = mission;
        this.identity = pilot.provider.identity();
        this.folder = pilot.workspace.root().resolve(Path.of(".a3s-test", "agent-runs", id));
        this.origins = origins(mission, pilot.options);
        this.loop = new Loop(pilot, mission, origins);
    }

    MissionResult perform() {
        try {
            Files.createDirectories(folder.resolve("artifacts"));
        } catch (IOException e) {
            throw Disk.unwritable(folder, e);
        }
        pursue();
        // Closing the surface and saving the report must not be cancelled too.
        boolean interrupted = Thread.interrupted();
        try {
            mission.secrets.forEach(name -> pilot.options.variable(name).ifPresent(redaction::hide));
            loop.legs.forEach(leg -> redaction.hideEnteredIn(Json.of(leg.decision)));
            if (session != null) {
                close(session);
            }
            return save();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void pursue() {
        Alarm alarm = new Alarm(pilot.budget.timeout);
        try {
            AgentSession opened = open();
            session = opened;
            summary = loop.untilFinished(opened, alarm.deadline());
            verification.require(mission.verification, opened);
        } catch (RuntimeException e) {
            stop = explain(e, alarm.deadline());
            if (summary == null && !loop.legs.isEmpty()) {
                loop.legs.get(loop.legs.size() - 1).endWith(stop.failure);
            }
        } finally {
            alarm.switchOff();
        }
    }

    private AgentSession open() {
        // The programs under test inherit this environment, and have no business with a provider's key.
        Map<String, String> environment = new HashMap<>(pilot.options.environment());
        pilot.options.environment().forEach((name, value) -> {
            if (name.startsWith(ProviderBlock.AUTHORIZATION_PREFIX)) {
                environment.remove(name);
                redaction.hideAuthorization(value);
            }
        });
        SessionOptions options = pilot.options
                .withEnvironment(environment)
                .withDefault(Settings.ARTIFACTS_DIRECTORY, folder.resolve("artifacts"));
        // A session is not idle while its model thinks.
        Duration idle = pilot.budget.timeout.plusMinutes(1);
        return pilot.workspace.start(
                id, mission.goal, mission.launch.withOptions(options).withIdleTimeout(idle));
    }

    /** Once the time is up or the run is cancelled, whatever else failed is only a consequence. */
    private Stop explain(RuntimeException thrown, Deadline deadline) {
        Stop seen = thrown instanceof Stop given
                ? given
                : Stop.failed(
                        thrown instanceof A3sException known
                                ? known.failure()
                                : Failure.run("internal_error", "The run broke: " + thrown));
        boolean interrupted = Thread.currentThread().isInterrupted();
        if (deadline.isExpired() || seen.failure.code().endsWith(".http.deadline_exceeded")) {
            String limit = "The run's " + pilot.budget.timeout.toMillis() + " ms were up ";
            return summary == null
                    ? new Stop(MissionStatus.TIMED_OUT, "timeout", limit + "before the model finished")
                    : new Stop(MissionStatus.TIMED_OUT, "verification_timeout", limit + "during verification");
        } else if (interrupted || seen.failure.code().equals("test.run.cancelled")) {
            return new Stop(MissionStatus.CANCELLED, "cancelled", "The run was cancelled");
        }
        return seen;
    }

    private void close(AgentSession open) {
        Ending ending;
        try {
            ending = end(open);
        } catch (A3sException refused) {
            // Such as for a page error that came after the last expectation.
            stop = stop != null ? stop : Verification.failed("ending its session", refused.failure());
            ending = open.abort();
        }
        cleanupError = ending.cleanupFailure().orElse(null);
        if (stop == null && cleanupError != null) {
            stop = new Stop(MissionStatus.FAILED, "cleanup_failed", "The surface did not close: " + cleanupError);
        }
    }

    private Ending end(AgentSession open) {
        if (stop == null) {
            return open.finish(SessionStatus.PASSED, redaction.apply(Objects.requireNonNull(summary)));
        }
        return stop.status == MissionStatus.CANCELLED
                ? open.abort()
                : open.finish(SessionStatus.FAILED, "The run ended with " + stop.failure.code());
    }

    private MissionResult save() {
        MissionStatus status = stop == null ? MissionStatus.SUCCEEDED : stop.status;
        Failure error = stop == null ? null : stop.failure;
        Json.Obj result = Json.object()
                .with("provider", identity)
                .with("prompt_version", LlmRequest.PROMPT_VERSION)
                .with("status", status)
                .with("summary", redaction.apply(Json.of(summary)))
                .with("usage", loop.meter.total())
                .with("cost_basis", loop.meter.costBasis())
                .with("error", Leg.reported(error, redaction))
                .with(
                        "turns",
                        loop.legs.stream().map(it -> it.toJson(redaction)).toList());
        Json.Obj report = Json.object()
                .with("protocol", PROTOCOL)
                .with("run_id", id)
                .with("session", session == null ? null : id)
                .with("config", mission.source == null ? null : mission.source.toString())
                .with("surface", mission.surface)
                .with("initial_url", redaction.apply(Json.of(mission.url)))
                .with("allowed_origins", origins)
                .with(
                        "allowed_domains",
                        pilot.options.get(Settings.ALLOWED_DOMAINS).orElse(List.of()))
                .with("started_at_ms", start.toEpochMilli())
                .with("finished_at_ms", System.currentTimeMillis())
                .with("result", result)
                .with("verification", verification.toJson(redaction))
                .with("cleanup_error", Leg.reported(cleanupError, redaction));
        Path file = folder.resolve("report.json");
        Disk.write(file, report.pretty() + "\n");
        return new MissionResult(
                report, file, status, error == null ? null : redaction.apply(error), loop.meter.total());
    }

    private static List<String> origins(Mission mission, SessionOptions options) {
        if (mission.url == null) {
            return List.of();
        }
        return Stream.of(
                        Stream.of(mission.url),
                        options.get(Settings.BASE_URL).map(URI::toString).stream(),
                        options.get(Settings.ALLOWED_ORIGINS).orElse(List.of()).stream())
                .flatMap(urls -> urls.flatMap(url -> Origin.of(url).stream()))
                .distinct()
                .sorted()
                .toList();
    }
}
