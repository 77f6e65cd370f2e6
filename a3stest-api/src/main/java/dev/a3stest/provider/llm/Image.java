package dev.a3stest.provider.llm;

import dev.a3stest.json.Json;
import java.util.Base64;

/** A picture for a model to look at. Immutable. */
public final class Image implements Json.Convertible {
    private final String name;
    private final String mediaType;
    private final byte[] bytes;

    private Image(String name, String mediaType, byte[] bytes) {
        this.name = name;
        this.mediaType = mediaType;
        this.bytes = bytes.clone();
    }

    /** A picture of this media type, under the name by which a model is told of it. The bytes are copied. */
    public static Image of(String name, String mediaType, byte[] bytes) {
        return new Image(name, mediaType, bytes);
    }

    /** The path that the screenshot was given. */
    public String name() {
        return name;
    }

    /** Such as {@code image/png}. */
    public String mediaType() {
        return mediaType;
    }

    /** A copy of the encoded file. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** The file in Base64, without line breaks. */
    public String base64() {
        return Base64.getEncoder().encodeToString(bytes);
    }

    /** A {@code data:} URL, as chat APIs take pictures. */
    public String dataUrl() {
        return "data:" + mediaType + ";base64," + base64();
    }

    /** Its {@code path} is only the name, since a path of this machine means nothing to a provider. */
    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("name", name)
                .with("path", name)
                .with("media_type", mediaType)
                .with("bytes_base64", base64());
    }
}
