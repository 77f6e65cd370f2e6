package dev.a3stest.cli.internal.mcp;

import dev.a3stest.cli.internal.command.Replies;
import dev.a3stest.cli.internal.mcp.tool.Answer;
import dev.a3stest.cli.internal.mcp.tool.Parameter;
import dev.a3stest.cli.internal.mcp.tool.Tool;
import dev.a3stest.cli.internal.mcp.tool.Tool.Trait;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.capability.Capability.Group;
import dev.a3stest.internal.capability.Inventory;
import dev.a3stest.json.Json;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.ActionJson;
import java.util.List;

/** {@code test_schema}, which keeps the forms of all actions out of {@code tools/list}. */
record SchemaTool(Drivers drivers, List<String> surfaces, List<String> variables) {
    private static final List<String> FOR_SUITES = List.of("snapshot", "watch", "verify_contract");

    Tool tool() {
        Parameter<List<String>> types = Parameter.text("types")
                .map(SchemaTool::known)
                .repeated()
                .optional()
                .describedAs("Only these actions, such as [\"assert\"]. The whole is long");
        String description = "Gives the JSON Schema of actions, and what each surface supports.";
        return Tool.named("test_schema", description, Trait.READ_ONLY)
                .taking(types)
                .answering(in -> {
                    Json protocol = Replies.schema();
                    Json actions = in.find(types)
                            .filter(wanted -> !wanted.isEmpty())
                            .<Json>map(wanted -> ActionJson.schema(wanted::contains))
                            .orElse(protocol.get("action_schema"));
                    Json.Obj fields = Json.object()
                            .with("supported_surfaces", surfaces)
                            .with("capabilities", capabilities())
                            .with("variables", variables)
                            .with("action_ownership", protocol.get("action_ownership"))
                            .with("action_schema", actions);
                    return Answer.of(fields.toString(), fields);
                });
    }

    private Json.Obj capabilities() {
        Json.Obj all = Json.object();
        for (String surface : surfaces) {
            Inventory inventory = new Inventory(drivers.provider(surface).capabilities());
            List<String> actions = inventory.supported(Group.ACTION).stream()
                    .filter(name -> !FOR_SUITES.contains(name))
                    .toList();
            // The inventory has ACL's names.
            List<String> targets = inventory.supported(Group.TARGET).stream()
                    .map(name -> name.equals("testid") ? "test_id" : name)
                    .toList();
            all = all.with(surface, Json.object().with("actions", actions).with("targets", targets));
        }
        return all;
    }

    private static String known(String type) {
        List<String> all = ActionJson.schema().get("oneOf").asList().stream()
                .map(form -> form.get("properties").get("type").get("const").asString())
                .distinct()
                .toList();
        if (!all.contains(type)) {
            throw Parameter.invalid("Unknown action " + Wording.quote(type) + ". Expected " + Wording.anyOf(all));
        }
        return type;
    }
}
