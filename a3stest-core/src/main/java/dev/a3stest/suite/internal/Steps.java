package dev.a3stest.suite.internal;

import static dev.a3stest.suite.internal.StepTable.TABLE;
import static java.util.Objects.requireNonNull;

import dev.a3stest.action.Action;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads and writes actions, the built-in ones by their table. The readers throw a {@link Refusal}. */
public final class Steps {
    private static final String CUSTOM = "custom";
    private static final Type<Json.Obj> ARGUMENTS =
            Type.plain("object", ObjectSchema.typed("object"), Json.object(), Steps::arguments, FreeForm::toAcl);

    /** Wrapped, so that a driver's names cannot collide with built-in ones and a misspelt type is still an error. */
    private static final Shape CUSTOM_JSON = Form.form(
            Action.Custom.class, Field.required("kind", Scalars.STRING), Field.required("arguments", ARGUMENTS));

    private Steps() {}

    /** Reads a step's block. One that is not built in is taken for a driver's own. */
    public static Action fromAcl(Block block) {
        return isBuiltIn(block.type())
                ? (Action) Attributes.read(block, TABLE.named(block.type()).shape())
                : new Action.Custom(block.type(), FreeForm.toJson(block.body().attributes()));
    }

    /** Whether a block of this type is a step on every surface. */
    public static boolean isBuiltIn(String type) {
        return TABLE.names().contains(type);
    }

    public static Block toAcl(String id, Action action) {
        if (action instanceof Action.Custom custom) {
            return new Block(custom.kind(), id, new Body(FreeForm.toAttributes(custom.arguments()), List.of()));
        }
        Table.Entry entry = TABLE.entryFor(action);
        return new Block(entry.name(), id, new Body(entry.shape().toAcl(action), List.of()));
    }

    public static Action fromJson(Json json) {
        return (Action) JsonFields.read(
                json,
                in -> in.required("type", Scalars.STRING).equals(CUSTOM)
                        ? requireNonNull(CUSTOM_JSON.fromJson(in))
                        : TABLE.fromJson("type", in));
    }

    public static Json.Obj toJson(Action action) {
        return action instanceof Action.Custom
                ? Json.object().with("type", CUSTOM).withAll(CUSTOM_JSON.toJson(action))
                : TABLE.toJson("type", action);
    }

    /** The JSON Schema of the actions whose JSON names pass the test. */
    public static Json.Obj schema(Predicate<String> types) {
        ObjectSchema all = TABLE.describe("type", ObjectSchema.EMPTY)
                .or(CUSTOM_JSON.describe(ObjectSchema.tagged("type", CUSTOM)));
        List<Json.Obj> chosen = all.toJson().get("oneOf").asList().stream()
                .filter(it ->
                        types.test(it.get("properties").get("type").get("const").asString()))
                .map(Json::asObject)
                .toList();
        Json target = Locators.TABLE.describe("type", ObjectSchema.EMPTY).toJson();
        return Json.object()
                .with("oneOf", chosen)
                .with("$defs", Texts.definitions().with("target", target));
    }

    /** What to tell someone who wrote a block of this type, which is no step. */
    public static String unknown(String type, Set<String> customKinds) {
        if (type.equals("assert")) {
            return "Unknown step \"assert\". Did you mean expect?";
        }
        return Wording.unknown(
                "step",
                type,
                Stream.concat(TABLE.names().stream(), customKinds.stream().sorted())
                        .toList());
    }

    private static Json.Obj arguments(Expr expr) {
        if (expr instanceof Expr.Obj object) {
            return FreeForm.toJson(object.attributes());
        }
        throw Refusal.wrongType("an object", expr);
    }
}
