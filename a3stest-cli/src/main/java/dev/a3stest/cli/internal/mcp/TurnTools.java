package dev.a3stest.cli.internal.mcp;

import static dev.a3stest.cli.internal.mcp.ServedSessions.SESSION;

import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.CriticalPoint;
import dev.a3stest.cli.internal.mcp.tool.Parameter;
import dev.a3stest.cli.internal.mcp.tool.Tool;
import dev.a3stest.cli.internal.mcp.tool.Tool.Trait;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.target.Target;
import java.util.List;
import java.util.Optional;

/** The tools that take a turn in a session. */
final class TurnTools {
    private static final String REF = "{\"type\":\"ref\",\"value\":\"@e7\"}";
    private static final String CLICK = "{\"type\":\"click\",\"target\":" + REF + "}";
    private static final String ACT = """
            Performs one action, waiting for its target, and says what changed. A ref needs the latest observation_id, \
            and every action ends that observation; other targets need none.
            Targets (T): {"type":"ref","value":"@e7"} {"type":"role","role":"button","name":"Pay"} \
            {"type":"label","value":"Email"} {"type":"text","value":"Sign in","exact":true} \
            {"type":"css","selector":"#total"}
            Actions: {"type":"click","target":T} {"type":"fill","target":T,"value":"Ada"} \
            {"type":"select","target":T,"values":["Red"]} {"type":"press","key":"Enter"} \
            {"type":"insert_text","value":"ls"} {"type":"navigate","url":"/cart"} {"type":"get_text","target":T} \
            {"type":"extract","target":T} {"type":"get_logs"} {"type":"screenshot"}
            Checks: {"type":"assert","expectation":{"type":"text_visible","value":"Paid"},"within_ms":5000} \
            {"type":"assert","expectation":{"type":"rendered_text","value":{"target":T,"value":"18.00"}}}
            test_schema has all the others.""";

    private static final Parameter<Long> OBSERVATION =
            Parameter.integer("observation_id").optional().describedAs("The observation that the refs are from");

    private final ActionReader reader = new ActionReader();
    private final ServedSessions sessions;

    TurnTools(ServedSessions sessions) {
        this.sessions = sessions;
    }

    Tool observe() {
        Parameter<Boolean> interactive =
                Parameter.flag("interactive").optional().describedAs("Controls only");
        Parameter<Target> scope = Parameter.tagged("scope", REF)
                .map(ActionReader::target)
                .optional()
                .describedAs("Only this target, written as in test_act");
        Parameter<String> cursor =
                Parameter.text("cursor").optional().describedAs("Goes on where the last observation was cut");
        Parameter<Integer> maxTokens = Parameter.integer("max_tokens")
                .map(tokens -> ObserveOptions.defaults()
                        .withMaxTokens((int) Math.max(0, Math.min(tokens, Integer.MAX_VALUE)))
                        .maxTokens()
                        .orElseThrow())
                .optional()
                .describedAs("Default: " + ObserveOptions.DEFAULT_TOKENS);
        Parameter<Boolean> pageContext = Parameter.flag("page_context").optional();
        String description = "Reads the page, screen or window as lines such as: button \"Pay\" [ref=e7]. "
                + "Its observation_id goes with those refs.";
        return Tool.named("test_observe", description, Trait.READ_ONLY)
                .taking(SESSION, interactive, scope, cursor, maxTokens, pageContext)
                .answering(in -> {
                    ObserveOptions options = ObserveOptions.defaults()
                            .withControlsOnly(in.find(interactive).orElse(false))
                            .withPageContext(in.find(pageContext).orElse(false));
                    options = in.find(scope).map(options::withScope).orElse(options);
                    options = in.find(cursor).map(options::withCursor).orElse(options);
                    options = in.find(maxTokens).map(options::withMaxTokens).orElse(options);
                    ObserveOptions asked = options;
                    AgentSession session = sessions.active(in.get(SESSION));
                    return TurnAnswer.of(session, () -> session.observe(asked));
                });
    }

    Tool act() {
        Parameter<Action> action = Parameter.tagged("action", CLICK).map(reader::action);
        return Tool.named("test_act", ACT + secrets(), Trait.DESTRUCTIVE)
                .taking(SESSION, action, OBSERVATION)
                .answering(in -> {
                    AgentSession session = sessions.active(in.get(SESSION));
                    Action step = in.get(action);
                    Optional<Long> seen = in.find(OBSERVATION);
                    return TurnAnswer.of(
                            session, () -> seen.isPresent() ? session.act(step, seen.get()) : session.act(step));
                });
    }

    Tool batch() {
        Parameter<List<Action>> actions =
                Parameter.tagged("actions", CLICK).map(reader::action).repeated();
        String description = "Performs up to " + AgentSession.MAX_BATCH + " actions, written as in test_act, and stops "
                + "at the first that fails. All may use the refs of one observation.";
        return Tool.named("test_batch", description, Trait.DESTRUCTIVE)
                .taking(SESSION, actions, OBSERVATION)
                .answering(in -> {
                    AgentSession session = sessions.active(in.get(SESSION));
                    List<Action> steps = in.get(actions);
                    Optional<Long> seen = in.find(OBSERVATION);
                    return TurnAnswer.of(
                            session, () -> seen.isPresent() ? session.batch(steps, seen.get()) : session.batch(steps));
                });
    }

    Tool criticalPoint() {
        Parameter<String> id = Parameter.text("id").describedAs("The same id replaces the point");
        Parameter<String> description = Parameter.text("description");
        Parameter<CriticalPoint.Status> status = Parameter.constant("status", List.of(CriticalPoint.Status.values()));
        Parameter<String> evidence = Parameter.text("evidence").optional();
        Parameter<String> screenshot =
                Parameter.text("screenshot").optional().describedAs("The name of one that the session has saved");
        return Tool.named(
                        "test_critical_point",
                        "Records a requirement. The session cannot pass while one is pending or failed.")
                .taking(SESSION, id, description, status, evidence, screenshot)
                .answering(in -> {
                    AgentSession session = sessions.active(in.get(SESSION));
                    CriticalPoint point = new CriticalPoint(
                            in.get(id),
                            in.get(description),
                            in.get(status),
                            in.find(evidence).orElse(null),
                            in.find(screenshot).orElse(null));
                    return TurnAnswer.of(session, () -> session.record(point));
                });
    }

    private String secrets() {
        List<String> names = sessions.variables();
        return names.isEmpty()
                ? ""
                : " A value may be {\"type\":\"secret\",\"name\":N}, where N is " + Wording.anyOf(names) + ".";
    }
}
