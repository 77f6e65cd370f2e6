package dev.a3stest.internal.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.context.PageContext;
import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Image;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a headless browser does not do on demand, or only slowly. */
class ViewTest {
    private static final Shot SHOT = new Shot(Image.of("a.png", "image/png", new byte[0]), 1600, 1200, "");
    private static final Json.Obj VIEWPORT =
            Json.object().with("width", 800).with("height", 600).with("dpr", 2);

    @Test
    void aPinchZoomShowsAPartOfTheViewport() {
        Json visual = new Rect(100, 50, 400, 300).toJson().asObject().with("scale", 2);
        View zoomed = view(VIEWPORT.with("visual", visual), List.of());

        assertThat(zoomed.inViewport(new Point(800, 600), SHOT)).isEqualTo(new Point(300, 200));
    }

    @Test
    void aScrollBarDoesNotStretchTheMapAndAFrameDoesNotFit() {
        View withBar = view(VIEWPORT.with("width", 785), List.of());

        assertThat(withBar.fits(SHOT)).isTrue();
        assertThat(withBar.inViewport(new Point(1500, 0), SHOT)).isEqualTo(new Point(750, 0));
        assertThat(view(VIEWPORT.with("width", 400).with("height", 300), List.of())
                        .fits(SHOT))
                .isFalse();
    }

    @Test
    void anOutlineKeepsToItsSizeAndKeepsTheControls() {
        List<Json> nodes = IntStream.rangeClosed(1, 3000)
                .<Json>mapToObj(i -> Json.object()
                        .with("id", "n" + i)
                        .with("tag", i == 3000 ? "button" : "p")
                        .with("text", "é".repeat(500))
                        .with("state", Map.of("visible", true))
                        .with("geometry", Map.of("viewport", new Rect(0, 0, 9, 9))))
                .toList();

        Json outline = Outline.of(view(VIEWPORT, nodes));

        assertThat(outline.get("nodes").toString().getBytes(StandardCharsets.UTF_8).length)
                .isLessThanOrEqualTo(Outline.MAX_BYTES + 1);
        assertThat(outline.get("nodes").toString()).contains("\"n3000\"");
        assertThat(outline.get("nodes").asList().size()
                        + outline.get("nodes_omitted").asInt())
                .isEqualTo(3000);
    }

    private static View view(Json viewport, List<Json> nodes) {
        return new View(PageContext.of(Json.object()
                .with("page", Map.of("viewport", viewport, "title", ""))
                .with("nodes", nodes)));
    }
}
