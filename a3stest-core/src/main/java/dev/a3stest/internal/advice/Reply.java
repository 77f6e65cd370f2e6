package dev.a3stest.internal.advice;

import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.provider.Commission;
import dev.a3stest.internal.provider.ReplyPart;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.AdviceRequest;
import dev.a3stest.provider.advice.AdviceResponse;
import dev.a3stest.provider.llm.ProviderIdentity;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A response that came in time, is bound to its request, and kept to its budget.
 *
 * @param provenance who said it, about what, and at what cost
 */
record Reply(ReplyPart response, Json.Obj provenance) {
    static final int LONGEST_ID = 256;

    /** The sum of two fractions may pass 1 by a rounding error. */
    private static final double ROUNDING = 1e-9;

    /** Starts the time of a call to this provider. */
    static Commission commission(Caps caps, @Nullable ProviderIdentity identity) {
        if (identity == null
                || !Stream.of(identity.provider(), identity.model())
                        .allMatch(name -> name.matches("\\P{Cc}{1," + LONGEST_ID + "}"))) {
            throw caps.refusal(
                    "identity_invalid",
                    "A provider's name and its model are each one line of at most " + LONGEST_ID + " characters");
        }
        return new Commission(caps.protocol(), identity, caps.timeout(), caps.get(Cap.MAX_COST_MICROUSD));
    }

    /** @param content the fields that the protocol's response has besides the common ones */
    static Reply await(
            Caps caps, Commission commission, AdviceRequest request, Supplier<AdviceResponse> call, String... content) {
        ReplyPart response =
                ReplyPart.of(caps.protocol(), commission.await(call).toJson());
        Json.Obj binding = request.binding();
        response.only(Stream.of(binding.fields().keySet(), List.of("usage", "request_id"), List.of(content))
                .flatMap(Collection::stream)
                .toArray(String[]::new));
        binding.fields()
                .forEach((name, sent) ->
                        commission.requireEcho(name, sent, response.get(name).json()));
        ReplyPart usage = response.get("usage").only("input_units", "output_units", "cost_microusd");
        usage.get("input_units").count();
        usage.get("output_units").count();
        commission.requireAffordable(usage.get("cost_microusd").count());
        ReplyPart id = response.get("request_id");
        return new Reply(
                response,
                binding.with("usage", usage.json())
                        .with("request_id", id.isAbsent() ? null : id.text(4 * LONGEST_ID))
                        .with("authority", AdviceProtocols.AUTHORITY));
    }

    /** Reads a box that has an area, and lies inside an image of this size. */
    static Rect box(ReplyPart part, double width, double height) {
        Rect box = new Rect(
                part.get("x").number(0, width),
                part.get("y").number(0, height),
                part.get("width").number(0, width),
                part.get("height").number(0, height));
        if (!box.isValid()) {
            throw part.invalid("has no area");
        } else if (box.right() > width + ROUNDING || box.bottom() > height + ROUNDING) {
            throw part.invalid("reaches outside the screenshot");
        }
        return box;
    }
}
