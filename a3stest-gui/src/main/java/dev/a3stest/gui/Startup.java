package dev.a3stest.gui;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.gui.internal.backend.Backend;
import dev.a3stest.gui.internal.backend.GuiFault;
import dev.a3stest.gui.internal.backend.Node;
import dev.a3stest.gui.internal.backend.Window;
import dev.a3stest.gui.internal.cua.Applications;
import dev.a3stest.gui.internal.cua.CuaBackend;
import dev.a3stest.gui.internal.cua.Tools;
import dev.a3stest.gui.internal.host.Desktop;
import dev.a3stest.gui.internal.host.Executables;
import dev.a3stest.gui.internal.host.PrivateDesktop;
import dev.a3stest.gui.internal.host.Program;
import dev.a3stest.gui.internal.host.Toolkits;
import dev.a3stest.gui.internal.linux.LinuxBackend;
import dev.a3stest.gui.internal.scene.Tesseract;
import dev.a3stest.gui.internal.scene.Windows;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.option.ViewportSize;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the settings, and brings up the desktop, the back end and the program, in that order. */
final class Startup {
    private static final Duration START_TIMEOUT = Duration.ofSeconds(30);
    private static final ViewportSize SCREEN = new ViewportSize(1600, 1000);

    private final DriverContext context;
    private final SessionOptions options;
    private final Teardown teardown = new Teardown();
    private @Nullable Program program;

    Startup(DriverContext context) {
        this.context = context;
        this.options = context.options();
    }

    Driver open(Deadline deadline) {
        boolean attaches = attaches(options);
        Optional<CuaCommand> cua = CuaCommand.of(options);
        Optional<String> bundle = options.get(GuiSettings.MACOS_BUNDLE_ID)
                .filter(it -> options.get(GuiSettings.ATTACH_PID).isEmpty());
        List<String> command = attaches || bundle.isPresent() ? List.of() : command();
        Optional<Tesseract> ocr = ocr(deadline);
        try {
            Map<String, String> environment = desktop(attaches, deadline).environment();
            Supplier<Program> start = () -> started(
                    attaches
                            ? Program.attach(options.get(GuiSettings.ATTACH_PID).orElseThrow())
                            : Program.launch(command, workingDirectory(), environment, context.ownership()));
            Backend backend;
            if (cua.isPresent()) {
                Tools tools = permitted(cua.get(), environment, deadline);
                Program app = bundle.map(id -> started(byBundleId(tools, id, attaches, deadline)))
                        .orElseGet(start);
                backend = new CuaBackend(tools, app, context.ownership());
            } else {
                backend = teardown.add(LinuxBackend.open(environment, start, deadline));
            }
            Windows windows = new Windows(backend);
            awaitWindow(
                    windows,
                    deadline.atMost(options.get(GuiSettings.START_TIMEOUT).orElse(START_TIMEOUT)));
            return new DesktopDriver(context, backend, windows, requireNonNull(program), ocr, teardown);
        } catch (RuntimeException e) {
            teardown.after(e);
            throw e;
        }
    }

    Json.Obj diagnose(Deadline deadline) {
        try (teardown) {
            Map<String, String> environment =
                    desktop(attaches(options), deadline).environment();
            Optional<CuaCommand> cua = CuaCommand.of(options);
            if (cua.isPresent()) {
                permitted(cua.get(), environment, deadline);
                return Json.object().with("back_end", "CUA, which is unverified on macOS and Windows");
            }
            teardown.add(LinuxBackend.open(
                    environment, () -> Program.attach(ProcessHandle.current().pid()), deadline));
            return Json.object()
                    .with("back_end", "AT-SPI and X11")
                    .with(
                            "swing",
                            Toolkits.swingOptions().isPresent()
                                    ? "available"
                                    : "needs the package libatk-wrapper-java-jni")
                    .with(
                            "ocr",
                            Executables.find("tesseract", environment).isPresent()
                                    ? "available"
                                    : "needs the package tesseract-ocr");
        }
    }

    private Tools permitted(CuaCommand cua, Map<String, String> environment, Deadline deadline) {
        Tools tools = teardown.add(cua.start(environment, context, deadline));
        Applications.requirePermissions(tools, deadline);
        return tools;
    }

    private Program byBundleId(Tools tools, String id, boolean attaches, Deadline deadline) {
        List<String> arguments = options.get(Settings.GUI_ARGUMENTS).orElse(List.of());
        return attaches
                ? Applications.attach(tools, id, deadline)
                : Applications.launch(tools, id, arguments, context.ownership(), deadline);
    }

