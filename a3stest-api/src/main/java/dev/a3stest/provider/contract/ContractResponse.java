package dev.a3stest.provider.contract;

import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Usage;
import java.util.ArrayList;
import java.util.List;

/** What a provider proposes. Nothing is checked here: the generator checks all of it. Immutable. */
public final class ContractResponse implements Json.Convertible {
    private final Json.Obj json;
    private final Json context;

    private ContractResponse(Json.Obj json, Json context) {
        this.json = json;
        this.context = context;
    }

    /** A response that is bound to the request's sources, and proposes nothing yet. */
    public static ContractResponse to(ContractRequest request) {
        List<Json.Obj> digests =
                request.sources().stream().map(SourceFile::binding).toList();
        return to(
                request,
                Json.object()
                        .with("source_digests", digests)
                        .with("candidates", List.of())
                        .with("usage", Usage.NONE));
    }

    /** A response in the form that {@code provider schema} describes. It may leave out its {@code identity}. */
    public static ContractResponse to(ContractRequest request, Json.Obj response) {
        return new ContractResponse(response, request.context());
    }

    /** Adds a variant that this source asks for. */
    public ContractResponse proposing(SourceFile source, ProposedVariant variant) {
        return adding(source, "variants", variant);
    }

    /** Adds a question that this source leaves open, with the passages that raise it. */
    public ContractResponse asking(SourceFile source, String decisionId, String question, Span... spans) {
        Json.Obj decision =
                Json.object().with("id", decisionId).with("question", question).with("status", "unresolved");
        return adding(source, "unresolved_decisions", decision.with("source_spans", List.of(spans)));
    }

    /** What the call consumed. A cost above the request's limit is refused. */
    public ContractResponse withUsage(Usage usage) {
        return new ContractResponse(json.with("usage", usage), context);
    }

    /** The provider's id of the call, for the audit. */
    public ContractResponse withRequestId(String requestId) {
        return new ContractResponse(json.with("request_id", requestId), context);
    }

    @Override
    public Json.Obj toJson() {
        return json;
    }

    private ContractResponse adding(SourceFile source, String field, Object item) {
        List<Json> candidates = new ArrayList<>(json.get("candidates").asList());
        int at = candidates.stream().map(it -> it.get("source_id")).toList().indexOf(Json.of(source.id()));
        if (at < 0) {
            Json.Obj first = Json.object().with("source_id", source.id()).with("context", context);
            candidates.add(Lists.appended(first, field, item));
        } else {
            candidates.set(at, Lists.appended(candidates.get(at).asObject(), field, item));
        }
        return new ContractResponse(json.with("candidates", candidates), context);
    }
}
