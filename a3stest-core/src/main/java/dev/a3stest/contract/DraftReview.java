package dev.a3stest.contract;

import dev.a3stest.contract.internal.ReviewFile;
import dev.a3stest.contract.internal.Ruling;
import dev.a3stest.contract.internal.Ruling.Kind;
import dev.a3stest.json.Json;
import dev.a3stest.suite.Location;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a person decided about a draft. It is checked by {@link ContractDraft#publish}. Immutable. */
public final class DraftReview {
    private static final Location IN_CODE = new Location("review", 0, 0);

    private final List<Ruling> rulings;
    private final List<Path> origin;

    private DraftReview(List<Ruling> rulings, List<Path> origin) {
        this.rulings = rulings;
        this.origin = origin;
    }

    /** A review that approves nothing yet. */
    public static DraftReview by(String reviewer) {
        return new DraftReview(List.of(), List.of())
                .with(Kind.CONTRACT_REVIEW, "", Json.object().with("reviewer", reviewer));
    }

    /** Reads a {@code contract_review} file. */
    public static DraftReview load(Path file) {
        return new DraftReview(ReviewFile.read(file), List.of(file));
    }

    /** Takes one of {@link ContractDraft#candidateIds()} into the contract as it was proposed. */
    public DraftReview approving(String candidateId) {
        return with(Kind.CANDIDATE, candidateId, Json.object().with("action", "approve"));
    }

    /** Approves it with these attributes of a contract's {@code element} changed. A null removes one. */
    public DraftReview approving(String candidateId, Json.Obj edit) {
        return with(
                Kind.CANDIDATE,
                candidateId,
                Json.object().with("action", "approve").with("edit", edit));
    }

    /** A candidate that is not mentioned is left out too, but the audit does not say that it was considered. */
    public DraftReview rejecting(String candidateId) {
        return with(Kind.CANDIDATE, candidateId, Json.object().with("action", "reject"));
    }

    /** Resolves a conflict in favour of a candidate, which must also be approved. */
    public DraftReview selecting(String conflictId, String candidateId, String rationale) {
        return with(
                Kind.CONFLICT,
                conflictId,
                Json.object().with("select", candidateId).with("rationale", rationale));
    }

    /** Resolves a conflict against all its sides. */
    public DraftReview rejectingAll(String conflictId, String rationale) {
        return with(
                Kind.CONFLICT,
                conflictId,
                Json.object().with("reject_all", true).with("rationale", rationale));
    }

    /** Closes a decision. The answer is recorded, and changes no element: an edit does that. */
    public DraftReview answering(String decisionId, String answer) {
        return with(Kind.DECISION, decisionId, Json.object().with("answer", answer));
    }

    /**
     * Replaces all that the sources say of a variant: its {@code state}, widths, {@code theme} and {@code language}.
     */
    public DraftReview withVariant(String variantId, Json.Obj attributes) {
        return with(Kind.VARIANT, variantId, attributes);
    }

    List<Ruling> rulings() {
        return rulings;
    }

    List<Path> origin() {
        return origin;
    }

    private DraftReview with(Kind kind, String id, Json.Obj fields) {
        return new DraftReview(
                Stream.concat(rulings.stream(), Stream.of(new Ruling(kind, id, fields, IN_CODE)))
                        .toList(),
                origin);
    }
}
