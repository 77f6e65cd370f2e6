package dev.a3stest.cli.internal.command;

import dev.a3stest.agent.SessionStatus;
import dev.a3stest.agent.Workspace;
import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.Shorten;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairStatus;
import dev.a3stest.repair.internal.LoopRecord;
import dev.a3stest.repair.internal.Marked;
import dev.a3stest.repair.internal.RepairCall;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Findings for people, and for an agent that reads no JSON. A page's text is only ever in {@link Rows}, so a line that begins
 * with "Next", and the command under it, are ours.
 */
public enum RepairText {
    /** What to do next is a command. */
    COMMANDS,
    /** What to do next is an MCP tool. */
    TOOLS;

    private static final int MOST_LISTED = 5;
    private static final int BRIEF_COLUMNS = 100;
    private static final int OUTPUT_LINES = 20;

    /** Everything in a loop record, whose session may have ended. */
    public String inspected(Json record, Workspace workspace) {
        return whole(record, isOpen(record, workspace));
    }

    private String whole(Json record, boolean isOpen) {
        Rows rows = new Rows(heading(record));
        describeRequest(record, rows);
        describeHistory(record, rows);
        describeProgress(record, rows);
        record.get("warnings").asListOrEmpty().forEach(it -> rows.add("warning", it));
        return rows + "\n" + next(record, record.get("resume"), isOpen);
    }

    /** What a move led to. A claim shows the whole finding, since its caller is about to work on it. */
    public String moved(Json record) {
        if (record.get("status").equals(Json.of(RepairStatus.CLAIMED))) {
            return whole(record, true);
        }
        Rows rows = new Rows(heading(record));
        describeProgress(record, rows);
        rows.add("message", record.get("message"));
        return rows + "\n" + next(record, record.get("resume"), true);
    }

    public String pickup(String session, List<Repair> repairs) {
        return repairs.isEmpty()
                ? "Nothing is queued.\nNext: To wait for more:\n  " + watch(session)
                : repairs.stream()
                        .map(it -> whole(LoopRecord.of(it, Instant.now()), true))
                        .collect(Collectors.joining("\n\n"));
    }

    public String inbox(Json inbox, Workspace workspace) {
        List<String> parts = new ArrayList<>();
        for (Json item : inbox.get("items").asList()) {
            String session = item.get("session").asString();
            Rows rows = new Rows(heading(item) + ", in the session " + session)
                    .add("asks", brief(item.get("intent").get("instruction")));
            parts.add(rows + "\n" + next(item, item.get("next"), isOpen(item, workspace)));
        }
        if (parts.isEmpty()) {
            parts.add(inbox.get("include_terminal").asBoolean() ? "There are no findings." : "No finding is open.");
        } else if (inbox.get("truncated").asBoolean()) {
            parts.add("These are " + parts.size() + " of " + inbox.get("total") + ". Raise the limit for more.");
        }
        inbox.get("warnings").asListOrEmpty().forEach(it -> parts.add("Warning: " + Caller.printable(line(it))));
        return String.join("\n\n", parts);
    }

    /** How to wait for the next finding. */
    public String watch(String session) {
        return this == TOOLS ? RepairCall.watch(session) : "a3s-test agent repair-watch --session " + session;
    }

    private String next(Json record, Json step, boolean isOpen) {
        String reason = "Next: " + step.get("reason").asString();
        if (!isOpen) {
            return step.get("requires_active_session").asBoolean()
                    ? "Next: The session has ended. To go on, a person sends the finding again in a new one"
                    : reason;
        } else if (step.get("mcp_tool").isNull()) {
            return reason + ". To wait for more:\n  "
                    + watch(record.get("session").asString());
        }
        return reason + ":\n  "
                + (this == TOOLS
                        ? RepairCall.of(record, step)
                        : step.get("cli_command").asString());
    }

    private static boolean isOpen(Json record, Workspace workspace) {
        return workspace.show(record.get("session").asString()).get("status").equals(Json.of(SessionStatus.ACTIVE));
    }

    private static String heading(Json record) {
        return "Finding " + record.get("finding_id").asString() + " is "
                + record.get("status").asString();
    }

