package dev.a3stest.internal.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.context.PageReader;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Contracts;
import dev.a3stest.internal.contract.model.Variant;
import dev.a3stest.internal.judge.StepBudget;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.spi.Deadline;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The step {@code verify_contract}. */
public final class ContractCheck {
    // Thousands of nodes can take longer than the few seconds that a Java test gives a click.
    private static final Duration TIME_FOR_A_PAGE_OF_NODES = Duration.ofSeconds(30);
    private static final int SPARE_STRING_BYTES = 1024;

    private final Contract contract;
    private final Variant variant;

    private ContractCheck(Contract contract, Variant variant) {
        this.contract = contract;
        this.variant = variant;
    }

    /** Gives the report, or throws the step's failure with the report as its data. */
    public static Output verify(
            Action.VerifyContract step, SessionOptions options, PageReader pages, StepBudget budget) {
        Contract contract = SuiteContracts.loaded(options, step.contract())
                .orElseGet(() -> Contracts.load(Path.of(step.contract())));
        return new ContractCheck(contract, variantOf(contract, step)).verify(pages, budget);
    }

    /** The same for a contract that has been read. */
    public static Output verify(Contract contract, Variant variant, PageReader pages, StepBudget budget) {
        return new ContractCheck(contract, variant).verify(pages, budget);
    }

    /** The variant with this id, or else its refusal. */
    public static Variant variantOf(Contract contract, String id) {
        List<String> known = contract.variants().stream().map(Variant::id).toList();
        return contract.variant(id)
                .orElseThrow(() -> refusal("variant_unknown", "variant", Wording.unknown("variant", id, known)));
    }

    /** The variant that a step names, or else its refusal. */
    static Variant variantOf(Contract contract, Action.VerifyContract step) {
        Variant variant = variantOf(contract, step.variant());
        if (!variant.state().equals(step.state())) {
            throw refusal(
                    "state_mismatch",
                    "state",
                    "The variant " + Wording.quote(variant.id()) + " is for the state " + Wording.quote(variant.state())
                            + ", not " + Wording.quote(step.state()));
        }
        return variant;
    }

    private Output verify(PageReader pages, StepBudget budget) {
        if (!pages.isAvailable()) {
            String why = "the " + pages.surface() + " surface has no page context";
            throw unread(Owner.SPEC, "page_context_required", why, "none");
        }
        budget.count(1);
        Page page = Page.read(pages, longestText() + SPARE_STRING_BYTES, () -> deadline(budget))
                .orElseThrow(() -> unread(
                        Owner.PRODUCT,
                        "snapshot_required",
                        "the page changed while it was read, " + Page.ATTEMPTS + " times in a row",
                        "a page that keeps changing"));
        if (!page.complete()) {
            throw unread(
                    Owner.DRIVER,
                    "truncated",
                    "the page could not be read to its end",
                    "the first " + page.nodes().size() + " elements");
        }
        List<Finding> unmet = Conditions.unmet(variant, page.facts());
        if (!unmet.isEmpty()) {
            // Its elements would be those of another variant, and the product would be blamed for them.
            throw new Report(contract, variant, page.revision(), List.of(), unmet)
                    .inconclusive(Owner.SPEC, "the page is not in this variant, so no element was compared");
        }
        Comparison comparison = new Comparison(contract, variant, page.nodes());
        Report report = new Report(contract, variant, page.revision(), comparison.matches(), comparison.findings());
        if (report.blocking() > 0) {
            throw report.failed();
        } else if (comparison.lacksUnreviewed()) {
            throw report.inconclusive(
                    Owner.SPEC,
                    "a required element was not found, and no provenance is reviewed with confidence 100, so the"
                            + " contract may be what is wrong. Review it, or give the element a severity");
        } else if (comparison.isUndecided()) {
            throw report.inconclusive(
                    Owner.SPEC,
                    "the page redacts or cuts what an element is compared by. Find that element by its test_id, and"
                            + " leave out what is withheld");
        }
        return report.passed();
    }

    private A3sException unread(Owner owner, String rule, String why, String actual) {
        Finding finding = Finding.ofPage(
                "observation." + rule, "The page was not observed", "one snapshot of the whole page", actual);
        return new Report(contract, variant, null, List.of(), List.of(finding)).inconclusive(owner, why);
    }

    /** In bytes. A longer text may be cut, since it cannot be equal to any of these. */
    private int longestText() {
        return variant.elements().stream()
                .flatMap(it -> Stream.of(it.testId(), it.componentId(), it.name(), it.description()))
                .filter(Objects::nonNull)
                .mapToInt(it -> it.getBytes(UTF_8).length)
                .max()
                .orElse(0);
    }

    private static Deadline deadline(StepBudget budget) {
        return budget.limit().atMost(Collections.max(List.of(budget.command().remaining(), TIME_FOR_A_PAGE_OF_NODES)));
    }

    private static A3sException refusal(String suffix, String attribute, String message) {
        return Failure.of("test.contract." + suffix, Owner.SPEC, message)
                .withAttribute(attribute)
                .exception();
    }
}
