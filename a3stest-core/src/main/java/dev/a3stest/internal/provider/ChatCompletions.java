package dev.a3stest.internal.provider;

import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Image;
import dev.a3stest.provider.llm.Usage;
import dev.a3stest.spi.Deadline;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** OpenAI's Chat Completions format, used to ask one question that is answered in JSON. */
public final class ChatCompletions {
    private static final String QUOTA = "insufficient_quota";

    private final Transport transport;
    private final String model;
    // Compatible servers differ in what they take. What one turns down is not sent to it again.
    private volatile boolean jsonMode = true;
    private volatile boolean currentLimitName = true;

    public ChatCompletions(Transport transport, String model) {
        this.transport = transport;
        this.model = model;
    }

    /** JSON mode is refused unless a message has the word JSON, so the system text must. */
    public record Question(String system, String user, List<Image> images, long maxOutputTokens) {}

    /**
     * What the model wrote.
     *
     * @param refusal why the model or a filter declined, if one did
     * @param usage with 0 for each count that the server left out
     */
    public record Answer(
            String text,
            boolean cutOff,
            @Nullable String refusal,
            Usage usage,
            @Nullable String requestId) {}

    public Answer ask(Question question, Deadline deadline) {
        Json.Obj body;
        HttpReply reply;
        do {
            body = body(question);
            reply = transport.post(body, deadline);
        } while (adaptedTo(reply, body));
        Json error = reply.json().get("error");
        // This is a 429 too, but no pause cures it.
        if (List.of(error.get("type"), error.get("code")).contains(Json.of(QUOTA))) {
            throw transport
                    .protocol()
                    .failure("http.remote." + QUOTA, transport.quote(reply.explanation()))
                    .exception();
        }
        return answer(transport.accepted(reply), reply);
    }

    private Json.Obj body(Question question) {
        Json.Obj body = Json.object()
                .with("model", model)
                .with("messages", List.of(message("system", question.system()), message("user", content(question))))
                .with(currentLimitName ? "max_completion_tokens" : "max_tokens", question.maxOutputTokens());
        // Not a strict json_schema: that takes neither oneOf nor optional fields, and our schemas have both.
        return jsonMode ? body.with("response_format", typed("json_object")) : body;
    }

    /** Plain text unless there are pictures, since some servers of text-only models take no list of parts. */
    private static Object content(Question question) {
        Stream<Json> pictures = question.images().stream()
                .map(image -> typed("image_url").with("image_url", Json.object().with("url", image.dataUrl())));
        return question.images().isEmpty()
                ? question.user()
                : Stream.concat(Stream.of(typed("text").with("text", question.user())), pictures)
                        .toList();
    }

    private boolean adaptedTo(HttpReply reply, Json.Obj sent) {
        if (reply.status() != 400 && reply.status() != 422) {
            return false;
        }
        String complaint = reply.explanation() + reply.json().get("error").get("param");
        Predicate<String> turnedDown = field -> !sent.get(field).isNull() && complaint.contains(field);
        if (turnedDown.test("response_format")) {
            jsonMode = false;
            return true;
        } else if (turnedDown.test("max_completion_tokens")) {
            currentLimitName = false;
            return true;
        }
        return false;
    }

    private Answer answer(Json.Obj completion, HttpReply reply) {
        Json choice = completion.get("choices") instanceof Json.Arr all
                        && !all.items().isEmpty()
                ? all.items().get(0)
                : Json.none();
        if (!(choice.get("message") instanceof Json.Obj message)) {
            throw transport
                    .protocol()
                    .invalid("The reply is no chat completion: " + transport.quote(reply.explanation()));
        }
        String ending = text(choice.get("finish_reason")).orElse("");
        String refusal = text(message.get("refusal"))
                .map(transport::quote)
                .orElse(ending.equals("content_filter") ? "a content filter withheld the reply" : null);
        Json usage = completion.get("usage");
        return new Answer(
                textOf(message.get("content")),
                ending.equals("length"),
                refusal,
                Usage.ofTokens(count(usage.get("prompt_tokens")), count(usage.get("completion_tokens"))),
                reply.header("x-request-id")
                        .or(() -> text(completion.get("id")))
                        .map(transport::quote)
                        .orElse(null));
    }

    /** Some compatible servers answer with a list of parts. */
    private static String textOf(Json content) {
        return content instanceof Json.Arr parts
                ? parts.items().stream()
                        .flatMap(part -> text(part.get("text")).stream())
                        .collect(Collectors.joining())
                : text(content).orElse("");
    }

    private static Optional<String> text(Json json) {
        return json instanceof Json.Str text && !text.value().isEmpty() ? Optional.of(text.value()) : Optional.empty();
    }

    private static long count(Json json) {
        return json instanceof Json.Num number ? Math.max(0, (long) number.value()) : 0;
    }

    private static Json message(String role, Object content) {
        return Json.object().with("role", role).with("content", content);
    }

    private static Json.Obj typed(String type) {
        return Json.object().with("type", type);
    }
}
