package dev.a3stest.suite.internal;

import static dev.a3stest.suite.internal.Field.defaulted;
import static dev.a3stest.suite.internal.Field.optional;
import static dev.a3stest.suite.internal.Field.required;
import static dev.a3stest.suite.internal.Form.form;
import static dev.a3stest.suite.internal.Scalars.COUNT;
import static dev.a3stest.suite.internal.Scalars.FLAG;
import static dev.a3stest.suite.internal.Scalars.INTEGER;
import static dev.a3stest.suite.internal.Scalars.STRING;
import static dev.a3stest.suite.internal.Texts.CONTAINED;
import static dev.a3stest.suite.internal.Texts.EXACT;
import static dev.a3stest.suite.internal.Texts.TEXT;
import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import dev.a3stest.target.Targets;
import dev.a3stest.text.TextMatch;
import java.util.List;
import java.util.stream.IntStream;

/** Targets. ACL writes one as a call whose arguments are its form's attributes, in order. */
public final class Locators {
    static final Type<Target> TARGET = new Type<>(
            "target",
            ObjectSchema.reference("target"),
            Targets.css("*"),
            Locators::fromAcl,
            Locators::toAcl,
            Locators::fromJson,
            Locators::toJson);

    static final Table TABLE = new Table("locator", "target_invalid")
            .add("role", form(Target.Role.class, required("role", STRING), optional("name", EXACT)))
            .add("label", form(Target.Label.class, required("value", EXACT)))
            .add("placeholder", form(Target.Placeholder.class, required("value", EXACT)))
            .add("testid", "test_id", form(Target.TestId.class, required("value", TEXT)))
            .add("text", TextArguments.SHAPE)
            .add("css", form(Target.Css.class, required("selector", TEXT)))
            .add("xpath", form(Target.Xpath.class, required("expression", TEXT)))
            .add("ref", form(Target.Ref.class, required("value", STRING)))
            .add("automation_id", form(Target.AutomationId.class, required("value", TEXT)))
            .add(
                    "visual_point",
                    form(
                            Target.VisualPoint.class,
                            required("snapshot", STRING),
                            required("x", COUNT),
                            required("y", COUNT)))
            .add("within", form(Target.Within.class, required("scope", TARGET), required("target", TARGET)))
            .add("having_text", form(Target.HavingText.class, required("target", TARGET), required("text", CONTAINED)))
            .add("nth", form(Target.Nth.class, required("target", TARGET), required("index", INTEGER)));

    private Locators() {}

    /** A target as an action holds it. Unlike {@link Steps}, this loads no table but its own. */
    public static Json.Obj toJson(Target target) {
        return TABLE.toJson("type", target);
    }

    private static Target fromAcl(Expr expr) {
        if (!(expr instanceof Expr.Call call)) {
            throw Refusal.wrongType("a target such as role(\"button\", \"Save\") or css(\"#save\")", expr);
        }
        Shape shape = TABLE.named(call.name()).shape();
        List<String> names = shape.attributes();
        if (call.arguments().size() > names.size()) {
            throw wrongCount(call, names);
        }
        List<Attribute> arguments = IntStream.range(0, call.arguments().size())
                .mapToObj(i -> new Attribute(names.get(i), call.arguments().get(i)))
                .toList();
        try {
            return (Target) requireNonNull(shape.fromAcl(new Attributes(call.name(), arguments)));
        } catch (Refusal refusal) {
            if (refusal.problems().stream().anyMatch(it -> it.is("attribute_required"))) {
                throw wrongCount(call, names);
            }
            // Arguments have no names in the source, so a path ends at the attribute that holds the target.
            throw refusal.problems()
                    .get(0)
                    .withPath("")
                    .recoded("number_range", "target_invalid")
                    .refusal();
        }
    }

    private static Refusal wrongCount(Expr.Call call, List<String> names) {
        int count = call.arguments().size();
        return Refusal.of(
                "target_invalid",
                "Expected " + call.name() + "(" + String.join(", ", names) + ") but found " + count
                        + (count == 1 ? " argument" : " arguments"));
    }

    private static Expr toAcl(Target target) {
        Table.Entry entry = TABLE.entryFor(target);
        return new Expr.Call(
                entry.name(),
                entry.shape().toAcl(target).stream().map(Attribute::value).toList());
    }

    private static Target fromJson(Json json) {
        return (Target) JsonFields.read(json, in -> TABLE.fromJson("type", in));
    }

    /** {@code text(value, exact)}, whose two arguments make one match. */
    record TextArguments(TextMatch value, boolean exact) {
        static final Shape SHAPE = form(
                        TextArguments.class,
                        required("value", CONTAINED),
                        defaulted("exact", FLAG.recoded("type", "target_invalid"), false))
                .standingFor(Target.Text.class, TextArguments::toTarget, TextArguments::of);

        static TextArguments of(Target.Text target) {
            return target.text() instanceof TextMatch.Exact whole
                    ? new TextArguments(new TextMatch.Contains(whole.value()), true)
                    : new TextArguments(target.text(), false);
        }

        Target.Text toTarget() {
            return new Target.Text(
                    exact && value instanceof TextMatch.Contains part ? new TextMatch.Exact(part.value()) : value);
        }
    }
}
