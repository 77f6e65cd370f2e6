package dev.a3stest;

import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.action.Modifier;
import dev.a3stest.action.MouseButton;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.action.Reply;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.PageContext;
import dev.a3stest.evidence.Output;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Timing;
import dev.a3stest.expect.Watch;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextStyle;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Drives one interface, from one thread at a time. Every method is one step.
 *
 * <p>A step throws {@link dev.a3stest.failure.ProductFailure} when the product is at fault, and
 * {@link dev.a3stest.failure.A3sException} when the test, the driver or the run is. Interrupting the thread cancels
 * it. Only a3stest implements this interface, and methods will be added.
 */
public interface Session extends AutoCloseable {
    /** The surface's name, such as {@code web}. */
    String surface();

    /** The folder that this session's files go to. */
    Path artifactsDirectory();

    /** Performs any action, including those that have no method here. */
    Output perform(Action action);

    /** Observes a part of the surface, or with another budget. */
    Observation observe(ObserveOptions options);

    /**
     * Describes a page's elements with their geometry, locators, components and sources. Each {@code @cN} works until
     * the next input, inspection or observation, and only while its element is unchanged.
     */
    PageContext inspect(InspectOptions options);

    /** The rendered text of the one match, waiting for it to appear. */
    String text(Target target);

    /** The rendered texts of the matches that are visible now, at most 256. */
    List<String> texts(Target target);

    /** The live value of the one match, waiting for it to appear. */
    String value(Target target);

    /** An attribute of the one match, waiting for the match to appear. */
    Optional<String> attribute(Target target, String name);

    /** How a terminal draws the one match, waiting for it to appear. */
    TextStyle style(Target target);

    /** How many matches are visible now. */
    int count(Target target);

    /** The current URL, once the last input has settled. */
    String url();

    /** The current title, once the last input has settled. */
    String title();

    /** Judges every moment while the steps run, and until the surface has settled after them. Watches nest. */
    void watch(Watch watch, Runnable steps);

    /**
     * Runs the steps, going on past each expectation or watch that the product fails, and throws all those failures at
     * the end. Any other failure still ends the block at once.
     */
    void softly(Runnable steps);

    /**
     * Runs steps that may make the page throw, although {@code failOnPageErrors} is set. Then lets the page settle, and
     * clears and returns the messages of its uncaught errors.
     */
    List<String> allowPageErrors(Runnable steps);

    /**
     * Lends the driver's own handle, such as Playwright's {@code Page}, for what this API lacks. The code may run on
     * another thread and must not keep the handle or call this session. Refs expire.
     */
    <T, R extends @Nullable Object> R borrow(Class<T> type, Function<? super T, R> use);

    /** Ends everything that this session started. Closing again does nothing. */
    @Override
    void close();

    /** Observes what the surface shows, up to about 4,000 tokens. */
    default Observation observe() {
        return observe(ObserveOptions.defaults());
    }

    /** Observes the controls only. */
    default Observation observeControls() {
        return observe(ObserveOptions.defaults().withControlsOnly(true));
    }

    /** Inspects the first 100 nodes of the page. */
    default PageContext inspect() {
        return inspect(InspectOptions.defaults());
    }

    /** Inspects the one match, and what it holds. */
    default PageContext inspect(Target scope) {
        return inspect(InspectOptions.defaults().withScope(scope));
    }

    /** Compares the page with a variant of a surface contract. The output's data is the report, with its findings. */
    default Output verifyContract(Path contract, String variant, String state) {
        return perform(new Action.VerifyContract(contract.toString(), variant, state));
    }

    /** All the text that the page or screen shows. */
    default String text() {
        return perform(new Action.GetText(null)).data().get("value").asString();
    }

    /** A record of the fields for each of the first 100 visible matches; see {@link Action.Extract}. */
    default List<Json.Obj> extract(Target target, String... fields) {
        Action extract = new Action.Extract(target, List.of(fields), Action.Extract.MAX_LIMIT);
        return perform(extract).data().get("records").asList().stream()
                .map(Json::asObject)
                .toList();
    }

    /** Begins a check of a target; a {@code to...} method performs it. */
    default TargetCheck expect(Target target) {
        return new TargetCheck(this, target, Timing.sessionDefault());
    }

    /** Begins a check of the page or screen as a whole; a {@code to...} method performs it. */
    default PageCheck expectPage() {
        return new PageCheck(this, Timing.sessionDefault());
    }

