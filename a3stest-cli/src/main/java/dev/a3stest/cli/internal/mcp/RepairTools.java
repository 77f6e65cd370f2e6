package dev.a3stest.cli.internal.mcp;

import static dev.a3stest.cli.internal.mcp.ServedSessions.SESSION;

import dev.a3stest.agent.Repairs;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.internal.command.RepairMove;
import dev.a3stest.cli.internal.command.RepairText;
import dev.a3stest.cli.internal.mcp.tool.Answer;
import dev.a3stest.cli.internal.mcp.tool.Arguments;
import dev.a3stest.cli.internal.mcp.tool.Parameter;
import dev.a3stest.cli.internal.mcp.tool.Tool;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Pickup;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairWatchOptions;
import dev.a3stest.repair.VerifyRequest;
import dev.a3stest.repair.internal.LoopRecord;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The {@code test_repair_*} tools. */
final class RepairTools {
    // Under the 30 s after which many clients give a call up.
    private static final long WATCH_MS = 25_000;
    private static final int INBOX_ITEMS = 20;

    private static final Parameter<String> FINDING = Parameter.text("finding_id");
    private static final Parameter<String> REQUEST = Parameter.text("request_id");
    private static final Parameter<String> ATTEMPT =
            Parameter.text("attempt_id").optional();
    private static final Parameter<Duration> LEASE =
            Parameter.integer("lease_ms").map(Duration::ofMillis).optional();
    private static final Parameter<Instant> LEASE_END =
            Parameter.integer("lease_expires_at_ms").map(Instant::ofEpochMilli).optional();
    private static final Parameter<String> SUMMARY = Parameter.text("summary");
    private static final Parameter<String> MESSAGE = Parameter.text("message").optional();
    private static final Parameter<List<String>> FILES =
            Parameter.text("changed_files").repeated().optional();
    private static final Parameter<String> ACL =
            Parameter.text("acl_candidate").optional().describedAs("A regression suite");
    private static final Parameter<Boolean> CRITERIA =
            Parameter.flag("success_criteria_passed").optional();
    private static final Parameter<List<VerifyRequest.Check>> CHECKS =
            check().repeated().describedAs("The builds and tests that you ran");
    private static final Parameter<Integer> LIMIT = Parameter.integer("limit")
            .map(it -> (int) Math.max(Integer.MIN_VALUE, Math.min(it, Integer.MAX_VALUE)))
            .optional();
    private static final Parameter<Long> TIMEOUT =
            Parameter.integer("timeout_ms").optional();
    private static final Parameter<Duration> WINDOW =
            Parameter.integer("batch_window_ms").map(Duration::ofMillis).optional();
    private static final Parameter<Boolean> TERMINAL =
            Parameter.flag("include_terminal").optional();

    private final ServedSessions sessions;

    RepairTools(ServedSessions sessions) {
        this.sessions = sessions;
    }

    List<Tool> all() {
        List<Tool> tools = new ArrayList<>(List.of(watch(), inbox(), inspect()));
        Stream.of(RepairMove.values()).map(this::move).forEach(tools::add);
        tools.add(verify());
        return tools;
    }

    private Tool watch() {
        return Tool.named(
                        "test_repair_watch",
                        "Waits for the findings that a person sends from the page. For each: claim, progress, edit, complete, verify.")
                .taking(SESSION, LIMIT, TIMEOUT, WINDOW)
                .answering(in -> {
                    RepairWatchOptions options = RepairWatchOptions.defaults()
                            .withTimeout(Duration.ofMillis(in.find(TIMEOUT).orElse(WATCH_MS)));
                    options = in.find(LIMIT).map(options::withLimit).orElse(options);
                    options = in.find(WINDOW).map(options::withBatchWindow).orElse(options);
                    Pickup found = repairs(in).watch(options);
                    return Answer.of(
                            RepairText.TOOLS.pickup(in.get(SESSION), found.repairs()),
                            Json.object()
                                    .with("session", in.get(SESSION))
                                    .with(
                                            "repairs",
                                            found.repairs().stream()
                                                    .map(it -> slim(it.toJson()))
                                                    .toList())
                                    .with("batches", found.toJson().get("batches")));
                });
    }

    private Tool inbox() {
        return Tool.named(
                        "test_repair_inbox",
                        "Lists findings with what to do next, of one session or of all. Use it to resume.",
                        Tool.Trait.READ_ONLY)
                .taking(SESSION.optional(), LIMIT, TERMINAL)
                .answering(in -> {
                    Workspace workspace = sessions.workspace();
                    int limit = in.find(LIMIT).orElse(INBOX_ITEMS);
                    boolean terminal = in.find(TERMINAL).orElse(false);
                    Json.Obj inbox = in.find(SESSION)
                            .map(session -> workspace.repairInbox(session, limit, terminal))
                            .orElseGet(() -> workspace.repairInbox(limit, terminal));
                    return Answer.of(RepairText.TOOLS.inbox(inbox, workspace), inbox);
                });
    }

