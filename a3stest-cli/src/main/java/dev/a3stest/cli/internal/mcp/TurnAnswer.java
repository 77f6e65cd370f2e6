package dev.a3stest.cli.internal.mcp;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Turn;
import dev.a3stest.cli.internal.command.Replies;
import dev.a3stest.cli.internal.mcp.tool.Answer;
import dev.a3stest.context.PageContext;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.context.LostRef;
import dev.a3stest.json.Json;
import dev.a3stest.result.StepResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** A turn as a model reads it: plain lines, and the pictures that it asked for. */
final class TurnAnswer {
    /** In Base64 that is 5 MB, which is the most that some models take for one picture. */
    private static final long PICTURE_BYTES = 3_750_000;

    private static final Set<String> CHECKS = Set.of("expect", "wait");
    private static final Set<String> READINGS =
            Set.of("get_text", "get_attribute", "get_page", "get_logs", "extract", "tab", "dialog");

    private final List<String> lines = new ArrayList<>();
    private final List<String> pictures = new ArrayList<>();
    private long pictureBytes;

    private TurnAnswer() {}

    /** Takes the turn, and throws if it is refused. */
    static Answer of(AgentSession session, Supplier<Turn> asked) {
        Turn turn = take(asked);
        TurnAnswer said = new TurnAnswer();
        Map<String, Json> fields = new LinkedHashMap<>(Replies.of(session, turn).fields());
        // A failure's fields lie at the top.
        fields.remove("error");
        if (turn.observationId().isPresent()) {
            fields.put("observation", fields.remove("output"));
            Output output = turn.output().orElseThrow();
            said.lines.add("observation_id: " + turn.observationId().getAsLong());
            if (output.data().get("data") instanceof Json.Obj seen) {
                said.observation(seen);
            }
            if (output.pageContext().get("snapshot") instanceof Json.Obj snapshot) {
                said.lines.add("\n" + PageContext.of(snapshot));
            }
        } else {
            said.steps(turn.steps(), fields.containsKey("steps"));
            said.changes(turn.changes());
        }
        Answer answer =
                Answer.of(String.join("\n", said.lines), new Json.Obj(fields)).withPictures(said.pictures);
        return turn.failure().map(LostRef.MCP::reword).map(answer::failedBy).orElse(answer);
    }

    private static Turn take(Supplier<Turn> asked) {
        try {
            return asked.get();
        } catch (A3sException e) {
            Failure refusal = e.failure();
            if (!refusal.code().equals("test.spec.env_missing")) {
                throw e;
            }
            // One answer for both, so that it does not tell which variables the server has.
            throw refusal.withMessage(refusal.message() + ", or no --allow-variable flag of this server names it")
                    .exception();
        }
    }

    private void observation(Json seen) {
        if (seen.get("origin") instanceof Json.Str url) {
            lines.add("url: " + url.value());
        }
        for (String name : List.of("title", "snapshot_id", "next_cursor")) {
            field(name, seen.get(name));
        }
        lines.add("");
        String shown = seen.get("snapshot").asString().stripTrailing();
        lines.add(shown.isEmpty() ? "(nothing is shown)" : shown);
        // A desktop that is read by its pixels.
        if (seen.get("picture").get("path") instanceof Json.Str path) {
            show(Path.of(path.value()));
        }
    }

    private void steps(List<StepResult> steps, boolean numbered) {
        for (int i = 0; i < steps.size(); i++) {
            StepResult step = steps.get(i);
            Output output = step.output();
            String number = numbered ? (i + 1) + ". " : "";
            if (step.failure() == null && output != null) {
                lines.add(number + (CHECKS.contains(step.kind()) ? "passed: " : "") + output.summary());
                details(step.kind(), output);
            } else if (numbered) {
                lines.add(number + step.kind() + " failed, and no later step ran");
            }
        }
    }

    private void details(String kind, Output output) {
        if (READINGS.contains(kind) && output.data() instanceof Json.Obj data) {
            data.fields().forEach(this::reading);
        } else if (kind.equals("screenshot")) {
            field("scale", output.data().get("scale"));
        }
        for (Evidence file : output.evidence()) {
            lines.add(file.name() + " is at " + file.path());
            if (kind.equals("screenshot") && file.mediaType().equals("image/png")) {
                show(file.path());
            }
        }
    }

    private void reading(String name, Json value) {
        if (value instanceof Json.Arr list && !list.items().isEmpty()) {
            lines.add(name + ":");
            list.items().forEach(item -> lines.add("  " + item));
        } else if (value instanceof Json.Str text && text.value().contains("\n")) {
            lines.add(name + ":");
            text.value().lines().forEach(line -> lines.add("  " + line));
        } else {
            lines.add(name + ": " + value);
        }
    }

    private void field(String name, Json value) {
        if (!value.isNull()) {
            lines.add(name + ": " + value);
        }
    }

    private void changes(Json changes) {
        if (changes.get("summary") instanceof Json.Str summary) {
            lines.add(summary.value());
            nodes("+ ", changes.get("appeared"));
            nodes("- ", changes.get("gone"));
        }
    }

    private void nodes(String sign, Json nodes) {
        if (nodes instanceof Json.Arr list) {
            list.items().forEach(node -> lines.add(sign + node.asString()));
        }
    }

    private void show(Path png) {
        try {
            long size = Files.size(png);
            if (pictureBytes + size > PICTURE_BYTES) {
                lines.add("It is too large to show here. Ask for a smaller max_dimension");
                return;
            }
            pictures.add(Base64.getEncoder().encodeToString(Files.readAllBytes(png)));
            pictureBytes += size;
        } catch (IOException e) {
            lines.add("It cannot be shown: " + e);
        }
    }
}
