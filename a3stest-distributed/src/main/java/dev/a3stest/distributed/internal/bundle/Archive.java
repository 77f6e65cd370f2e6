package dev.a3stest.distributed.internal.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.codec.StoredFormat;
import dev.a3stest.json.Json;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A bundle as one blob: a line of JSON that lists the files, and then their bytes in that order.
 *
 * @param surfaces those of the suite with their custom steps, so that a worker without their drivers can read it too
 */
record Archive(String manifest, Map<String, Set<String>> surfaces, Contents contents) {
    static final long MAX_BYTES = Contents.MAX_BYTES + (8L << 20);

    private static final StoredFormat FORMAT = StoredFormat.named("format", "a3stest.bundle/1");

    byte[] toBytes() {
        List<Json> files = new ArrayList<>();
        contents.files()
                .forEach((path, file) -> files.add(Json.object()
                        .with("path", path)
                        .with("bytes", file.bytes().length)
                        .with("sha256", file.digest())));
        Json header = FORMAT.begin()
                .with("manifest", manifest)
                .with("surfaces", surfaces)
                .with("files", files);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes((header + "\n").getBytes(UTF_8));
        contents.files().values().forEach(file -> out.writeBytes(file.bytes()));
        return out.toByteArray();
    }

    static Archive of(byte[] bytes) {
        int end = 0;
        while (end < bytes.length && bytes[end] != '\n') {
            end++;
        }
        try {
            return read(JsonParser.parse(new String(bytes, 0, end, UTF_8)), bytes, end + 1);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw Contents.refusal("The bundle is damaged: its list of files cannot be read");
        }
    }

    private static Archive read(Json header, byte[] bytes, int start) {
        if (!FORMAT.admits(header, "The coordinator's bundle")) {
            throw Contents.refusal("The bundle is damaged: its format is not " + FORMAT.value());
        }
        Contents contents = new Contents();
        int at = start;
        for (Json file : header.get("files").asList()) {
            String path = file.get("path").asString();
            int size = file.get("bytes").asInt();
            contents.requireRoom(path, size);
            if (size > bytes.length - at) {
                throw Contents.refusal(path, "is cut short");
            }
            contents.add(path, Arrays.copyOfRange(bytes, at, at + size));
            if (!contents.find(path)
                    .orElseThrow()
                    .digest()
                    .equals(file.get("sha256").asString())) {
                throw Contents.refusal(path, "does not have the digest that the bundle lists");
            }
            at += size;
        }
        String manifest = header.get("manifest").asString();
        if (at != bytes.length) {
            throw Contents.refusal("The bundle is damaged: it has bytes that belong to no file");
        } else if (contents.find(manifest).isEmpty()) {
            throw Contents.refusal(manifest, "is the manifest, and is not in the bundle");
        }
        Map<String, Set<String>> surfaces = new TreeMap<>();
        header.get("surfaces")
                .asObject()
                .fields()
                .forEach((surface, kinds) -> surfaces.put(
                        surface,
                        new TreeSet<>(
                                kinds.asList().stream().map(Json::asString).toList())));
        return new Archive(manifest, surfaces, contents);
    }
}
