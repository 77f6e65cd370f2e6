package dev.a3stest.option;

/** The browser's microphone. The machine's real one is never offered. New constants will come. */
public enum Microphone {
    /** Permission is refused. */
    DISABLED,
    /** Permission is granted, to a generated tone. */
    SYNTHETIC
}
