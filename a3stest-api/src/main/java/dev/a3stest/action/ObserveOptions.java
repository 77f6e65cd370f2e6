package dev.a3stest.action;

import dev.a3stest.target.Target;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What an observation covers, and how long it may be. Immutable. */
public final class ObserveOptions {
    /** The budget of an observation that names none. */
    public static final int DEFAULT_TOKENS = 4_000;

    private static final ObserveOptions DEFAULTS = new ObserveOptions(false, null, null, null, false);
    private static final double BYTES_PER_TOKEN = 3.5;

    private final boolean controlsOnly;
    private final @Nullable Target scope;
    private final @Nullable String cursor;
    private final @Nullable Integer maxTokens;
    private final boolean pageContext;

    private ObserveOptions(
            boolean controlsOnly,
            @Nullable Target scope,
            @Nullable String cursor,
            @Nullable Integer maxTokens,
            boolean pageContext) {
        this.controlsOnly = controlsOnly;
        this.scope = scope;
        this.cursor = cursor;
        this.maxTokens = maxTokens;
        this.pageContext = pageContext;
    }

    /** Everything that the surface shows, from the top, as far as the budget reaches. */
    public static ObserveOptions defaults() {
        return DEFAULTS;
    }

    /** Whether to leave out all that a user cannot work, such as plain text. */
    public ObserveOptions withControlsOnly(boolean controlsOnly) {
        return new ObserveOptions(controlsOnly, scope, cursor, maxTokens, pageContext);
    }

    /** Only the one match of this target, and what it holds. A ref of the last observation serves too. */
    public ObserveOptions withScope(Target scope) {
        return new ObserveOptions(controlsOnly, scope, cursor, maxTokens, pageContext);
    }

    /** Goes on where the last observation's budget ended, with its scope and its choice of controls. */
    public ObserveOptions withCursor(String cursor) {
        return new ObserveOptions(controlsOnly, scope, cursor, maxTokens, pageContext);
    }

    /** From 200 to 250,000. A token is reckoned as 3.5 bytes of the text. */
    public ObserveOptions withMaxTokens(int maxTokens) {
        Rules.inRange(maxTokens, 200, 250_000, "max_tokens");
        return new ObserveOptions(controlsOnly, scope, cursor, maxTokens, pageContext);
    }

    /**
     * Adds a summary of the page context with its {@code @cN}, as happens unasked if the app installed the Test Kit.
     */
    public ObserveOptions withPageContext(boolean pageContext) {
        return new ObserveOptions(controlsOnly, scope, cursor, maxTokens, pageContext);
    }

    /** Whether a summary of the page context was asked for. */
    public boolean pageContext() {
        return pageContext;
    }

    /** Whether all but the controls is left out. */
    public boolean controlsOnly() {
        return controlsOnly;
    }

    /** The part to observe; empty for the whole surface. */
    public Optional<Target> scope() {
        return Optional.ofNullable(scope);
    }

    /** Where to go on from; empty to begin at the top. */
    public Optional<String> cursor() {
        return Optional.ofNullable(cursor);
    }

    /** The budget, if one was named. Then it bounds the observation's data too, and not only its text. */
    public OptionalInt maxTokens() {
        return maxTokens == null ? OptionalInt.empty() : OptionalInt.of(maxTokens);
    }

    /** The most UTF-8 bytes that the observation's text may have. */
    public int maxBytes() {
        return (int) (maxTokens().orElse(DEFAULT_TOKENS) * BYTES_PER_TOKEN);
    }
}
