package dev.a3stest.contract.internal;

import static dev.a3stest.contract.internal.Fields.list;
import static dev.a3stest.contract.internal.Fields.text;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import dev.a3stest.provider.contract.SourceFile;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Holds what a provider proposes to what the sources really contain. One bad item refuses it all. */
final class Evidence {
    // 0.7 + 0.3 may come out a hair above 1.
    private static final double ROUNDING = 1e-9;

    private final Map<String, SourceFile> sources = new HashMap<>();
    private final Map<String, byte[]> documents = new HashMap<>();

    Evidence(List<SourceFile> all) {
        for (SourceFile source : all) {
            sources.put(source.id(), source);
            if (source.kind() == SourceFile.Kind.PRD) {
                documents.put(source.id(), source.bytes());
            }
        }
    }

    void check(Json candidates) {
        Map<String, Json> decisions = new HashMap<>();
        for (Json candidate : candidates.asList()) {
            for (Json decision : list(candidate, "unresolved_decisions")) {
                String subject = "The decision " + text(decision, "id");
                Json earlier = decisions.put(text(decision, "id"), decision);
                require(earlier == null || earlier.equals(decision), subject, "has two definitions");
                list(decision, "source_spans").forEach(span -> checkSpan(subject, span));
            }
            List<Json> variants = list(candidate, "variants");
            require(
                    variants.stream().map(it -> it.get("id")).distinct().count() == variants.size(),
                    "A candidate of " + text(candidate, "source_id"),
                    "has two variants with one id");
            Candidate.allIn(Json.of(List.of(candidate))).stream()
                    .collect(Collectors.groupingBy(Candidate::variantId))
                    .values()
                    .forEach(variant -> VariantRules.check(
                            variant,
                            "is not in its variant",
                            (element, problem) -> require(false, subject(element), problem)));
        }
        Set<String> ids = new HashSet<>();
        for (Candidate element : Candidate.allIn(candidates)) {
            require(ids.add(element.id()), subject(element), "is proposed twice");
            checkElement(element);
            for (String id : element.decisionIds()) {
                require(decisions.containsKey(id), subject(element), "awaits the unknown decision " + id);
            }
        }
    }

    private void checkElement(Candidate element) {
        String subject = subject(element);
        SourceFile source = sources.get(element.sourceId());
        if (source == null) {
            throw Wire.fault("response_invalid", subject + " names a source that was not sent");
        } else if (source.kind() == SourceFile.Kind.PRD) {
            require(!element.spans().isEmpty(), subject, "comes from a document, and quotes nothing");
            require(element.region().isNull(), subject, "comes from a document, and has a design region");
        } else {
            require(!element.region().isNull(), subject, "comes from a design, and has no region");
            checkRegion(element, source);
        }
        element.spans().forEach(span -> checkSpan(subject, span));
    }

    private void checkSpan(String subject, Json span) {
        String id = text(span, "source_id");
        byte[] document = documents.get(id);
        if (document == null) {
            throw Wire.fault("response_invalid", subject + " quotes " + id + ", which is no document that was sent");
        }
        byte[] quote = text(span, "quote").getBytes(StandardCharsets.UTF_8);
        int start = span.get("start").asInt();
        int end = span.get("end").asInt();
        require(
                start < end && end <= document.length && Arrays.equals(document, start, end, quote, 0, quote.length),
                subject,
                "quotes " + Wording.quote(text(span, "quote")) + ", which is not bytes " + start + " to " + end + " of "
                        + id);
    }

    private static void checkRegion(Candidate element, SourceFile design) {
        String subject = subject(element);
        Json region = element.region();
        boolean normalized = text(region, "coordinate_space").equals("normalized");
        require(text(region, "source_id").equals(design.id()), subject, "has a region in another source");
        require(
                fits(region, "x", "width", normalized ? 1 : design.width())
                        && fits(region, "y", "height", normalized ? 1 : design.height()),
                subject,
                "has a region that is empty, or not inside the image");
        require(
                region.get("parent_candidate_id").equals(element.element().get("parent")),
                subject,
                "has a region whose parent_candidate_id is not the element's parent");
    }

    private static boolean fits(Json region, String start, String length, int room) {
        double size = region.get(length).asDouble();
        return size > 0 && region.get(start).asDouble() + size <= room + ROUNDING;
    }

    private static String subject(Candidate element) {
        return "The candidate " + element.id();
    }

    private static void require(boolean holds, String subject, String problem) {
        if (!holds) {
            throw Wire.fault("response_invalid", subject + " " + problem);
        }
    }
}
