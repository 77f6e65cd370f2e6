package dev.a3stest.internal.provider;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.provider.llm.Usage;
import dev.a3stest.spi.Deadline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The native wire format: <code>{protocol, request}</code> out, and a success or a failure back. */
public final class Envelope {
    static final String CODE = "[a-z0-9_]+(\\.[a-z0-9_]+)*";
    static final int LONGEST_CODE = 128;

    private final Transport transport;
    private final Protocol protocol;

    public Envelope(Transport transport) {
        this.transport = transport;
        this.protocol = transport.protocol();
    }

    /**
     * Sends the fields and returns the {@code response} of a success.
     *
     * @param fields the {@code request}, and whatever else the protocol puts beside it
     */
    public Json exchange(Json.Obj fields, Deadline deadline) {
        Json.Obj reply = transport.accepted(
                transport.post(Json.object().with("protocol", protocol.id()).withAll(fields), deadline));
        if (!reply.get("protocol").equals(Json.of(protocol.id()))) {
            throw protocol.invalid("The reply's protocol is not " + protocol.id()
                    + (reply.get("choices").isNull() ? "" : ". For a chat endpoint, set api = \"openai\""));
        } else if (reply.get("status").equals(Json.of("success"))) {
            requireFields(reply, "reply", List.of("status", "protocol", "response"), List.of());
            return reply.get("response");
        } else if (reply.get("status").equals(Json.of("failure"))) {
            requireFields(reply, "reply", List.of("status", "protocol", "error"), List.of());
            throw remote(reply.get("error")).exception();
        }
        throw protocol.invalid("The reply's status is neither success nor failure");
    }

    /** The same, for a protocol whose response names who answered. It must be the provider that was configured. */
    public Json exchange(Json.Obj fields, ProviderIdentity expected, Deadline deadline) {
        Json response = exchange(fields, deadline);
        if (!response.get("identity").equals(expected.toJson())) {
            throw protocol.invalid("The reply's identity is "
                    + transport.quote(response.get("identity").toString()) + ", not " + expected.toJson());
        }
        return response;
    }

    /** Fails unless this part of a reply is an object with the required fields, and no unknown one. */
    public void requireFields(Json part, String noun, List<String> required, List<String> optional) {
        if (!(part instanceof Json.Obj object) || !object.fields().keySet().containsAll(required)) {
            throw protocol.invalid("The " + noun + " must be an object with " + String.join(", ", required));
        }
        for (String name : object.fields().keySet()) {
            if (!required.contains(name) && !optional.contains(name)) {
                throw protocol.invalid(
                        "The " + noun + " has the unknown field " + Wording.quote(transport.quote(name)));
            }
        }
    }

    /** Reads a {@code usage} that counts tokens. */
    public Usage tokenUsage(Json usage) {
        requireFields(usage, "usage", List.of("input_tokens", "output_tokens", "cost_microusd"), List.of());
        return new Usage(count(usage, "input_tokens"), count(usage, "output_tokens"), count(usage, "cost_microusd"));
    }

    /** Reads a response's optional {@code request_id}. */
    public @Nullable String requestId(Json response) {
        Json id = response.get("request_id");
        if (id instanceof Json.Str text) {
            return transport.quote(text.value());
        } else if (id.isNull()) {
            return null;
        }
        throw protocol.invalid("The request_id is not a string");
    }

    private long count(Json usage, String name) {
        if (usage.get(name) instanceof Json.Num number
                && number.value() >= 0
                && number.value() == Math.rint(number.value())) {
            return (long) number.value();
        }
        throw protocol.invalid("The usage's " + name + " is not a whole number from 0");
    }

    private Failure remote(Json error) {
        requireFields(error, "error", List.of("code", "message", "retryable"), List.of());
        if (error.get("code") instanceof Json.Str code
                && code.value().length() <= LONGEST_CODE
                && code.value().matches(CODE)
                && error.get("message") instanceof Json.Str message
                && error.get("retryable") instanceof Json.Bool retryable) {
            Failure failure = protocol.failure("http.remote." + code.value(), transport.quote(message.value()));
            return retryable.value() ? failure.asRetryable() : failure;
        }
        throw protocol.invalid("An error needs a code of dotted lower-case words, a message, and retryable");
    }
}
