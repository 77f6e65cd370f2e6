package dev.a3stest.expect;

import dev.a3stest.internal.Kinds;

/** A yes-or-no state of an element. An element that has no such state is neither. New constants will come. */
public enum State {
    /** It takes input. The opposite is {@code disabled}. */
    ENABLED("disabled"),
    /** A checkbox, switch or radio button is on. The opposite is {@code unchecked}. */
    CHECKED("unchecked"),
    /** An option, tab or row is chosen. The opposite is {@code unselected}. */
    SELECTED("unselected"),
    /** It has the keyboard focus itself. The opposite is {@code unfocused}. */
    FOCUSED("unfocused"),
    /** It, or something inside it, has the keyboard focus. The opposite is {@code focus_outside}. */
    FOCUS_WITHIN("focus_outside"),
    /** It is open. The opposite is {@code collapsed}. */
    EXPANDED("collapsed"),
    /** A toggle button is down. The opposite is {@code unpressed}. */
    PRESSED("unpressed"),
    /** A field cannot be edited. The opposite is {@code writable}. */
    READONLY("writable"),
    /** A field must be filled in. The opposite is {@code optional}. */
    REQUIRED("optional"),
    /** A field's value fails validation. The opposite is {@code valid}. */
    INVALID("valid");

    private final String opposite;

    State(String opposite) {
        this.opposite = opposite;
    }

    /** The ACL word for being in this state, or out of it: {@code enabled} or {@code disabled}. */
    public String word(boolean inState) {
        return inState ? Kinds.of(this) : opposite;
    }
}
