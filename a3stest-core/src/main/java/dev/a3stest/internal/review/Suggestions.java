package dev.a3stest.internal.review;

import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.Scope;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Owner;
import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.json.Json;
import dev.a3stest.result.ContractFinding;
import java.util.List;
import java.util.stream.Stream;

/** Words the findings of a contract or an audit as suggestions, which a person may turn into findings of their own. */
final class Suggestions {
    static final int MOST = 200;

    private static final InspectOptions ONE_NODE =
            InspectOptions.defaults().withUi(false).withLimit(1);

    private final Consultation turn;
    private final Json page;

    Suggestions(Consultation turn) {
        this.turn = turn;
        this.page = pageOf(turn);
    }

    /** The {@code url}, {@code viewport} and so on of the page that is shown. */
    static Json pageOf(Consultation turn) {
        InspectOptions corner = ONE_NODE.withScope(Scope.viewport(new Rect(0, 0, 1, 1)));
        return turn.pages().page(corner, turn.deadline()).page();
    }

    String url() {
        return page.get("url").asString();
    }

    List<Json.Obj> ofContract(Json report) {
        return ContractFinding.in(report).stream().limit(MOST).map(this::of).toList();
    }

    List<Json.Obj> ofAudit(Json report) {
        return report.get("findings").asList().stream()
                .limit(MOST)
                .map(this::ofAdvice)
                .toList();
    }

    private Json.Obj of(ContractFinding finding) {
        String comparison = "Expected: " + finding.expected() + "\nActual: " + finding.actual();
        List<String> detail = Stream.concat(
                        Stream.of(comparison), finding.citations().stream().map(it -> "Cited: " + it))
                .toList();
        String instruction = "Meet the contract " + Json.of(finding.contract()) + ": " + finding.message();
        return anchored(
                worded("contract", finding.message(), String.join("\n", detail), instruction + "\n" + comparison)
                        .with("id", id("contract", finding.id()))
                        .with("severity", finding.severity()),
                finding.toJson().get("observed_node_id"));
    }

    private Json.Obj ofAdvice(Json advice) {
        String summary = advice.get("summary").asString();
        Json target = advice.get("target");
        Json.Obj suggestion = worded(
                        "audit",
                        summary,
                        advice.get("rationale").asString(),
                        advice.get("recommendation").asString())
                // A provider numbers each report afresh, so its id alone could be one that was dismissed.
                .with("id", id("audit", advice.get("id") + summary))
                // An opinion never blocks.
                .with("severity", advice.get("priority").equals(Json.of("high")) ? "important" : "suggestion");
        return target.get("region") instanceof Json.Obj share
                ? suggestion.with("region", inViewport(share)).with("regionScroll", page.get("scroll"))
                : anchored(suggestion, target.get("node_id"));
    }

    private Json.Obj worded(String origin, String title, String detail, String instruction) {
        Json.Obj words = Json.object()
                .with("url", url())
                .with("title", title)
                .with("detail", detail)
                .with("instruction", instruction);
        return turn.mask(words).asObject().with("origin", origin);
    }

    private String id(String origin, String name) {
        return origin + "-" + Digests.ofParts(url(), name).substring(0, 24);
    }

    private Json.Obj anchored(Json.Obj suggestion, Json nodeId) {
        if (!(nodeId instanceof Json.Str id)) {
            return suggestion;
        }
        try {
            List<Json> anchors =
                    turn.pages().page(ONE_NODE.withScope(Scope.node(id.value())), turn.deadline()).nodes().stream()
                            .filter(node -> node.toJson().get("id").equals(id))
                            .map(node -> turn.mask(node.toJson().get("locators")))
                            .toList();
            return anchors.isEmpty() ? suggestion : suggestion.with("anchors", anchors);
        } catch (A3sException e) {
            if (e.failure().owner() == Owner.RUN) {
                throw e;
            }
            // The element has gone since, and the suggestion can do without a marker.
            return suggestion;
        }
    }

    private Json inViewport(Json share) {
        double width = page.get("viewport").get("width").asDouble();
        double height = page.get("viewport").get("height").asDouble();
        return Json.object()
                .with("x", share.get("x").asDouble() * width)
                .with("y", share.get("y").asDouble() * height)
                .with("width", share.get("width").asDouble() * width)
                .with("height", share.get("height").asDouble() * height);
    }
}
