package dev.a3stest.pilot.internal;

import static dev.a3stest.internal.codec.JsonObjects.all;
import static dev.a3stest.internal.provider.Schemas.COUNT;
import static dev.a3stest.internal.provider.Schemas.OBJECT;
import static dev.a3stest.internal.provider.Schemas.STRING;
import static dev.a3stest.internal.provider.Schemas.array;
import static dev.a3stest.internal.provider.Schemas.object;

import dev.a3stest.internal.provider.Protocol;
import dev.a3stest.internal.provider.Schemas;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.LlmRequest;

/** Describes {@code a3s.test.llm-provider/1}, for whoever writes a server of it. */
public final class LlmProtocol {
    private LlmProtocol() {}

    /** What {@code a3s-test provider schema llm} prints. */
    public static Json.Obj describe() {
        Json.Obj invariants = all(
                true,
                "one_typed_decision_per_turn",
                "actions_pass_local_policy",
                "success_requires_local_verification",
                "budgets_are_enforced_locally",
                "images_travel_as_bytes");
        Json.Obj response = Json.object()
                .with("decision", DecisionSchema.of(DecisionSchema.actionTypes()))
                .with("usage", Schemas.TOKEN_USAGE)
                .with("request_id", Schemas.REQUEST_ID);
        return Schemas.describe(
                Protocol.LLM,
                "proposal_only",
                invariants,
                Json.object().with("request", request()),
                object(response, "request_id"),
                DecisionSchema.definitions());
    }

    private static Json.Obj request() {
        return object(Json.object()
                .with("prompt_version", Schemas.constant(LlmRequest.PROMPT_VERSION))
                .with("system_instruction", STRING)
                .with("response_schema", OBJECT)
                .with("image_attachments", array(object(all(STRING, "name", "path", "media_type", "bytes_base64"))))
                .with("context", context()));
    }

    private static Json.Obj context() {
        Json output = object(Json.object()
                .with("summary", STRING)
                .with("data", Json.object())
                .with("evidence", array(object(all(STRING, "name", "path", "media_type")))));
        Json.Obj past = Json.object()
                .with("turn", COUNT)
                .with("action", OBJECT)
                .with("output", output)
                .with("changes", OBJECT)
                .with("error", object(all(STRING, "code", "message")));
        return object(
                Json.object()
                        .with("goal", object(all(STRING, "instruction").with("success_criteria", array(STRING))))
                        .with("surface", STRING)
                        .with("turn", COUNT)
                        .with("observation", output)
                        .with("history", array(object(past, "action", "output", "changes", "error")))
                        .with("history_omitted", COUNT)
                        .with("remaining", object(all(COUNT, "turns", "tokens", "cost_microusd", "time_ms"))),
                "history_omitted");
    }
}