    private Tool inspect() {
        return Tool.named("test_repair_inspect", "Gives all that is known of a finding.", Tool.Trait.READ_ONLY)
                .taking(SESSION, FINDING)
                .answering(in -> {
                    Json.Obj record = sessions.workspace().inspectRepair(in.get(SESSION), in.get(FINDING));
                    return Answer.of(RepairText.TOOLS.inspected(record, sessions.workspace()), slim(record));
                });
    }

    private Tool move(RepairMove move) {
        List<Parameter<?>> parameters =
                new ArrayList<>(List.of(SESSION, FINDING, REQUEST, ATTEMPT, SUMMARY.optional(), MESSAGE));
        if (move.takesLease()) {
            parameters.addAll(List.of(LEASE, LEASE_END));
        }
        if (move == RepairMove.CLAIM || move == RepairMove.COMPLETE) {
            parameters.add(move == RepairMove.CLAIM ? ACL : FILES);
        }
        return Tool.named("test_repair_" + move.verb(), move.description())
                .taking(parameters.toArray(Parameter<?>[]::new))
                .answering(in -> {
                    RepairRequest request = RepairRequest.of(in.get(REQUEST));
                    request = in.find(ATTEMPT).map(request::withAttemptId).orElse(request);
                    request = in.find(LEASE).map(request::withLease).orElse(request);
                    request = in.find(LEASE_END).map(request::withLeaseUntil).orElse(request);
                    request = in.find(SUMMARY).map(request::withSummary).orElse(request);
                    request = in.find(MESSAGE).map(request::withMessage).orElse(request);
                    request = in.find(ACL).map(request::withAclCandidate).orElse(request);
                    request = move == RepairMove.COMPLETE
                            ? request.withChangedFiles(in.find(FILES).orElse(List.of()))
                            : request;
                    return answer(move.apply(repairs(in), in.get(FINDING), request));
                });
    }

    private Tool verify() {
        return Tool.named(
                        "test_repair_verify",
                        "Reloads the page, and judges a completed repair. Read the status that it gives.")
                .taking(SESSION, FINDING, REQUEST, SUMMARY, CHECKS, ATTEMPT, FILES, CRITERIA, ACL)
                .answering(in -> {
                    VerifyRequest request =
                            VerifyRequest.of(in.get(REQUEST), in.get(SUMMARY)).withChecks(in.get(CHECKS));
                    request = in.find(ATTEMPT).map(request::withAttemptId).orElse(request);
                    request = in.find(FILES).map(request::withChangedFiles).orElse(request);
                    request = in.find(CRITERIA)
                            .map(request::withSuccessCriteriaPassed)
                            .orElse(request);
                    request = in.find(ACL).map(request::withAclCandidate).orElse(request);
                    return answer(repairs(in).verify(in.get(FINDING), request));
                });
    }

    private Repairs repairs(Arguments in) {
        return sessions.active(in.get(SESSION)).repairs();
    }

    private static Answer answer(Repair repair) {
        Json.Obj loop = LoopRecord.of(repair, Instant.now());
        return Answer.of(RepairText.TOOLS.moved(loop), slim(repair.toJson()).with("next", loop.get("resume")));
    }

    /** Without the readings of the whole page, which are tens of kilobytes that a client may hand to its model. */
    private static Json.Obj slim(Json record) {
        return withoutPages(record).asObject();
    }

    private static Json withoutPages(Json value) {
        if (value instanceof Json.Obj object) {
            Map<String, Json> fields = new LinkedHashMap<>(object.fields());
            if (fields.containsKey("contextSha256")) {
                fields.remove("context");
            }
            fields.replaceAll((name, field) -> name.equals("finding") ? field : withoutPages(field));
            return new Json.Obj(fields);
        }
        return value instanceof Json.Arr array
                ? Json.of(array.items().stream().map(RepairTools::withoutPages).toList())
                : value;
    }

    private static Parameter<VerifyRequest.Check> check() {
        Parameter<String> command = Parameter.text("command");
        Parameter<VerifyRequest.Check.Status> status =
                Parameter.constant("status", List.of(VerifyRequest.Check.Status.values()));
        return Parameter.group("checks", command, status, SUMMARY)
                .map(in -> new VerifyRequest.Check(in.get(command), in.get(status), in.get(SUMMARY)));
    }
}
