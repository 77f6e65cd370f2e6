package dev.a3stest;

import dev.a3stest.context.PageContext;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a surface showed at one moment. Its refs work until the next observation or navigation.
 *
 * @param text the tree for people and models to read, a line per node such as {@code button "Pay" [ref=e7]}
 * @param nodes the same nodes in document order
 * @param data the data of a {@code snapshot} step, whose shape depends on the surface
 * @param nextCursor where {@code ObserveOptions.withCursor} goes on; null if the budget left nothing out
 * @param pageContext null unless the options asked for it or the app installed the Test Kit; a driver leaves it null
 */
public record Observation(
        String text,
        List<Node> nodes,
        Json.Obj data,
        @Nullable String nextCursor,
        @Nullable PageContext pageContext) {
    /** Copies the nodes. */
    public Observation {
        nodes = List.copyOf(nodes);
    }

    /** An observation without a page context, as a driver makes it. */
    public Observation(String text, List<Node> nodes, Json.Obj data, @Nullable String nextCursor) {
        this(text, nodes, data, nextCursor, null);
    }

    /** An observation that leaves nothing out. */
    public Observation(String text, List<Node> nodes, Json.Obj data) {
        this(text, nodes, data, null);
    }

    /** The first node of this role and name. */
    public Optional<Node> find(String role, String name) {
        return nodes.stream()
                .filter(node -> node.role().equals(role) && node.name().equals(name))
                .findFirst();
    }

    @Override
    public String toString() {
        return text;
    }

    /**
     * One node of the accessibility tree.
     *
     * @param ref such as {@code @e7}; null for plain text
     * @param role its ARIA role, or {@code text}
     * @param name its accessible name, or the text
     * @param depth 0 at the top of the tree
     * @param properties its states and value, such as {@code checked} or {@code level}
     */
    public record Node(@Nullable String ref, String role, String name, int depth, Json.Obj properties) {
        /** Nodes in document order as nested JSON, as an {@code accessibility} step saves them. */
        public static Json nest(List<Node> nodes) {
            return Json.of(nest(new ArrayDeque<>(nodes), 0));
        }

        private static List<Json> nest(Deque<Node> remaining, int depth) {
            List<Json> siblings = new ArrayList<>();
            while (!remaining.isEmpty() && remaining.getFirst().depth >= depth) {
                Node node = remaining.removeFirst();
                Json.Obj json = Json.object()
                        .with("role", node.role)
                        .with("name", node.name)
                        .withAll(node.properties);
                List<Json> children = nest(remaining, node.depth + 1);
                siblings.add(children.isEmpty() ? json : json.with("children", children));
            }
            return siblings;
        }

        /** Its line in an observation's text. */
        public String line() {
            StringBuilder line = new StringBuilder("  ".repeat(depth)).append(role);
            if (!name.isEmpty()) {
                line.append(' ').append(Json.of(name));
            }
            if (ref != null) {
                line.append(" [ref=").append(ref.substring(1)).append(']');
            }
            properties.fields().forEach((property, value) -> {
                boolean isSet = value instanceof Json.Bool flag && flag.value();
                line.append(" [")
                        .append(isSet ? property : property + "=" + value)
                        .append(']');
            });
            return line.toString();
        }

        /** This node as the target of a step. */
        public Target target() {
            if (ref == null) {
                throw Failure.spec("target_invalid", role + " " + Json.of(name) + " has no ref")
                        .exception();
            }
            return new Target.Ref(ref);
        }
    }
}
