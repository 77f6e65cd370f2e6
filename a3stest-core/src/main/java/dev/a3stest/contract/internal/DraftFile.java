package dev.a3stest.contract.internal;

import static dev.a3stest.contract.internal.Fields.list;
import static dev.a3stest.contract.internal.Fields.text;
import static dev.a3stest.internal.provider.Schemas.DIGEST;
import static dev.a3stest.internal.provider.Schemas.OBJECT;
import static dev.a3stest.internal.provider.Schemas.STRING;
import static dev.a3stest.internal.provider.Schemas.object;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.codec.StoredFormat;
import dev.a3stest.json.Json;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The stored form of a draft, and of an audit. */
public final class DraftFile {
    private static final StoredFormat FORMAT = StoredFormat.named("protocol", "a3s.test.contract-workflow/1");
    private static final String INTEGRITY = "integrity_sha256";
    // Room for the longest reply, indented.
    private static final int MAX_BYTES = 128 << 20;
    private static final Json SOURCE = Wire.requiring(
            Source.DECLARATION
                    .get("properties")
                    .asObject()
                    .with("path", Wire.TEXT)
                    .with("sha256", DIGEST),
            "id",
            "kind",
            "uri",
            "path",
            "sha256");
    private static final Json DRAFT = object(JsonObjects.all(STRING, "protocol", "stage", INTEGRITY)
            .with("admission", object(Limit.schemas().with("sources", Wire.some(SOURCE))))
            .with("generated", OBJECT));

    private DraftFile() {}

    /** The text of a draft that is to be kept in this folder. */
    public static String draft(Generated generated, Path folder) {
        return sealed(document(generated, folder));
    }

    /** The text of an audit: the draft, with these fields added or replaced. */
    public static String audit(Generated generated, Path folder, Json.Obj review) {
        return sealed(document(generated, folder).with("stage", "reviewed").withAll(review));
    }

    /** Reads a draft and its sources, and checks all again. Whatever is wrong fails as {@code workflow_invalid}. */
    public static Generated read(Path file) {
        Json document = reading(file, () -> JsonParser.parse(Disk.readText(file, MAX_BYTES)));
        if (!FORMAT.admits(document, "The draft " + file)) {
            throw unusable(file, "its protocol is not " + FORMAT.value().asString());
        }
        return reading(file, () -> recompute(unsealed(document), Outputs.folderOf(file.toRealPath())));
    }

    private static <T> T reading(Path file, Reading<T> work) {
        try {
            return work.get();
        } catch (NoSuchFileException e) {
            throw unusable(file, "there is no such file");
        } catch (IOException e) {
            throw unusable(file, Disk.reason(e));
        } catch (IllegalArgumentException e) {
            throw unusable(file, String.valueOf(e.getMessage()));
        } catch (A3sException e) {
            throw unusable(file, e.failure().message());
        }
    }

    private static Json.Obj document(Generated generated, Path folder) {
        List<Json.Obj> sources = generated.brief().sources().stream()
                .map(it -> it.describedFrom(folder))
                .toList();
        return FORMAT.begin()
                .with("stage", "generated")
                .with(INTEGRITY, "")
                .with(
                        "admission",
                        Json.object()
                                .with("sources", sources)
                                .withAll(generated.brief().limits()))
                .with("generated", generated);
    }

    private static String sealed(Json.Obj document) {
        return document.with(INTEGRITY, Fields.digest(JsonObjects.without(document, INTEGRITY)))
                        .pretty() + "\n";
    }

    private static Json unsealed(Json document) {
        if (!document.get("stage").equals(Json.of("generated"))) {
            throw invalid("its stage is " + Agenda.brief(document.get("stage")) + ", not \"generated\"");
        } else if (!document.get(INTEGRITY).equals(Json.of(Fields.digest(JsonObjects.without(document, INTEGRITY))))) {
            throw invalid("it was changed after it was generated. To change a candidate, edit it in the review");
        }
        return shape().check("draft", document, DRAFT);
    }

    private static Generated recompute(Json document, Path folder) {
        Json admission = document.get("admission");
        Json stored = document.get("generated");
        Generated.Brief brief = new Generated.Brief(
                shape().check("name", stored.get("name"), Wire.ID).asString(),
                shape().check("context", stored.get("context"), Wire.CONTEXT).asObject(),
                sources(admission, folder),
                JsonObjects.without(admission, "sources"));
        Generated generated = new Generated(
                brief,
                Json.object()
                        .with("identity", stored.get("provider"))
                        .with(
                                "source_digests",
                                brief.contents().stream()
                                        .map(it -> it.binding())
                                        .toList())
                        .with("candidates", stored.get("candidates"))
                        .with("usage", stored.get("usage"))
                        .with("request_id", stored.get("request_id")));
        if (!generated.toJson().equals(stored)) {
            throw invalid("its conflicts, decisions or provenance do not follow from its candidates");
        }
        return generated;
    }

    private static List<Source> sources(Json admission, Path folder) {
        List<Json> listed = list(admission, "sources");
        if (listed.size() > Limit.MAX_SOURCES.in(admission)
                || listed.stream().map(it -> it.get("id")).distinct().count() < listed.size()) {
            throw invalid("it has too many sources, or two with one id");
        }
        List<Source> sources = new ArrayList<>();
        for (Json declared : listed) {
            Path file = folder.resolve(text(declared, "path")).normalize();
            Source source = Source.read(file, declared.asObject(), Limit.MAX_SOURCE_BYTES.in(admission));
            if (!source.content().sha256().equals(text(declared, "sha256"))) {
                throw invalid("the source " + source.id() + ", " + file + ", has changed since. Generate again");
            }
            sources.add(source);
        }
        return sources;
    }

    private static Shape shape() {
        return new Shape(Integer.MAX_VALUE, DraftFile::invalid);
    }

    private static A3sException unusable(Path file, String reason) {
        return invalid("The draft " + file + " cannot be reviewed: " + reason);
    }

    private static A3sException invalid(String message) {
        return Wire.mistake("workflow_invalid", message);
    }

    private interface Reading<T> {
        T get() throws IOException;
    }
}
