package dev.a3stest.contract.internal;

import static dev.a3stest.contract.internal.Fields.list;
import static dev.a3stest.contract.internal.Fields.text;

import dev.a3stest.failure.A3sException;
import dev.a3stest.json.Json;
import dev.a3stest.provider.contract.SourceFile;
import java.util.Comparator;
import java.util.List;

/** A provider's response that has passed every check, and what follows from it. */
public final class Generated implements Json.Convertible {
    private final Brief brief;
    private final Json response;
    private final List<Candidate> candidates;
    private final List<Conflict> conflicts;

    /** What a provider was asked, and within which {@link Limit}. */
    public record Brief(String name, Json.Obj context, List<Source> sources, Json.Obj limits) {
        public List<SourceFile> contents() {
            return sources.stream().map(Source::content).toList();
        }
    }

    /** Checks the response, when it arrives and again before a review. */
    public Generated(Brief brief, Json unchecked) {
        this.brief = brief;
        this.response = new Shape(Limit.MAX_STRING_BYTES.in(brief.limits()), it -> Wire.fault("response_invalid", it))
                .check("response", unchecked, Wire.RESPONSE);
        requireBound();
        this.candidates = Candidate.allIn(response.get("candidates"));
        requireWithin(
                Limit.MAX_COST_MICROUSD,
                "cost_budget_exceeded",
                (long) response.get("usage").get("cost_microusd").asDouble(),
                "micro-USD");
        requireWithin(
                Limit.MAX_CANDIDATES,
                "response_invalid",
                list(response, "candidates").size(),
                "candidates");
        requireWithin(Limit.MAX_ELEMENTS, "response_invalid", candidates.size(), "elements");
        new Evidence(brief.contents()).check(response.get("candidates"));
        this.conflicts = Conflict.among(candidates);
    }

    public Brief brief() {
        return brief;
    }

    public List<Candidate> candidates() {
        return candidates;
    }

    public List<Conflict> conflicts() {
        return conflicts;
    }

    /** The open decisions, each once. */
    public List<Json> decisions() {
        return list(response, "candidates").stream()
                .flatMap(it -> list(it, "unresolved_decisions").stream())
                .distinct()
                .sorted(Comparator.comparing(it -> text(it, "id")))
                .toList();
    }

    /** What ties a review to these candidates, wherever the draft is kept. */
    public String digest() {
        return Fields.digest(toJson());
    }

    @Override
    public Json.Obj toJson() {
        Json.Obj json = Json.object()
                .with("name", brief.name())
                .with("version", 1)
                .with("context", brief.context())
                .with(
                        "provenance",
                        brief.contents().stream().map(this::provenance).toList())
                .with("candidates", response.get("candidates"))
                .with("conflicts", conflicts)
                .with("unresolved_decisions", decisions())
                .with("usage", response.get("usage"))
                .with("provider", response.get("identity"));
        return response.get("request_id").isNull() ? json : json.with("request_id", response.get("request_id"));
    }

    /** A source is no surer than the least sure of its candidates. */
    private Json provenance(SourceFile source) {
        int confidence = candidates.stream()
                .filter(it -> it.sourceId().equals(source.id()))
                .mapToInt(it -> it.proposal().get("confidence").asInt())
                .min()
                .orElse(0);
        return Json.object()
                .with("id", source.id())
                .with("kind", source.kind())
                .with("uri", source.uri())
                .with("digest", source.sha256())
                .with("status", "draft")
                .with("confidence", confidence);
    }

    private void requireBound() {
        List<Json> digests = list(response, "source_digests");
        for (SourceFile source : brief.contents()) {
            if (!digests.contains(source.binding())) {
                throw mismatch("its source_digests lack " + source.binding());
            }
        }
        if (digests.size() != brief.sources().size()) {
            throw mismatch("its source_digests name more than was sent");
        } else if (!list(response, "candidates").stream()
                .allMatch(it -> it.get("context").equals(brief.context()))) {
            throw mismatch("a candidate's context is not the one that was sent");
        }
    }

    private void requireWithin(Limit limit, String code, long count, String unit) {
        if (count > limit.in(brief.limits())) {
            throw Wire.fault(
                    code,
                    "The answer comes to " + count + " " + unit + ", and " + limit.key() + " is "
                            + limit.in(brief.limits()));
        }
    }

    private static A3sException mismatch(String problem) {
        return Wire.fault("response_mismatch", "The reply is not for this request: " + problem);
    }
}
