package dev.a3stest.internal.project;

import dev.a3stest.internal.Origin;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@code .a3s-test/project.acl} says. Its paths are absolute.
 *
 * @param checks those of the {@code verification} block, in order
 */
public record Profile(
        String id, Path root, Path file, Server server, Browser browser, boolean testKitRequired, List<Check> checks) {
    /** Where the profile usually is, from the project's root. */
    public static final String USUAL_FILE = ".a3s-test/project.acl";

    /** The {@code dev_server} block. */
    public record Server(Command command, URI url, Duration startupTimeout, Duration cleanupTimeout) {}

    /** The {@code browser} block. */
    public record Browser(
            @Nullable String executable,
            String session,
            boolean headed,
            Duration commandTimeout,
            Duration idleTimeout) {}

    /** The options of its browser, under whatever the given ones set. */
    public SessionOptions browserOptions(SessionOptions given) {
        SessionOptions options = given.withDefault(Settings.HEADED, browser.headed())
                .withDefault(Settings.COMMAND_TIMEOUT, browser.commandTimeout())
                // As in its session, so that the browser that the doctor has tried can serve that too.
                .withDefault(
                        Settings.ALLOWED_ORIGINS,
                        Origin.of(server.url().toString()).stream().toList());
        if (browser.executable() == null) {
            return options;
        }
        Path named = Settings.BROWSER_EXECUTABLE.parse(browser.executable());
        return options.withDefault(
                Settings.BROWSER_EXECUTABLE, named.getParent() == null ? named : root.resolve(named));
    }

    /** Reads the profile at {@code config}, which is relative to the root, or throws with every error in it. */
    public static Profile load(Path root, Path config) {
        return new ProfileReader(new ProjectFolder(root), config).read();
    }

    /** The same, for a project that need not have one. */
    public static Optional<Profile> loadIfPresent(Path root, Path config) {
        return Files.exists(root.resolve(config), LinkOption.NOFOLLOW_LINKS)
                ? Optional.of(load(root, config))
                : Optional.empty();
    }
}
