package dev.a3stest.context;

import dev.a3stest.failure.Failure;
import dev.a3stest.geometry.Rect;
import dev.a3stest.target.Target;

/** The part of a page that an inspection covers. New cases will come. */
public sealed interface Scope {
    /** The whole page, which is the default. */
    static Scope page() {
        return new Page();
    }

    /** A node and what it holds, by its ref such as {@code @c3} or {@code c3}, or by the Test Kit's private id. */
    static Scope node(String refOrId) {
        String named = refOrId.matches("[ceu]\\d+") ? "@" + refOrId : refOrId;
        return named.startsWith("@") ? of(new Target.Ref(named)) : new Node(named);
    }

    /** The one match of a target, and what it holds. */
    static Scope of(Target target) {
        return new Element(target);
    }

    /** What a component holds. An unknown id has no nodes. */
    static Scope component(String id) {
        return new Component(id);
    }

    /** What overlaps a box, in the coordinates of the viewport. */
    static Scope viewport(Rect box) {
        return new Region(Space.VIEWPORT, box);
    }

    /** What overlaps a box, in the coordinates of the document. */
    static Scope document(Rect box) {
        return new Region(Space.DOCUMENT, box);
    }

    /** Where a region's coordinates count from. No constants will be added. */
    enum Space {
        /** The top left corner of what is scrolled into view. */
        VIEWPORT,
        /** The top left corner of the document, however it is scrolled. */
        DOCUMENT
    }

    /** The whole page. */
    record Page() implements Scope {}

    /** A node by its private id. A driver gets a {@code @cN} in this form. */
    record Node(String id) implements Scope {
        /** Refuses an id that is blank or longer than 256 characters. */
        public Node {
            requireId("node", id);
        }
    }

    /** See {@link Scope#of}. */
    record Element(Target target) implements Scope {}

    /** See {@link Scope#component}. */
    record Component(String id) implements Scope {
        /** Refuses an id that is blank or longer than 256 characters. */
        public Component {
            requireId("component", id);
        }
    }

    /** What overlaps a box, which includes the ancestors of what lies in it. */
    record Region(Space space, Rect box) implements Scope {
        /** Refuses a box that is not {@linkplain Rect#isValid() valid}. */
        public Region {
            if (!box.isValid()) {
                throw Failure.spec("scope_invalid", "A region needs a positive, finite size, and this is " + box)
                        .exception();
            }
        }
    }

    private static void requireId(String kind, String id) {
        if (id.isBlank() || id.length() > 256) {
            throw Failure.spec("scope_invalid", "A " + kind + "'s id has 1 to 256 characters")
                    .exception();
        }
    }
}
