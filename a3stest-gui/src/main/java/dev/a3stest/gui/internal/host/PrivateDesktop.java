package dev.a3stest.gui.internal.host;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.gui.internal.backend.GuiFault;
import dev.a3stest.gui.internal.backend.NotReady;
import dev.a3stest.gui.internal.x11.Authority;
import dev.a3stest.gui.internal.x11.Display;
import dev.a3stest.option.ViewportSize;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.Ownership;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A desktop that nobody else uses: an X server, a session bus, an accessibility bus and a window manager. */
public final class PrivateDesktop implements Desktop {
    private static final Map<String, String> PACKAGES = new TreeMap<>(Map.of(
            "Xvfb", "xvfb", "dbus-daemon", "dbus-daemon", "at-spi-bus-launcher", "at-spi2-core", "openbox", "openbox"));
    // What would lead a program back to the user's desktop or files.
    private static final Pattern FOREIGN = Pattern.compile("WAYLAND_.*|AT_SPI_.*|DBUS_.*|SESSION_MANAGER|XMODIFIERS"
            + "|(GTK|QT)_IM_MODULE|GTK_MODULES|GDK_(DPI_)?SCALE|XDG_(.*_HOME|SESSION_.*|CURRENT_DESKTOP)");

    private final Map<String, String> environment;
    private final Ownership ownership;
    private final Map<String, Path> tools;
    private final Deque<Child> children = new ArrayDeque<>();

    private PrivateDesktop(Map<String, String> outside, Ownership ownership) {
        this.ownership = ownership;
        tools = findTools(outside);
        environment = new HashMap<>(outside);
        environment.keySet().removeIf(FOREIGN.asMatchPredicate());
    }

    public static PrivateDesktop start(
            Map<String, String> outside, ViewportSize screen, Ownership ownership, Deadline deadline) {
        PrivateDesktop desktop = new PrivateDesktop(outside, ownership);
        try {
            desktop.startAll(screen, deadline);
            return desktop;
        } catch (IOException e) {
            throw GuiFault.of(DriverFault.SPAWN_FAILED, "The private desktop's files could not be written: " + e);
        } catch (RuntimeException e) {
            desktop.close();
            throw e;
        }
    }

    @Override
    public Map<String, String> environment() {
        return Map.copyOf(environment);
    }

    @Override
    public void close() {
        while (!children.isEmpty()) {
            children.pop().close();
        }
    }

    private void startAll(ViewportSize screen, Deadline deadline) throws IOException {
        Path folder = ownership.tempDirectory();
        Path cookies = folder.resolve("Xauthority");
        Authority.create(cookies);
        Path busConfig = copy("session.conf", folder);
        Path managerConfig = copy("openbox.xml", folder);
        environment.putAll(Map.of(
                "HOME", Files.createDirectory(folder.resolve("home")).toString(),
                "XDG_RUNTIME_DIR", folder.toString(),
                "XDG_SESSION_TYPE", "x11",
                "XAUTHORITY", cookies.toString(),
                "GSETTINGS_BACKEND", "memory",
                "GDK_BACKEND", "x11",
                "QT_QPA_PLATFORM", "xcb"));
        environment.putIfAbsent("LANG", "C.UTF-8");

        String size = screen.width() + "x" + screen.height() + "x24";
        Child server = start(
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                size,
                "-nolisten",
                "tcp",
                "-noreset",
                "-auth",
                cookies.toString());
        Child bus = start("dbus-daemon", "--config-file=" + busConfig, "--nofork", "--print-address=1");
        environment.put("DISPLAY", ":" + server.firstLine(deadline).orElseThrow(() -> failed("Xvfb", server)));
        environment.put(
                "DBUS_SESSION_BUS_ADDRESS", bus.firstLine(deadline).orElseThrow(() -> failed("dbus-daemon", bus)));

        Child launcher = start("at-spi-bus-launcher", "--launch-immediately", "--a11y=1");
        // Openbox announces itself before it manages windows; it runs this command once it does.
        Child manager =
                start("openbox", "--sm-disable", "--config-file", managerConfig.toString(), "--startup", "echo ready");
        if (manager.firstLine(deadline).isEmpty()) {
            throw failed("openbox", manager);
        }
        try (Display display = Display.open(environment, deadline)) {
            NotReady.await(
                    deadline,
                    () -> !launcher.process().isAlive()
                            || !display.accessibilityBus(deadline).isEmpty());
            if (display.accessibilityBus(deadline).isEmpty()) {
                throw failed("at-spi-bus-launcher", launcher);
            }
        }
    }

    private Child start(String tool, String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, String.valueOf(tools.get(tool)));
        children.push(Child.start(new ProcessBuilder(command), environment, ownership));
        return children.getFirst();
    }

    private static A3sException failed(String tool, Child child) {
        return GuiFault.of(
                DriverFault.SPAWN_FAILED, "The private desktop's " + tool + " did not come up" + child.lastWords());
    }

    private static Path copy(String resource, Path folder) throws IOException {
        try (InputStream content = requireNonNull(PrivateDesktop.class.getResourceAsStream(resource))) {
            Files.copy(content, folder.resolve(resource));
            return folder.resolve(resource);
        }
    }

    private static Map<String, Path> findTools(Map<String, String> environment) {
        Map<String, Path> found = new HashMap<>();
        Map<String, String> missing = new TreeMap<>();
        PACKAGES.forEach((tool, itsPackage) -> Executables.find(
                        tool, environment, "/usr/libexec", "/usr/lib/at-spi2-core", "/usr/lib")
                .ifPresentOrElse(path -> found.put(tool, path), () -> missing.put(tool, itsPackage)));
        if (!missing.isEmpty()) {
            throw Executables.missing(
                    "A private desktop needs " + String.join(", ", missing.keySet()), missing.values());
        }
        return found;
    }
}
