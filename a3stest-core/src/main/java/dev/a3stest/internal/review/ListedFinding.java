package dev.a3stest.internal.review;

import dev.a3stest.json.Json;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.internal.Ledger;
import dev.a3stest.repair.internal.Marked;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A finding as an overlay lists it: without its context and evidence, which are large. */
final class ListedFinding {
    private static final int MOST_ANCHORS = 100;

    private ListedFinding() {}

    static Json.Obj of(Repair repair) {
        Json.Obj finding = repair.finding();
        List<Json> nodes = Marked.nodes(finding).stream().limit(MOST_ANCHORS).toList();
        Json.Obj listed = pick(
                        finding,
                        "id",
                        "batchId",
                        "url",
                        "instruction",
                        "successCriteria",
                        "intent",
                        "severity",
                        "target")
                .with("status", repair.status())
                .with("sequence", repair.sequence())
                .with("anchors", anchors(repair, nodes))
                .with("thread", repair.thread())
                .with("actions", Ledger.humanActions(repair.status()));
        Json.Obj sourced =
                Marked.source(finding).map(it -> listed.with("source", it)).orElse(listed);
        return repair.verification()
                .map(it -> sourced.with("verification", brief(it)))
                .orElse(sourced);
    }

    /** A fix often changes the text that located an element, so what a verification found replaces what was sent. */
    private static List<List<Json>> anchors(Repair repair, List<Json> nodes) {
        Map<Json, List<Json>> foundAgain = new HashMap<>();
        repair.toJson().get("attempts").asList().stream()
                .flatMap(attempt -> attempt.get("verification").get("targets").asListOrEmpty().stream())
                .filter(target -> !target.get("locators").asListOrEmpty().isEmpty())
                .forEach(target -> foundAgain.put(
                        target.get("nodeId"), target.get("locators").asList()));
        return nodes.stream()
                .map(node -> foundAgain.getOrDefault(
                        node.get("id"), node.get("locators").asListOrEmpty()))
                .toList();
    }

    private static Json brief(Json verification) {
        Json.Obj brief = pick(verification, "passed", "summary", "changedFiles", "checks")
                .with("failedBeforeFix", verification.get("failedBeforeFix"));
        return verification.get("aclProof").get("path") instanceof Json.Str path ? brief.with("aclPath", path) : brief;
    }

    private static Json.Obj pick(Json record, String... names) {
        Map<String, Json> fields = new LinkedHashMap<>();
        Stream.of(names).filter(it -> !record.get(it).isNull()).forEach(it -> fields.put(it, record.get(it)));
        return new Json.Obj(fields);
    }
}
