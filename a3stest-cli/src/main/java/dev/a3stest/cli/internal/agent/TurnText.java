package dev.a3stest.cli.internal.agent;

import dev.a3stest.agent.Turn;
import dev.a3stest.context.PageContext;
import dev.a3stest.evidence.Output;
import dev.a3stest.json.Json;
import dev.a3stest.result.StepResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A turn for people, and for agents that spare their tokens. Its failure is not part of it. */
final class TurnText {
    private static final Set<String> ONE_VALUE = Set.of("get_text", "get_attribute");
    private static final Set<String> CHECKS = Set.of("expect", "wait");
    private static final Set<String> WITH_DATA = Set.of("get_page", "get_logs", "extract", "tab", "dialog");

    private final List<String> lines = new ArrayList<>();

    private TurnText() {}

    static String of(Turn turn) {
        TurnText text = new TurnText();
        List<StepResult> steps = turn.steps();
        if (turn.observationId().isPresent()) {
            text.observation(turn.observationId().getAsLong(), turn.output().orElseThrow());
        } else if (steps.size() == 1) {
            text.alone(steps.get(0));
        } else {
            for (int i = 0; i < steps.size(); i++) {
                text.step((i + 1) + ". ", steps.get(i));
            }
        }
        text.changes(turn.changes(), turn.failure().isPresent());
        return String.join("\n", text.lines);
    }

    private void observation(long id, Output output) {
        Json seen = output.data().get("data");
        lines.add("Observation " + id + (seen.get("origin") instanceof Json.Str url ? " of " + url.value() : ""));
        if (seen.get("snapshot") instanceof Json.Str tree) {
            lines.add(tree.value().stripTrailing());
        }
        if (seen.get("next_cursor") instanceof Json.Str cursor) {
            lines.add("For more: --cursor " + cursor.value());
        }
        if (output.pageContext().get("snapshot") instanceof Json.Obj snapshot) {
            lines.add(PageContext.of(snapshot).toString());
        }
    }

    /** A value is printed bare, for a shell to capture. */
    private void alone(StepResult step) {
        Output output = step.output();
        if (step.failure() != null || output == null) {
            return;
        } else if (ONE_VALUE.contains(step.kind())) {
            lines.add(output.data().get("value") instanceof Json.Str text ? text.value() : "");
        } else {
            step("", step);
        }
    }

    private void step(String number, StepResult step) {
        Output output = step.output();
        if (step.failure() != null || output == null) {
            lines.add(number + step.kind() + " failed");
            return;
        }
        lines.add(number + (CHECKS.contains(step.kind()) ? "passed: " : "") + output.summary());
        if ((WITH_DATA.contains(step.kind()) || ONE_VALUE.contains(step.kind()))
                && output.data() instanceof Json.Obj data) {
            data.fields().forEach(this::field);
        }
        output.evidence().forEach(file -> lines.add("  " + file.path()));
    }

    private void field(String name, Json value) {
        if (value instanceof Json.Arr list && !list.items().isEmpty()) {
            lines.add("  " + name + ":");
            list.items().forEach(item -> lines.add("    " + item));
        } else if (!value.isNull()) {
            lines.add("  " + name + ": " + (value instanceof Json.Arr ? "none" : value));
        }
    }

    private void changes(Json changes, boolean failed) {
        if (changes.isNull() || (failed && !changes.get("changed").equals(Json.of(true)))) {
            return;
        }
        lines.add("  " + changes.get("summary").asString());
        nodes("  + ", changes.get("appeared"));
        nodes("  - ", changes.get("gone"));
    }

    private void nodes(String sign, Json nodes) {
        if (nodes instanceof Json.Arr list) {
            list.items().forEach(node -> lines.add(sign + node.asString()));
        }
    }
}
