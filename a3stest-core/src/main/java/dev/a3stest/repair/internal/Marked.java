package dev.a3stest.repair.internal;

import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a finding points at. It is the page's word, so a part of the wrong type counts as absent. */
public final class Marked {
    private Marked() {}

    /** The nodes that its context describes, in the order in which they were marked. */
    public static List<Json> nodes(Json finding) {
        Map<Json, Json> byId = new HashMap<>();
        finding.get("context").get("nodes").asListOrEmpty().forEach(node -> byId.put(node.get("id"), node));
        return finding.get("target").get("nodeIds").asListOrEmpty().stream()
                .distinct()
                .flatMap(id -> Stream.ofNullable(byId.get(id)))
                .toList();
    }

    /** Its region in the document, since the page may have scrolled between two marks. */
    public static Optional<Rect> region(Json finding) {
        Json box = finding.get("target").get("region");
        Json scroll = finding.get("target").get("regionScroll");
        return Optional.of(new Rect(
                        number(box, "x") + number(scroll, "x"),
                        number(box, "y") + number(scroll, "y"),
                        number(box, "width"),
                        number(box, "height")))
                .filter(Rect::isValid);
    }

    /** The place in the source of the first marked node that has one, or else of its component. */
    public static Optional<String> source(Json finding) {
        return Stream.concat(
                        nodes(finding).stream()
                                .flatMap(it -> it.get("sourceMapping").get("candidates").asListOrEmpty().stream())
                                .map(it -> it.get("span")),
                        Stream.of(finding.get("context").get("component").get("source")))
                .filter(span -> span.get("file") instanceof Json.Str)
                .findFirst()
                .map(Marked::place);
    }

    /** A span of source as {@code file:line:column}, with as many of these as it has. */
    public static String place(Json span) {
        return (span.get("file") instanceof Json.Str file ? file.value() : "")
                + Stream.of(span.get("line"), span.get("column"))
                        .takeWhile(Json.Num.class::isInstance)
                        .map(number -> ":" + number)
                        .collect(Collectors.joining());
    }

    private static double number(Json record, String name) {
        return record.get(name) instanceof Json.Num number ? number.value() : 0;
    }
}
