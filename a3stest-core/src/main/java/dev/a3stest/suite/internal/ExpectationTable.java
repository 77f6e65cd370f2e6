package dev.a3stest.suite.internal;

import static dev.a3stest.suite.internal.Field.defaulted;
import static dev.a3stest.suite.internal.Field.optional;
import static dev.a3stest.suite.internal.Field.required;
import static dev.a3stest.suite.internal.Form.form;
import static dev.a3stest.suite.internal.Implied.implied;
import static dev.a3stest.suite.internal.Implied.impliedInAcl;
import static dev.a3stest.suite.internal.Locators.TARGET;
import static dev.a3stest.suite.internal.Scalars.COUNT;
import static dev.a3stest.suite.internal.Scalars.FLAG;
import static dev.a3stest.suite.internal.Scalars.SMALL_COUNT;
import static dev.a3stest.suite.internal.Scalars.STRING;
import static dev.a3stest.suite.internal.Scalars.word;
import static dev.a3stest.suite.internal.Texts.CONTAINED;
import static dev.a3stest.suite.internal.Texts.EXACT;
import static dev.a3stest.suite.internal.Texts.TEXT;

import dev.a3stest.expect.Comparison;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.State;
import dev.a3stest.geometry.LayoutRelation;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@code expect} can claim. In JSON each is a {@code type} and a {@code value}. */
final class ExpectationTable {
    private static final Shape SUBJECT = required("target", TARGET);

    static final Table TABLE = new Table("expectation", "condition_unknown");

    static {
        TABLE.add("text", "text_visible", form(Expectation.TextVisible.class, value("text", TEXT)));
        single("regex", Expectation.Regex.class, TEXT);
        single("exit_code", Expectation.ExitCode.class, Scalars.INTEGER);
        single("visible", Expectation.Visible.class, TARGET);
        single("hidden", Expectation.Hidden.class, TARGET);
        TABLE.add("url", form(Expectation.Url.class, value("url", EXACT).when(it -> !isContains(it))));
        single("url_contains", Expectation.Url.class, CONTAINED);
        single("title", Expectation.Title.class, EXACT);
        TABLE.add("no_page_errors", new Marker("no_page_errors", Expectation.NoPageErrors.class, "condition_invalid"));

        compound("value", form(Expectation.LiveValue.class, SUBJECT, value("value", TEXT)));
        compound("selected_values", form(Expectation.SelectedValues.class, SUBJECT, values("selected_values")));
        compound(
                "rendered_text",
                form(
                        Expectation.RenderedText.class,
                        SUBJECT,
                        value("rendered_text", EXACT).when(it -> !isContains(it))));
        compound("text_contains", form(Expectation.RenderedText.class, SUBJECT, value("text_contains", CONTAINED)));
        compound("rendered_texts", form(Expectation.RenderedTexts.class, SUBJECT, values("rendered_texts")));
        compound("attribute", AttributeCheck.SHAPE);
        count("visible_count", Comparison.EQUAL);
        count("visible_count_at_least", Comparison.AT_LEAST);
        count("visible_count_at_most", Comparison.AT_MOST);

        single("in_viewport", Expectation.InViewport.class, TARGET);
        coverage("viewport_coverage_at_least", Comparison.AT_LEAST);
        coverage("viewport_coverage_at_most", Comparison.AT_MOST);
        single("pointer_reachable", Expectation.PointerReachable.class, TARGET);
        compound("baseline", BaselineAttributes.SHAPE);
        layout();
        states();
    }

    private ExpectationTable() {}

    /** An expectation of one attribute, which in JSON is the value itself. */
    private static void single(String name, Class<? extends Record> expectation, Type<?> type) {
        TABLE.add(name, form(expectation, value(name, type)));
    }

    /** An expectation of several attributes, which in JSON make up the value. */
    private static void compound(String name, Shape shape) {
        TABLE.add(name, shape.inJsonObject("value"));
    }

    private static void count(String name, Comparison comparison) {
        compound(
                name,
                form(
                        Expectation.VisibleCount.class,
                        SUBJECT,
                        implied(comparison),
                        required(name, COUNT).inJson("count")));
    }

    private static void coverage(String name, Comparison comparison) {
        Shape shape = form(
                Expectation.ViewportCoverage.class,
                SUBJECT,
                impliedInAcl(comparison, required("comparison", word("comparison", Comparison.class))),
                required(name, SMALL_COUNT).inJson("percent"));
        TABLE.add(name, "viewport_coverage", shape.inJsonObject("value"));
    }

    private static void layout() {
        Shape relation = required("layout", word("layout relation", LayoutRelation.class))
                .inJson("relation");
        Shape tolerance = defaulted("tolerance_px", SMALL_COUNT, 0);
        compound(
                "layout",
                form(Expectation.Layout.class, SUBJECT, relation, required("relative_to", TARGET), tolerance)
                        .checkingLast(relation));
    }

    private static void states() {
        Field<State> stateField = required("state", word("state", State.class));
        for (State state : State.values()) {
            for (boolean expected : List.of(true, false)) {
                Shape shape = form(
                        Expectation.InState.class,
                        required(state.word(expected), TARGET).inJson("target"),
                        impliedInAcl(state, stateField),
                        impliedInAcl(expected, required("expected", FLAG)));
                TABLE.add(state.word(expected), "state", shape.inJsonObject("value"));
            }
        }
    }

    private static Shape value(String name, Type<?> type) {
        return required(name, type).inJson("value");
    }

    private static Shape values(String name) {
        return required(name, TEXT.list()).inJson("values");
    }

    private static boolean isContains(@Nullable Object match) {
        return match instanceof TextMatch.Contains;
    }

    /** {@code attribute}, with at most one of {@code equals} and {@code contains}. */
    record AttributeCheck(
            Target target,
            String name,
            @Nullable TextMatch whole,
            @Nullable TextMatch part) {
        static final Shape SHAPE = form(
                        AttributeCheck.class,
                        SUBJECT,
                        required("attribute", STRING),
                        optional("equals", EXACT),
                        optional("contains", CONTAINED))
                .standingFor(Expectation.Attribute.class, AttributeCheck::toExpectation, AttributeCheck::of);

        static AttributeCheck of(Expectation.Attribute it) {
            return isContains(it.value())
                    ? new AttributeCheck(it.target(), it.name(), null, it.value())
                    : new AttributeCheck(it.target(), it.name(), it.value(), null);
        }

        Expectation.Attribute toExpectation() {
            if (whole != null && part != null) {
                throw Problem.of("attribute_unexpected", "contains", "contains does not go with equals")
                        .refusal();
            }
            return new Expectation.Attribute(target, name, whole != null ? whole : part);
        }
    }
}
