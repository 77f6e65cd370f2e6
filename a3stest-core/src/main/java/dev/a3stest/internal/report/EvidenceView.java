package dev.a3stest.internal.report;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.failure.Failure;
import dev.a3stest.geometry.Rect;
import java.util.List;
import java.util.Optional;

/** Shows files by their media type alone: pictures side by side, texts folded, and anything else as a link. */
final class EvidenceView {
    private final Markup html;
    private final Embedder embedder;

    EvidenceView(Markup html, Embedder embedder) {
        this.html = html;
        this.embedder = embedder;
    }

    void show(List<Evidence> files) {
        List<Evidence> pictures = files.stream().filter(Embedder::isPicture).toList();
        List<Evidence> others =
                files.stream().filter(it -> !Embedder.isPicture(it)).toList();
        if (!pictures.isEmpty()) {
            html.in("div.pictures", () -> pictures.forEach(file -> show(file, embedder.embed(file))));
        }
        if (!others.isEmpty()) {
            html.in("div.files", () -> others.forEach(file -> show(file, embedder.embed(file))));
        }
    }

    /** The failure, naming its files as seen from the page, whose reader may be on another machine. */
    Failure withShortPaths(Failure failure) {
        String message = failure.message();
        for (Evidence file : failure.evidence()) {
            message = message.replace(
                    file.path().toString(), embedder.fromPage(file).toString());
        }
        return failure.withMessage(message);
    }

    void links(List<Evidence> files) {
        files.forEach(file -> show(file, embedder.link(file)));
    }

    /** A failure's picture with the step's geometry on it, or under it as a diagram where it would be misplaced. */
    void scene(Evidence file, Optional<Geometry> geometry) {
        Embedder.Content content = embedder.embed(file);
        if (content instanceof Embedder.Picture picture && geometry.isPresent()) {
            Optional<Rect> area = picture.size().flatMap(geometry.get()::areaShownBy);
            if (area.isPresent()) {
                marked(file, picture, geometry.get(), area.get());
                return;
            }
        }
        show(file, content);
        geometry.ifPresent(it -> new GeometryView(html, it).diagram());
    }

    private void marked(Evidence file, Embedder.Picture picture, Geometry geometry, Rect area) {
        GeometryView marks = new GeometryView(html, geometry);
        picture(file, picture, () -> marks.overlay(area));
        if (!geometry.isAllInView()) {
            marks.diagram();
            return;
        }
        // The close-up holds the picture a second time, so it has to find room too.
        if (!geometry.hits().isEmpty() && embedder.embed(file) instanceof Embedder.Picture again) {
            marks.closeUp(again.url(), area);
        }
        marks.legend();
    }

    private void show(Evidence file, Embedder.Content content) {
        if (content instanceof Embedder.Picture picture) {
            picture(file, picture, () -> {});
        } else if (content instanceof Embedder.Text text) {
            html.in("details.file", () -> {
                html.in("summary", () -> {
                    html.leaf("code", file.name());
                    html.leaf("span.note", Units.size(text.bytes()));
                });
                // A parser drops one line break at the start of a pre, and a terminal's screen may begin with one.
                html.leaf("pre", "\n" + text.text(), "tabindex", 0);
            });
        } else {
            html.in("p.file", () -> {
                if (content instanceof Embedder.Link link) {
                    html.leaf("a", file.name(), "href", embedder.href(file));
                    String reason = link.reason().isEmpty() ? "" : "; " + link.reason();
                    html.leaf("span.note", file.mediaType() + ", " + Units.size(link.bytes()) + reason);
                } else {
                    html.leaf("code", file.name());
                    html.leaf("span.note", "the file is missing or cannot be read");
                }
            });
        }
    }

    private void picture(Evidence file, Embedder.Picture picture, Runnable overlay) {
        html.in("figure.picture", () -> {
            html.in(
                    "div.frame",
                    () -> html.in("div.canvas", () -> {
                        html.empty(
                                "img",
                                "alt",
                                file.name(),
                                "width",
                                picture.size().map(Embedder.Size::width).orElse(null),
                                "height",
                                picture.size().map(Embedder.Size::height).orElse(null),
                                "loading",
                                "lazy",
                                "src",
                                picture.url());
                        overlay.run();
                    }));
            html.in("figcaption", () -> {
                html.leaf("code", file.name());
                html.in("label", () -> {
                    html.empty("input.zoom", "type", "checkbox");
                    html.text("Full size");
                });
            });
        });
    }
}
