package dev.a3stest.suite.internal;

import static dev.a3stest.suite.internal.Locators.TARGET;

import dev.a3stest.action.Action;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.util.List;
import java.util.stream.Stream;

/** What {@code frame} switches to: {@code main()} or a Web target. JSON calls a ref and a CSS selector alike. */
final class Frames {
    private static final Action.Frame MAIN = new Action.Frame(null);
    private static final Json.Obj SCHEMA = ObjectSchema.anyOf(
            TARGET.schema(),
            ObjectSchema.tagged("type", "main")
                    .or(ObjectSchema.tagged("type", "selector").field("value", Texts.TEXT.schema(), true))
                    .toJson());

    static final Type<Action.Frame> FRAME = new Type<>(
            "target or `main()`", SCHEMA, MAIN, Frames::fromAcl, Frames::toAcl, Frames::fromJson, Frames::toJson);

    private Frames() {}

    private static Action.Frame fromAcl(Expr expr) {
        if (expr instanceof Expr.Call call && !Locators.TABLE.names().contains(call.name())) {
            List<String> known = Stream.concat(Stream.of("main"), Locators.TABLE.names().stream())
                    .toList();
            if (!call.name().equals("main")) {
                throw Refusal.of("frame_target_invalid", Wording.unknown("locator", call.name(), known));
            } else if (!call.arguments().isEmpty()) {
                throw Refusal.of("frame_target_invalid", "main() takes no arguments");
            }
            return MAIN;
        }
        return onTheWeb(TARGET.recoded("target_invalid", "frame_target_invalid").read(expr));
    }

    private static Expr toAcl(Action.Frame frame) {
        Target target = frame.target();
        return target == null
                ? new Expr.Call("main", List.of())
                : TARGET.toAcl().apply(target);
    }

    private static Action.Frame fromJson(Json json) {
        Json type = json.get("type");
        if (!type.equals(Json.of("main")) && !type.equals(Json.of("selector"))) {
            return onTheWeb(TARGET.fromJson().apply(json));
        }
        return JsonFields.read(
                json,
                in -> in.required("type", Scalars.STRING).equals("main")
                        ? MAIN
                        : new Action.Frame(bySelector(in.required("value", Texts.TEXT))));
    }

    private static Json toJson(Action.Frame frame) {
        Target target = frame.target();
        if (target == null) {
            return Json.object().with("type", "main");
        } else if (target instanceof Target.Ref ref && isRef(Value.of(ref.ref()))) {
            return Json.object().with("type", "selector").with("value", ref.ref());
        } else if (target instanceof Target.Css css && !isRef(css.selector())) {
            return Json.object().with("type", "selector").with("value", css.selector());
        }
        return TARGET.toJson().apply(target);
    }

    private static Target bySelector(Value selector) {
        Json.Obj asRef = Json.object().with("type", "ref").with("value", selector);
        return isRef(selector) ? TARGET.fromJson().apply(asRef) : new Target.Css(selector);
    }

    private static boolean isRef(Value selector) {
        return selector instanceof Value.Literal && selector.text().startsWith("@");
    }

    private static Action.Frame onTheWeb(Target target) {
        if (target.parts().anyMatch(it -> it instanceof Target.AutomationId || it instanceof Target.VisualPoint)) {
            throw Refusal.of(
                    "frame_target_invalid", "A frame is named by main() or a Web target, not by a desktop one");
        }
        return new Action.Frame(target);
    }
}
