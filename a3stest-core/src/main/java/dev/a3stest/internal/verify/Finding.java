package dev.a3stest.internal.verify;

import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.option.ViewportSize;
import dev.a3stest.repair.internal.Marked;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The parts of a finding that verification reads. */
record Finding(Json json) {
    private static final int LONGEST_SIDE = 8_192;

    String id() {
        return json.get("id").asString();
    }

    String url() {
        return json.get("url").asString();
    }

    /** Whether the page kept a token in its URL to itself, so that the URL leads nowhere. */
    boolean hasRedactedUrl() {
        return url().contains("[redacted]") || url().contains("%5Bredacted%5D");
    }

    /** Whether a URL is that of the finding's page, whatever its parameters. */
    boolean isAt(String url) {
        return pageOf(url).equals(pageOf(url()));
    }

    String instruction() {
        return json.get("instruction").asString();
    }

    Optional<String> criteria() {
        return Optional.of(Loose.text(json.get("successCriteria"))).filter(it -> !it.isBlank());
    }

    /** {@code placement}, {@code rearrange} or empty. */
    String layout() {
        return Loose.text(json.get("target").get("layout").get("kind"));
    }

    /** In the coordinates of the document. */
    Optional<Rect> region() {
        return Marked.region(json);
    }

    /** Whether it is about a place on the page, whatever is there. */
    boolean marksPlace() {
        return layout().equals("placement")
                || json.get("target").get("nodeIds").asListOrEmpty().isEmpty();
    }

    List<Mark> marks() {
        List<Json> ids = json.get("target").get("nodeIds").asListOrEmpty();
        List<Node> read = Node.listOf(context().get("nodes"));
        List<Node> known = Stream.concat(read.stream(), Node.listOf(context().get("nearbyNodes")).stream())
                .toList();
        return read.stream()
                .filter(it -> ids.contains(Json.of(it.id())))
                .map(it -> Mark.of(it, known))
                .toList();
    }

    /** The size at which the person saw the page. */
    Optional<ViewportSize> viewport() {
        int width = (int) Loose.number(context().get("viewport").get("width"));
        int height = (int) Loose.number(context().get("viewport").get("height"));
        return Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE
                ? Optional.empty()
                : Optional.of(new ViewportSize(width, height));
    }

    List<String> sourceFiles() {
        return Stream.concat(
                        marks().stream().flatMap(it -> it.node().sourceFiles().stream()),
                        Stream.of(Loose.text(
                                context().get("component").get("source").get("file"))))
                .filter(file -> !file.isEmpty())
                .distinct()
                .toList();
    }

    Finding withContextMasked(UnaryOperator<Json> mask) {
        return new Finding(json.asObject().with("context", mask.apply(context())));
    }

    private Json context() {
        return json.get("context");
    }

    private static String pageOf(String url) {
        return url.split("[;?#]", 2)[0];
    }
}
