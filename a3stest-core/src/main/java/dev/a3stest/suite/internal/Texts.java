package dev.a3stest.suite.internal;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.baseline.BaselineFile;
import dev.a3stest.json.Json;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The types of text that a step enters, looks for or saves to. */
final class Texts {
    private static final int MAX_CONTRACT_PATH_BYTES = 1024;
    private static final List<String> SOURCES = List.of("env", "secret");
    private static final List<String> MATCHES = List.of("equals", "contains", "regex");

    /** A string, {@code env("NAME")} or {@code secret("NAME")}. */
    static final Type<Value> TEXT = new Type<>(
            "text",
            ObjectSchema.reference("text"),
            Value.of(""),
            Texts::fromAcl,
            Texts::toAcl,
            Texts::fromJson,
            Value::toJson);

    static final Type<TextMatch> EXACT = match(TextMatch.Exact::new);
    static final Type<TextMatch> CONTAINED = match(TextMatch.Contains::new);

    static final Type<Value> ARTIFACT_PATH = path("artifact", ArtifactPaths::problem);
    static final Type<Value> STATE_PATH = path("state", ArtifactPaths::problem);
    static final Type<Value> BASELINE_PATH = path("baseline", BaselineFile::problem);

    static final Type<String> CONTRACT_PATH = Scalars.STRING.checkedInAcl("contract path", path -> {
        boolean tooLong = path.getBytes(StandardCharsets.UTF_8).length > MAX_CONTRACT_PATH_BYTES;
        refusePath(
                "contract",
                path,
                tooLong
                        ? Optional.of("is longer than " + MAX_CONTRACT_PATH_BYTES + " bytes")
                        : ArtifactPaths.problem(path));
    });

    private Texts() {}

    /** The schemas that these types refer to. */
    static Json.Obj definitions() {
        Json variable = ObjectSchema.EMPTY
                .field("type", Scalars.word("value", SOURCES).schema(), true)
                .field("name", Scalars.STRING.schema(), true)
                .toJson();
        Json spelledOut = ObjectSchema.EMPTY
                .field("type", Scalars.word("match", MATCHES).schema(), true)
                .field("value", TEXT.schema(), true)
                .field("flags", Scalars.SMALL_COUNT.schema(), false)
                .toJson();
        return Json.object()
                .with("text", ObjectSchema.anyOf(Scalars.STRING.schema(), variable))
                .with("match", ObjectSchema.anyOf(TEXT.schema(), spelledOut));
    }

    static boolean readsEnvironment(Expr.Call call) {
        return SOURCES.contains(call.name());
    }

    /** The value of a match, whichever way it compares. */
    static Value valueOf(TextMatch match) {
        if (match instanceof TextMatch.Exact exact) {
            return exact.value();
        }
        return match instanceof TextMatch.Contains contains ? contains.value() : ((TextMatch.Regex) match).source();
    }

    private static Value fromAcl(Expr expr) {
        if (expr instanceof Expr.Str text) {
            return Value.of(text.value());
        } else if (!(expr instanceof Expr.Call call)) {
            throw Refusal.wrongType("a string", expr);
        } else if (!readsEnvironment(call)) {
            throw Wording.nearest(call.name(), SOURCES).isPresent()
                    ? Refusal.of("type", Wording.unknown("function", call.name(), SOURCES))
                    : Refusal.wrongType("a string", expr);
        } else if (call.arguments().size() != 1) {
            throw Refusal.of("type", call.name() + "() takes one argument, the name of an environment variable");
        } else {
            return variable(call.name(), Scalars.STRING.read(call.arguments().get(0)));
        }
    }

    private static Value fromJson(Json json) {
        if (!(json instanceof Json.Obj)) {
            return fromAcl(FreeForm.toAcl(json));
        }
        return JsonFields.read(
                json,
                in -> variable(
                        in.required("type", Scalars.word("value", SOURCES).recoded("value_unknown", "type")),
                        in.required("name", Scalars.STRING)));
    }

    private static Value variable(String source, String name) {
        if (name.isEmpty() || name.contains("=")) {
            // The text is not repeated: it may be the secret itself, pasted by mistake.
            throw Refusal.of(
                    "type", source + "() takes the name of an environment variable, not empty and without \"=\"");
        }
        return source.equals("env") ? Value.env(name) : Value.secret(name);
    }

    private static Expr toAcl(Value value) {
        if (value instanceof Value.Env env) {
            return new Expr.Call("env", List.of(new Expr.Str(env.name())));
        } else if (value instanceof Value.Secret secret) {
            return new Expr.Call("secret", List.of(new Expr.Str(secret.name())));
        } else if (value instanceof Value.Literal) {
            return new Expr.Str(value.text());
        }
        throw javaOnly("a masked value. Use Value.secret, which names an environment variable");
    }

    /** ACL has one way to compare in each place. JSON can also spell out the others, so that any step can be logged. */
    private static Type<TextMatch> match(Function<Value, TextMatch> usual) {
        Predicate<TextMatch> isUsual = match -> match.equals(usual.apply(valueOf(match)));
        Function<TextMatch, Expr> toAcl = match -> {
            if (!isUsual.test(match)) {
                throw javaOnly(
                        (match instanceof TextMatch.Exact ? "text equal to " : "text ") + match + " in this place");
            }
            return toAcl(valueOf(match));
        };
        return new Type<>(
                TEXT.name(),
                ObjectSchema.reference("match"),
                usual.apply(TEXT.sample()),
                usual.compose(Texts::fromAcl),
                toAcl,
                json -> json.get("type") instanceof Json.Str type && MATCHES.contains(type.value())
                        ? JsonFields.read(json, Texts::spelledOut)
                        : usual.apply(fromJson(json)),
                match -> isUsual.test(match) ? valueOf(match).toJson() : spelledOut(match));
    }

    private static TextMatch spelledOut(JsonFields in) {
        String type = in.required("type", Scalars.STRING);
        Value value = in.required("value", TEXT);
        return switch (type) {
            case "equals" -> new TextMatch.Exact(value);
            case "contains" -> new TextMatch.Contains(value);
            default ->
                compiling(new TextMatch.Regex(value, in.has("flags") ? in.required("flags", Scalars.SMALL_COUNT) : 0));
        };
    }

    private static Json spelledOut(TextMatch match) {
        if (match instanceof TextMatch.Regex regex) {
            return Json.object()
                    .with("type", "regex")
                    .with("value", regex.source())
                    .with("flags", regex.flags());
        }
        return Json.object()
                .with("type", match instanceof TextMatch.Exact ? "equals" : "contains")
                .with("value", valueOf(match));
    }

    private static TextMatch compiling(TextMatch.Regex regex) {
        try {
            return regex.source() instanceof Value.Literal ? TextMatch.matching(regex.pattern()) : regex;
        } catch (IllegalArgumentException e) {
            throw Refusal.of("type", "Not a regular expression: " + e.getMessage());
        }
    }

    /** A path from the environment can only be checked when its step runs. */
    private static Type<Value> path(String kind, Function<String, Optional<String>> rule) {
        return TEXT.checkedInAcl(kind + " path", path -> {
            if (path instanceof Value.Literal) {
                refusePath(kind, path.text(), rule.apply(path.text()));
            }
        });
    }

    private static void refusePath(String kind, String path, Optional<String> problem) {
        if (problem.isPresent()) {
            throw Refusal.of(
                    kind + "_path_invalid", "The " + kind + " path " + Wording.quote(path) + " " + problem.get());
        }
    }

    private static A3sException javaOnly(String what) {
        return Failure.spec("java_only", "ACL cannot express " + what).exception();
    }
}
