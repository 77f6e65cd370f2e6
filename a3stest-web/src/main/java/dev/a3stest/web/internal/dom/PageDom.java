package dev.a3stest.web.internal.dom;

import com.microsoft.playwright.Page;
import dev.a3stest.Observation;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.geometry.Rect;
import dev.a3stest.spi.Clue;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Inquiry;
import dev.a3stest.spi.Locator;
import dev.a3stest.spi.Probe;
import dev.a3stest.target.Target;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Everything that the Web driver does with the document of one tab. Call it only on the thread that owns the page.
 *
 * <p>Any call may be cut short by an interrupt or by an exception from a Playwright listener. Both pass through, and
 * the next action releases what the interrupted one left pressed.
 */
public final class PageDom {
    /** What {@link #perform} takes. */
    public static final Set<Class<? extends Action>> ACTIONS = Set.of(
            Action.Click.class,
            Action.DoubleClick.class,
            Action.ContextClick.class,
            Action.ClickAt.class,
            Action.Hover.class,
            Action.Focus.class,
            Action.Blur.class,
            Action.Fill.class,
            Action.Type.class,
            Action.InsertText.class,
            Action.Press.class,
            Action.Check.class,
            Action.Uncheck.class,
            Action.Select.class,
            Action.Drag.class,
            Action.Wheel.class,
            Action.Upload.class,
            Action.Frame.class,
            Action.GetText.class,
            Action.GetPage.class,
            Action.Extract.class,
            Action.Accessibility.class);

    /** The function through which page-side code tells what a password field holds. */
    public static final String PASSWORD_BINDING = DevTools.PASSWORD;

    /** The name of the isolated world in which the probe runs. */
    public static final String WORLD = World.NAME;

    private final Attempts attempts;
    private final Frames frames;
    private final Devices devices;
    private final Pointer pointer;
    private final Looks looks;
    private final Observer observer;
    private final Snapshots snapshots;
    private final Gestures gestures;
    private final Typing typing;
    private final Controls controls;
    private final Uploads uploads;
    private final Clues clues;
    private final Extracts extracts;
    private final Differences differences;
    private final Inspections inspections;

    /** Sends nothing to the page. */
    public PageDom(Page page, DriverContext context) {
        attempts = new Attempts(page);
        frames = new Frames(page, context, attempts);
        devices = new Devices(page);
        pointer = new Pointer(frames, devices, attempts);
        looks = new Looks(frames, attempts);
        observer = new Observer(frames, attempts);
        snapshots = new Snapshots(frames, attempts, context);
        gestures = new Gestures(frames, devices, pointer, attempts);
        typing = new Typing(frames, devices, attempts);
        controls = new Controls(frames, devices, pointer, attempts);
        uploads = new Uploads(page, frames, devices, pointer, attempts);
        clues = new Clues(page, frames, attempts, snapshots);
        extracts = new Extracts(page, frames, attempts);
        differences = new Differences(frames, attempts);
        inspections = new Inspections(frames, attempts);
    }

    /** Waits until the deadline for the action's target to be ready, then sends its input once. */
    public Output perform(Action action, Deadline deadline) {
        devices.beginAction();
        pointer.standDown();
        if (action instanceof Action.Click click) {
            return gestures.click(click.target(), deadline);
        } else if (action instanceof Action.DoubleClick click) {
            return gestures.doubleClick(click.target(), deadline);
        } else if (action instanceof Action.ContextClick click) {
            return gestures.contextClick(click.target(), deadline);
        } else if (action instanceof Action.ClickAt click) {
            return gestures.clickAt(click);
        } else if (action instanceof Action.Hover hover) {
            return gestures.hover(hover.target(), deadline);
        } else if (action instanceof Action.Drag drag) {
            return gestures.drag(drag, deadline);
        } else if (action instanceof Action.Wheel wheel) {
            return gestures.wheel(wheel, deadline);
        } else if (action instanceof Action.Focus focus) {
            return typing.focus(focus.target(), deadline);
        } else if (action instanceof Action.Blur) {
            return typing.blur(deadline);
        } else if (action instanceof Action.Fill fill) {
            return typing.fill(fill, deadline);
        } else if (action instanceof Action.Type type) {
            return typing.type(type, deadline);
        } else if (action instanceof Action.InsertText insert) {
            return typing.insertText(insert, deadline);
        } else if (action instanceof Action.Press press) {
            return typing.press(press, deadline);
        } else if (action instanceof Action.Check check) {
            return controls.toggle(check.target(), true, deadline);
        } else if (action instanceof Action.Uncheck uncheck) {
            return controls.toggle(uncheck.target(), false, deadline);
        } else if (action instanceof Action.Select select) {
            return controls.select(select, deadline);
        } else if (action instanceof Action.Upload upload) {
            return uploads.upload(upload, deadline);
        } else if (action instanceof Action.Frame frame) {
            return frames.select(frame.target(), deadline);
        } else if (action instanceof Action.Accessibility tree) {
            return snapshots.save(tree, deadline);
        } else if (action instanceof Action.GetText) {
            return extracts.text(deadline);
        } else if (action instanceof Action.GetPage) {
            return extracts.page(deadline);
        } else if (action instanceof Action.Extract extract) {
            return extracts.records(extract, deadline);
        }
        throw Faults.of(DriverFault.ACTION_UNSUPPORTED, action.kind() + " does not act on a document");
    }

