package dev.a3stest.provider.advice;

import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Image;
import dev.a3stest.provider.llm.ProviderIdentity;
import java.util.List;
import java.util.Locale;

/** Asks what could be better in the design of a page. */
public final class AuditRequest extends AdviceRequest {
    private static final List<String> ECHOED = List.of(
            "observation_id",
            "surface_revision",
            "screenshot_sha256",
            "page_context_sha256",
            "width",
            "height",
            "dimensions");

    private final int maxFindings;

    private AuditRequest(ProviderIdentity provider, Image screenshot, Json.Obj fields, int maxFindings) {
        super(provider, screenshot, fields, ECHOED);
        this.maxFindings = maxFindings;
    }

    /** A request to this provider, with the protocol's fields. You need this only to test a provider. */
    public static AuditRequest of(ProviderIdentity provider, Image screenshot, Json.Obj fields, int maxFindings) {
        return new AuditRequest(provider, screenshot, fields, maxFindings);
    }

    /** What to judge. A finding of any other dimension is refused. */
    public List<DesignDimension> dimensions() {
        return toJson().get("dimensions").asList().stream()
                .map(name -> DesignDimension.valueOf(name.asString().toUpperCase(Locale.ROOT)))
                .toList();
    }

    /** The whole page's forensic snapshot, with secrets masked. A finding names a node by its {@code id} here. */
    public Json.Obj pageContext() {
        return toJson().get("page_context").asObject();
    }

    /** An answer with more findings is refused. */
    public int maxFindings() {
        return maxFindings;
    }

    /** An answer that is bound to this request. */
    public AdviceResponse answer(List<DesignFinding> findings) {
        return bound(Json.object().with("findings", findings));
    }
}
