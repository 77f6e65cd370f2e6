package dev.a3stest.internal.advice;

import dev.a3stest.context.PageContext.Node;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.context.NodeLocators;
import dev.a3stest.internal.provider.ReplyPart;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.DesignDimension;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks the findings of one response. One that is wrong refuses them all. */
final class Findings {
    private final View page;
    private final List<String> dimensions;
    private final Caps caps;
    private final Set<String> ids = new HashSet<>();
    private final List<String> nodeIds = new ArrayList<>();

    Findings(View page, List<DesignDimension> dimensions, Caps caps) {
        this.page = page;
        this.dimensions = dimensions.stream().map(Kinds::of).toList();
        this.caps = caps;
    }

    /** The findings as they came. One about a node also gets its {@code element}, since a node's id is private. */
    List<Json.Obj> read(ReplyPart findings) {
        return findings.items(caps.get(Cap.MAX_FINDINGS)).stream()
                .map(this::finding)
                .toList();
    }

    /** The nodes that the findings read so far are about. */
    List<String> nodeIds() {
        return List.copyOf(nodeIds);
    }

    private Json.Obj finding(ReplyPart finding) {
        finding.only("id", "dimension", "priority", "summary", "rationale", "recommendation", "confidence", "target");
        if (!ids.add(finding.get("id").text(Reply.LONGEST_ID))) {
            throw finding.get("id").invalid("is that of an earlier finding");
        }
        finding.get("dimension").oneOf(dimensions);
        finding.get("priority").oneOf(AdviceProtocols.PRIORITIES);
        finding.get("summary").text(caps.get(Cap.MAX_SUMMARY_BYTES));
        finding.get("rationale").text(caps.get(Cap.MAX_RATIONALE_BYTES));
        finding.get("recommendation").text(caps.get(Cap.MAX_RECOMMENDATION_BYTES));
        finding.get("confidence").integer(0, 100);
        Json.Obj json = finding.json().asObject();
        return target(finding.get("target"))
                .map(node -> json.with("element", element(node)))
                .orElse(json);
    }

    private Optional<Node> target(ReplyPart target) {
        String kind = target.get("kind").oneOf(List.of("page", "node", "region"));
        if (kind.equals("node")) {
            ReplyPart id = target.only("kind", "node_id").get("node_id");
            Node node = page.shown(id.text(Reply.LONGEST_ID))
                    .orElseThrow(() -> id.invalid("is not a visible node of the page context"));
            nodeIds.add(View.id(node));
            return Optional.of(node);
        } else if (kind.equals("region")) {
            Reply.box(target.only("kind", "region").get("region").only("x", "y", "width", "height"), 1, 1);
        } else {
            target.only("kind");
        }
        return Optional.empty();
    }

    private static Json element(Node node) {
        return Json.object()
                .with("locator", NodeLocators.best(node).map(Object::toString).orElse(null))
                .with("source", node.source().map(Object::toString).orElse(null));
    }
}
