package dev.a3stest.internal.provider;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Shorten;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.ProviderBusyException;
import dev.a3stest.spi.Deadline;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Posts JSON to one endpoint, once: no proxy, no redirect, a bounded reply, and a time limit on the whole exchange. */
public final class Transport {
    private static final int LONGEST_QUOTE = 500;
    // A client cannot be closed in Java 17, so all share one. Its threads are daemons.
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .followRedirects(HttpClient.Redirect.NEVER)
            .version(HttpClient.Version.HTTP_1_1)
            .build();

    private final Protocol protocol;
    private final URI url;
    private final @Nullable String authorization;
    private final Duration timeout;

    public Transport(Protocol protocol, URI url, @Nullable String authorization, Duration timeout) {
        this.protocol = protocol;
        this.url = url;
        this.authorization = authorization;
        this.timeout = timeout;
    }

    Protocol protocol() {
        return protocol;
    }

    /** The reply, whatever its status. An interrupt cancels the call. */
    HttpReply post(Json body, Deadline deadline) {
        if (deadline.isExpired()) {
            throw tooLate();
        }
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .header("Content-Type", "application/json")
                .header("Accept", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
        if (authorization != null) {
            request.header("Authorization", authorization);
        }
        Future<HttpResponse<Optional<byte[]>>> exchange =
                CLIENT.sendAsync(request.build(), head -> new CappedBody(protocol.maxReplyBytes()));
        try {
            // The client's own timeout ends with the headers, and would let a body trickle for ever.
            return new HttpReply(
                    exchange.get(deadline.atMost(timeout).remaining().toNanos(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException e) {
            throw deadline.isExpired()
                    ? tooLate()
                    : failed("did not answer within " + timeout.toMillis() + " ms")
                            .asRetryable()
                            .exception();
        } catch (ExecutionException e) {
            throw unreachable(Objects.requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            throw A3sException.cancelled();
        } finally {
            exchange.cancel(true);
        }
    }

    /** The object of a reply that is 200 and JSON. Any other reply fails, with the server's own explanation. */
    Json.Obj accepted(HttpReply reply) {
        int status = reply.status();
        if (status / 100 == 3) {
            throw protocol.invalid(
                    url + " redirects (HTTP " + status + "), which is never followed. Name the final URL");
        } else if (status != 200) {
            Failure failure = failed(("answered HTTP " + status + " " + quote(reply.explanation())).strip());
            if (status == 429 || (status >= 500 && !reply.retryAfter().isZero())) {
                throw new ProviderBusyException(failure, reply.retryAfter(), null);
            }
            throw (status >= 500 ? failure.asRetryable() : failure).exception();
        } else if (!reply.mediaType().equals("application/json")) {
            throw protocol.invalid(
                    url + " answered with " + Json.of(quote(reply.mediaType())) + ", not application/json");
        } else if (reply.isTooLong()) {
            throw protocol.invalid("The reply of " + url + " is longer than " + protocol.maxReplyBytes() + " bytes");
        } else if (reply.json() instanceof Json.Obj object) {
            return object;
        }
        throw protocol.invalid("The reply of " + url + " is not one JSON object in UTF-8");
    }

    /** What a server wrote, fit for a message. Servers do echo the key that they turn down. */
    String quote(String text) {
        String safe = redact(text).replaceAll("\\s+", " ").strip();
        return Shorten.after(LONGEST_QUOTE, safe, "...");
    }

    /** The text without the Authorization header or its token. */
    public String redact(String text) {
        Redaction redaction = new Redaction();
        if (authorization != null) {
            redaction.hideAuthorization(authorization);
        }
        return redaction.apply(text);
    }

    private A3sException unreachable(Throwable cause) {
        Failure failure = failed(
                cause instanceof ConnectException
                        ? "cannot be reached. Is the server running, and its address right?"
                        : "broke off: " + quote(cause.toString()));
        // A certificate that is not trusted stays so.
        return (cause instanceof SSLException ? failure : failure.asRetryable()).exception();
    }

    private Failure failed(String what) {
        return protocol.failure("http.transport_failed", url + " " + what);
    }

    private A3sException tooLate() {
        return protocol.failure("http.deadline_exceeded", "The time was up before " + url + " answered")
                .exception();
    }
}
