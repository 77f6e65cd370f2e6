package dev.a3stest.internal.advice;

import static dev.a3stest.internal.provider.Schemas.COUNT;
import static dev.a3stest.internal.provider.Schemas.DIGEST;
import static dev.a3stest.internal.provider.Schemas.STRING;
import static dev.a3stest.internal.provider.Schemas.array;
import static dev.a3stest.internal.provider.Schemas.constant;
import static dev.a3stest.internal.provider.Schemas.object;
import static dev.a3stest.internal.provider.Schemas.oneOf;

import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.provider.Protocol;
import dev.a3stest.internal.provider.Schemas;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.DesignDimension;
import dev.a3stest.provider.advice.DesignFinding;
import dev.a3stest.provider.advice.GroundingRequest;
import java.util.List;
import java.util.stream.Stream;

/** The two advisory protocols, and their JSON Schemas. */
public final class AdviceProtocols {
    public static final Protocol GROUNDING =
            new Protocol("a3s.test.visual-grounding-provider/2", "test.agent.grounding.", 8 << 20);
    public static final Protocol AUDIT =
            new Protocol("a3s.test.design-audit-provider/1", "test.agent.design_audit.", 8 << 20);
    public static final String REPORT = "a3s.test.design-audit-report/1";
    public static final String AUTHORITY = "advisory";

    static final List<String> SPACES = names(GroundingRequest.Space.values());
    static final List<String> PRIORITIES = names(DesignFinding.Priority.values());

    private static final Json.Obj TEXT = STRING.with("pattern", "\\S");
    private static final Json.Obj NUMBER = Json.object().with("type", "number").with("minimum", 0);
    private static final Json.Obj FRACTION = NUMBER.with("maximum", 1);
    private static final Json.Obj SIDE = COUNT.with("minimum", 1).with("maximum", Shot.MAX_SIDE);
    private static final Json.Obj DIMENSION = choice(names(DesignDimension.values()));
    private static final Json.Obj SCREENSHOT_BINDING = Json.object()
            .with("observation_id", COUNT)
            .with("screenshot_sha256", DIGEST)
            .with("width", SIDE)
            .with("height", SIDE);

    private AdviceProtocols() {}

    /** What {@code a3s-test provider schema visual-grounding} prints. */
    public static Json.Obj grounding() {
        Json.Obj reason =
                choice(List.of("canvas", "image_only", "remote_desktop", "design_reference", "no_semantic_match"));
        Json.Obj trigger = oneOf(List.of(
                object(kind("explicit_request")),
                object(kind("semantic_fallback").with("reason", reason))));
        return describe(
                GROUNDING,
                SCREENSHOT_BINDING,
                Json.object().with("query", TEXT).with("trigger", trigger),
                candidates(),
                "geometry_lies_inside_the_screenshot");
    }

    /** What {@code a3s-test provider schema design-audit} prints. */
    public static Json.Obj audit() {
        Json.Obj binding = SCREENSHOT_BINDING
                .with("surface_revision", COUNT)
                .with("page_context_sha256", DIGEST)
                .with("dimensions", array(DIMENSION).with("minItems", 1).with("uniqueItems", true));
        return describe(
                AUDIT,
                binding,
                Json.object().with("page_context", Schemas.OBJECT),
                findings(),
                "response_is_bound_to_revision_and_page_context");
    }

    /** The properties of a grounding response that are the provider's own. */
    static Json.Obj candidates() {
        Json.Obj point = object(kind("point").with("x", NUMBER).with("y", NUMBER));
        Json.Obj candidate = Json.object()
                .with("geometry", oneOf(List.of(point, object(kind("box").withAll(box(NUMBER))))))
                .with("confidence", FRACTION)
                .with("label", TEXT.with("type", List.of("string", "null")));
        return Json.object()
                .with("coordinate_space", choice(SPACES))
                .with("candidates", array(object(candidate, "label")));
    }

    /** The properties of an audit's response that are the provider's own. */
    static Json.Obj findings() {
        Json.Obj target = oneOf(List.of(
                object(kind("page")),
                object(kind("node").with("node_id", TEXT)),
                object(kind("region").with("region", object(box(FRACTION))))));
        Json.Obj finding = Json.object()
                .with("id", TEXT)
                .with("dimension", DIMENSION)
                .with("priority", choice(PRIORITIES))
                .with("summary", TEXT)
                .with("rationale", TEXT)
                .with("recommendation", TEXT)
                .with("confidence", COUNT.with("maximum", 100))
                .with("target", target);
        return Json.object().with("findings", array(object(finding)));
    }

    static List<String> names(Enum<?>[] constants) {
        return Stream.of(constants).map(Kinds::of).toList();
    }

    private static Json.Obj describe(
            Protocol protocol, Json.Obj binding, Json.Obj question, Json.Obj answer, String ownInvariant) {
        Json.Obj invariants = Json.object()
                .with("advice_sends_no_input", true)
                .with("advice_sets_no_verdict", true)
                .with("advice_authorizes_no_repair", true)
                .with("budgets_are_enforced_locally", true)
                .with("response_is_bound_to_observation_and_screenshot", true)
                .with(ownInvariant, true);
        Json.Obj request =
                binding.with("screenshot_path", STRING).withAll(question).withAll(Schemas.TERMS);
        Json.Obj image = Json.object()
                .with("screenshot_sha256", DIGEST)
                .with("media_type", constant("image/png"))
                .with("bytes_base64", STRING);
        Json.Obj usage = Json.object()
                .with("input_units", COUNT)
                .with("output_units", COUNT)
                .with("cost_microusd", COUNT);
        Json.Obj response = binding.with("identity", Schemas.IDENTITY)
                .withAll(answer)
                .with("usage", object(usage))
                .with("request_id", Schemas.REQUEST_ID);
        return Schemas.describe(
                protocol,
                AUTHORITY,
                invariants,
                Json.object().with("request", object(request)).with("image", object(image)),
                object(response, "request_id"),
                Json.object());
    }

    private static Json.Obj box(Json.Obj number) {
        Json.Obj size = number.with("exclusiveMinimum", 0);
        return Json.object()
                .with("x", number)
                .with("y", number)
                .with("width", size)
                .with("height", size);
    }

    private static Json.Obj kind(String name) {
        return Json.object().with("kind", constant(name));
    }

    private static Json.Obj choice(List<String> names) {
        return Json.object().with("enum", names);
    }
}
