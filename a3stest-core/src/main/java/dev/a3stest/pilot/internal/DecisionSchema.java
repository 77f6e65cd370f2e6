package dev.a3stest.pilot.internal;

import static dev.a3stest.internal.provider.Schemas.FLAG;
import static dev.a3stest.internal.provider.Schemas.STRING;
import static dev.a3stest.internal.provider.Schemas.constant;
import static dev.a3stest.internal.provider.Schemas.object;

import dev.a3stest.internal.provider.Schemas;
import dev.a3stest.json.Json;
import dev.a3stest.suite.ActionJson;
import java.util.List;

/** The JSON Schema of a model's decision. */
public final class DecisionSchema {
    private DecisionSchema() {}

    /** Every type of action that a model can be allowed. */
    public static List<String> actionTypes() {
        return ActionJson.schema().get("oneOf").asList().stream()
                .map(it -> it.get("properties").get("type").get("const").asString())
                .distinct()
                .toList();
    }

    public static Json definitions() {
        return ActionJson.schema().get("$defs");
    }

    /** A schema that refers to {@link #definitions()}, and has only the actions of these types. */
    public static Json.Obj of(List<String> actionTypes) {
        Json action = Schemas.oneOf(
                ActionJson.schema(actionTypes::contains).get("oneOf").asList());
        Json.Obj observe = typed("observe")
                .with("scope", Json.object().with("$ref", "#/$defs/target"))
                .with("cursor", STRING)
                .with("interactive", FLAG);
        return Schemas.oneOf(List.of(
                object(typed("act").with("action", action)),
                object(observe, "scope", "cursor", "interactive"),
                object(typed("finish").with("summary", STRING)),
                object(typed("fail").with("reason", STRING))));
    }

    private static Json.Obj typed(String type) {
        return Json.object().with("type", constant(type));
    }
}
