package dev.a3stest.internal.contract;

import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Element;
import dev.a3stest.internal.contract.model.ElementState;
import dev.a3stest.internal.contract.model.Severity;
import dev.a3stest.internal.contract.model.Variant;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares the elements of one variant with the nodes of one page. */
final class Comparison {
    private static final int MATCHES_NAMED = 3;
    // Each search reads every node, and nobody reads that many hints.
    private static final int MAX_LOOKALIKES = 20;

    private final boolean reviewed;
    private final Finder finder;
    private final Map<String, Node> matched = new HashMap<>();
    private final Map<Node, String> elementOf = new HashMap<>();
    private final List<Json> matches = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private int lookalikes;
    private boolean lacksUnreviewed;
    private boolean isUndecided;

    Comparison(Contract contract, Variant variant, List<Node> nodes) {
        reviewed = contract.isReviewed();
        finder = new Finder(variant.elements(), nodes);
        Map<Element, List<Node>> found = new LinkedHashMap<>();
        variant.elements().forEach(it -> found.put(it, finder.matches(it)));
        found.forEach((element, some) -> {
            if (some.size() == 1) {
                match(element, some.get(0));
            }
        });
        found.forEach(this::judge);
    }

    List<Json> matches() {
        return matches;
    }

    List<Finding> findings() {
        return findings;
    }

    /** Whether an element would block, if only the contract had been reviewed. */
    boolean lacksUnreviewed() {
        return lacksUnreviewed;
    }

    /** Whether an element might block, for all that the page tells of it. */
    boolean isUndecided() {
        return isUndecided;
    }

    private void match(Element element, Node node) {
        matched.put(element.id(), node);
        elementOf.putIfAbsent(node, element.id());
        matches.add(Json.object()
                .with("element_id", element.id())
                .with("node_id", node.id)
                .with("strategy", Finder.strategy(element)));
    }

    private void judge(Element element, List<Node> found) {
        boolean mustShow = element.required() && !element.states().containsKey(ElementState.VISIBLE);
        Optional<Node> suspect = asksAnything(element) ? finder.suspect(element, found) : Optional.empty();
        if (suspect.isPresent()) {
            boolean blocks = element.severity() == null ? element.required() : element.severity() == Severity.BLOCKING;
            withheld(element, suspect.get(), "name", blocks);
        } else if (found.isEmpty()) {
            if (element.required()) {
                findings.add(missing(element));
            }
        } else if (mustShow && found.get(0).isHidden()) {
            Node node = found.get(0);
            findings.add(
                    lacking(element, "hidden", node.whyNotVisible(), "hidden").at(node));
        } else if (found.size() > 1) {
            findings.add(ambiguous(element, found));
        } else {
            properties(element, found.get(0));
            parent(element, found.get(0));
        }
    }

    /** An optional element that declares only how it is found is met by any page. */
    private static boolean asksAnything(Element element) {
        return element.required()
                || !element.states().isEmpty()
                || element.description() != null
                || element.parent() != null;
    }

    /** It never blocks by itself, since the product may well be right. An element gets one at most. */
    private void withheld(Element element, Node node, String property, boolean wouldBlock) {
        isUndecided |= wouldBlock;
        if (findings.stream()
                .noneMatch(it -> element.equals(it.element()) && it.rule().equals("element.withheld"))) {
            boolean isName = property.equals("name");
            findings.add(finding(
                            element,
                            "withheld",
                            wouldBlock ? Severity.IMPORTANT : severityOf(element),
                            "cannot be compared: the page withholds its " + property,
                            isName ? element.name() : element.description(),
                            String.valueOf(isName ? node.name : node.description))
                    .at(node));
        }
    }

    private Finding missing(Element element) {
        Finding finding = lacking(element, "required", "is missing", "no match");
        Optional<Node> nearest =
                lookalikes++ < MAX_LOOKALIKES ? finder.lookalike(element, elementOf.keySet()) : Optional.empty();
        if (nearest.isEmpty()) {
            Node parent = matched.get(element.parent());
            return parent == null || parent.source == null
                    ? finding
                    : finding.with("source", parent.source + " (its parent)");
        }
        Node node = nearest.get();
        String component = element.componentId() == null || node.componentId == null
                ? ""
                : " of component " + Json.of(node.componentId);
        return finding.with("lookalike", node + component + (node.isHidden() ? ", which is hidden" : ""))
                .with("source", node.source);
    }

