package dev.a3stest.internal.advice;

import dev.a3stest.context.PageContext.Node;
import dev.a3stest.evidence.Output;
import dev.a3stest.internal.context.NodeLocators;
import dev.a3stest.internal.provider.Commission;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.GroundingProvider;
import dev.a3stest.provider.advice.GroundingRequest;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.suite.ActionJson;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Asks where something is, and says which element each answer lies on. */
public record GroundTurn(GroundingProvider provider, Caps caps, String query, Json trigger) {
    public GroundTurn {
        int bytes = query.getBytes(StandardCharsets.UTF_8).length;
        if (query.isBlank() || bytes > caps.get(Cap.MAX_QUERY_BYTES)) {
            throw caps.refusal(
                    "request_invalid",
                    query.isBlank()
                            ? "The query is blank. Say what to find"
                            : "The query has " + bytes + " bytes, and max_query_bytes is "
                                    + caps.get(Cap.MAX_QUERY_BYTES));
        }
    }

    public Output run(Occasion occasion) {
        Sitting sitting = new Sitting(occasion, caps, "grounding");
        sitting.requireStill();
        Json.Obj asked = Json.object()
                .with("query", occasion.turn().mask(Json.of(query)))
                .with("trigger", trigger);
        ProviderIdentity identity = provider.identity();
        Commission commission = Reply.commission(caps, identity);
        GroundingRequest request = GroundingRequest.of(
                identity,
                sitting.shot().image(),
                sitting.subject().withAll(asked).withAll(commission.terms()),
                caps.get(Cap.MAX_CANDIDATES));
        Reply reply = Reply.await(
                caps, commission, request, () -> provider.ground(request), "coordinate_space", "candidates");
        List<Sighting> sightings = Sighting.in(reply.response(), sitting.shot(), caps);
        sitting.requireStill(sightings.stream().map(Sighting::pixel).toList(), List.of());

        Map<Boolean, List<Json.Obj>> entries = sightings.stream()
                .map(it -> resolve(it, sitting))
                .collect(Collectors.partitioningBy(entry -> entry.get("target").isNull()));
        List<Json.Obj> matches = entries.getOrDefault(false, List.of());
        List<Json.Obj> imageBound = entries.getOrDefault(true, List.of());
        Json.Obj result = Json.object()
                .with("resolution", matches.isEmpty() ? "image_bound" : "semantic")
                .with(
                        "provenance",
                        reply.provenance()
                                .with(
                                        "provider_coordinate_space",
                                        reply.response().get("coordinate_space").json()));
        result = matches.isEmpty()
                ? result.with("candidates", imageBound)
                : result.with("matches", matches).with("image_bound_candidates", imageBound);
        return Output.of(
                        "visual grounding advised: " + matches.size() + " on an element, " + imageBound.size()
                                + " image-bound",
                        asked.with("result", result))
                .with(sitting.file());
    }

    private static Json.Obj resolve(Sighting sighting, Sitting sitting) {
        if (sitting.view().isEmpty()) {
            return sighting.toJson(imageBound(sighting, List.of()), null);
        }
        View view = sitting.view().get();
        Point point = view.inViewport(sighting.pixel(), sitting.shot());
        Hit hit = Hit.at(point, view);
        return sighting.toJson(
                hit.winner().map(node -> match(node, sitting)).orElseGet(() -> imageBound(sighting, hit.nodes())),
                point);
    }

    private static Json.Obj match(Node node, Sitting sitting) {
        return Json.object()
                .with("node_id", View.id(node))
                .with("reference", sitting.refOf(View.id(node)).orElse(null))
                .with("target", ActionJson.write(NodeLocators.best(node).orElseThrow()));
    }

    private static Json.Obj imageBound(Sighting sighting, List<Node> under) {
        return Json.object()
                .with("geometry", sighting.geometry())
                .with("semantic_node_ids", under.stream().map(View::id).toList());
    }
}
