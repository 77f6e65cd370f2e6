package dev.a3stest.internal.export.junit;

import static dev.a3stest.internal.export.junit.Call.narrowed;
import static dev.a3stest.internal.export.junit.Call.orPattern;
import static dev.a3stest.internal.export.junit.Call.part;
import static dev.a3stest.internal.export.junit.Call.whole;

import dev.a3stest.PageCheck;
import dev.a3stest.Session;
import dev.a3stest.TargetCheck;
import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.action.MouseButton;
import dev.a3stest.expect.BaselineOptions;
import dev.a3stest.expect.Comparison;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.State;
import dev.a3stest.internal.Kinds;
import dev.a3stest.target.Target;
import dev.a3stest.target.Targets;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The methods that a person would call for each target, action, condition and expectation. */
final class Vocabulary {
    static final Shorthands TARGETS = new Shorthands(Targets.class)
            .with(
                    Target.Role.class,
                    it -> it.name() == null
                            ? Call.of("role", it.role())
                            : Call.of("role", it.role(), orPattern(whole(it.name()))))
            .with(Target.Label.class, it -> Call.of("label", orPattern(whole(it.text()))))
            .with(Target.Placeholder.class, it -> Call.of("placeholder", orPattern(whole(it.text()))))
            .with(
                    Target.Text.class,
                    it -> it.text() instanceof TextMatch.Exact
                            ? Call.of("exactText", whole(it.text()))
                            : Call.of("text", orPattern(part(it.text()))))
            .with(Target.TestId.class, it -> Call.of("testId", it.id()))
            .with(Target.Css.class, it -> Call.of("css", it.selector()))
            .with(Target.Xpath.class, it -> Call.of("xpath", it.expression()))
            .with(Target.AutomationId.class, it -> Call.of("automationId", it.id()));

    /** Each is called on the first target that its record narrows down. */
    static final Shorthands NARROWINGS = new Shorthands(Target.class)
            .with(Target.Within.class, it -> Call.of("within", it.scope()))
            .with(Target.HavingText.class, it -> Call.of("havingText", orPattern(part(it.text()))))
            .with(Target.Nth.class, it -> Call.of("nth", it.index()));

    static final Shorthands ACTIONS = new Shorthands(Session.class)
            .with(Action.Navigate.class, it -> Call.of("navigate", it.url()))
            .with(Action.Reload.class, it -> Call.of("reload"))
            .with(Action.Back.class, it -> Call.of("back"))
            .with(Action.Forward.class, it -> Call.of("forward"))
            .with(Action.Click.class, it -> Call.of("click", it.target()))
            .with(Action.DoubleClick.class, it -> Call.of("doubleClick", it.target()))
            .with(Action.ContextClick.class, it -> Call.of("contextClick", it.target()))
            .with(
                    Action.ClickAt.class,
                    it -> it.button() == MouseButton.LEFT && it.clicks() == 1
                            ? Call.of("clickAt", it.x(), it.y())
                            : null)
            .with(Action.Hover.class, it -> Call.of("hover", it.target()))
            .with(Action.Focus.class, it -> Call.of("focus", it.target()))
            .with(Action.Blur.class, it -> Call.of("blur"))
            .with(Action.Fill.class, it -> Call.of("fill", it.target(), it.value()))
            .with(Action.Type.class, it -> Call.of("type", it.target(), it.value()))
            .with(Action.InsertText.class, it -> Call.of("insertText", it.value()))
            .with(Action.Press.class, it -> Call.of("press", optional(it.target()), it.key()))
            .with(Action.Check.class, it -> Call.of("check", it.target()))
            .with(Action.Uncheck.class, it -> Call.of("uncheck", it.target()))
            .with(Action.Select.class, it -> Call.of("select", it.target(), it.values()))
            .with(Action.Drag.class, it -> Call.of("drag", it.source(), it.target()))
            .with(
                    Action.Wheel.class,
                    it -> Call.of("wheel", optional(it.target()), it.deltaX(), it.deltaY(), it.modifiers()))
            .with(
                    Action.Viewport.class,
                    it -> Call.of("viewport", narrowed(it.width()), narrowed(it.height()), optional(it.scale())))
            .with(
                    Action.Upload.class,
                    it -> Call.of(
                            "upload",
                            it.target(),
                            it.paths().stream().map(Vocabulary::file).toList()))
            .with(Action.Download.class, it -> Call.of("download", it.target(), it.path()))
            .with(
                    Action.Frame.class,
                    it -> it.target() == null ? Call.of("enterMainFrame") : Call.of("enterFrame", it.target()))
            .with(Action.Tab.New.class, it -> Call.of("newTab", it.url(), optional(it.label())))
            .with(Action.Tab.Switch.class, it -> Call.of("switchTab", it.tab()))
            .with(Action.Tab.Close.class, it -> Call.of("closeTab", optional(it.tab())))
            .with(Action.Dialog.Accept.class, it -> Call.of("acceptDialog", optional(it.text())))
            .with(Action.Dialog.Dismiss.class, it -> Call.of("dismissDialog"))
            .with(Action.NetworkRoute.class, it -> Call.of("route", it.pattern(), it.reply()))
            .with(Action.NetworkUnroute.class, it -> Call.of("unroute", it.pattern()))
            .with(Action.StorageState.Save.class, it -> Call.of("saveStorageState", it.path()))
            .with(Action.StorageState.Load.class, it -> Call.of("loadStorageState", it.path()))
            .with(Action.Invoke.class, it -> Call.of("invoke", it.target(), it.action()))
            .with(Action.TerminalPaste.class, it -> Call.of("paste", it.text()))
            .with(Action.TerminalResize.class, it -> Call.of("resize", it.columns(), it.rows()));

