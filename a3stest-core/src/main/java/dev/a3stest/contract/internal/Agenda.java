package dev.a3stest.contract.internal;

import static dev.a3stest.contract.internal.Fields.text;

import dev.a3stest.internal.Shorten;
import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a reviewer has to decide: as text to read, and as a review to fill in. A provider's words stay on one line. */
public final class Agenda {
    private static final int LONGEST_VALUE = 200;

    private final Generated draft;

    public Agenda(Generated draft) {
        this.draft = draft;
    }

    public String summary() {
        List<String> lines = new ArrayList<>(List.of("Candidates to approve or reject:"));
        for (Candidate candidate : draft.candidates()) {
            lines.add("  " + candidate.id());
            facts(candidate).forEach(it -> lines.add("    " + it));
        }
        section(
                lines,
                "Conflicts to resolve:",
                draft.conflicts().stream()
                        .map(it -> it.describe() + "\n    " + it.id())
                        .toList());
        section(
                lines,
                "Open decisions:",
                draft.decisions().stream()
                        .map(it -> text(it, "id") + ": " + it.get("question"))
                        .toList());
        section(
                lines,
                "Variants that the sources describe differently:",
                List.copyOf(disputedVariants().values()));
        return String.join("\n", lines) + "\n";
    }

    /** Every answer in it is blank, and a blank answer is refused. */
    public String template() {
        StringBuilder out = new StringBuilder("""
                # Fill in each "". A candidate whose block you delete is left out of the contract.
                # To change one that you approve, add a block such as this to it. null removes an attribute.
                #   edit {
                #     severity = "blocking"
                #   }
                contract_review {
                  reviewer = ""
                  generated_sha256 = "%s"
                """.formatted(draft.digest()));
        for (Candidate candidate : draft.candidates()) {
            block(out, facts(candidate), "candidate", candidate.id(), "action = \"\" # approve or reject");
        }
        for (Conflict conflict : draft.conflicts()) {
            String sides = conflict.sides().stream().map(Candidate::id).collect(Collectors.joining(" or "));
            block(
                    out,
                    List.of(conflict.describe()),
                    "conflict",
                    conflict.id(),
                    "select = \"\" # " + sides + "; or, instead of this line, reject_all = true",
                    "rationale = \"\"");
        }
        for (Json decision : draft.decisions()) {
            block(
                    out,
                    List.of(decision.get("question").toString(), "Delete the block to leave this open."),
                    "decision",
                    text(decision, "id"),
                    "answer = \"\"");
        }
        disputedVariants()
                .forEach((id, dispute) -> block(
                        out,
                        List.of(dispute, "Say what holds, or approve from one source only and delete the block."),
                        "variant",
                        id,
                        "state = \"\" # also min_width, max_width, theme and language"));
        return out.append("}\n").toString();
    }

    /** A value as JSON, with long text cut short. */
    static String brief(Json value) {
        return value instanceof Json.Str text && text.value().length() > LONGEST_VALUE
                ? Json.of(Shorten.after(LONGEST_VALUE, text.value(), "")) + "..."
                : value.toString();
    }

    static String attributes(Json.Obj object) {
        return object.fields().entrySet().stream()
                .map(it -> it.getKey() + " = " + brief(it.getValue()))
                .collect(Collectors.joining(", "));
    }

    /** How the sources of these candidates, which share a variant, describe it. Empty if they agree. */
    static String dispute(List<Candidate> variant) {
        if (variant.stream().map(Candidate::conditions).distinct().count() == 1) {
            return "";
        }
        return variant.get(0).variantId() + " has "
                + variant.stream()
                        .map(it -> attributes(it.conditions()) + " in " + it.sourceId())
                        .distinct()
                        .collect(Collectors.joining("; "));
    }

    private Map<String, String> disputedVariants() {
        Map<String, String> disputes = draft.candidates().stream()
                .collect(Collectors.groupingBy(
                        Candidate::variantId,
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), Agenda::dispute)));
        disputes.values().removeIf(String::isEmpty);
        return disputes;
    }

    private static List<String> facts(Candidate candidate) {
        List<String> facts = new ArrayList<>();
        facts.add(attributes(JsonObjects.without(candidate.element(), "id")));
        facts.add("confidence " + candidate.proposal().get("confidence") + ", when "
                + attributes(candidate.conditions()));
        candidate.spans().forEach(it -> facts.add(text(it, "source_id") + " says " + brief(it.get("quote"))));
        if (candidate.region() instanceof Json.Obj region) {
            facts.add(candidate.sourceId() + " shows it at "
                    + attributes(JsonObjects.without(region, "source_id", "coordinate_space", "parent_candidate_id"))
                    + " (" + text(region, "coordinate_space") + ")");
        }
        candidate.decisionIds().forEach(it -> facts.add("needs an answer to " + it));
        return facts;
    }

    private static void section(List<String> lines, String heading, List<String> items) {
        if (!items.isEmpty()) {
            lines.add("\n" + heading);
            items.forEach(it -> lines.add("  " + it));
        }
    }

    private static void block(StringBuilder out, List<String> comments, String type, String id, String... lines) {
        out.append('\n');
        comments.forEach(it -> out.append("  # ").append(it).append('\n'));
        out.append("  ").append(type).append(" \"").append(id).append("\" {\n");
        List.of(lines).forEach(it -> out.append("    ").append(it).append('\n'));
        out.append("  }\n");
    }
}
