package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Converts between ACL and JSON where no declaration says what a value is, as in a driver's own actions. */
final class FreeForm {
    private FreeForm() {}

    static Json.Obj toJson(List<Attribute> attributes) {
        Map<String, Json> fields = new LinkedHashMap<>();
        for (Attribute attribute : attributes) {
            fields.put(
                    attribute.name(),
                    Refusal.adjusting(() -> toJson(attribute.value()), it -> it.under(attribute.name())));
        }
        return new Json.Obj(fields);
    }

    /** A call becomes the JSON of the value or the target that it names. */
    static Json toJson(Expr expr) {
        if (expr instanceof Expr.Str text) {
            return Json.of(text.value());
        } else if (expr instanceof Expr.Num) {
            return Json.of(Scalars.NUMBER.read(expr));
        } else if (expr instanceof Expr.Bool flag) {
            return Json.of(flag.value());
        } else if (expr instanceof Expr.Arr list) {
            return new Json.Arr(list.items().stream().map(FreeForm::toJson).toList());
        } else if (expr instanceof Expr.Obj object) {
            return toJson(object.attributes());
        } else if (expr instanceof Expr.Call call) {
            return Texts.readsEnvironment(call)
                    ? Texts.TEXT.read(call).toJson()
                    : Locators.TARGET.toJson().apply(Locators.TARGET.read(call));
        }
        return Json.none();
    }

    static List<Attribute> toAttributes(Json.Obj object) {
        return object.fields().entrySet().stream()
                .map(field -> new Attribute(field.getKey(), toAcl(field.getValue())))
                .toList();
    }

    static Expr toAcl(Json json) {
        if (json instanceof Json.Str text) {
            return new Expr.Str(text.value());
        } else if (json instanceof Json.Num number) {
            return new Expr.Num(number.value());
        } else if (json instanceof Json.Bool flag) {
            return new Expr.Bool(flag.value());
        } else if (json instanceof Json.Arr list) {
            return new Expr.Arr(list.items().stream().map(FreeForm::toAcl).toList());
        } else if (json instanceof Json.Obj object) {
            return new Expr.Obj(toAttributes(object), Position.NONE);
        }
        return new Expr.Null(Position.NONE);
    }
}
