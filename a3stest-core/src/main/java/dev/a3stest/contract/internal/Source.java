package dev.a3stest.contract.internal;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.internal.provider.Schemas;
import dev.a3stest.json.Json;
import dev.a3stest.provider.contract.SourceFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * A source as it was read, and where from.
 *
 * @param file its real path
 */
public record Source(Path file, SourceFile content) {
    private static final Json SIDE = Schemas.COUNT.with("minimum", 1).with("maximum", Integer.MAX_VALUE);

    /** The schema of what a config says of a source, apart from its path. */
    public static final Json.Obj DECLARATION = Wire.requiring(
            Json.object()
                    .with("id", Wire.ID)
                    .with("kind", Wire.KIND)
                    .with("uri", Wire.TEXT)
                    .with("media_type", Schemas.STRING.with("pattern", "^image/[A-Za-z0-9.+-]{1,64}$"))
                    .withAll(JsonObjects.all(SIDE, "width", "height")),
            "id",
            "kind",
            "uri");

    /**
     * Reads a source, or fails as {@code source_invalid}.
     *
     * @param declared its {@code id}, {@code kind} and {@code uri}; and what is known of a picture
     */
    public static Source read(Path file, Json.Obj declared, int maxBytes) {
        String id = Fields.text(declared, "id");
        String uri = Fields.text(declared, "uri");
        try {
            byte[] bytes = bytesOf(file, maxBytes);
            if (bytes.length > maxBytes) {
                throw invalid(id, file, "is larger than max_source_bytes, " + maxBytes);
            } else if (bytes.length == 0) {
                throw invalid(id, file, "is empty");
            } else if (Fields.text(declared, "kind").equals("design")) {
                Json picture = picture(file, declared, bytes);
                return new Source(
                        file.toRealPath(),
                        SourceFile.design(
                                id,
                                uri,
                                bytes,
                                Fields.text(picture, "media_type"),
                                picture.get("width").asInt(),
                                picture.get("height").asInt()));
            }
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return new Source(file.toRealPath(), SourceFile.prd(id, uri, bytes));
        } catch (CharacterCodingException e) {
            throw invalid(id, file, "is not text in UTF-8. Save it as UTF-8");
        } catch (IOException e) {
            throw invalid(id, file, "cannot be read: " + Disk.reason(e));
        }
    }

    /** Up to one byte more than the limit. */
    static byte[] bytesOf(Path file, int maxBytes) throws IOException {
        // Opening a pipe or a device could block for ever.
        if (!Files.isRegularFile(file)) {
            throw new IOException(Files.exists(file) ? "it is not a regular file" : "there is no such file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(maxBytes + 1);
        }
    }

    public String id() {
        return content.id();
    }

    /** Whether that file has this very content now. */
    public boolean isAt(Path place) {
        byte[] bytes = content.bytes();
        try {
            return Arrays.equals(bytes, bytesOf(place, bytes.length));
        } catch (IOException gone) {
            return false;
        }
    }

    /** What a draft in this folder records. The path is relative, so that a project can move as a whole. */
    Json.Obj describedFrom(Path folder) {
        Json.Obj json = Json.object()
                .with("id", id())
                .with("kind", content.kind())
                .with("uri", content.uri())
                .with("path", pathFrom(folder))
                .with("sha256", content.sha256());
        return content.image()
                .map(it -> json.with("media_type", it.mediaType())
                        .with("width", content.width())
                        .with("height", content.height()))
                .orElse(json);
    }

    String pathFrom(Path folder) {
        Path path = Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file;
        return path.toString().replace(file.getFileSystem().getSeparator(), "/");
    }

    /** Regions are checked against the size, so a declared one must be the picture's own wherever that can be read. */
    private static Json picture(Path file, Json.Obj declared, byte[] bytes) {
        String id = Fields.text(declared, "id");
        Json.Obj header = headerOf(bytes);
        for (String side : List.of("width", "height")) {
            if (!header.get(side).isNull()
                    && !declared.get(side).isNull()
                    && !header.get(side).equals(declared.get(side))) {
                throw invalid(id, file, "has the " + side + " " + header.get(side) + ", not " + declared.get(side));
            }
        }
        Json.Obj known = header.withAll(Fields.given(declared));
        if (!known.fields().keySet().containsAll(List.of("media_type", "width", "height"))) {
            throw invalid(id, file, "is no PNG, JPEG or GIF, so it needs its media_type, width and height stated");
        }
        return known;
    }

    private static Json.Obj headerOf(byte[] bytes) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return Json.object();
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                return Json.object()
                        .with("media_type", "image/" + reader.getFormatName().toLowerCase(Locale.ROOT))
                        .with("width", reader.getWidth(0))
                        .with("height", reader.getHeight(0));
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException unreadable) {
            return Json.object();
        }
    }

    private static A3sException invalid(String id, Path file, String problem) {
        return Wire.mistake("source_invalid", "The source " + id + ", " + file + ", " + problem);
    }
}
