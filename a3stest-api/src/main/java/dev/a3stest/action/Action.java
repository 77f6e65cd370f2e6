package dev.a3stest.action;

import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Timing;
import dev.a3stest.expect.Watch;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Kinds;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step. Java calls, ACL blocks and action JSON all become one of these. An action with a target waits for exactly
 * one match that is ready for it, then sends its input once. Paths of saved files are relative to the session's
 * artifact folder. New cases will come.
 */
public sealed interface Action {
    /**
     * The JSON {@code type}, such as {@code double_click}. It is the ACL block's name too, except for {@link Assert}.
     */
    default String kind() {
        return Kinds.of(getClass());
    }

    /**
     * An action that can change the surface. An absence that is checked next lets the surface settle first. New cases
     * will come.
     */
    sealed interface Input extends Action {}

    /** An action that only reports what it read, in its output's data. New cases will come. */
    sealed interface Query extends Action {}

    /** Opens a URL, which may be relative to the base URL. */
    record Navigate(Value url) implements Input {}

    /** Loads the page again. */
    record Reload() implements Input {}

    /** Goes back in the tab's history. */
    record Back() implements Input {}

    /** Goes forward in the tab's history. */
    record Forward() implements Input {}

    /** Takes an observation, of the controls only or of everything, and with it new refs. */
    record Snapshot(boolean interactive) implements Action {}

    /** Reads, as {@code value}, the rendered text of the one match, or of the whole page or screen if it is null. */
    record GetText(@Nullable Target target) implements Query {}

    /** Reads, as {@code value}, an attribute of the one match; null if it has none. */
    record GetAttribute(Target target, String attribute) implements Query {}

    /** Reads the {@code url}, {@code title} and {@code viewport} of the page, as far as the surface has them. */
    record GetPage() implements Query {}

    /**
     * Reads the newest console errors, uncaught errors and failed requests, each kind up to the limit.
     *
     * @param all whether the console's other messages count too
     */
    record GetLogs(boolean all, int limit) implements Query {
        /** Refuses a limit outside 1 to 500. */
        public GetLogs {
            Rules.inRange(limit, 1, 500, "limit");
        }
    }

    /**
     * Reads {@code records}, one for each visible match up to the limit, and the {@code count} of them all, in one look.
     *
     * @param fields any of {@code text}, {@code value}, {@code html} and {@code attribute:<name>}; none means the text
     */
    record Extract(Target target, List<String> fields, int limit) implements Query {
        /** The most records that one step reads. */
        public static final int MAX_LIMIT = 100;

        /** Refuses an unknown field, and a limit outside 1 to {@link #MAX_LIMIT}. */
        public Extract {
            fields = Rules.extractable(fields);
            Rules.inRange(limit, 1, MAX_LIMIT, "limit");
        }
    }

    /** Clicks a target that is visible, enabled, still and reached by the pointer. */
    record Click(Target target) implements Input {}

    /** Clicks twice. */
    record DoubleClick(Target target) implements Input {}

    /** Clicks with the right button. */
    record ContextClick(Target target) implements Input {}

    /** Clicks a point of the viewport, whatever is there, one to three times. */
    record ClickAt(double x, double y, MouseButton button, int clicks) implements Input {
        /** Refuses a negative coordinate, and any other number of clicks. */
        public ClickAt {
            Rules.inRange((long) Math.floor(x), 0, Integer.MAX_VALUE, "x");
            Rules.inRange((long) Math.floor(y), 0, Integer.MAX_VALUE, "y");
            Rules.inRange(clicks, 1, 3, "clicks");
        }
    }

    /** Moves the pointer over a target, which may be disabled. */
    record Hover(Target target) implements Input {}

    /** Gives a target the keyboard focus. */
    record Focus(Target target) implements Input {}

    /** Takes the focus from whatever has it. */
    record Blur() implements Input {}

    /** Replaces a field's value. */
    record Fill(Target target, Value value) implements Input {}

    /** Appends to a field's value, key by key. */
    record Type(Target target, Value value) implements Input {}

    /** Inserts text at the caret, without key events. */
    record InsertText(Value value) implements Input {}

    /** Presses a key or a chord such as {@code Control+A}, after focusing the target if there is one. */
    record Press(Value key, @Nullable Target target) implements Input {}

    /** Makes a checkbox, switch or radio button checked. */
    record Check(Target target) implements Input {}

