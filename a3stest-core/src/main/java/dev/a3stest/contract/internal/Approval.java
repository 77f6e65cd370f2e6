package dev.a3stest.contract.internal;

import dev.a3stest.contract.internal.Ruling.Kind;
import dev.a3stest.json.Json;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A review that leaves nothing open or contradictory in what it approves. */
public final class Approval {
    private final Generated draft;
    private final Rulings rulings;
    private final Objections objections = new Objections();
    private final List<List<Candidate>> variants;

    /** Applies the review's rules, or refuses with every one that it breaks. */
    public Approval(Generated draft, List<Ruling> review) {
        this.draft = draft;
        this.rulings = new Rulings(draft, review);
        this.variants = sortedVariants();
        requireResolutions();
        requireAnswers();
        if (variants.isEmpty()) {
            objections.invalid(rulings.head(), "A contract needs at least one approved candidate");
        }
        variants.forEach(this::checkVariant);
        draft.conflicts().forEach(this::checkResolution);
        objections.requireNone();
    }

    /** The approved candidates by variant, all sorted by id. */
    public List<List<Candidate>> variants() {
        return variants;
    }

    /** What an audit has beyond a draft, or in its place. */
    public Json.Obj toAudit(String contractAcl) {
        List<Json.Obj> conflicts = draft.conflicts().stream()
                .map(it -> it.toJson()
                        .with("status", "resolved")
                        .with("resolution", Rulings.resolution(rulingOn(Kind.CONFLICT, it.id()))))
                .toList();
        return Json.object()
                .with("generated", draft.toJson().with("conflicts", conflicts))
                .with("review", rulings.toJson())
                .with("contract_acl", contractAcl);
    }

    private List<List<Candidate>> sortedVariants() {
        return List.copyOf(rulings.approved().stream()
                .map(it -> {
                    Ruling stated = rulings.of(Kind.VARIANT).get(it.variantId());
                    return stated == null ? it : it.withConditions(Fields.given(stated.fields()));
                })
                .sorted(Comparator.comparing(Candidate::elementId))
                .collect(Collectors.groupingBy(Candidate::variantId, TreeMap::new, Collectors.toList()))
                .values());
    }

    private void requireResolutions() {
        for (Conflict conflict : draft.conflicts()) {
            if (!rulings.of(Kind.CONFLICT).containsKey(conflict.id())) {
                objections.add(
                        "conflict_unresolved",
                        rulings.head(),
                        "The " + conflict.describe() + ". Add conflict \"" + conflict.id()
                                + "\" with a rationale, and select or reject_all");
            }
        }
    }

    private void requireAnswers() {
        for (Candidate candidate : rulings.approved()) {
            for (String id : candidate.decisionIds()) {
                if (!rulings.of(Kind.DECISION).containsKey(id)) {
                    objections.add(
                            "decision_unresolved",
                            rulingOn(Kind.CANDIDATE, candidate.id()),
                            candidate.id() + " depends on an open decision. Add decision \"" + id
                                    + "\" with an answer, or reject the candidate");
                }
            }
        }
    }

    private void checkVariant(List<Candidate> variant) {
        Map<String, Candidate> slots = new HashMap<>();
        for (Candidate candidate : variant) {
            Candidate rival = slots.putIfAbsent(candidate.slot(), candidate);
            if (rival != null) {
                objectTo(candidate, "is the same element as " + rival.id() + ". Approve only one of them");
            }
        }
        String dispute = Agenda.dispute(variant);
        if (!dispute.isEmpty()) {
            objections.invalid(
                    rulings.head(),
                    "The variant " + dispute + ". Say what holds in a block variant \""
                            + variant.get(0).variantId() + "\"");
        }
        VariantRules.check(variant, "is not approved. Approve it too, or edit parent", this::objectTo);
    }

    private void checkResolution(Conflict conflict) {
        Ruling ruling = rulings.of(Kind.CONFLICT).get(conflict.id());
        if (ruling == null) {
            return;
        }
        List<String> approved = rulings.approved().stream()
                .filter(it -> it.slot().equals(conflict.slot()))
                .map(Candidate::id)
                .toList();
        if (!(ruling.fields().get("select") instanceof Json.Str selected)) {
            conflict.sides().stream()
                    .filter(it -> approved.contains(it.id()))
                    .forEach(it ->
                            objections.invalid(ruling, "This rejects all sides, but " + it.id() + " is approved"));
        } else if (!approved.contains(selected.value())) {
            objections.invalid(
                    ruling,
                    "This selects " + Agenda.brief(selected) + ", which is not the approved candidate for "
                            + conflict.slot());
        }
    }

    private void objectTo(Candidate candidate, String problem) {
        objections.invalid(rulingOn(Kind.CANDIDATE, candidate.id()), candidate.id() + " " + problem);
    }

    private Ruling rulingOn(Kind kind, String id) {
        return Objects.requireNonNull(rulings.of(kind).get(id));
    }
}