    /** Checks an expectation, retrying for the session's expectation timeout. */
    default void expect(Expectation expectation) {
        expect(expectation, Timing.sessionDefault());
    }

    /** Checks an expectation, with its own time to become true and to stay true. */
    default void expect(Expectation expectation, Timing timing) {
        perform(new Action.Assert(expectation, timing));
    }

    /** Waits for a condition, up to the command timeout. */
    default void waitFor(Condition condition) {
        perform(new Action.Wait(condition));
    }

    /** Waits for a response whose URL matches the glob, and which arrived since the last input. */
    default void waitForResponse(String glob) {
        waitFor(new Condition.Response(Value.of(glob)));
    }

    /**
     * Waits until the URL matches a {@linkplain dev.a3stest.text.UrlGlob glob}, which may be relative to the base URL.
     */
    default void waitForUrl(String glob) {
        waitFor(new Condition.Url(Value.of(glob)));
    }

    /** Opens a URL, which may be relative to the base URL. */
    default void navigate(String url) {
        navigate(Value.of(url));
    }

    /** Opens a URL that comes from the environment or holds a secret. */
    default void navigate(Value url) {
        perform(new Action.Navigate(url));
    }

    /** Loads the current page again. */
    default void reload() {
        perform(new Action.Reload());
    }

    /** Goes one step back in the tab's history. */
    default void back() {
        perform(new Action.Back());
    }

    /** Goes one step forward in the tab's history. */
    default void forward() {
        perform(new Action.Forward());
    }

    /** Waits for one match that is visible, enabled, still and reached by the pointer, then clicks it once. */
    default void click(Target target) {
        perform(new Action.Click(target));
    }

    /** Waits as {@link #click} does, then clicks twice. */
    default void doubleClick(Target target) {
        perform(new Action.DoubleClick(target));
    }

    /** Waits as {@link #click} does, then clicks with the right button. */
    default void contextClick(Target target) {
        perform(new Action.ContextClick(target));
    }

    /** Clicks a point of the viewport, whatever is there. */
    default void clickAt(double x, double y) {
        perform(new Action.ClickAt(x, y, MouseButton.LEFT, 1));
    }

    /** Moves the pointer over the one match, which may be disabled. */
    default void hover(Target target) {
        perform(new Action.Hover(target));
    }

    /** Gives the one match the keyboard focus, without a click. */
    default void focus(Target target) {
        perform(new Action.Focus(target));
    }

    /** Takes the focus from whatever has it. */
    default void blur() {
        perform(new Action.Blur());
    }

    /** Replaces a field's value. */
    default void fill(Target target, String value) {
        fill(target, Value.of(value));
    }

    /** Replaces a field's value with one that comes from the environment or is a secret. */
    default void fill(Target target, Value value) {
        perform(new Action.Fill(target, value));
    }

    /** Empties a field, as filling it with no text does. */
    default void clear(Target target) {
        fill(target, "");
    }

    /** Appends to a field's value, key by key. */
    default void type(Target target, String value) {
        type(target, Value.of(value));
    }

    /** Appends, key by key, a value that comes from the environment or is a secret. */
    default void type(Target target, Value value) {
        perform(new Action.Type(target, value));
    }

    /** Inserts text at the caret, without key events. */
    default void insertText(String value) {
        insertText(Value.of(value));
    }

    /** Inserts at the caret a value that comes from the environment or is a secret. */
    default void insertText(Value value) {
        perform(new Action.InsertText(value));
    }

    /** Presses a key or a chord, such as {@code Enter} or {@code Control+A}. */
    default void press(String key) {
        perform(new Action.Press(Value.of(key), null));
    }

    /** Focuses the one match, then presses a key or a chord. */
    default void press(Target target, String key) {
        perform(new Action.Press(Value.of(key), target));
    }

    /** Makes a checkbox, switch or radio button checked. One that is so already is left alone. */
    default void check(Target target) {
        perform(new Action.Check(target));
    }

    /** Makes a checkbox or switch unchecked. One that is so already is left alone. */
    default void uncheck(Target target) {
        perform(new Action.Uncheck(target));
    }

    /** Selects exactly these options, each matched by value and else by label. */
    default void select(Target target, String... values) {
        perform(new Action.Select(target, Value.listOf(values)));
    }

    /** Presses on the source, moves in steps, and releases on the target. */
    default void drag(Target source, Target target) {
        perform(new Action.Drag(source, target));
    }

    /** Turns the wheel where the pointer is, while these keys are held. Positive deltas go right and down. */
    default void wheel(int deltaX, int deltaY, Modifier... held) {
        perform(new Action.Wheel(deltaX, deltaY, null, List.of(held)));
    }