    private static void describeRequest(Json record, Rows rows) {
        Json intent = record.get("intent");
        Json target = record.get("target");
        Json layout = target.get("layout");
        rows.add("asks", intent.get("instruction"))
                .add("criteria", intent.get("success_criteria"))
                .add("intent", plain(intent.get("kind")) + ", " + plain(intent.get("severity")))
                .add("page", line(intent.get("url")));
        List<Json> nodes = record.get("marked_nodes").asList();
        nodes.stream().limit(MOST_LISTED).forEach(node -> rows.add("element", element(node)));
        int more = target.get("nodeIds").asList().size() - Math.min(nodes.size(), MOST_LISTED);
        rows.add("element", more <= 0 ? "" : nodes.isEmpty() ? more + ", not described" : "and " + more + " more")
                .add(
                        "text",
                        target.get("selectedText").isNull()
                                ? ""
                                : Json.of(brief(target.get("selectedText"))).toString())
                .add(layout.isNull() ? "area" : "goes to", box(target.get("region")))
                .add("from", box(layout.get("originalRegion")))
                .add("place", brief(layout.get("componentType")))
                .add("purpose", layout.get("purpose"));
        Json mapping = record.get("source_mapping");
        Stream.concat(
                        mapping.get("targets").asListOrEmpty().stream()
                                .flatMap(it -> it.get("mapping").get("candidates").asListOrEmpty().stream()
                                        .limit(1))
                                .map(it -> it.get("span")),
                        Stream.of(mapping.get("component_source")))
                .filter(span -> !span.isNull())
                .map(span -> line(Json.of(Marked.place(span))))
                .distinct()
                .limit(MOST_LISTED)
                .forEach(it -> rows.add("source", it));
        rows.add(
                        "design",
                        record.get("design_reference")
                                .get("image")
                                .get("evidence")
                                .get("path"))
                .add("before", record.get("before_evidence").get("screenshot").get("path"));
    }

    /** Later moves replace the record's message, so what a person answered or objected is only here. */
    private static void describeHistory(Json record, Rows rows) {
        for (Json attempt : record.get("attempts").asList()) {
            if (!attempt.get("id").equals(record.get("attempt_id"))) {
                Json verification = attempt.get("verification");
                String why = verification.get("passed").equals(Json.of(false))
                        ? ": " + line(verification.get("summary"))
                        : "";
                rows.add("earlier", plain(attempt.get("id")) + " came to " + plain(attempt.get("status")) + why);
            }
        }
        for (Json said : record.get("thread").asList()) {
            String actor = plain(said.get("actor"));
            rows.add(actor.equals("human") ? "person" : actor, said.get("message"));
        }
    }

    private static void describeProgress(Json record, Rows rows) {
        Json verification = record.get("verification");
        rows.add("attempt", record.get("attempt_id"));
        if (record.get("lease_expires_at_ms") instanceof Json.Num expiry) {
            Instant end = Instant.ofEpochMilli((long) expiry.value());
            long left = Duration.between(Instant.now(), end).toSeconds();
            rows.add("lease", end.isAfter(Instant.now()) ? left + " s left" : "has run out");
        }
        rows.add("summary", record.get("summary"));
        record.get("change").get("changed_files").asListOrEmpty().forEach(it -> rows.add("changed", it));
        verification
                .get("checks")
                .asListOrEmpty()
                .forEach(it -> rows.add("check", plain(it.get("status")) + ": " + line(it.get("command")))
                        .add("output", lastLines(it.get("output"))));
        rows.add("after", verification.get("afterEvidence").get("screenshot").get("path"))
                .add("suite", verification.get("aclProof").get("path"));
        Json proof = record.get("before_proof");
        Json failed = verification.isNull() ? proof.get("failed") : verification.get("failedBeforeFix");
        if (failed instanceof Json.Bool known) {
            rows.add(
                    "unfixed",
                    known.value()
                            ? "The suite fails on the unfixed page, as it should"
                            : "The suite passes on the unfixed page too, so it does not show the fix");
        } else if (!verification.isNull()) {
            rows.add("unfixed", "It is not known whether the suite fails on the unfixed page");
        } else if (record.get("status").equals(Json.of(RepairStatus.CLAIMED))) {
            rows.add("unfixed", proof.get("summary"));
        }
    }

    private static String element(Json node) {
        String kind = brief(node.get("role").isNull() ? node.get("tag") : node.get("role"));
        String name = brief(node.get("name").isNull() ? node.get("text") : node.get("name"));
        return kind
                + (name.isEmpty() ? "" : " " + Json.of(name))
                + (node.get("testId").isNull() ? "" : ", test id " + Json.of(brief(node.get("testId"))));
    }

    private static String box(Json rect) {
        return rect.isNull()
                ? ""
                : new Rect(
                                rect.get("x").asDouble(),
                                rect.get("y").asDouble(),
                                rect.get("width").asDouble(),
                                rect.get("height").asDouble())
                        .toString();
    }

    private static String plain(Json value) {
        return value instanceof Json.Str text ? text.value() : "";
    }

    private static String lastLines(Json value) {
        List<String> lines = plain(value).strip().lines().toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - OUTPUT_LINES), lines.size()));
    }

    private static String line(Json value) {
        // A class, since a repeated group takes a stack frame for each character.
        return plain(value).replaceAll("[\\s\\v]+", " ").strip();
    }

    private static String brief(Json value) {
        return Shorten.to(BRIEF_COLUMNS, line(value));
    }
}
