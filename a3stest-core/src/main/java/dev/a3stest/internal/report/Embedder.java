package dev.a3stest.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.a3stest.evidence.Evidence;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Decides which files go inside the page, by their media type and size, until the page has no more room. */
final class Embedder {
    static final int MAX_PICTURE_BYTES = 2 << 20;
    static final int MAX_TEXT_BYTES = 128 << 10;
    static final int MAX_TOTAL_BYTES = 10 << 20;

    // Not SVG, which is a document.
    private static final Set<String> PICTURES = Set.of("image/png", "image/jpeg", "image/gif", "image/webp");
    private static final long PNG_SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int PNG_WIDTH_OFFSET = 16;
    private static final int PNG_HEIGHT_OFFSET = 20;

    private final Path folder;
    private long room = MAX_TOTAL_BYTES;

    Embedder(Path page) {
        Path place = page.toAbsolutePath().normalize();
        folder = Objects.requireNonNullElse(place.getParent(), place);
    }

    static boolean isPicture(Evidence file) {
        return PICTURES.contains(typeOf(file));
    }

    Content embed(Evidence file) {
        String type = typeOf(file);
        boolean isText = type.startsWith("text/") || type.equals("application/json") || type.endsWith("+json");
        Content link = link(file);
        if (!(link instanceof Link linked) || !(isText || isPicture(file))) {
            return link;
        } else if (linked.bytes() > (isText ? MAX_TEXT_BYTES : MAX_PICTURE_BYTES)) {
            return new Link(linked.bytes(), "too large to embed");
        } else if (linked.bytes() > room) {
            return new Link(linked.bytes(), "this page has no more room");
        }
        try {
            byte[] bytes = Files.readAllBytes(file.path());
            room -= bytes.length;
            return isText
                    ? new Text(new String(bytes, UTF_8), bytes.length)
                    : new Picture(
                            "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes), sizeOf(bytes));
        } catch (IOException e) {
            return new Missing();
        }
    }

    Content link(Evidence file) {
        try {
            return Files.isRegularFile(file.path(), LinkOption.NOFOLLOW_LINKS)
                    ? new Link(Files.size(file.path()), "")
                    : new Missing();
        } catch (IOException e) {
            return new Missing();
        }
    }

    /** The file's path from the page's folder; absolute if it is on another drive. */
    Path fromPage(Evidence file) {
        Path path = file.path().toAbsolutePath().normalize();
        return requireNonNull(path.getRoot()).equals(folder.getRoot()) ? folder.relativize(path) : path;
    }

    /** The file's URL from the page. No name can turn it into a scheme, a query or a fragment. */
    String href(Evidence file) {
        Path path = fromPage(file);
        if (path.isAbsolute()) {
            return path.toUri().toASCIIString();
        }
        StringJoiner href = new StringJoiner("/");
        path.forEach(name -> href.add(URLEncoder.encode(name.toString(), UTF_8).replace("+", "%20")));
        return href.toString();
    }

    private static String typeOf(Evidence file) {
        return file.mediaType().replaceFirst(";.*", "").strip().toLowerCase(Locale.ROOT);
    }

    private static Optional<Size> sizeOf(byte[] picture) {
        ByteBuffer png = ByteBuffer.wrap(picture);
        return picture.length >= PNG_HEIGHT_OFFSET + Integer.BYTES && png.getLong(0) == PNG_SIGNATURE
                ? Optional.of(new Size(png.getInt(PNG_WIDTH_OFFSET), png.getInt(PNG_HEIGHT_OFFSET)))
                : Optional.empty();
    }

    /** What the page gets of a file. */
    sealed interface Content {}

    /** A picture as a data URL, with its size if it is a PNG. */
    record Picture(String url, Optional<Size> size) implements Content {}

    record Text(String text, long bytes) implements Content {}

    /** A file that stays outside, with the reason if others of its type are embedded. */
    record Link(long bytes, String reason) implements Content {}

    record Missing() implements Content {}

    /** In the picture's own pixels. */
    record Size(int width, int height) {}
}
