package dev.a3stest.action;

/** A key that is held during a wheel gesture. No constants will be added. */
public enum Modifier {
    /** Option on a Mac. */
    ALT,
    /** Control on every platform, a Mac too. */
    CONTROL,
    /** Command on a Mac, and the Windows key elsewhere. */
    META,
    /** Shift, with which a wheel often scrolls sideways. */
    SHIFT
}
