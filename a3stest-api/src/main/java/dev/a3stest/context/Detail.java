package dev.a3stest.context;

/** Which nodes an inspection keeps. New constants will come. */
public enum Detail {
    /** Landmarks, controls, and elements with a role or with text of their own. */
    SUMMARY,
    /** The same as {@link #SUMMARY}. */
    SCOPED,
    /** The summary's nodes that have changed since a revision. */
    DIFF,
    /** Every element, with its classes, attributes and main styles. */
    FORENSIC
}
