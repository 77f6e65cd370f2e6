package dev.a3stest.internal.contract.model;

import java.util.Locale;

/** What a contract can require to be true or false of an element. New cases will come. */
public enum ElementState {
    VISIBLE,
    ENABLED,
    CHECKED,
    SELECTED,
    EXPANDED,
    READONLY,
    FORM_REQUIRED,
    INVALID;

    /** Its name in a contract, such as {@code form_required}. */
    public String attribute() {
        return name().toLowerCase(Locale.ROOT);
    }
}
