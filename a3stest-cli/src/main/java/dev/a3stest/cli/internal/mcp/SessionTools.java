package dev.a3stest.cli.internal.mcp;

import static dev.a3stest.cli.internal.mcp.ServedSessions.SESSION;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Ending;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.SessionStatus;
import dev.a3stest.cli.internal.command.Replies;
import dev.a3stest.cli.internal.mcp.tool.Answer;
import dev.a3stest.cli.internal.mcp.tool.Parameter;
import dev.a3stest.cli.internal.mcp.tool.Tool;
import dev.a3stest.cli.internal.mcp.tool.Tool.Trait;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The tools that begin, end and list sessions. */
final class SessionTools {
    private static final List<String> LISTED = List.of("session", "surface", "status", "goal", "started_at_ms");
    private static final int MOST_LISTED = 50;

    private final Surfaces surfaces;
    private final ServedSessions sessions;

    SessionTools(Surfaces surfaces, ServedSessions sessions) {
        this.surfaces = surfaces;
        this.sessions = sessions;
    }

    Tool start() {
        List<String> names = surfaces.names();
        // Not an enum: a surface that is not enabled has a code of its own.
        Parameter<String> surface = Parameter.text("surface").describedAs(Wording.anyOf(names));
        Parameter<String> goal = Parameter.text("goal");
        Parameter<List<String>> criteria =
                Parameter.text("success_criteria").repeated().describedAs("What would show that the goal is met");
        Parameter<String> url = Parameter.text("url")
                .optional()
                .describedAs("Web only: a path or an allowed URL, instead of the home page");
        Parameter<Boolean> autoResolve = Parameter.flag("auto_resolve_repairs").optional();
        Parameter<Boolean> review =
                Parameter.flag("review").optional().describedAs("Web only: show a person the review overlay");
        return Tool.named(
                        "test_session_start", "Opens a fresh browser or program. Then call test_observe.", Trait.OPENS)
                .taking(
                        SESSION.describedAs("A name of yours: up to 48 letters, digits, - and _"),
                        names.size() == 1 ? surface.optional() : surface,
                        goal,
                        criteria,
                        url,
                        review,
                        autoResolve)
                .answering(in -> {
                    String id = in.get(SESSION);
                    Launch launch = surfaces.launch(
                                    id,
                                    in.find(surface).orElse(names.get(0)),
                                    in.find(url).orElse(null))
                            .withReview(in.find(review).orElse(false))
                            .withAutoResolveRepairs(in.find(autoResolve).orElse(false));
                    AgentSession session = sessions.start(id, new Goal(in.get(goal), in.get(criteria)), launch);
                    return Answer.of(
                            "Session " + id + " (" + session.surface() + ") started: "
                                    + session.opening().summary() + Replies.endpointLine(session),
                            Replies.started(session));
                });
    }

    Tool finish() {
        Parameter<SessionStatus> status = Parameter.constant(
                "status", List.of(SessionStatus.PASSED, SessionStatus.FAILED, SessionStatus.ABORTED));
        Parameter<String> summary = Parameter.text("summary");
        String description = """
                Closes a session and writes its report. passed is refused unless an assert has passed since the last \
                input and every critical point has passed.""";
        return Tool.named("test_finish", description, Trait.DESTRUCTIVE, Trait.CLOSES)
                .taking(SESSION, status, summary)
                .answering(in -> ended(sessions.active(in.get(SESSION)).finish(in.get(status), in.get(summary))));
    }

    Tool abort() {
        String description = "Stops what a session is doing, and closes it without a verdict.";
        return Tool.named("test_abort", description, Trait.DESTRUCTIVE, Trait.CLOSES, Trait.OVERTAKES)
                .taking(SESSION)
                .answering(in -> ended(sessions.workspace().abort(in.get(SESSION))));
    }

    Tool list() {
        String description = "Lists the workspace's sessions, those of the a3s-test agent command too.";
        return Tool.named("test_session_list", description, Trait.READ_ONLY).answering(in -> {
            List<Json.Obj> all = sessions.workspace().list();
            List<Json.Obj> listed = all.stream()
                    .sorted(Comparator.comparing(
                                    (Json.Obj it) -> it.get("status").equals(Json.of(SessionStatus.ACTIVE)))
                            .thenComparingDouble(it -> it.get("started_at_ms") instanceof Json.Num at ? at.value() : 0)
                            .reversed())
                    .limit(MOST_LISTED)
                    .map(SessionTools::brief)
                    .toList();
            int omitted = all.size() - listed.size();
            String text = listed.stream().map(SessionTools::line).collect(Collectors.joining("\n"))
                    + (omitted == 0 ? "" : "\n(and " + omitted + " older)");
            return Answer.of(
                    all.isEmpty() ? "This workspace has no sessions" : text,
                    Json.object().with("sessions", listed).with("omitted", omitted));
        });
    }

    private static Answer ended(Ending ending) {
        Json.Obj report = ending.report();
        String text = "Session " + report.get("session").asString() + " "
                + report.get("status").asString() + ": " + report.get("summary") + "\nReport: " + ending.reportPath()
                + ending.cleanupFailure()
                        .map(left -> "\n" + left + "\ntest_abort tries the cleanup again")
                        .orElse("");
        Json cleanup = Json.of(ending.cleanupFailure()
                .map(left -> left.toJson().with("retryable", true))
                .orElse(null));
        return Answer.of(
                text, report.with("report_path", ending.reportPath().toString()).with("cleanup_error", cleanup));
    }

    private static Json.Obj brief(Json.Obj state) {
        Json.Obj brief = Json.object();
        for (String field : LISTED) {
            brief = brief.with(field, state.get(field));
        }
        return brief;
    }

    private static String line(Json.Obj brief) {
        return brief.get("session").asString() + " (" + brief.get("surface").asString() + ") "
                + brief.get("status").asString() + ": "
                + (brief.get("goal") instanceof Json.Str goal ? Wording.quote(goal.value()) : "");
    }
}
