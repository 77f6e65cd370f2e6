package dev.a3stest.internal.advice;

import dev.a3stest.context.PageContext.Node;
import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.Shorten;
import dev.a3stest.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A page context that a chat model can afford to read: what the screenshot shows, a few facts for each element. */
final class Outline {
    /** About 12,000 tokens. */
    static final int MAX_BYTES = 36 << 10;

    private static final int LONGEST_TEXT = 80;
    private static final List<String> STYLES =
            List.of("color", "background-color", "font-size", "font-weight", "padding", "margin", "gap");
    private static final Set<String> NEUTRAL = Set.of("0px", "normal", "400", "rgba(0, 0, 0, 0)");

    private Outline() {}

    /** If not all fit, controls and headings are kept first, then whatever else has a role or holds nothing. */
    static Json.Obj of(View view) {
        List<Node> shown = view.shown();
        Set<Node> leaves = Set.copyOf(view.innermost(shown));
        Comparator<Node> importance = Comparator.comparingInt(
                node -> View.isControl(node) || node.role().equals(Optional.of("heading"))
                        ? 0
                        : node.role().isPresent() || leaves.contains(node) ? 1 : 2);
        Map<Node, Json> kept = new HashMap<>();
        int room = MAX_BYTES;
        for (Node node : shown.stream().sorted(importance).toList()) {
            Json line = line(node, leaves.contains(node));
            room -= line.toString().getBytes(StandardCharsets.UTF_8).length + 1;
            if (room < 0) {
                break;
            }
            kept.put(node, line);
        }
        Json page = view.context().page();
        return Json.object()
                .with("title", cut(page.get("title").asString()))
                .with("theme", page.get("theme"))
                .with("viewport", page.get("viewport"))
                .with("document", page.get("document"))
                .with("scroll", page.get("scroll"))
                .with(
                        "nodes",
                        shown.stream().filter(kept::containsKey).map(kept::get).toList())
                .with("nodes_omitted", view.context().nodes().size() - kept.size());
    }

    private static Json line(Node node, boolean leaf) {
        Rect box = View.box(node);
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("id", View.id(node));
        line.put("is", cut(node.role().orElse(node.tag())));
        node.name().or(() -> leaf ? node.text() : Optional.empty()).ifPresent(text -> line.put("text", cut(text)));
        line.put(
                "box",
                Stream.of(box.x(), box.y(), box.width(), box.height())
                        .map(Math::round)
                        .toList());
        for (String style : STYLES) {
            if (node.toJson().get("computedStyles").get(style) instanceof Json.Str value
                    && !NEUTRAL.contains(value.value())) {
                line.put(style, cut(value.value()));
            }
        }
        return Json.of(line);
    }

    private static String cut(String text) {
        return Shorten.after(LONGEST_TEXT, text, "...");
    }
}