    /** Moves the pointer over the one match, then turns the wheel while these keys are held. */
    default void wheel(Target over, int deltaX, int deltaY, Modifier... held) {
        perform(new Action.Wheel(deltaX, deltaY, over, List.of(held)));
    }

    /** Resizes the viewport, in CSS pixels on the Web. */
    default void viewport(int width, int height) {
        perform(new Action.Viewport(width, height, null));
    }

    /** Gives files to a file input, even a hidden one, or to a control that opens a file chooser. */
    default void upload(Target target, Path... files) {
        perform(new Action.Upload(
                target,
                Arrays.stream(files).map(file -> Value.of(file.toString())).toList()));
    }

    /** Clicks the target and returns the file that this downloads, saved at the path in the artifact folder. */
    default Path download(Target target, String path) {
        return saved(new Action.Download(target, Value.of(path)));
    }

    /** Saves a PNG of the viewport at the path in the artifact folder. */
    default Path screenshot(String path) {
        return saved(new Action.Screenshot(Value.of(path), null, false));
    }

    /** Saves a PNG of the one match at the path in the artifact folder. */
    default Path screenshot(Target target, String path) {
        return saved(new Action.Screenshot(Value.of(path), target, false));
    }

    /** Makes later steps work inside this frame of the current document. */
    default void enterFrame(Target frame) {
        perform(new Action.Frame(frame));
    }

    /** Makes later steps work in the main document. */
    default void enterMainFrame() {
        perform(new Action.Frame(null));
    }

    /** The open tabs and popups, or a desktop program's windows. */
    default List<Tab> tabs() {
        return perform(new Action.Tab.ListAll()).data().get("tabs").asList().stream()
                .map(Tab::from)
                .toList();
    }

    /** Opens a URL in a new tab, and switches to it. */
    default void newTab(String url) {
        perform(new Action.Tab.New(Value.of(url), null));
    }

    /** Switches to a tab by id or label, waiting for it to open. Ids count from {@code t1} in order of opening. */
    default void switchTab(String tab) {
        perform(new Action.Tab.Switch(Value.of(tab)));
    }

    /** Closes the current tab, or a desktop program's current window. */
    default void closeTab() {
        perform(new Action.Tab.Close(null));
    }

    /** The dialog that is open now. */
    default Optional<Dialog> dialog() {
        Json dialog = perform(new Action.Dialog.Status()).data().get("dialog");
        return dialog.isNull() ? Optional.empty() : Optional.of(Dialog.from(dialog));
    }

    /** Waits for a dialog, accepts it and returns what it said. */
    default Dialog acceptDialog() {
        return answered(new Action.Dialog.Accept(null));
    }

    /** Waits for a prompt, answers it with this text and returns what it asked. */
    default Dialog acceptDialog(String promptText) {
        return answered(new Action.Dialog.Accept(Value.of(promptText)));
    }

    /** Waits for a dialog, cancels it and returns what it said. */
    default Dialog dismissDialog() {
        return answered(new Action.Dialog.Dismiss());
    }

    /** Answers the requests whose URL matches the glob, in the server's place. */
    default void route(String glob, Reply reply) {
        perform(new Action.NetworkRoute(Value.of(glob), reply));
    }

    /** Removes the routes that were added with exactly this glob. */
    default void unroute(String glob) {
        perform(new Action.NetworkUnroute(Value.of(glob)));
    }

    /** Saves the cookies and the local and session storage, at the path in the state folder. */
    default void saveStorageState(String path) {
        perform(new Action.StorageState.Save(Value.of(path)));
    }

    /** Replaces them with saved ones. A page that is open is loaded again. */
    default void loadStorageState(String path) {
        perform(new Action.StorageState.Load(Value.of(path)));
    }

    /** Performs one of a desktop control's accessible actions by name. */
    default void invoke(Target target, String action) {
        perform(new Action.Invoke(target, Value.of(action)));
    }

    /** Pastes into a terminal, bracketed if the program asked for that. */
    default void paste(String text) {
        perform(new Action.TerminalPaste(Value.of(text)));
    }

    /** Resizes a terminal. */
    default void resize(int columns, int rows) {
        perform(new Action.TerminalResize(columns, rows));
    }

    private Path saved(Action action) {
        return perform(action).evidence().get(0).path();
    }

    private Dialog answered(Action action) {
        return Dialog.from(perform(action).data().get("dialog"));
    }
}