    static final Shorthands WAITS = new Shorthands(Session.class)
            .with(Condition.Url.class, it -> Call.of("waitForUrl", it.glob()))
            .with(Condition.Response.class, it -> Call.of("waitForResponse", it.glob()));

    /** Each is called on {@code expect} of the record's first target. */
    static final Shorthands TARGET_CHECKS = new Shorthands(TargetCheck.class)
            .with(Expectation.Visible.class, it -> Call.of("toBeVisible"))
            .with(Expectation.Hidden.class, it -> Call.of("toBeHidden"))
            .with(
                    Expectation.InState.class,
                    it -> Call.of((it.state() == State.FOCUS_WITHIN ? "toHave" : "toBe") + capitalised(it.kind())))
            .with(Expectation.LiveValue.class, it -> Call.of("toHaveValue", it.value()))
            .with(Expectation.SelectedValues.class, it -> Call.of("toHaveSelectedValues", it.values()))
            .with(
                    Expectation.RenderedText.class,
                    it -> it.text() instanceof TextMatch.Contains
                            ? Call.of("toContainText", part(it.text()))
                            : Call.of("toHaveText", orPattern(whole(it.text()))))
            .with(Expectation.RenderedTexts.class, it -> Call.of("toHaveTexts", it.texts()))
            .with(
                    Expectation.VisibleCount.class,
                    it -> Call.of("toHaveCount" + of(it.comparison()), narrowed(it.count())))
            .with(Expectation.Attribute.class, it -> Call.of("toHaveAttribute", it.name(), optional(whole(it.value()))))
            .with(Expectation.InViewport.class, it -> Call.of("toBeInViewport"))
            .with(
                    Expectation.ViewportCoverage.class,
                    it -> Call.of("toHaveViewportCoverage" + of(it.comparison()), it.percent()))
            .with(Expectation.PointerReachable.class, it -> Call.of("toBePointerReachable"))
            .with(
                    Expectation.Layout.class,
                    it -> Call.of("toHaveLayout", it.relation(), it.relativeTo(), unless(0, it.tolerancePx())))
            .with(Expectation.Baseline.class, it -> it.target() == null ? null : baseline(it));

    static final Shorthands PAGE_CHECKS = new Shorthands(PageCheck.class)
            .with(Expectation.TextVisible.class, it -> Call.of("toContainText", it.text()))
            .with(Expectation.Regex.class, it -> Call.of("toMatch", it.pattern()))
            .with(Expectation.ExitCode.class, it -> Call.of("toHaveExitCode", it.code()))
            .with(Expectation.Url.class, it -> Call.of("toHaveUrl", whole(it.url())))
            .with(Expectation.Title.class, it -> Call.of("toHaveTitle", whole(it.title())))
            .with(Expectation.NoPageErrors.class, it -> Call.of("toHaveNoPageErrors"))
            .with(Expectation.Baseline.class, it -> it.target() == null ? baseline(it) : null);

    private Vocabulary() {}

    /** {@code focus_within} as {@code FocusWithin}. */
    static String capitalised(String snakeCase) {
        return Pattern.compile("(?:^|_)(.)")
                .matcher(snakeCase)
                .replaceAll(it -> it.group(1).toUpperCase(Locale.ROOT));
    }

    private static Call baseline(Expectation.Baseline it) {
        return Call.of("toMatchBaseline", it.file(), unless(BaselineOptions.defaults(), it.options()));
    }

    private static String of(Comparison comparison) {
        return comparison == Comparison.EQUAL ? "" : capitalised(Kinds.of(comparison));
    }

    private static Object file(Value path) {
        try {
            return path instanceof Value.Literal ? Path.of(path.text()) : path;
        } catch (InvalidPathException notOnThisMachine) {
            return path;
        }
    }

    private static List<Object> optional(@Nullable Object argument) {
        return argument == null ? List.of() : List.of(argument);
    }

    private static List<Object> unless(Object usual, Object argument) {
        return argument.equals(usual) ? List.of() : List.of(argument);
    }
}
