package dev.a3stest.provider;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.provider.Protocol;
import dev.a3stest.internal.provider.Transport;
import dev.a3stest.provider.llm.ProviderIdentity;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a model is served, and how to speak to it. Immutable. Give it to {@link Providers}. */
public final class Endpoint {
    /** The longest that one call may take. */
    public static final Duration MAX_TIMEOUT = Duration.ofMinutes(5);

    /** The longest answer that a chat model is asked for, unless another is named. */
    public static final int DEFAULT_OUTPUT_TOKENS = 4096;

    // Literal addresses only: what another name resolves to can change.
    private static final Pattern LOOPBACK =
            Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::1|(0:){7}1)]", Pattern.CASE_INSENSITIVE);

    private final Api api;
    private final URI url;
    private final ProviderIdentity identity;
    // Assigned only on a fresh copy, before it is handed out.
    private @Nullable String authorization;
    private Duration timeout = Duration.ofSeconds(30);
    private int maxReplyBytes = Integer.MAX_VALUE;
    private int maxOutputTokens = DEFAULT_OUTPUT_TOKENS;

    /** A wire format. New constants will come. */
    public enum Api {
        /** The envelope that {@code a3s-test provider schema} describes. */
        A3S,
        /** OpenAI's Chat Completions, which many servers speak. */
        OPENAI
    }

    private Endpoint(Api api, URI url, ProviderIdentity identity) {
        this.api = api;
        this.url = url;
        this.identity = identity;
    }

    /**
     * An endpoint at a URL that is https, or http on loopback, and has no user, query or fragment. For
     * {@link Api#OPENAI}, one that ends in {@code /v1} stands for its {@code /chat/completions}.
     */
    public static Endpoint of(Api api, String url, ProviderIdentity identity) {
        URI parsed = parse(url);
        boolean base = api == Api.OPENAI && parsed.getRawPath().matches(".*/v1/?");
        return new Endpoint(api, base ? URI.create(url.replaceFirst("/?$", "/chat/completions")) : parsed, identity);
    }

    /** The whole Authorization header, such as {@code Bearer sk-…}. */
    public Endpoint withAuthorization(String header) {
        String value = header.strip();
        require(value.matches("[ -~]+"), "An Authorization header is one line of ASCII, and not empty");
        return copy(it -> it.authorization = value);
    }

    /** How long one call may take, to the reply's last byte: 30 s. */
    public Endpoint withTimeout(Duration timeout) {
        require(timeout.toMillis() > 0 && timeout.compareTo(MAX_TIMEOUT) <= 0, "A timeout is 1 ms to 300 s");
        return copy(it -> it.timeout = timeout);
    }

    /** Lowers the protocol's cap on a reply. */
    public Endpoint withMaxReplyBytes(int bytes) {
        require(bytes > 0, "A reply needs at least one byte");
        return copy(it -> it.maxReplyBytes = bytes);
    }

    /** The longest answer that a chat model is asked for, its reasoning included. */
    public Endpoint withMaxOutputTokens(int tokens) {
        require(tokens > 0, "An answer needs at least one token");
        return copy(it -> it.maxOutputTokens = tokens);
    }

    /** The wire format that is spoken there. */
    public Api api() {
        return api;
    }

    /** The provider and model that are asked for, and that reports name. */
    public ProviderIdentity identity() {
        return identity;
    }

    int maxOutputTokens() {
        return maxOutputTokens;
    }

    Transport transport(Protocol protocol) {
        return new Transport(protocol.readingAtMost(maxReplyBytes), url, authorization, timeout);
    }

    // No message quotes the URL, since a refused one may hold a key.
    private static URI parse(String url) {
        URI parsed;
        try {
            parsed = new URI(url);
        } catch (URISyntaxException e) {
            throw invalid("The endpoint is no URL: " + e.getReason());
        }
        String host = parsed.getHost();
        require(host != null && parsed.getPort() <= 0xFFFF, "The endpoint is no URL such as https://example.com/v1");
        require(
                "https".equalsIgnoreCase(parsed.getScheme())
                        || ("http".equalsIgnoreCase(parsed.getScheme())
                                && LOOPBACK.matcher(host).matches()),
                "An endpoint is https, or http on localhost, 127.0.0.1 or [::1]");
        require(
                parsed.getRawUserInfo() == null && parsed.getRawQuery() == null && parsed.getRawFragment() == null,
                "An endpoint has no user, query or fragment. A key belongs in the Authorization header");
        return parsed;
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw invalid(message);
        }
    }

    private static A3sException invalid(String message) {
        return Failure.spec("provider_invalid", message).exception();
    }

    private Endpoint copy(Consumer<Endpoint> change) {
        Endpoint copy = new Endpoint(api, url, identity);
        copy.authorization = authorization;
        copy.timeout = timeout;
        copy.maxReplyBytes = maxReplyBytes;
        copy.maxOutputTokens = maxOutputTokens;
        change.accept(copy);
        return copy;
    }
}
