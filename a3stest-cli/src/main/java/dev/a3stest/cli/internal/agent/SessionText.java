package dev.a3stest.cli.internal.agent;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Ending;
import dev.a3stest.cli.internal.command.Replies;
import dev.a3stest.internal.Shorten;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A session's state for people. */
final class SessionText {
    private static final int GOAL_COLUMNS = 60;

    private SessionText() {}

    static String started(AgentSession session, String next) {
        return "Session " + session.id() + " started: " + session.opening().summary() + Replies.endpointLine(session)
                + "\nNext: " + next;
    }

    static String of(Ending ending) {
        Json report = ending.report();
        return "Session " + plain(report.get("session")) + " " + plain(report.get("status")) + ": "
                + plain(report.get("summary")) + "\nReport: " + ending.reportPath();
    }

    static String of(Json state) {
        List<String> lines = new ArrayList<>();
        lines.add("Session " + plain(state.get("session")) + " (" + plain(state.get("surface")) + "): "
                + plain(state.get("status")));
        row(lines, "summary", state.get("summary"));
        row(lines, "goal", state.get("goal"));
        row(lines, "success", state.get("success_criteria"));
        row(lines, "origin", state.get("allowed_origins"));
        row(lines, "turns", state.get("turns"));
        row(lines, "observation", state.get("latest_observation"));
        if (state.get("expectations") instanceof Json.Obj count) {
            row(lines, "expectations", Json.of(count.get("passed") + " passed, " + count.get("failed") + " failed"));
        }
        for (Json point : items(state.get("critical_points"))) {
            String text = plain(point.get("id")) + " is " + plain(point.get("status")) + ": "
                    + plain(point.get("description"));
            row(lines, "point", Json.of(text));
        }
        row(lines, "endpoint", state.get("repair_endpoint"));
        row(lines, "artifacts", state.get("artifacts_dir"));
        return String.join("\n", lines);
    }

    static String table(List<Json.Obj> sessions) {
        if (sessions.isEmpty()) {
            return "This workspace has no sessions.";
        }
        int width = sessions.stream()
                .mapToInt(it -> plain(it.get("session")).length())
                .max()
                .orElseThrow();
        return sessions.stream()
                .map(it -> ("%-" + width + "s  %-7s  %-3s  %s")
                        .formatted(
                                plain(it.get("session")),
                                plain(it.get("status")),
                                plain(it.get("surface")),
                                brief(plain(it.get("goal")))))
                .collect(Collectors.joining("\n"));
    }

    private static void row(List<String> lines, String label, Json values) {
        items(values).forEach(value -> lines.add("  %-13s %s".formatted(label, plain(value))));
    }

    private static List<Json> items(Json values) {
        return values instanceof Json.Arr list ? list.items() : values.isNull() ? List.of() : List.of(values);
    }

    private static String plain(Json value) {
        return value instanceof Json.Str text ? text.value() : value.toString();
    }

    private static String brief(String goal) {
        return Shorten.to(GOAL_COLUMNS, goal.strip().replaceAll("\\s+", " "));
    }
}