    private Finding ambiguous(Element element, List<Node> found) {
        String some = found.stream()
                .limit(MATCHES_NAMED)
                .map(Node::whereabouts)
                .collect(Collectors.joining("; ", "", found.size() > MATCHES_NAMED ? "; ..." : ""));
        return lacking(element, "ambiguous", "has several matches", found.size() + " matches: " + some);
    }

    private void properties(Element element, Node node) {
        text(element, node, "component_id", element.componentId(), node.componentId);
        text(element, node, "role", Finder.roleOf(element), node.role);
        wording(element, node, "name", element.name(), node.name);
        wording(element, node, "description", element.description(), node.description);
        element.states().forEach((state, expected) -> {
            Boolean actual = node.state(state);
            if (expected.equals(actual)) {
                return;
            }
            String word = state == ElementState.FORM_REQUIRED ? "required in its form" : state.attribute();
            String what = actual == null ? "does not say whether it is " + word : (actual ? "is " : "is not ") + word;
            boolean unseen = state == ElementState.VISIBLE && expected;
            // Saying that an element is visible must not make its hiding weigh less.
            Severity severity = unseen ? severityOfLack(element) : severityOf(element);
            findings.add(finding(
                            element,
                            state.attribute(),
                            severity,
                            unseen ? node.whyNotVisible() : what,
                            expected,
                            actual)
                    .at(node));
        });
    }

    private void wording(
            Element element, Node node, String property, @Nullable String expected, @Nullable Told actual) {
        if (expected == null || (actual != null && actual.is(expected))) {
            return;
        } else if (actual != null && actual.mayBe(expected)) {
            withheld(element, node, property, element.severity() == Severity.BLOCKING);
        } else {
            text(element, node, property, expected, Objects.toString(actual, null));
        }
    }

    private void text(Element element, Node node, String property, @Nullable String expected, @Nullable String actual) {
        if (expected != null && !expected.equals(actual)) {
            String what = (actual == null ? "has no " : "has another ") + property.replace('_', ' ');
            findings.add(finding(element, property, severityOf(element), what, expected, actual)
                    .at(node));
        }
    }

    private void parent(Element element, Node node) {
        Node expected = matched.get(element.parent());
        if (expected == null) {
            return;
        }
        Optional<Node> nearest = node.ancestors().filter(elementOf::containsKey).findFirst();
        if (!nearest.equals(Optional.of(expected))) {
            String what = node.ancestors().anyMatch(expected::equals)
                    ? "lies in another element of the contract, within its parent"
                    : "lies outside its parent";
            String actual = nearest.map(elementOf::get).orElse("no element of the contract");
            findings.add(finding(element, "parent", severityOf(element), what, element.parent(), actual)
                    .at(node));
        }
    }

    /** A finding that the page does not show the element, once. */
    private Finding lacking(Element element, String rule, String what, String actual) {
        return finding(element, rule, severityOfLack(element), what, "one " + Finder.describe(element), actual);
    }

    /** Left to the default, a required element blocks; but only a reviewed contract may blame the product. */
    private Severity severityOfLack(Element element) {
        if (element.severity() == null && element.required()) {
            lacksUnreviewed |= !reviewed;
            return reviewed ? Severity.BLOCKING : Severity.IMPORTANT;
        }
        return severityOf(element);
    }

    private static Severity severityOf(Element element) {
        return Objects.requireNonNullElse(element.severity(), Severity.IMPORTANT);
    }

    private static Finding finding(
            Element element,
            String rule,
            Severity severity,
            String what,
            @Nullable Object expected,
            @Nullable Object actual) {
        String message = "Element " + Json.of(element.id()) + " " + what;
        return new Finding(
                "element." + rule, severity, message, Json.of(expected), Json.of(actual), element, Json.object());
    }
}