    private Program started(Program started) {
        program = teardown.add(started);
        return started;
    }

    private static boolean attaches(SessionOptions options) {
        boolean hasPid = options.get(GuiSettings.ATTACH_PID).isPresent();
        boolean attaches = options.get(GuiSettings.TARGET_MODE)
                .map(GuiSettings.TargetMode.ATTACH::equals)
                .orElse(hasPid);
        if (attaches && !hasPid && options.get(GuiSettings.MACOS_BUNDLE_ID).isEmpty()) {
            throw invalid("To attach, name the process with --gui-attach-pid");
        } else if (!attaches && hasPid) {
            throw invalid("--gui-attach-pid names a running program, so --gui-target-mode cannot be launch");
        }
        return attaches;
    }

    /** A name for the user's desktop, the same for all its screens; empty if each session gets a private one. */
    static Optional<String> sharedDesktop(SessionOptions options) {
        String display = Desktop.isLinux() ? options.variable("DISPLAY").orElse("") : "";
        return Optional.of(("desktop " + display.replaceAll("^unix(?=:)|\\.[0-9]+$", "")).strip())
                .filter(name -> usesDesktopOfUser(attaches(options), options));
    }

    private static boolean usesDesktopOfUser(boolean attaches, SessionOptions options) {
        return attaches || options.get(Settings.HEADED).orElse(false) || !Desktop.isLinux();
    }

    /** Refuses options that name neither a program to launch nor one that is running. */
    static void requireProgram(SessionOptions options) {
        if (options.get(GuiSettings.ATTACH_PID).isEmpty()
                && options.get(GuiSettings.MACOS_BUNDLE_ID).isEmpty()) {
            executableName(options);
        }
    }

    private static String executableName(SessionOptions options) {
        return options.get(Settings.GUI_EXECUTABLE)
                .filter(it -> !it.isBlank())
                .orElseThrow(() -> invalid("No desktop program is named. Give --gui-executable or --gui-attach-pid;"
                        + " in Java, @Desktop(\"program\") or withDesktop"));
    }

    private List<String> command() {
        String name = executableName(options);
        Path executable = Executables.find(name, options.environment())
                .orElseThrow(() -> GuiFault.of(
                        DriverFault.SPAWN_FAILED,
                        Json.of(name) + " is neither an executable file nor a program on the PATH"));
        List<String> command =
                new ArrayList<>(options.get(Settings.GUI_ARGUMENTS).orElse(List.of()));
        command.add(0, executable.toString());
        return command;
    }

    private Path workingDirectory() {
        Path folder =
                options.get(GuiSettings.WORKING_DIRECTORY).orElse(Path.of("")).toAbsolutePath();
        if (!Files.isDirectory(folder)) {
            throw invalid("The working directory " + folder + " is not a folder");
        }
        return folder;
    }

    private Optional<Tesseract> ocr(Deadline deadline) {
        return options.get(GuiSettings.OCR)
                .filter(wanted -> wanted)
                .map(wanted ->
                        Tesseract.find(options.get(GuiSettings.OCR_LANGUAGE).orElse("eng"), context, deadline));
    }

    private Desktop desktop(boolean attaches, Deadline deadline) {
        if (usesDesktopOfUser(attaches, options)) {
            return Desktop.ofUser(options.environment());
        }
        ViewportSize screen = options.get(GuiSettings.SCREEN).orElse(SCREEN);
        return teardown.add(PrivateDesktop.start(options.environment(), screen, context.ownership(), deadline));
    }

    private void awaitWindow(Windows windows, Deadline deadline) {
        Optional<String> title = options.get(GuiSettings.WINDOW_TITLE);
        Optional<String> id = options.get(GuiSettings.WINDOW_AUTOMATION_ID);
        Predicate<Window> wanted = window -> title.map(window.title()::equals).orElse(true)
                && (id.isEmpty() || id.equals(window.root().trait(Node.Trait.AUTOMATION_ID)));
        if (!windows.begin(wanted, deadline)) {
            throw GuiFault.WINDOW_MISSING.because(program + " showed no window"
                    + title.map(it -> " titled " + Json.of(it)).orElse("")
                    + id.map(it -> " with the automation id " + Json.of(it)).orElse("")
                    + " in time" + windows.listing(deadline)
                    + requireNonNull(program).lastWords());
        }
    }

    private static A3sException invalid(String message) {
        return GuiFault.of(DriverFault.CONFIG_INVALID, message);
    }
}