    /** Makes a checkbox or switch unchecked. */
    record Uncheck(Target target) implements Input {}

    /** Selects exactly these options, each matched by value and else by label. */
    record Select(Target target, List<Value> values) implements Input {
        /** Refuses an empty list. */
        public Select {
            values = Rules.nonEmpty(values, "values");
        }
    }

    /** Presses on the source, moves in steps, and releases on the target. */
    record Drag(Target source, Target target) implements Input {}

    /** Turns the wheel, over the target if there is one, while the modifiers are held. */
    record Wheel(int deltaX, int deltaY, @Nullable Target target, List<Modifier> modifiers) implements Input {
        /** Refuses two deltas of 0, and a modifier that is listed twice. */
        public Wheel {
            if (deltaX == 0 && deltaY == 0) {
                throw Failure.spec("wheel_delta_required", "delta_x and delta_y cannot both be 0")
                        .exception();
            }
            modifiers = Rules.distinct(modifiers);
        }
    }

    /** Resizes the viewport, and sets the device pixel ratio unless {@code scale} is null. */
    record Viewport(long width, long height, @Nullable Long scale) implements Input {
        private static final long MAX = 0xFFFF_FFFFL;

        /** Refuses a size or a scale below 1. */
        public Viewport {
            requireSize(width, "width");
            requireSize(height, "height");
            requireSize(scale == null ? 1 : scale, "scale");
        }

        // MAX is only what the format can hold, and would mislead as the limit.
        private static void requireSize(long number, String attribute) {
            if (number < 1 || number > MAX) {
                String message = attribute + " cannot be " + number + ": it is at least 1, and in a browser a side has"
                        + " at most 16384 device pixels";
                throw Failure.spec("number_range", message)
                        .withAttribute(attribute)
                        .exception();
            }
        }
    }

    /** Gives files, relative to the working directory, to a file input or to a control that opens a file chooser. */
    record Upload(Target target, List<Value> paths) implements Input {
        /** Refuses an empty list. */
        public Upload {
            paths = Rules.nonEmpty(paths, "paths");
        }
    }

    /** Clicks the target and saves the file that this downloads. */
    record Download(Target target, Value path) implements Input {}

    /** Makes later steps work inside a frame of the current document, or in the main document if it is null. */
    record Frame(@Nullable Target target) implements Action {}

    /**
     * Works with tabs and popups, or with a desktop program's windows. A tab is named by its id, such as {@code t2}, or
     * by its label. New cases will come.
     */
    sealed interface Tab extends Action {
        @Override
        default String kind() {
            return "tab";
        }

        /** Lists the open tabs. */
        record ListAll() implements Tab {}

        /** Opens a tab and switches to it. */
        record New(@Nullable Value url, @Nullable Value label) implements Tab, Input {}

        /** Switches to a tab, waiting for it to open. */
        record Switch(Value tab) implements Tab, Input {}

        /** Closes a tab, or the current one if it is null. */
        record Close(@Nullable Value tab) implements Tab, Input {}
    }

    /** Works with an alert, confirm or prompt. While one is open, any other step fails at once. New cases will come. */
    sealed interface Dialog extends Action {
        @Override
        default String kind() {
            return "dialog";
        }

        /** Reports whether a dialog is open, and what it says. */
        record Status() implements Dialog {}

        /** Accepts the dialog, answering a prompt with the text. */
        record Accept(@Nullable Value text) implements Dialog, Input {}

        /** Dismisses the dialog. */
        record Dismiss() implements Dialog, Input {}
    }

    /** Answers the requests whose URL matches a glob. */
    record NetworkRoute(Value pattern, Reply reply) implements Action {}

    /** Removes the routes of this pattern, or all if it is null. */
    record NetworkUnroute(@Nullable Value pattern) implements Action {}

    /** Records network traffic as HAR. New cases will come. */
    sealed interface Har extends Action {
        @Override
        default String kind() {
            return "har";
        }

        /** Begins recording. */
        record Start() implements Har {}

        /** Ends recording and saves it. */
        record Stop(Value path) implements Har {}
    }

    /** Records a Playwright trace. New cases will come. */
    sealed interface Trace extends Action {
        @Override
        default String kind() {
            return "trace";
        }

        /** Begins recording. */
        record Start() implements Trace {}

        /** Ends recording and saves it as a ZIP file. */
        record Stop(Value path) implements Trace {}
    }

