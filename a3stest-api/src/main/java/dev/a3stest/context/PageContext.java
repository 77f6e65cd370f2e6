package dev.a3stest.context;

import dev.a3stest.failure.Failure;
import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import java.util.List;
import java.util.Optional;

/** One snapshot of a page. {@link #toJson()} has all of it, and the other methods read its common parts. */
public final class PageContext implements Json.Convertible {
    /** The snapshot's {@code protocol}. */
    public static final String PROTOCOL = "a3s.test.page-context/1";

    private final Json.Obj json;

    private PageContext(Json.Obj json) {
        this.json = json;
    }

    /** Reads a snapshot that a session gave, such as the {@code page_context.snapshot} of a step's output. */
    public static PageContext of(Json snapshot) {
        return new PageContext(snapshot.asObject());
    }

    /** It rises whenever the page changes, through all the documents and tabs of a session. */
    public long revision() {
        return (long) json.get("revision").asDouble();
    }

    /** It differs after a reload or a navigation, and in another tab. */
    public String documentId() {
        return json.get("documentId").asString();
    }

    /** The {@code url}, {@code title}, {@code ready}, {@code viewport}, {@code theme} and so on. */
    public Json.Obj page() {
        return json.get("page").asObject();
    }

    /** In document order. */
    public List<Node> nodes() {
        return json.get("nodes").asList().stream().map(Node::new).toList();
    }

    /** The first node of this role and name. */
    public Optional<Node> find(String role, String name) {
        return nodes().stream()
                .filter(node ->
                        node.role().equals(Optional.of(role)) && node.name().equals(Optional.of(name)))
                .findFirst();
    }

    /** Each has an {@code id}, a {@code name}, {@code boxes} and perhaps a {@code source}. */
    public List<Json.Obj> components() {
        return json.get("components").asList().stream().map(Json::asObject).toList();
    }

    /** What the app says about itself. */
    public Json.Obj facts() {
        return json.get("facts").asObject();
    }

    /** The {@code layout}, {@code style}, {@code stateDiffs} and {@code motion}, if they were asked for and fitted. */
    public Optional<Json.Obj> ui() {
        return object(json.get("ui"));
    }

    /** Of a diff: its {@code status}, and what it {@code invalidated}. */
    public Optional<Json.Obj> delta() {
        return object(json.get("delta"));
    }

    /** Whether this is a diff that cannot tell what changed, so that the page has to be inspected afresh. */
    public boolean isResetRequired() {
        return json.get("delta").get("status").equals(Json.of("reset_required"));
    }

    /** Whether anything is left out: a further page, or what did not fit a budget. */
    public boolean isTruncated() {
        return json.get("truncated").asBoolean();
    }

    /** Where {@link InspectOptions#withCursor} goes on; empty on the last page. */
    public Optional<String> nextCursor() {
        return string(json.get("nextCursor"));
    }

    @Override
    public Json.Obj toJson() {
        return json;
    }

    /** A line for each node, for people and models to read. */
    @Override
    public String toString() {
        return ContextText.of(this);
    }

    static Optional<SourceSpan> span(Json span) {
        return string(span.get("file"))
                .map(file -> new SourceSpan(file, orZero(span.get("line")), orZero(span.get("column"))));
    }

    private static int orZero(Json number) {
        return number.isNull() ? 0 : number.asInt();
    }

    private static Optional<String> string(Json value) {
        return value instanceof Json.Str text ? Optional.of(text.value()) : Optional.empty();
    }

    private static Optional<Json.Obj> object(Json value) {
        return value instanceof Json.Obj object ? Optional.of(object) : Optional.empty();
    }

    /** One element. */
    public static final class Node implements Json.Convertible {
        private final Json json;

        private Node(Json json) {
            this.json = json;
        }

        /** Such as {@code @c3}; empty if no locator finds the element. */
        public Optional<String> ref() {
            return string(json.get("ref"));
        }

        /** Its ref as the target of a step. */
        public Target target() {
            return new Target.Ref(ref().orElseThrow(() ->
                    Failure.spec("target_invalid", this + " has no ref").exception()));
        }

        /** Its element's name, such as {@code button}. */
        public String tag() {
            return json.get("tag").asString();
        }

        /** Its ARIA role, written or implied. */
        public Optional<String> role() {
            return string(json.get("role"));
        }

        /** Its accessible name. */
        public Optional<String> name() {
            return string(json.get("name"));
        }

        /** The text that it shows, cut to {@link Limit#STRING_BYTES}. */
        public Optional<String> text() {
            return string(json.get("text"));
        }

        /** What {@code Targets.testId} would find it by. */
        public Optional<String> testId() {
            return string(json.get("testId"));
        }

        /** The innermost component that holds it. */
        public Optional<String> componentId() {
            return string(json.get("componentId"));
        }

        /** {@code visible}, and where they apply {@code focused}, {@code disabled}, {@code checked} and so on. */
        public Json.Obj state() {
            return json.get("state").asObject();
        }

        /** Its box in the viewport; empty if it has no size. */
        public Optional<Rect> box() {
            return object(json.get("geometry").get("viewport"))
                    .map(box -> new Rect(
                            box.get("x").asDouble(),
                            box.get("y").asDouble(),
                            box.get("width").asDouble(),
                            box.get("height").asDouble()));
        }

        /** The likeliest place where it was written. */
        public Optional<SourceSpan> source() {
            return object(json.get("sourceMapping"))
                    .flatMap(it -> it.get("candidates").asList().stream().findFirst())
                    .flatMap(best -> span(best.get("span")));
        }

        @Override
        public Json.Obj toJson() {
            return json.asObject();
        }

        /** Its line in the snapshot's text. */
        @Override
        public String toString() {
            return ContextText.of(this);
        }
    }
}
