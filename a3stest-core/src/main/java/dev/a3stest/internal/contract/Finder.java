package dev.a3stest.internal.contract;

import dev.a3stest.internal.aria.Roles;
import dev.a3stest.internal.contract.model.Element;
import dev.a3stest.internal.contract.model.ElementState;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a contract's elements among a page's nodes, each by the first strategy that it declares. */
final class Finder {
    private static final double LEAST_LIKENESS = 0.5;
    private static final int LONGEST_COMPARED = 200;

    private final List<Node> nodes;
    private final Set<String> parents;
    private final Map<String, List<Node>> byTestId = new HashMap<>();
    private final Map<String, List<Node>> byComponent = new HashMap<>();
    private final Map<String, List<Node>> byRole = new HashMap<>();

    Finder(List<Element> elements, List<Node> nodes) {
        this.nodes = nodes;
        this.parents =
                elements.stream().flatMap(it -> Stream.ofNullable(it.parent())).collect(Collectors.toSet());
        for (Node node : nodes) {
            index(byTestId, node.testId, node);
            index(byComponent, node.componentId, node);
            index(byRole, node.role, node);
        }
    }

    static String strategy(Element element) {
        if (element.testId() != null) {
            return "test_id";
        } else if (element.componentId() != null) {
            return "component";
        }
        return element.name() == null ? "role" : "role_and_name";
    }

    /** What is looked for, in words. */
    static String describe(Element element) {
        if (element.testId() != null) {
            return "test id " + Json.of(element.testId());
        }
        String what = Objects.requireNonNullElse(element.role(), "element")
                + (element.name() == null ? "" : " " + Json.of(element.name()));
        return element.componentId() == null ? what : what + " of component " + Json.of(element.componentId());
    }

    /** The matches. A hidden twin, such as the menu for another screen size, does not count beside one that is shown. */
    List<Node> matches(Element element) {
        List<Node> all = candidates(element);
        List<Node> shown = all.stream().filter(it -> !it.isHidden()).toList();
        return shown.isEmpty() || wantsHidden(element) ? all : shown;
    }

    /** A node that may be the element, for all that the page tells of its name, and that would change the verdict. */
    Optional<Node> suspect(Element element, List<Node> matches) {
        String name = element.name();
        if (name == null || element.testId() != null || matches.stream().anyMatch(it -> !it.isHidden())) {
            return Optional.empty();
        }
        boolean hiddenWouldDo = element.required() && wantsHidden(element) && matches.isEmpty();
        return ofItsKind(element)
                .filter(it -> (hiddenWouldDo || !it.isHidden()) && it.name != null && it.name.mayBe(name))
                .findFirst();
    }

    private static boolean wantsHidden(Element element) {
        return !element.states().getOrDefault(ElementState.VISIBLE, true);
    }

    static @Nullable String roleOf(Element element) {
        return element.role() == null ? null : Roles.canonical(element.role());
    }

    /** The node that most resembles an element which is missing, other than those that are accounted for. */
    Optional<Node> lookalike(Element element, Set<Node> taken) {
        Set<String> testId = pairs(element.testId());
        Set<String> name = pairs(element.name());
        Set<String> component = pairs(element.componentId());
        Node best = null;
        double most = 0;
        for (Node node : nodes) {
            double likeness =
                    Math.max(likeness(testId, node.testId), likeness(name, Objects.toString(node.name, null)));
            if (name.isEmpty() && testId.isEmpty()) {
                likeness = likeness(component, node.componentId);
            }
            // Of two that read alike, the one with the right role wins.
            double score = likeness + (node.role != null && node.role.equals(roleOf(element)) ? 0.2 : 0);
            if (likeness >= LEAST_LIKENESS && score > most && !taken.contains(node)) {
                best = node;
                most = score;
            }
        }
        return Optional.ofNullable(best).or(() -> onlyOneOfItsRole(element, taken));
    }

    private Optional<Node> onlyOneOfItsRole(Element element, Set<Node> taken) {
        List<Node> spare = byRole.getOrDefault(roleOf(element), List.of()).stream()
                .filter(it -> !taken.contains(it))
                .limit(2)
                .toList();
        return spare.size() == 1 ? Optional.of(spare.get(0)) : Optional.empty();
    }

    private List<Node> candidates(Element element) {
        if (element.testId() != null) {
            return byTestId.getOrDefault(element.testId(), List.of());
        }
        String name = element.name();
        List<Node> pool = ofItsKind(element).toList();
        if (element.role() == null && name == null) {
            return parents.contains(element.id()) ? roots(pool) : wholeComponent(pool);
        }
        return pool.stream()
                .filter(it -> name == null || (it.name != null && it.name.is(name)))
                .toList();
    }

    /** The nodes with the element's component and role, as far as it declares them. */
    private Stream<Node> ofItsKind(Element element) {
        String role = roleOf(element);
        List<Node> pool = element.componentId() == null
                ? byRole.getOrDefault(role, List.of())
                : byComponent.getOrDefault(element.componentId(), List.of());
        return pool.stream().filter(it -> role == null || role.equals(it.role));
    }

    /** A component stands for its root, or for its one control if all else in it only wraps that. */
    private static List<Node> wholeComponent(List<Node> members) {
        List<Node> withRole = members.stream().filter(it -> it.role != null).toList();
        if (withRole.size() == 1) {
            Node only = withRole.get(0);
            Set<Node> wrappers = only.ancestors().collect(Collectors.toSet());
            if (members.stream()
                    .filter(it -> it.hasText && !it.equals(only) && !wrappers.contains(it))
                    .allMatch(it -> it.ancestors().anyMatch(only::equals))) {
                return withRole;
            }
        }
        return roots(members);
    }

    private static List<Node> roots(List<Node> members) {
        Set<Node> all = new HashSet<>(members);
        return members.stream()
                .filter(it -> it.ancestors().noneMatch(all::contains))
                .toList();
    }

    private static void index(Map<String, List<Node>> index, @Nullable String key, Node node) {
        if (key != null) {
            index.computeIfAbsent(key, unused -> new ArrayList<>()).add(node);
        }
    }

    /** The share of letter pairs in common, which unlike an edit distance is cheap for every node of a large page. */
    private static double likeness(Set<String> wanted, @Nullable String text) {
        if (wanted.isEmpty() || text == null) {
            return 0;
        }
        Set<String> pairs = pairs(text);
        return 2.0 * pairs.stream().filter(wanted::contains).count() / (wanted.size() + pairs.size());
    }

    private static Set<String> pairs(@Nullable String text) {
        if (text == null) {
            return Set.of();
        }
        String padded = " " + text.toLowerCase(Locale.ROOT) + " ";
        return IntStream.range(0, Math.min(padded.length() - 1, LONGEST_COMPARED))
                .mapToObj(i -> padded.substring(i, i + 2))
                .collect(Collectors.toSet());
    }
}
