package dev.a3stest.option;

/** The colour scheme that the user prefers. No constants will be added. */
public enum ColorScheme {
    /** Dark on light, which is the default. */
    LIGHT,
    /** Light on dark: {@code prefers-color-scheme: dark} matches. */
    DARK
}
