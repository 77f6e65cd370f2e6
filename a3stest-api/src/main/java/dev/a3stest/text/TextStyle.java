package dev.a3stest.text;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * How a terminal draws a text. A colour is {@code default}, one of the 16 names such as {@code red} or
 * {@code bright_red}, a palette index from {@code 16} to {@code 255}, or {@code #rrggbb}.
 */
public record TextStyle(String foreground, String background, Set<Effect> effects) {
    /** Copies the effects, in the order of their constants. */
    public TextStyle {
        Set<Effect> ordered = EnumSet.noneOf(Effect.class);
        ordered.addAll(effects);
        effects = Collections.unmodifiableSet(ordered);
    }

    /** Whether the text is drawn with this effect, whatever others it has. */
    public boolean has(Effect effect) {
        return effects.contains(effect);
    }

    /** What is done to the letters besides colouring them. New constants will come. */
    public enum Effect {
        /** Heavier or brighter: SGR 1. */
        BOLD,
        /** Fainter: SGR 2. */
        DIM,
        /** Slanted: SGR 3. */
        ITALIC,
        /** With a line below: SGR 4. */
        UNDERLINE,
        /** Flashing: SGR 5. */
        BLINK,
        /** With foreground and background swapped: SGR 7. */
        INVERSE,
        /** With a line through it: SGR 9. */
        STRIKETHROUGH
    }
}
