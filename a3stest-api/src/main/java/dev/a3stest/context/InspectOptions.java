package dev.a3stest.context;

import dev.a3stest.failure.Failure;
import dev.a3stest.target.Target;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an inspection covers, and how large it may be. Immutable. */
public final class InspectOptions {
    /** The nodes in one page of an inspection that names no limit. */
    public static final int DEFAULT_LIMIT = 100;

    private static final long MAX_REVISION = (1L << 53) - 1;
    private static final long MAX_WAIT_MS = 300_000;
    private static final int MAX_CURSOR = 4_096;

    // Assigned only on a fresh copy, before it is handed out.
    private Detail detail = Detail.SCOPED;
    private Scope scope = Scope.page();
    private @Nullable Long sinceRevision;
    private Duration waitTimeout = Duration.ZERO;
    private @Nullable String cursor;
    private boolean ui = true;
    private final Map<Limit, Integer> limits = new EnumMap<>(Map.of(Limit.NODES, DEFAULT_LIMIT));

    private InspectOptions() {}

    /** The first 100 nodes of the whole page's summary, with {@code ui}. */
    public static InspectOptions defaults() {
        return new InspectOptions();
    }

    /** What has changed since an earlier inspection of the same scope, which had this revision. */
    public static InspectOptions changesSince(long revision) {
        return defaults().withDetail(Detail.DIFF).withSinceRevision(revision);
    }

    /** Which nodes to keep: {@link Detail#SCOPED} unless set. */
    public InspectOptions withDetail(Detail detail) {
        return copy(it -> it.detail = detail);
    }

    /** The part of the page to cover: all of it unless set. */
    public InspectOptions withScope(Scope scope) {
        return copy(it -> it.scope = scope);
    }

    /** Only the one match of this target, and what it holds. */
    public InspectOptions withScope(Target target) {
        return withScope(Scope.of(target));
    }

    /** The baseline of {@link Detail#DIFF}, which needs one. The other details refuse it. */
    public InspectOptions withSinceRevision(long revision) {
        requireRange("since_revision", revision, 1, MAX_REVISION);
        return copy(it -> it.sinceRevision = revision);
    }

    /** How long a diff waits for a newer revision, up to 5 minutes. If none comes, the diff is empty. */
    public InspectOptions withWait(Duration timeout) {
        requireRange("wait_timeout_ms", TimeUnit.MILLISECONDS.convert(timeout), 0, MAX_WAIT_MS);
        return copy(it -> it.waitTimeout = timeout);
    }

    /** Goes on where an inspection's page ended, with that inspection's options in the place of these. */
    public InspectOptions withCursor(String cursor) {
        requireRange("A cursor's length", cursor.length(), 1, MAX_CURSOR);
        return copy(it -> it.cursor = cursor);
    }

    /** The most nodes in one page, from 1 to 5,000. */
    public InspectOptions withLimit(int nodes) {
        return withLimit(Limit.NODES, nodes);
    }

    /** Sets one budget, to a value from its {@link Limit#min()} to its {@link Limit#max()}. */
    public InspectOptions withLimit(Limit limit, int value) {
        requireRange(limit == Limit.NODES ? "limit" : limit.key(), value, limit.min(), limit.max());
        return copy(it -> it.limits.put(limit, value));
    }

    /** Whether to describe the layout, styles, states and motion too. A diff never does. */
    public InspectOptions withUi(boolean ui) {
        return copy(it -> it.ui = ui);
    }

    /** Which nodes are kept. */
    public Detail detail() {
        return detail;
    }

    /** The part of the page that is covered. */
    public Scope scope() {
        return scope;
    }

    /** The revision that a diff compares with. */
    public OptionalLong sinceRevision() {
        return sinceRevision == null ? OptionalLong.empty() : OptionalLong.of(sinceRevision);
    }

    /** How long a diff waits for a newer revision; zero unless set. */
    public Duration waitTimeout() {
        return waitTimeout;
    }

    /** Where to go on from; empty for the first page. */
    public Optional<String> cursor() {
        return Optional.ofNullable(cursor);
    }

    /** Whether the layout, styles, states and motion are described. Never in a diff. */
    public boolean ui() {
        return ui && detail != Detail.DIFF;
    }

    /** The budgets that are set, which {@link Limit#NODES} always is. */
    public Map<Limit, Integer> limits() {
        return Collections.unmodifiableMap(limits);
    }

    private static void requireRange(String what, long number, long min, long max) {
        if (number < min || number > max) {
            throw Failure.spec("number_range", what + " is " + min + " to " + max + ", not " + number)
                    .exception();
        }
    }

    private InspectOptions copy(Consumer<InspectOptions> change) {
        InspectOptions copy = new InspectOptions();
        copy.detail = detail;
        copy.scope = scope;
        copy.sinceRevision = sinceRevision;
        copy.waitTimeout = waitTimeout;
        copy.cursor = cursor;
        copy.ui = ui;
        copy.limits.putAll(limits);
        change.accept(copy);
        return copy;
    }
}
