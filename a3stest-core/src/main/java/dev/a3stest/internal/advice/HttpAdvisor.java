package dev.a3stest.internal.advice;

import dev.a3stest.internal.provider.Envelope;
import dev.a3stest.internal.provider.Protocol;
import dev.a3stest.internal.provider.Transport;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.AdviceRequest;
import dev.a3stest.provider.advice.AdviceResponse;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.spi.Deadline;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Sends a request for advice in the native envelope, with its screenshot as bytes. */
public final class HttpAdvisor {
    /** What a provider writes freely. A server that echoes its Authorization header would do so here. */
    private static final Set<String> PROSE = Set.of("label", "summary", "rationale", "recommendation", "request_id");

    private final Protocol protocol;
    private final ProviderIdentity identity;
    private final Transport transport;

    public HttpAdvisor(Protocol protocol, ProviderIdentity identity, Transport transport) {
        this.protocol = protocol;
        this.identity = identity;
        this.transport = transport;
    }

    public AdviceResponse ask(AdviceRequest request) {
        Json.Obj fields = Json.object()
                .with("request", request.toJson().with("screenshot_path", Shot.NAME))
                .with("image", imageOf(request));
        Json response = new Envelope(transport).exchange(fields, identity, Deadline.after(request.remainingTime()));
        return AdviceResponse.of(redacted(response, false).asObject());
    }

    private Json imageOf(AdviceRequest request) {
        Shot shot;
        try {
            shot = Shot.of(request.screenshot().bytes());
        } catch (IllegalArgumentException e) {
            throw protocol.failure("http.image_invalid", "The screenshot " + e.getMessage())
                    .exception();
        }
        if (!Json.of(shot.digest()).equals(request.toJson().get("screenshot_sha256"))
                || shot.width() != request.width()
                || shot.height() != request.height()) {
            throw protocol.failure("http.image_mismatch", "The screenshot is not the one that the request describes")
                    .exception();
        }
        return Json.object()
                .with("screenshot_sha256", shot.digest())
                .with("media_type", shot.image().mediaType())
                .with("bytes_base64", shot.image().base64());
    }

    private Json redacted(Json json, boolean prose) {
        if (json instanceof Json.Obj object) {
            Map<String, Json> fields = new LinkedHashMap<>(object.fields());
            fields.replaceAll((name, field) -> redacted(field, PROSE.contains(name)));
            return new Json.Obj(fields);
        } else if (json instanceof Json.Arr array) {
            return Json.of(
                    array.items().stream().map(item -> redacted(item, false)).toList());
        }
        return prose && json instanceof Json.Str text ? Json.of(transport.redact(text.value())) : json;
    }
}
