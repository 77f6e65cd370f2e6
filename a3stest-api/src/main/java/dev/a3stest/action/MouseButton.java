package dev.a3stest.action;

/** A button of the pointer. New constants will come. */
public enum MouseButton {
    /** The primary button, as in a plain click. */
    LEFT,
    /** The wheel, pressed. */
    MIDDLE,
    /** The secondary button, which opens a context menu. */
    RIGHT
}
