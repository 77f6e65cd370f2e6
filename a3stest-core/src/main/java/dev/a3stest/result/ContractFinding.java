package dev.a3stest.result;

import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One way in which a page differs from its surface contract. {@code toString()} tells all of it, on several lines. */
public final class ContractFinding implements Json.Convertible {
    private static final List<String> SEVERITIES = List.of("blocking", "important", "suggestion");

    private final Json.Obj json;

    private ContractFinding(Json.Obj json) {
        this.json = json;
    }

    /** The findings in the data of a {@code verify_contract} step, whether it passed or not, the gravest first. */
    public static List<ContractFinding> in(Json report) {
        return report.get("findings") instanceof Json.Arr findings
                ? findings.items().stream()
                        .map(it -> new ContractFinding(it.asObject()
                                .with("contract", report.get("contract"))
                                .with("variant", report.get("variant"))))
                        .sorted(Comparator.comparingInt(it -> SEVERITIES.indexOf(it.severity())))
                        .toList()
                : List.of();
    }

    /** It is the same in every run that finds this difference. */
    public String id() {
        return text("id");
    }

    /** The contract's name. */
    public String contract() {
        return text("contract");
    }

    /** The id of the variant that the page was compared with. */
    public String variant() {
        return text("variant");
    }

    /** Such as {@code contract.element.required}. */
    public String ruleId() {
        return text("rule_id");
    }

    /** {@code blocking}, {@code important} or {@code suggestion}. */
    public String severity() {
        return text("severity");
    }

    /** Whether it fails the step. Any other finding is advice. */
    public boolean isBlocking() {
        return severity().equals("blocking");
    }

    /** Empty if it is about the whole page. */
    public Optional<String> elementId() {
        return optional("element_id");
    }

    /** The difference in a sentence, for people. */
    public String message() {
        return text("message");
    }

    /** What the contract asks for, as text. */
    public String expected() {
        return text("expected");
    }

    /** What the page has instead, as text. */
    public String actual() {
        return text("actual");
    }

    /** For an element that is missing, what on the page is most like it. */
    public Optional<String> lookalike() {
        return optional("lookalike");
    }

    /** Each quote that asks for the element, followed by its file. */
    public List<String> citations() {
        return json.get("citations") instanceof Json.Arr citations
                ? citations.items().stream()
                        .map(it -> it.get("quote") + " (" + it.get("uri").asString() + ")")
                        .toList()
                : List.of();
    }

    /** Where the element or its lookalike was written, such as {@code templates/cart.html:31:9}. */
    public Optional<String> source() {
        return optional("source");
    }

    @Override
    public Json.Obj toJson() {
        return json;
    }

    @Override
    public String toString() {
        List<String> lines = new ArrayList<>();
        lines.add(severity() + " [" + ruleId() + "] " + message());
        lines.add("  expected: " + expected());
        lines.add("  actual:   " + actual());
        lookalike().ifPresent(it -> lines.add("  nearest:  " + it));
        source().ifPresent(it -> lines.add("  source:   " + it));
        citations().forEach(it -> lines.add("  cited:    " + it));
        return String.join("\n", lines);
    }

    private Optional<String> optional(String name) {
        return json.get(name).isNull() ? Optional.empty() : Optional.of(text(name));
    }

    private String text(String name) {
        Json value = json.get(name);
        return value instanceof Json.Str text ? text.value() : value.isNull() ? "not reported" : value.toString();
    }
}
