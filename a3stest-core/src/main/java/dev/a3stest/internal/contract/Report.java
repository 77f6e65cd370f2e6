package dev.a3stest.internal.contract;

import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.contract.model.Citation;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Element;
import dev.a3stest.internal.contract.model.Provenance;
import dev.a3stest.internal.contract.model.Severity;
import dev.a3stest.internal.contract.model.Variant;
import dev.a3stest.json.Json;
import dev.a3stest.result.ContractFinding;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one verification found, and the step's ending for each outcome.
 *
 * @param revision null if the page was not read
 */
record Report(Contract contract, Variant variant, @Nullable Long revision, List<Json> matches, List<Finding> findings) {
    private static final int FINDINGS_TOLD = 20;

    Output passed() {
        String advice = findings.isEmpty() ? "" : ", with " + count(findings.size(), "advisory finding");
        return Output.of("the page meets " + subject() + advice, toJson("passed"));
    }

    long blocking() {
        return findings.stream()
                .filter(it -> it.severity() == Severity.BLOCKING)
                .count();
    }

    A3sException failed() {
        long advisory = findings.size() - blocking();
        String headline = "The page does not meet " + subject() + ": " + count(blocking(), "blocking finding")
                + (advisory == 0 ? "" : " and " + advisory + " advisory");
        return failure("test.contract.mismatch", Owner.PRODUCT, headline, toJson("failed"));
    }

    A3sException inconclusive(Owner owner, String why) {
        String headline = "Cannot verify " + subject() + ": " + why;
        return failure("test.contract.inconclusive", owner, headline, toJson("inconclusive"));
    }

    private static A3sException failure(String code, Owner owner, String headline, Json report) {
        List<ContractFinding> gravestFirst = ContractFinding.in(report);
        String told = gravestFirst.stream()
                .limit(FINDINGS_TOLD)
                .map(it -> "\n" + it.toString().indent(2).stripTrailing())
                .collect(Collectors.joining());
        int untold = gravestFirst.size() - FINDINGS_TOLD;
        ContractFinding first = gravestFirst.get(0);
        return Failure.of(
                        code, owner, headline + told + (untold > 0 ? "\n  and " + untold + " more in the report" : ""))
                .withComparison(first.expected(), first.actual())
                .withData(report)
                .exception();
    }

    private String subject() {
        return "contract " + Json.of(contract.name()) + ", variant " + Json.of(variant.id());
    }

    private Json toJson(String outcome) {
        Json.Obj json = Json.object()
                .with("contract", contract.name())
                .with("variant", variant.id())
                .with("state", variant.state())
                .with("outcome", outcome)
                .with("observation_revision", revision);
        return json.with(
                        "matches",
                        matches.stream()
                                .sorted(Comparator.comparing(
                                        it -> it.get("element_id").asString()))
                                .toList())
                .with(
                        "findings",
                        findings.stream()
                                .sorted(Comparator.comparing(Finding::elementId).thenComparing(Finding::rule))
                                .map(this::toJson)
                                .toList());
    }

    private Json toJson(Finding finding) {
        String rule = "contract." + finding.rule();
        String hash = Digests.ofParts(contract.name(), variant.id(), variant.state(), rule, finding.elementId());
        Json.Obj json = Json.object()
                .with("id", "finding:" + hash)
                .with("dimension", "design_conformance")
                .with("rule_id", rule)
                .with("severity", finding.severity())
                .with("message", finding.message())
                .with("expected", finding.expected())
                .with("actual", finding.actual())
                .with("confidence", 100);
        Element element = finding.element();
        if (element == null) {
            return json;
        }
        json = json.with("element_id", element.id()).withAll(finding.details());
        return element.citations().isEmpty()
                ? json
                : json.with(
                        "citations",
                        element.citations().stream().map(this::toJson).toList());
    }

    private Json toJson(Citation citation) {
        Provenance source = contract.provenance().stream()
                .filter(it -> it.id().equals(citation.provenance()))
                .findFirst()
                .orElseThrow();
        return Json.object()
                .with("provenance", source.id())
                .with("uri", source.uri())
                .with("quote", citation.quote())
                .with("start", citation.start())
                .with("end", citation.end());
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
