package dev.a3stest.session;

import dev.a3stest.Session;
import dev.a3stest.internal.artifact.RunFolder;
import dev.a3stest.internal.session.Engine;
import dev.a3stest.internal.session.LiveSession;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverProvider;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * Opens a session, which the caller closes.
 *
 * <pre>{@code
 * try (Session shop = Sessions.web("http://localhost:8080")) {
 *     shop.navigate("/cart");
 * }
 * }</pre>
 */
public final class Sessions {
    private Sessions() {}

    /** A browser tab whose relative URLs resolve against this one. It starts blank. */
    public static Session web(String baseUrl) {
        return web(SessionOptions.defaults().withBaseUrl(baseUrl));
    }

    /** A blank browser tab with these settings. */
    public static Session web(SessionOptions options) {
        return open("web", options);
    }

    /** A terminal in which this program runs. */
    public static Session terminal(String executable, String... arguments) {
        return open("tui", SessionOptions.defaults().withTerminal(executable, arguments));
    }

    /** A desktop on which this program is launched. */
    public static Session desktop(String executable, String... arguments) {
        return open("gui", SessionOptions.defaults().withDesktop(executable, arguments));
    }

    /** A surface of any installed driver. */
    public static Session open(String surface, SessionOptions options) {
        return open(Drivers.installed().provider(surface), options);
    }

    /** A surface of a driver that need not be installed. */
    public static Session open(DriverProvider provider, SessionOptions options) {
        Supplier<Path> folder = () -> options.get(Settings.ARTIFACTS_DIRECTORY)
                .orElseGet(() -> RunFolder.create(options).path());
        Engine engine = new Engine(provider, options, folder, Deadline.after(Engine.OPEN_TIMEOUT));
        return new LiveSession(engine, step -> {}, failure -> {});
    }
}
