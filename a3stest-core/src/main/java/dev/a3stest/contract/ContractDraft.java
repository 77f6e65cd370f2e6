package dev.a3stest.contract;

import dev.a3stest.contract.internal.Agenda;
import dev.a3stest.contract.internal.Approval;
import dev.a3stest.contract.internal.Candidate;
import dev.a3stest.contract.internal.Conflict;
import dev.a3stest.contract.internal.ContractText;
import dev.a3stest.contract.internal.DraftFile;
import dev.a3stest.contract.internal.Fields;
import dev.a3stest.contract.internal.Generated;
import dev.a3stest.contract.internal.Outputs;
import dev.a3stest.contract.internal.Source;
import dev.a3stest.contract.internal.Wire;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a provider proposed, checked against its sources. No test can use it until it is reviewed. Immutable. */
public final class ContractDraft implements Json.Convertible {
    private final Generated generated;
    private final List<Path> origin;
    private final boolean overwrites;

    ContractDraft(Generated generated) {
        this(generated, List.of(), false);
    }

    private ContractDraft(Generated generated, List<Path> origin, boolean overwrites) {
        this.generated = generated;
        this.origin = origin;
        this.overwrites = overwrites;
    }

    /** Reads a saved draft, and refuses it if it or one of its sources has changed. */
    public static ContractDraft load(Path file) {
        return new ContractDraft(DraftFile.read(file), List.of(file), false);
    }

    /**
     * Whether {@link #write} and {@link #publish} replace a file that exists. Otherwise it is refused. A source, a draft
     * under review and its review are never replaced.
     */
    public ContractDraft withOverwrite(boolean overwrite) {
        return new ContractDraft(generated, origin, overwrite);
    }

    /** The label that the contract will have. */
    public String contractName() {
        return generated.brief().name();
    }

    /** Each is {@code source:variant:element}. */
    public List<String> candidateIds() {
        return generated.candidates().stream().map(Candidate::id).toList();
    }

    /**
     * The points on which the sources disagree, for {@link DraftReview#selecting} or {@link DraftReview#rejectingAll}.
     */
    public List<String> conflictIds() {
        return generated.conflicts().stream().map(Conflict::id).toList();
    }

    /** The questions that the sources leave open, for {@link DraftReview#answering}. */
    public List<String> openDecisionIds() {
        return generated.decisions().stream().map(it -> Fields.text(it, "id")).toList();
    }

    /** What a reviewer has to decide, for people. */
    public String summary() {
        return new Agenda(generated).summary();
    }

    /** A {@code contract_review} with every answer blank. It is refused until it is filled in. */
    public String reviewTemplate() {
        return new Agenda(generated).template();
    }

    /** The {@code generated} part of the saved form: the candidates, conflicts, decisions and usage. */
    @Override
    public Json.Obj toJson() {
        return generated.toJson();
    }

    /** Saves the draft. It names its sources relative to its own folder. */
    public void write(Path file) {
        outputs(List.of(file), List.of()).write(List.of(DraftFile.draft(generated, Outputs.folderOf(file))));
    }

    /** Saves the draft and its {@link #reviewTemplate()}: both, or neither. */
    public void write(Path file, Path template) {
        outputs(List.of(file, template), List.of())
                .write(List.of(DraftFile.draft(generated, Outputs.folderOf(file)), reviewTemplate()));
    }

    /**
     * Writes what the review approves as a contract, and the audit of how that came about: both, or neither.
     *
     * @param contract a file beside or above the sources that it cites
     * @throws dev.a3stest.suite.AclRefusedException with each rule that the review breaks
     */
    public void publish(DraftReview review, Path contract, Path audit) {
        Outputs outputs = outputs(List.of(contract, audit), review.origin());
        for (Source source : generated.brief().sources()) {
            if (!source.isAt(source.file())) {
                throw Wire.mistake(
                        "workflow_invalid",
                        "The source " + source.id() + ", " + source.file()
                                + ", has changed since the draft. Generate again");
            }
        }
        Approval approval = new Approval(generated, review.rulings());
        String acl = ContractText.of(generated.brief(), approval.variants(), contract);
        outputs.write(List.of(acl, DraftFile.audit(generated, Outputs.folderOf(audit), approval.toAudit(acl))));
    }

    private Outputs outputs(List<Path> files, List<Path> otherInputs) {
        List<Path> inputs = new ArrayList<>(otherInputs);
        inputs.addAll(origin);
        generated.brief().sources().forEach(it -> inputs.add(it.file()));
        return new Outputs(files, overwrites, inputs);
    }
}
