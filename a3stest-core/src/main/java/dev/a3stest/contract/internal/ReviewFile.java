package dev.a3stest.contract.internal;

import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.internal.config.ConfigFile;
import dev.a3stest.json.Json;
import dev.a3stest.suite.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the blocks of a {@code contract_review}. What they say is judged later, like a review that was built in Java. */
public final class ReviewFile {
    private static final List<String> BLOCKS = List.of("candidate", "conflict", "decision", "variant");

    private final Path file;
    private final Objections objections = new Objections();

    private ReviewFile(Path file) {
        this.file = file;
    }

    /** The review's own attributes, and then each block. */
    public static List<Ruling> read(Path file) {
        // It refuses a file that is unreadable, malformed or of another kind, as for any config.
        new ConfigFile(file, Kinds.of(Ruling.Kind.CONTRACT_REVIEW));
        try {
            return new ReviewFile(file).rulings(Acl.read(file).blocks().get(0));
        } catch (IOException e) {
            throw Wire.mistake("review_invalid", file + " cannot be read: " + Disk.reason(e));
        }
    }

    private List<Ruling> rulings(Block root) {
        Ruling head = new Ruling(
                Ruling.Kind.CONTRACT_REVIEW,
                "",
                JsonObjects.without(attributes(root.body()), ConfigFile.VERSION),
                locate(root));
        List<Ruling> rulings = new ArrayList<>(List.of(head));
        if (!root.labels().isEmpty()) {
            objections.invalid(head, root.type() + " takes no label");
        }
        for (Block block : root.body().blocks()) {
            if (!BLOCKS.contains(block.type())) {
                reject(block, Wording.unknown("block", block.type(), BLOCKS));
            } else if (block.labels().size() != 1) {
                reject(block, block.type() + " needs exactly one label, its id");
            } else {
                Ruling.Kind kind = Ruling.Kind.valueOf(block.type().toUpperCase(Locale.ROOT));
                rulings.add(new Ruling(kind, block.labels().get(0), fields(block), locate(block)));
            }
        }
        objections.requireNone();
        return rulings;
    }

    private Json.Obj fields(Block block) {
        Json.Obj fields = attributes(block.body());
        for (Block inner : block.body().blocks()) {
            if (!inner.labels().isEmpty()
                    || !inner.body().blocks().isEmpty()
                    || fields.fields().containsKey(inner.type())) {
                reject(inner, "The only block that fits here is one edit in a candidate, with attributes and no label");
            }
            fields = fields.with(inner.type(), attributes(inner.body()));
        }
        return fields;
    }

    private static Json.Obj attributes(Body body) {
        Map<String, Json> fields = new LinkedHashMap<>();
        body.attributes().forEach(it -> fields.put(it.name(), value(it.value())));
        return new Json.Obj(fields);
    }

    private static Json value(Expr value) {
        if (value instanceof Expr.Str text) {
            return Json.of(text.value());
        } else if (value instanceof Expr.Num number) {
            return Json.of(number.value());
        } else if (value instanceof Expr.Bool flag) {
            return Json.of(flag.value());
        }
        // No attribute takes a list, an object or a call, so any of them is refused as the wrong type.
        return value instanceof Expr.Null ? Json.none() : Json.of(List.of(value.describe()));
    }

    private void reject(Block block, String message) {
        objections.invalid(new Ruling(Ruling.Kind.CONTRACT_REVIEW, "", Json.object(), locate(block)), message);
    }

    private Location locate(Block block) {
        return new Location(
                file.toString(), block.position().line(), block.position().column());
    }
}
