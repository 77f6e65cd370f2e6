package dev.a3stest.contract.internal;

import static dev.a3stest.internal.provider.Schemas.COUNT;
import static dev.a3stest.internal.provider.Schemas.DIGEST;
import static dev.a3stest.internal.provider.Schemas.FLAG;
import static dev.a3stest.internal.provider.Schemas.STRING;
import static dev.a3stest.internal.provider.Schemas.array;
import static dev.a3stest.internal.provider.Schemas.object;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.internal.provider.Protocol;
import dev.a3stest.internal.provider.Schemas;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;

/** The protocol's JSON Schemas. Replies are checked against the very ones that are published. */
public final class Wire {
    public static final Protocol PROTOCOL =
            new Protocol("a3s.test.contract-generation-provider/1", "test.agent.contract_generation.", 32 << 20);

    private static final List<String> ELEMENT_TEXTS = List.of("test_id", "component_id", "role", "name", "description");
    private static final List<String> ELEMENT_STATES =
            List.of("visible", "enabled", "checked", "selected", "expanded", "readonly", "form_required", "invalid");

    public static final Json.Obj ID = STRING.with("pattern", "^[A-Za-z0-9_-]{1,64}$");
    public static final Json.Obj TEXT = STRING.with("minLength", 1);
    public static final Json.Obj KIND = choice("prd", "design");
    public static final Json.Obj CONFIDENCE = COUNT.with("maximum", 100);
    public static final Json.Obj CONTEXT = object(Json.object()
            .with("mode", choice("persuade", "operate", "read", "experience"))
            .with("audience", some(TEXT))
            .with("primary_outcome", TEXT));

    private static final Json.Obj OFFSET = COUNT.with("maximum", Integer.MAX_VALUE);
    private static final Json.Obj MEASURE = Json.object().with("type", "number").with("minimum", 0);
    private static final Json.Obj SPANS = array(object(Json.object()
                    .with("source_id", ID)
                    .with("quote", TEXT)
                    .withAll(JsonObjects.all(OFFSET, "start", "end"))))
            .with("maxItems", 64);

    public static final Json.Obj ELEMENT = requiring(
            Json.object()
                    .with("id", ID)
                    .withAll(all(TEXT, ELEMENT_TEXTS))
                    .with("parent", ID)
                    .withAll(all(FLAG, ELEMENT_STATES))
                    .with("required", FLAG)
                    .with("severity", choice("blocking", "important", "suggestion")),
            "id",
            "required",
            "severity");
    /** What a variant says of itself. */
    public static final Json.Obj CONDITIONS = Json.object()
            .with("state", TEXT)
            .withAll(JsonObjects.all(OFFSET, "min_width", "max_width"))
            .with("theme", choice("light", "dark", "unknown"))
            .with("language", TEXT);

    public static final Json.Obj BOX = JsonObjects.all(MEASURE, "x", "y", "width", "height");
    public static final Json.Obj REQUEST = request();
    public static final Json.Obj RESPONSE = response();

    private Wire() {}

    /** A failure of the provider or of its answer. */
    public static A3sException fault(String suffix, String message) {
        return PROTOCOL.failure(suffix, message).exception();
    }

    /** A mistake in a config, a source, a draft or a review. */
    public static A3sException mistake(String suffix, String message) {
        return Failure.of(PROTOCOL.codePrefix() + suffix, Owner.SPEC, message).exception();
    }

    /** A variant of such elements. */
    public static Json.Obj variant(Json element) {
        return requiring(
                Json.object().with("id", ID).withAll(CONDITIONS).with("elements", some(element)),
                "id",
                "state",
                "elements");
    }

    /** An object with these properties and no others, of which only those named are required. */
    public static Json.Obj requiring(Json.Obj properties, String... required) {
        List<String> optional = new ArrayList<>(properties.fields().keySet());
        optional.removeAll(List.of(required));
        return object(properties, optional.toArray(String[]::new));
    }

    private static Json.Obj all(Object value, List<String> names) {
        return JsonObjects.all(value, names.toArray(String[]::new));
    }

    private static Json.Obj request() {
        Json.Obj source = Json.object()
                .with("id", ID)
                .with("kind", KIND)
                .with("uri", TEXT)
                .with("path", TEXT.with("description", "Only a name. The content is in bytes_base64"))
                .with("sha256", DIGEST)
                .with("media_type", TEXT)
                .withAll(JsonObjects.all(COUNT, "width", "height"))
                .with("bytes_base64", STRING);
        return object(Json.object()
                .with("contract_name", ID)
                .with("context", CONTEXT)
                .with("sources", some(object(source, "media_type", "width", "height")))
                .withAll(Schemas.TERMS));
    }

    private static Json.Obj response() {
        Json.Obj digest = object(Json.object()
                .with("source_id", ID)
                .with("kind", KIND)
                .with("uri", TEXT)
                .with("sha256", DIGEST));
        return object(
                Json.object()
                        .with("identity", Schemas.IDENTITY)
                        .with("source_digests", array(digest))
                        .with("candidates", some(candidate()))
                        .with("usage", Schemas.TOKEN_USAGE)
                        .with("request_id", Schemas.REQUEST_ID),
                "request_id");
    }

    private static Json.Obj candidate() {
        Json.Obj region = Json.object()
                .with("source_id", ID)
                .with("coordinate_space", choice("image_pixels", "normalized"))
                .withAll(BOX)
                .with("parent_candidate_id", ID);
        Json.Obj proposal = Json.object()
                .with("element", ELEMENT)
                .with("confidence", CONFIDENCE)
                .with("source_spans", SPANS)
                .with("design_region", object(region, "parent_candidate_id"))
                .with("unresolved_decision_ids", array(ID));
        Json.Obj decision = Json.object()
                .with("id", ID)
                .with("question", TEXT)
                .with("status", choice("unresolved"))
                .with("source_spans", SPANS);
        return object(
                Json.object()
                        .with("source_id", ID)
                        .with("context", CONTEXT)
                        .with("variants", some(variant(requiring(proposal, "element", "confidence"))))
                        .with("unresolved_decisions", array(object(decision, "source_spans"))),
                "unresolved_decisions");
    }

    public static Json.Obj some(Json item) {
        return array(item).with("minItems", 1);
    }

    public static Json.Obj choice(String... values) {
        return STRING.with("enum", List.of(values));
    }
}