    /** Records the current tab as WebM. New cases will come. */
    sealed interface Video extends Action {
        @Override
        default String kind() {
            return "video";
        }

        /** Begins recording, then opens the URL if there is one. */
        record Start(Value path, @Nullable Value url) implements Video {}

        /** Ends recording and attaches the file. */
        record Stop() implements Video {}
    }

    /**
     * Saves a PNG of the viewport or window, of one target, or of the whole page or screen.
     *
     * @param maxDimension the longest side in pixels, to which a larger picture is shrunk; null for no limit
     */
    record Screenshot(
            Value path,
            @Nullable Target target,
            boolean fullPage,
            @Nullable Integer maxDimension) implements Action {
        /** A picture at its full size. */
        public Screenshot(Value path, @Nullable Target target, boolean fullPage) {
            this(path, target, fullPage, null);
        }

        /** Refuses a target together with {@code fullPage}, and a {@code maxDimension} outside 1 to 65,535. */
        public Screenshot {
            Rules.inRange(maxDimension == null ? 1 : maxDimension, 1, 0xFFFF, "max_dimension");
            if (target != null && fullPage) {
                throw Failure.spec("attribute_unexpected", "A screenshot is of a target or of the full page, not both")
                        .withAttribute("full_page")
                        .exception();
            }
        }
    }

    /** Saves the accessibility tree as JSON. It leaves the refs of the last observation alone. */
    record Accessibility(Value path, boolean interactive) implements Action {}

    /** Saves the console's messages as JSON, then forgets them if asked to. */
    record Console(Value path, boolean clear) implements Action {}

    /** Saves the uncaught script errors as JSON, then forgets them if asked to. Without a path it only forgets them. */
    record PageErrors(@Nullable Value path, boolean clear) implements Action {
        /** Refuses to neither save nor clear. */
        public PageErrors {
            if (path == null && !clear) {
                throw Failure.spec("attribute_required", "page_errors needs path, or clear = true")
                        .withAttribute("path")
                        .exception();
            }
        }
    }

    /**
     * Keeps a login, which is cookies and local and session storage, in a file of the state folder. New cases will
     * come.
     */
    sealed interface StorageState extends Action {
        @Override
        default String kind() {
            return "storage_state";
        }

        /** Saves the session's state. */
        record Save(Value path) implements StorageState {}

        /** Replaces the session's state with a saved one, and loads the tab's page again. */
        record Load(Value path) implements StorageState, Input {}
    }

    /** Performs one of a desktop control's accessible actions by name, such as {@code activate}. */
    record Invoke(Target target, Value action) implements Input {}

    /** Pastes into a terminal. */
    record TerminalPaste(Value text) implements Input {}

    /** Resizes a terminal. */
    record TerminalResize(int columns, int rows) implements Input {
        /** Refuses a side outside 1 to 65,535. A driver may allow less. */
        public TerminalResize {
            Rules.inRange(columns, 1, 0xFFFF, "columns");
            Rules.inRange(rows, 1, 0xFFFF, "rows");
        }
    }

    /** Saves what a terminal program has written. */
    record TerminalRecording(Value path) implements Action {}

    /** Compares the page with a surface contract that lies under the suite's folder. */
    record VerifyContract(String contract, String variant, String state) implements Action {}

    /** Waits for a condition, up to the command timeout. */
    record Wait(Condition condition) implements Action {}

    /** Checks an expectation. ACL writes it {@code expect}. */
    record Assert(Expectation expectation, Timing timing) implements Action {
        /** Refuses a stability window for a baseline. */
        public Assert {
            if (timing.stability().isPresent()) {
                Rules.watchable(expectation, "stable_for_ms", "a stability window");
            }
        }
    }

    /**
     * Arms a watch in a scenario. It ends after the step named {@code until}, or with the scenario if that is null. Java
     * code uses {@code Session.watch} instead.
     */
    record StartWatch(
            Watch.Mode mode,
            Expectation expectation,
            @Nullable String until) implements Action {
        /** Refuses a baseline, which cannot be watched. */
        public StartWatch {
            Rules.watchable(expectation, "baseline", "a watch");
        }

        @Override
        public String kind() {
            return "watch";
        }
    }

    /** An action that one driver declares for itself. */
    record Custom(String kind, Json.Obj arguments) implements Input {}
}
