package dev.a3stest.internal.contract;

import dev.a3stest.context.PageContext;
import dev.a3stest.context.SourceSpan;
import dev.a3stest.internal.context.NodeLocators;
import dev.a3stest.internal.contract.model.ElementState;
import dev.a3stest.json.Json;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a contract can ask of one element of a page. The rest of its snapshot is let go, since pages can be huge. */
final class Node {
    final String id;
    final @Nullable Node parent;
    final String tag;
    final @Nullable String role;
    final @Nullable Told name;
    final @Nullable Told description;
    final @Nullable String testId;
    final @Nullable String componentId;
    final @Nullable SourceSpan source;
    final boolean hasText;
    /** Why no scrolling would show it to a target; null if nothing hides it. It may still have no size. */
    final @Nullable String hiddenBecause;

    private final @Nullable Json locator;
    private final Map<ElementState, Boolean> states = new EnumMap<>(ElementState.class);

    Node(PageContext.Node seen, @Nullable Node parent) {
        Json json = seen.toJson();
        this.parent = parent;
        id = json.get("id").asString();
        tag = seen.tag();
        role = seen.role().orElse(null);
        testId = seen.testId().orElse(null);
        componentId = seen.componentId().orElse(null);
        description = json.get("description") instanceof Json.Str text ? new Told(text.value()) : null;
        source = seen.source().orElse(null);
        hasText = seen.text().isPresent();
        for (ElementState state : ElementState.values()) {
            String reported = state == ElementState.FORM_REQUIRED ? "required" : state.attribute();
            if (seen.state().get(reported) instanceof Json.Bool flag) {
                states.put(state, flag.value());
            }
        }
        states.put(ElementState.ENABLED, !seen.state().get("disabled").equals(Json.of(true)));
        hiddenBecause = json.get("hiddenBecause") instanceof Json.Str reason ? reason.value() : null;
        if (hiddenBecause != null) {
            states.put(ElementState.VISIBLE, false);
        }
        name = seen.name().map(Told::new).orElse(null);
        locator = json.get("locators").asList().stream().findFirst().orElse(null);
    }

    /** Null if the page does not report it. */
    @Nullable
    Boolean state(ElementState state) {
        return states.get(state);
    }

    boolean isHidden() {
        return hiddenBecause != null;
    }

    /** For a node that is not visible, the end of a sentence. */
    String whyNotVisible() {
        return "is there but hidden: " + Objects.requireNonNullElse(hiddenBecause, "it has no size");
    }

    /** What tells it from its like, and where it was written. */
    String whereabouts() {
        return (locator == null ? this : NodeLocators.read(locator)) + (source == null ? "" : " at " + source);
    }

    /** Innermost first. */
    Stream<Node> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, it -> it.parent);
    }

    @Override
    public String toString() {
        return (role == null ? "<" + tag + ">" : role)
                + (name == null ? "" : " " + Json.of(name.text()))
                + (testId == null ? "" : " with test id " + Json.of(testId));
    }
}
