package dev.a3stest.spi;

import dev.a3stest.geometry.Rect;
import dev.a3stest.target.Target;
import org.jspecify.annotations.Nullable;

/**
 * A fact that may explain a failure; core chooses among them and words the message. A description is how a person would
 * recognise an element, as in {@link Facts.Match}. A box is in the pixels of a plain screenshot, and null if the element
 * is not on it. New cases will come.
 */
public sealed interface Clue {
    /**
     * A visible match. The locator finds it and nothing else; if it is null, core numbers the match with {@code nth}.
     */
    record Match(
            String description,
            @Nullable Target locator,
            @Nullable Rect box) implements Clue {}

    /** A match that does not count, for a reason such as {@code div#menu has display: none}. */
    record Hidden(String description, String reason) implements Clue {}

    /** What the pointer reaches instead of the one match. */
    record Cover(String description, @Nullable Rect box) implements Clue {}

    /** The one match is a password field, so the value that a step expects of it is a secret too. */
    record Password() implements Clue {}

    /** Where the one match, visible or hidden, was written. A line or a column that is not known is 0. */
    record Source(String file, int line, int column) implements Clue {}

    /** Something visible, as the simple target that describes it. */
    record Lookalike(Target locator) implements Clue {}

    /** A match in a frame of the current document, which this target finds; or in the main document if it is null. */
    record InFrame(String description, @Nullable Target frame) implements Clue {}

    /** A field that failed validation when its form was to be submitted, and the message that a user would get. */
    record Invalid(String description, String message) implements Clue {}

    /** Nothing that the driver can see has changed since the last click or key. */
    record NoEffect() implements Clue {}

    /** The text of a surface that is all text. The message quotes its last lines, and a file holds all of it. */
    record Screen(String text) implements Clue {}

    /** An uncaught error. */
    record PageError(String message) implements Clue {}

    /** A request to the product's own servers, with an outcome such as {@code HTTP 500}. */
    record FailedRequest(String method, String url, String outcome) implements Clue {}

    /** Text to save beside the screenshot, under a name such as {@code tree.txt}. Blank text is not saved. */
    record Attachment(String name, String mediaType, String text) implements Clue {}
}
