package dev.a3stest.gui.internal.scene;

import dev.a3stest.Tab;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.gui.internal.backend.Backend;
import dev.a3stest.gui.internal.backend.GuiFault;
import dev.a3stest.gui.internal.backend.NotReady;
import dev.a3stest.gui.internal.backend.Stillness;
import dev.a3stest.gui.internal.backend.Window;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The program's windows as tabs, and which of them steps work in. {@link #view} is safe from any thread. */
public final class Windows {
    private static final Duration TIME_TO_SETTLE = Duration.ofSeconds(1);

    private final Backend backend;
    private final Map<String, String> tabIds = new HashMap<>();

    // The windows that steps have worked in, latest first: where to return when the current one closes.
    private volatile List<Visit> visits = List.of();
    private volatile @Nullable View latest;
    private volatile boolean frozen;

    public Windows(Backend backend) {
        this.backend = backend;
    }

    /** Waits for a wanted window and makes it the current one. Returns false if none shows in time. */
    public boolean begin(Predicate<Window> wanted, Deadline deadline) {
        boolean shown = NotReady.await(deadline, () -> {
            Optional<Window> first =
                    first(backend.windows(deadline).stream().filter(wanted).toList());
            first.ifPresent(this::enter);
            return first.isPresent();
        });
        if (shown) {
            Stillness.await(backend, Duration.ZERO, deadline.atMost(TIME_TO_SETTLE), deadline);
        }
        return shown;
    }

    public View view(Deadline deadline) {
        // Taken before the read, which would not yet show a window that a step enters meanwhile.
        List<Visit> visited = visits;
        List<Window> all = read(deadline);
        View view = new View(all, current(visited, all).orElseThrow(() -> lost(visited, all)));
        latest = view;
        return view;
    }

    /** The view of these windows, unless the current one is lost. */
    Optional<View> view(List<Window> all) {
        return current(visits, all).map(window -> new View(all, window));
    }

    /** The latest view, for when the program no longer answers. */
    Optional<View> lastView() {
        return Optional.ofNullable(latest);
    }

    /** Whether the program had stopped answering when a view was last asked for. */
    boolean isFrozen() {
        return frozen;
    }

    /** A paragraph to append to a message. */
    public String listing(Deadline deadline) {
        return listing(backend.windows(deadline));
    }

    public Output list(Deadline deadline) {
        List<Window> all = backend.windows(deadline);
        Optional<String> current = current(visits, all).map(Window::id);
        List<Tab> tabs = tabs(all)
                .map(window ->
                        new Tab(idOf(window), null, "", window.title(), current.equals(Optional.of(window.id()))))
                .toList();
        return Output.of(
                tabs.size() + (tabs.size() == 1 ? " window" : " windows"),
                Json.object().with("tabs", tabs));
    }

    public Output switchTo(String name, Deadline deadline) {
        return NotReady.retry("The window " + Json.of(name), deadline, () -> {
            List<Window> all = NotReady.reading(() -> backend.windows(deadline));
            Window window = named(name, all);
            backend.raise(new View(all, window).front(), deadline);
            enter(window);
            return Output.of("switched to " + window, Json.object().with("tab", idOf(window)));
        });
    }

    /** Asks the named window to close, or the current one. The program may answer with a dialog instead. */
    public Output close(Optional<String> name, Deadline deadline) {
        return NotReady.retry("The window", deadline, () -> {
            List<Window> all = NotReady.reading(() -> backend.windows(deadline));
            Window window = name.map(it -> named(it, all))
                    .or(() -> current(visits, all))
                    .orElseThrow(() -> lost(visits, all));
            new View(all, window).blocker(window).ifPresent(dialog -> {
                throw new NotReady(window + " is blocked by " + dialog);
            });
            visits = visits.stream()
                    .map(visit ->
                            visit.id().equals(window.id()) ? new Visit(visit.id(), visit.description(), true) : visit)
                    .toList();
            backend.dismiss(window, deadline);
            return Output.of("asked " + window + " to close", Json.object().with("tab", idOf(window)));
        });
    }

    synchronized String idOf(Window window) {
        return tabIds.computeIfAbsent(window.id(), unused -> "t" + (tabIds.size() + 1));
    }

    private List<Window> read(Deadline deadline) {
        frozen = false;
        try {
            return backend.windows(deadline);
        } catch (A3sException e) {
            frozen = GuiFault.APPLICATION_FROZEN.matches(e);
            throw e;
        }
    }

    private void enter(Window window) {
        Visit visit = new Visit(window.id(), idOf(window) + " " + window, window.kind() != Window.Kind.MAIN);
        visits = Stream.concat(
                        Stream.of(visit), visits.stream().filter(it -> !it.id().equals(window.id())))
                .toList();
    }

    private static Optional<Window> current(List<Visit> visited, List<Window> all) {
        for (Visit visit : visited) {
            Optional<Window> window =
                    all.stream().filter(it -> it.id().equals(visit.id())).findFirst();
            if (window.isPresent() || !visit.mayClose()) {
                return window;
            }
        }
        return first(all);
    }

    private static Optional<Window> first(List<Window> windows) {
        return tabs(windows).min(Comparator.comparing(Window::kind));
    }

    private static Stream<Window> tabs(List<Window> all) {
        return all.stream().filter(window -> window.handle() != 0);
    }

    private Window named(String name, List<Window> all) {
        List<Window> byId =
                tabs(all).filter(window -> idOf(window).equals(name)).toList();
        List<Window> found = byId.isEmpty()
                ? tabs(all).filter(window -> window.title().equals(name)).toList()
                : byId;
        if (found.isEmpty()) {
            throw new NotReady(GuiFault.TAB_MISSING
                    .because("There is no window " + Json.of(name) + listing(all))
                    .failure());
        } else if (found.size() > 1) {
            throw new NotReady(DriverFault.TARGET_AMBIGUOUS.on(
                    GuiFault.SURFACE,
                    found.size() + " windows are titled " + Json.of(name) + "; name one by its id" + listing(all)));
        }
        return found.get(0);
    }

    private A3sException lost(List<Visit> visited, List<Window> all) {
        String which = visited.stream()
                .filter(visit -> !visit.mayClose())
                .findFirst()
                .map(Visit::description)
                .orElse("the last window");
        return GuiFault.WINDOW_LOST.because("Steps work in " + which + ", which has closed" + listing(all));
    }

    private String listing(List<Window> all) {
        String lines =
                tabs(all).map(window -> "\n  - " + idOf(window) + " " + window).collect(Collectors.joining());
        return lines.isEmpty() ? "" : ". The open windows are:" + lines;
    }

    /** A window that may close is a dialog, or one that a step has asked to. */
    private record Visit(String id, String description, boolean mayClose) {}
}
