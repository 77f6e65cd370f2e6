package dev.a3stest.agent;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.session.UserInfo;
import dev.a3stest.option.SessionOptions;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a session opens, and how. Immutable. */
public final class Launch {
    final String surface;
    final @Nullable String url;

    // Assigned only on a fresh copy, before it is handed out.
    SessionOptions options = SessionOptions.defaults();
    Duration idleTimeout = Duration.ofMinutes(5);
    boolean autoResolveRepairs;
    boolean review;
    boolean allowPageRepairs;
    boolean repairEndpoint;
    boolean reusesId;

    private Launch(String surface, @Nullable String url) {
        this.surface = surface;
        this.url = url;
    }

    /** A browser at this URL, confined to its origin and those that the options allow. */
    public static Launch web(String url) {
        if (Origin.of(url).isEmpty()) {
            throw Failure.spec(
                            "url_invalid",
                            "A session starts at an http or https URL, not " + Wording.quote(UserInfo.masked(url)))
                    .exception();
        }
        return new Launch("web", url);
    }

    /** Another surface, such as {@code tui} or {@code gui}. The options name its program. */
    public static Launch on(String name) {
        if (name.equals("web")) {
            throw SessionFault.CONFIG_INVALID.refusal("A Web session needs a URL to start at");
        }
        return new Launch(name, null);
    }

    /** The command timeout is 25 s unless they set it. */
    public Launch withOptions(SessionOptions options) {
        return copy(it -> it.options = options);
    }

    /** The time without a turn after which the session is aborted: 5 minutes. */
    public Launch withIdleTimeout(Duration timeout) {
        if (timeout.toMillis() < 1) {
            throw SessionFault.CONFIG_INVALID.refusal("The idle timeout is at least 1 ms");
        }
        return copy(it -> it.idleTimeout = timeout);
    }

    /** Whether every page shows the review overlay. Otherwise only one does whose app mounts it. */
    public Launch withReview(boolean shown) {
        return copy(it -> it.review = shown);
    }

    /**
     * Whether what a page's scripts or the endpoint send counts as a person's. Otherwise their findings are only offered
     * to a person, and their actions are refused.
     */
    public Launch withAllowPageRepairs(boolean allow) {
        return copy(it -> it.allowPageRepairs = allow);
    }

    /** Whether the session listens on a loopback port for an overlay in another browser. Its state has the URL. */
    public Launch withRepairEndpoint(boolean listen) {
        return copy(it -> it.repairEndpoint = listen);
    }

    /** Whether a repair that passes verification is resolved without a person's review. */
    public Launch withAutoResolveRepairs(boolean resolve) {
        return copy(it -> it.autoResolveRepairs = resolve);
    }

    /** Takes the id even if a closed session has it. Its findings carry over, and its other files are kept in {@code <id>~1} and so on. */
    public Launch reusingId() {
        return copy(it -> it.reusesId = true);
    }

    private Launch copy(Consumer<Launch> change) {
        Launch copy = new Launch(surface, url);
        copy.options = options;
        copy.idleTimeout = idleTimeout;
        copy.autoResolveRepairs = autoResolveRepairs;
        copy.review = review;
        copy.allowPageRepairs = allowPageRepairs;
        copy.repairEndpoint = repairEndpoint;
        copy.reusesId = reusesId;
        change.accept(copy);
        return copy;
    }
}
