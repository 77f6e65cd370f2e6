package dev.a3stest.pilot;

import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.context.LostRef;
import dev.a3stest.internal.provider.JsonInText;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.suite.ActionJson;
import java.util.List;
import java.util.Map;

/** What a model wants next. Reading one fails as {@code test.agent.decision_invalid}, in words meant for the model. */
sealed interface Decision {
    int MAX_TEXT = 16 << 10;
    Map<String, List<String>> FIELDS = Map.of(
            "act", List.of("type", "action"),
            "observe", List.of("type", "scope", "cursor", "interactive"),
            "finish", List.of("type", "summary"),
            "fail", List.of("type", "reason"));

    record Act(Action action) implements Decision {}

    record Observe(ObserveOptions options) implements Decision {}

    record Finish(String summary) implements Decision {}

    record Fail(String reason) implements Decision {}

    /** The one object of the response that is meant as its decision. */
    static Json.Obj find(LlmResponse response) {
        if (response.isCutOff()) {
            throw invalid("The reply was cut off at the output limit. Answer more briefly");
        }
        List<Json.Obj> objects;
        try {
            objects = JsonInText.objects(response.text());
        } catch (IllegalArgumentException e) {
            throw invalid(String.valueOf(e.getMessage()));
        }
        List<Json.Obj> decisions = objects.stream()
                .filter(it -> it.get("type") instanceof Json.Str type && FIELDS.containsKey(type.value()))
                .distinct()
                .toList();
        if (decisions.size() > 1) {
            throw invalid("The reply holds " + decisions.size() + " decisions. Send one a turn");
        }
        return (decisions.isEmpty() ? objects : decisions).get(0);
    }

    static Decision read(Json.Obj json) {
        String type = json.get("type") instanceof Json.Str text ? text.value() : "";
        List<String> fields = FIELDS.get(type);
        if (fields == null) {
            throw invalid("A decision's type is act, observe, finish or fail. An action goes inside"
                    + " {\"type\":\"act\",\"action\":...}");
        }
        for (String name : json.fields().keySet()) {
            if (!fields.contains(name)) {
                throw invalid(Wording.unknown("field", name, fields));
            }
        }
        return switch (type) {
            case "act" -> new Act(action(json.get("action"), "action"));
            case "observe" -> new Observe(view(json));
            case "finish" -> new Finish(text(json, "summary"));
            default -> new Fail(text(json, "reason"));
        };
    }

    private static ObserveOptions view(Json json) {
        ObserveOptions view = ObserveOptions.defaults();
        if (json.get("interactive") instanceof Json.Bool flag) {
            view = view.withControlsOnly(flag.value());
        } else if (!json.get("interactive").isNull()) {
            throw invalid("interactive is true or false");
        }
        if (!json.get("scope").isNull()) {
            Json holder = Json.object().with("type", "click").with("target", json.get("scope"));
            view = view.withScope(((Action.Click) action(holder, "scope")).target());
        }
        return json.get("cursor").isNull() ? view : view.withCursor(text(json, "cursor"));
    }

    private static Action action(Json json, String field) {
        try {
            return ActionJson.read(json);
        } catch (A3sException e) {
            if (LostRef.matches(e.failure())) {
                throw LostRef.MODEL_LOOP.reword(e.failure()).exception();
            }
            throw invalid("The " + field + " is not valid. " + e.failure().message());
        }
    }

    private static String text(Json json, String field) {
        if (json.get(field) instanceof Json.Str text
                && !text.value().isBlank()
                && text.value().length() <= MAX_TEXT) {
            return text.value();
        }
        throw invalid(field + " is a text of 1 to " + MAX_TEXT + " characters");
    }

    private static A3sException invalid(String message) {
        return Stop.failure("decision_invalid", message).exception();
    }
}
