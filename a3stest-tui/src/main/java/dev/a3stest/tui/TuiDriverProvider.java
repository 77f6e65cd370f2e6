package dev.a3stest.tui;

import dev.a3stest.action.Action;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.DriverOption;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.target.Target;
import dev.a3stest.tui.internal.Tui;
import dev.a3stest.tui.internal.capture.Picture;
import dev.a3stest.tui.internal.pty.Launch;
import dev.a3stest.tui.internal.pty.Pty;
import dev.a3stest.tui.internal.terminal.Limits;
import dev.a3stest.tui.internal.terminal.Terminal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Opens the {@code tui} surface: one program in a terminal of its own. */
public final class TuiDriverProvider implements DriverProvider {
    private static final Capabilities CAPABILITIES = Capabilities.none()
            .withActions(List.of(
                    Action.Press.class,
                    Action.InsertText.class,
                    Action.TerminalPaste.class,
                    Action.TerminalResize.class,
                    Action.Viewport.class,
                    Action.Click.class,
                    Action.DoubleClick.class,
                    Action.ContextClick.class,
                    Action.ClickAt.class,
                    Action.Hover.class,
                    Action.Drag.class,
                    Action.Wheel.class,
                    Action.Screenshot.class,
                    Action.TerminalRecording.class,
                    Action.GetText.class,
                    Action.GetPage.class))
            .withTargets(List.of(
                    Target.Text.class,
                    Target.Role.class,
                    Target.Within.class,
                    Target.HavingText.class,
                    Target.Nth.class))
            .withProbes(List.of(Probe.Text.class, Probe.Elements.class, Probe.Pair.class, Probe.Program.class))
            .withProperties(List.of(Property.RenderedText.class, Property.Box.class, Property.Style.class))
            .withFeatures(Capabilities.SETTLING, Capabilities.WAITS_OBSERVE, Capabilities.SCOPED_OBSERVATIONS);

    /** For {@link java.util.ServiceLoader}. */
    public TuiDriverProvider() {}

    @Override
    public String surface() {
        return Tui.SURFACE;
    }

    @Override
    public Capabilities capabilities() {
        return CAPABILITIES;
    }

    @Override
    public List<DriverOption> options() {
        return List.of(
                new DriverOption(
                        Settings.TUI_EXECUTABLE, "FILE", "The terminal program: a path, or a name on the PATH."),
                new DriverOption(Settings.TUI_ARGUMENTS, "ARG", "One of its arguments. Repeats."),
                new DriverOption(TuiSettings.WORKING_DIRECTORY, "DIR", "Where it starts. Default: here."),
                new DriverOption(TuiSettings.COLUMNS, "N", "The terminal's width. Default: 80."),
                new DriverOption(TuiSettings.ROWS, "N", "The terminal's height. Default: 24."),
                new DriverOption(TuiSettings.SCROLLBACK_ROWS, "N", "Rows kept above the screen. Default: 2000."),
                new DriverOption(TuiSettings.MAX_OUTPUT_BYTES, "N", "Output kept for a recording. Default: 4194304."));
    }

    @Override
    public void requireUsable(SessionOptions options) {
        executable(options);
    }

    @Override
    public Driver open(DriverContext context, Deadline deadline) {
        SessionOptions options = context.options();
        Limits limits = limits(options);
        int columns = columns(options);
        int rows = rows(options);
        limits.requireSize(columns, rows);
        Launch launch = Launch.of(
                executable(options),
                options.get(Settings.TUI_ARGUMENTS).orElse(List.of()),
                options.get(TuiSettings.WORKING_DIRECTORY).orElse(Path.of("")),
                environment(context));
        Pty.unpackInto(context.ownership().shared());
        Pty pty = Pty.start(launch, columns, rows);
        ProcessHandle.of(pty.pid()).ifPresent(context.ownership()::own);
        return new TuiDriver(context, Terminal.attach(pty, columns, rows, limits, deadline.clock()));
    }

    @Override
    public Json.Obj diagnose(DriverContext context, Deadline deadline) {
        SessionOptions options = context.options();
        Limits limits = limits(options);
        limits.requireSize(columns(options), rows(options));
        Pty.unpackInto(context.ownership().shared());
        return Json.object()
                .with("pseudo_terminal", Pty.probe())
                .with("term", "xterm-256color")
                .with("screenshot_font", Picture.fontName().orElse(null))
                .with("columns", columns(options))
                .with("rows", rows(options))
                .with("scrollback_rows", limits.scrollbackRows())
                .with("max_output_bytes", limits.outputBytes());
    }

    private static Limits limits(SessionOptions options) {
        return new Limits(
                options.get(TuiSettings.SCROLLBACK_ROWS).orElse(2000),
                options.get(TuiSettings.MAX_OUTPUT_BYTES).orElse(4 << 20));
    }

    private static int columns(SessionOptions options) {
        return options.get(TuiSettings.COLUMNS).orElse(80);
    }

    private static int rows(SessionOptions options) {
        return options.get(TuiSettings.ROWS).orElse(24);
    }

    private static Map<String, String> environment(DriverContext context) {
        Map<String, String> environment = new HashMap<>(context.options().environment());
        // These describe the terminal that the tests were started from.
        environment.keySet().removeAll(Set.of("COLUMNS", "LINES", "TMUX", "TMUX_PANE", "STY", "TERM_PROGRAM"));
        environment.put("TERM", "xterm-256color");
        environment.put("COLORTERM", "truecolor");
        if (Stream.of("LC_ALL", "LC_CTYPE", "LANG").noneMatch(environment::containsKey)) {
            environment.put("LANG", "C.UTF-8");
        }
        environment.putAll(context.ownership().marker());
        return environment;
    }

    private static String executable(SessionOptions options) {
        return options.get(Settings.TUI_EXECUTABLE)
                .filter(name -> !name.isBlank())
                .orElseThrow(() -> Tui.fault(
                        DriverFault.CONFIG_INVALID,
                        "No terminal program is named. Give --tui-executable, @Terminal(\"program\") or"
                                + " SessionOptions.withTerminal"));
    }
}
