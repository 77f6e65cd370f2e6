package dev.a3stest.repair.internal;

import dev.a3stest.json.Json;
import java.util.List;

/** A finding's next step as the call of an MCP tool. Like the step's command, it holds only ids and blanks to fill in. */
public final class RepairCall {
    static final String PREFIX = "test_repair_";

    private RepairCall() {}

    public static String watch(String session) {
        return PREFIX + "watch " + Json.object().with("session", session);
    }

    /** The record is a loop record or an inbox item, and the step is one that has a tool. */
    public static String of(Json record, Json step) {
        String tool = step.get("mcp_tool").asString();
        String verb = tool.substring(PREFIX.length());
        Json.Obj arguments = Json.object().with("session", record.get("session"));
        if (verb.equals("watch")) {
            return tool + " " + arguments.with("timeout_ms", 0);
        }

        arguments =
                arguments.with("finding_id", record.get("finding_id")).with("request_id", NextStep.newRequestId(verb));
        if (record.get("attempt_id") instanceof Json.Str attempt) {
            arguments = arguments.with("attempt_id", attempt);
        }
        if (verb.equals("complete")) {
            arguments = arguments.with("changed_files", List.of(NextStep.FILE_BLANK));
        } else if (verb.equals("verify")) {
            arguments = arguments.with("summary", NextStep.SUMMARY_BLANK).with("checks", List.of());
            // An inbox item does not have the target, on which this depends too.
            if (step.get("cli_command").asString().contains(NextStep.VERDICT_BLANK)) {
                arguments = arguments.with("success_criteria_passed", NextStep.VERDICT_BLANK);
            }
        }
        return tool + " " + arguments;
    }
}