    /** Whether the current or last {@link #perform} got as far as sending input that the page can have seen. */
    public boolean inputSent() {
        return devices.inputSent();
    }

    /** Answers a probe for elements, a pair of them, text or the page. */
    public Facts look(Probe probe, Deadline deadline) {
        return looks.look(probe, deadline);
    }

    /** Like a look at the page, except that a {@link ForeignPage} answers too. */
    public Facts.Page catchUp(Deadline deadline) {
        return looks.catchUp(deadline);
    }

    /** The same probe, in a form that the current frame can be asked again and again. */
    public Question question(Probe probe, Deadline deadline) {
        return looks.question(probe, deadline);
    }

    /** Describes the current frame and those in it, and replaces the refs of the last observation. */
    public Observation observe(ObserveOptions options, Deadline deadline) {
        return observer.observe(options, deadline);
    }

    /** Input can change what an observation has yet to list, or has listed. Sends nothing to the page. */
    public void expireCursor() {
        observer.expireCursor();
    }

    /** The sturdiest target for the element of a ref. */
    public Optional<Locator> locate(Target.Ref ref, Deadline deadline) {
        return attempts.onLiveDocument(deadline, () -> Locators.locate(ref, frames, deadline));
    }

    /** Marks and compares what the tab's documents show. */
    public Differences differences() {
        return differences;
    }

    /** Reads page context. */
    public Inspections inspections() {
        return inspections;
    }

    /** Whether the target is looked up in the current frame, and not in one below it. */
    public boolean isInCurrentFrame(Target target, Deadline deadline) {
        return attempts.onLiveDocument(deadline, () -> frames.worldOf(target) == frames.current());
    }

    /** Tells what may explain a failed step. */
    public List<Clue> clues(Inquiry inquiry, Deadline deadline) {
        return clues.answer(inquiry, deadline);
    }

    /** Waits for one visible and still match, scrolls to it, and gives its box in the tab's viewport. */
    public Rect boxOnPage(Target target, Deadline deadline) {
        return pointer.boxOnPage(target, deadline);
    }

    /** A box of the tab's viewport in the coordinates of the current frame; empty if that is the main frame. */
    public Optional<Rect> inCurrentFrame(Rect box, Deadline deadline) {
        return pointer.inCurrentFrame(box, deadline);
    }

    /**
     * Awaits two rendered frames, and tells how long the current document has been free of mutations, scrolling and
     * finite animations: zero if there were any in those frames. Counting starts at the first call for a document.
     */
    public Duration quietFor(Deadline deadline) {
        return looks.quietFor(deadline);
    }

    /** Has the main frame's probe run in a world that another DevTools session makes, and gives the context of. */
    public void shareWorld(Supplier<OptionalInt> contextId) {
        frames.main().share(contextId);
    }

    /** Takes note that the tab has a new document. Sends nothing to the page. */
    public void documentReplaced() {
        frames.main().forgetDocument();
    }

    /** Makes the main frame current, and expires refs. Sends nothing to the page. */
    public void reset() {
        frames.reset();
        observer.expireCursor();
    }
}
