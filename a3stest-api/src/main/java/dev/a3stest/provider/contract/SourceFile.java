package dev.a3stest.provider.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.internal.Digests;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Image;
import java.util.Base64;
import java.util.Optional;

/** The content of a requirements document or of a design. Immutable. */
public final class SourceFile implements Json.Convertible {
    private final String id;
    private final Kind kind;
    private final String uri;
    private final byte[] bytes;
    private final String sha256;
    private final String mediaType;
    private final int width;
    private final int height;

    /** What a source is. New constants will come. */
    public enum Kind {
        /** Requirements, as text in UTF-8. */
        PRD,
        /** A picture. */
        DESIGN
    }

    private SourceFile(String id, Kind kind, String uri, byte[] bytes, String mediaType, int width, int height) {
        this.id = id;
        this.kind = kind;
        this.uri = uri;
        this.bytes = bytes.clone();
        this.sha256 = Digests.of(this.bytes);
        this.mediaType = mediaType;
        this.width = width;
        this.height = height;
    }

    /** A document of requirements in UTF-8. You need this only to test a provider. */
    public static SourceFile prd(String id, String uri, byte[] bytes) {
        return new SourceFile(id, Kind.PRD, uri, bytes, "text/plain", 0, 0);
    }

    /** A picture of this size in pixels. You need this only to test a provider. */
    public static SourceFile design(String id, String uri, byte[] bytes, String mediaType, int width, int height) {
        return new SourceFile(id, Kind.DESIGN, uri, bytes, mediaType, width, height);
    }

    /** What citations and regions name it by. */
    public String id() {
        return id;
    }

    /** Whether to read its {@link #text()} or look at its {@link #image()}. */
    public Kind kind() {
        return kind;
    }

    /** Its name, which is no path of this machine. */
    public String uri() {
        return uri;
    }

    /** {@code sha256:} and the hash of the bytes. */
    public String sha256() {
        return sha256;
    }

    /** A copy of the file's content. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** A document's text, with its byte order mark and line ends as they are. */
    public String text() {
        return new String(bytes, UTF_8);
    }

    /** A design's picture; empty for a document. */
    public Optional<Image> image() {
        return kind == Kind.DESIGN ? Optional.of(Image.of(id, mediaType, bytes)) : Optional.empty();
    }

    /** A design's width in pixels; 0 for a document. */
    public int width() {
        return width;
    }

    /** A design's height in pixels; 0 for a document. */
    public int height() {
        return height;
    }

    /** The first place where a document has exactly this text, or an {@link IllegalArgumentException}. */
    public Span span(String quote) {
        String text = text();
        int at = text.indexOf(quote);
        if (at < 0 || quote.isEmpty()) {
            throw new IllegalArgumentException("The source " + id + " does not say " + Json.of(quote));
        }
        int start = text.substring(0, at).getBytes(UTF_8).length;
        return new Span(id, quote, start, start + quote.getBytes(UTF_8).length);
    }

    /** The entry of a response's {@code source_digests} that binds it to this content. */
    public Json.Obj binding() {
        return Json.object()
                .with("source_id", id)
                .with("kind", kind)
                .with("uri", uri)
                .with("sha256", sha256);
    }

    /** Its {@code path} is only its name, since a path of this machine means nothing to a provider. */
    @Override
    public Json.Obj toJson() {
        Json.Obj json = Json.object()
                .with("id", id)
                .with("kind", kind)
                .with("uri", uri)
                .with("path", uri)
                .with("sha256", sha256);
        if (kind == Kind.DESIGN) {
            json = json.with("media_type", mediaType).with("width", width).with("height", height);
        }
        return json.with("bytes_base64", Base64.getEncoder().encodeToString(bytes));
    }
}
