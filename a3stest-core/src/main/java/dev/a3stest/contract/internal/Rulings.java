package dev.a3stest.contract.internal;

import static dev.a3stest.contract.internal.Fields.text;

import dev.a3stest.contract.internal.Ruling.Kind;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A review whose blocks are each well formed, and each about a different thing that the draft has. */
final class Rulings {
    private final Generated draft;
    private final Objections objections = new Objections();
    private final Map<Kind, Map<String, Ruling>> byKind = new EnumMap<>(Kind.class);
    private final Map<String, Candidate> approved = new LinkedHashMap<>();
    private final Map<String, Candidate> proposed = new LinkedHashMap<>();
    private final Ruling head;

    /** @param written the review's own attributes first */
    Rulings(Generated draft, List<Ruling> written) {
        this.draft = draft;
        this.head = written.get(0);
        draft.candidates().forEach(it -> proposed.put(it.id(), it));
        Map<Kind, Set<String>> known = knownIds();
        for (Ruling ruling : written) {
            Set<String> ids = known.getOrDefault(ruling.kind(), Set.of(""));
            if (!ids.contains(ruling.id())) {
                objections.invalid(ruling, "The draft has no " + ruling.name() + Wording.suggestion(ruling.id(), ids));
            } else if (of(ruling.kind()).putIfAbsent(ruling.id(), ruling) != null) {
                objections.invalid(ruling, ruling.name() + " is here twice");
            } else {
                admit(ruling);
            }
        }
        objections.requireNone();
    }

    Ruling head() {
        return head;
    }

    /** By id, in the order written. */
    Map<String, Ruling> of(Kind kind) {
        return byKind.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
    }

    /** As the reviewer edited them. */
    List<Candidate> approved() {
        return List.copyOf(approved.values());
    }

    /** The {@code review} of an audit. */
    Json.Obj toJson() {
        return Fields.given(Json.object()
                .with("reviewer", head.fields().get("reviewer"))
                .with("decisions", records(Kind.CANDIDATE, "candidate_id", this::decision))
                .with("conflict_resolutions", records(Kind.CONFLICT, "conflict_id", Rulings::resolution))
                .with("answers", records(Kind.DECISION, "decision_id", Ruling::fields))
                .with("variants", records(Kind.VARIANT, "variant_id", Ruling::fields)));
    }

    static Json.Obj resolution(Ruling conflict) {
        Json selected = conflict.fields().get("select");
        return (selected.isNull()
                        ? Json.object().with("rejected_all", true)
                        : Json.object().with("selected_candidate_id", selected))
                .with("rationale", conflict.fields().get("rationale"));
    }

    private Map<Kind, Set<String>> knownIds() {
        return Map.of(
                Kind.CANDIDATE, proposed.keySet(),
                Kind.CONFLICT, draft.conflicts().stream().map(Conflict::id).collect(Collectors.toSet()),
                Kind.DECISION,
                        draft.decisions().stream().map(it -> text(it, "id")).collect(Collectors.toSet()),
                Kind.VARIANT,
                        draft.candidates().stream().map(Candidate::variantId).collect(Collectors.toSet()));
    }

    private void admit(Ruling ruling) {
        try {
            Json fields = shape().check(ruling.name(), ruling.fields(), ruling.schema());
            if (ruling.kind() == Kind.CANDIDATE) {
                admitCandidate(ruling);
            } else if (ruling.kind() == Kind.CONFLICT
                    && fields.get("select").isNull() != fields.get("reject_all").equals(Json.of(true))) {
                throw invalid(ruling.name() + " needs either select, or reject_all = true");
            } else if (fields.get("generated_sha256") instanceof Json.Str digest
                    && !digest.value().equals(draft.digest())) {
                throw invalid("This review is of another draft. This draft's generated_sha256 is " + draft.digest());
            }
        } catch (A3sException e) {
            objections.invalid(ruling, e.failure().message());
        }
    }

    private void admitCandidate(Ruling ruling) {
        Candidate candidate = Objects.requireNonNull(proposed.get(ruling.id()));
        boolean approves = text(ruling.fields(), "action").equals("approve");
        if (ruling.fields().get("edit") instanceof Json.Obj edit) {
            if (!approves || edit.fields().containsKey("id")) {
                throw invalid(ruling.name()
                        + (approves ? " cannot be given another id" : " is rejected, so it takes no edit"));
            }
            candidate = candidate.withElement(
                    shape().check(ruling.name() + ".edit", candidate.element().withAll(edit), Wire.ELEMENT));
        }
        if (approves) {
            approved.put(ruling.id(), candidate);
        }
    }

    private Json.Obj decision(Ruling ruling) {
        List<Json> edits = new ArrayList<>();
        if (ruling.fields().get("edit") instanceof Json.Obj edit) {
            Json before = Objects.requireNonNull(proposed.get(ruling.id())).element();
            edit.fields()
                    .forEach((field, value) -> edits.add(Json.object()
                            .with("field", field)
                            .with("from", before.get(field))
                            .with("to", value)));
        }
        return JsonObjects.without(ruling.fields(), "edit").with("edits", edits);
    }

    private List<Json.Obj> records(Kind kind, String idField, Function<Ruling, Json.Obj> content) {
        return of(kind).values().stream()
                .map(it -> Json.object().with(idField, it.id()).withAll(Fields.given(content.apply(it))))
                .toList();
    }

    private Shape shape() {
        return new Shape(Limit.MAX_STRING_BYTES.in(draft.brief().limits()), Rulings::invalid);
    }

    private static A3sException invalid(String message) {
        return Wire.mistake("review_invalid", message);
    }
}
