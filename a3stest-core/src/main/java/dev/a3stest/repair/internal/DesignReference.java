package dev.a3stest.repair.internal;

import static dev.a3stest.internal.context.Shape.object;
import static dev.a3stest.internal.context.Shape.whole;
import static dev.a3stest.internal.context.Shape.word;
import static java.util.Objects.requireNonNull;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.context.Flaw;
import dev.a3stest.internal.context.Shape;
import dev.a3stest.json.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The sketch or picture that came with a finding. It is stored as a file, and the ledger has its digest. */
final class DesignReference {
    private static final int MOST_BYTES = 384 << 10;
    private static final Shape SHAPE = object("kind", word("sketch screenshot"))
            .with("width", whole(1, 1_600))
            .with("height", whole(1, 1_200))
            .with(
                    "image",
                    object("kind", word("inline"))
                            .with("mediaType", word("image/png image/jpeg"))
                            .with("dataUrl", Shape.text(1, MOST_BYTES * 2)));

    private final Json.Obj given;
    private final String mediaType;
    private final byte[] picture;

    private DesignReference(Json.Obj given) {
        SHAPE.check("designReference", given);
        this.given = given;
        mediaType = given.get("image").get("mediaType").asString();
        String url = given.get("image").get("dataUrl").asString();
        String start = "data:" + mediaType + ";base64,";
        require(url.startsWith(start), "does not begin with " + start);
        picture = Base64.getDecoder().decode(url.substring(start.length()));
        require(picture.length <= MOST_BYTES, "is larger than 384 KiB");
    }

    /** Throws unless it is a picture of the kind and size that it claims. */
    static Optional<DesignReference> of(Json finding) {
        if (!(finding.get("designReference") instanceof Json.Obj given)) {
            return Optional.empty();
        }
        try {
            DesignReference reference = new DesignReference(given);
            reference.requireStatedSize();
            return Optional.of(reference);
        } catch (Flaw | IOException | IllegalArgumentException e) {
            String why = e instanceof Flaw ? e.getMessage() : "its design reference is not a readable picture";
            String message = "The finding " + finding.get("id").asString() + " is refused: " + why;
            throw Failure.of("test.driver.web.repair_reference_invalid", Owner.SPEC, message)
                    .exception(e);
        }
    }

    /** Writes the file, and gives what the stored finding says of it. */
    Json.Obj save(Path artifacts, String folder) {
        String name = folder + "/design-reference" + (mediaType.equals("image/png") ? ".png" : ".jpg");
        Path file = ArtifactPaths.inside(artifacts, name, problem -> unsaved(name + " " + problem));
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            Disk.write(file, picture);
        } catch (IOException e) {
            throw unsaved(file + ": " + Disk.reason(e));
        } catch (A3sException e) {
            throw unsaved(e.failure().message());
        }
        return given.with(
                "image",
                Json.object()
                        .with("kind", "artifact")
                        .with("evidence", new Evidence("design-reference", file, mediaType))
                        .with("sha256", Digests.of(picture).substring("sha256:".length())));
    }

    // Only the header is read, so a picture that lies about its size costs nothing.
    private void requireStatedSize() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByMIMEType(mediaType).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(picture))) {
            reader.setInput(in);
            require(
                    reader.getWidth(0) == given.get("width").asInt()
                            && reader.getHeight(0) == given.get("height").asInt(),
                    "does not have the stated width and height");
        } finally {
            reader.dispose();
        }
    }

    private static void require(boolean holds, String problem) {
        Flaw.unless(holds, "designReference.image.dataUrl", problem);
    }

    private static A3sException unsaved(String why) {
        return Failure.of(
                        "test.driver.web.repair_reference_write_failed",
                        Owner.RUN,
                        "The design reference was not saved. " + why)
                .exception();
    }
}
