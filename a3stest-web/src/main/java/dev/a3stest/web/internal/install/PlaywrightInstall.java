package dev.a3stest.web.internal.install;

import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.impl.PlaywrightImpl;
import com.microsoft.playwright.impl.driver.jar.DriverJar;
import dev.a3stest.spi.Ownership;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Starts Playwright from a copy of its Node program that is unpacked once per user and version, where Playwright
 * itself would unpack 135 MB in every JVM. This is the only class that uses Playwright's internals.
 */
public final class PlaywrightInstall {
    /** Those by which a user tells Playwright where its Node program is. */
    public static final Set<String> LOCATING_VARIABLES = Set.of("PLAYWRIGHT_DRIVER_DIR", "PLAYWRIGHT_NODEJS_PATH");

    private static final String FOLDER_PROPERTY = "playwright.cli.dir";
    private static final Object PROPERTY_LOCK = new Object();
    private static int startsUnderWay;

    private final Host host;
    private final Ownership ownership;
    private final Ffmpeg ffmpeg;
    private @Nullable Path unpacked;

    /** An install whose temporary folders last as long as the ownership. */
    public PlaywrightInstall(Host host, Ownership ownership) {
        this.host = host;
        this.ownership = ownership;
        this.ffmpeg = new Ffmpeg(host, ownership);
    }

    public Ffmpeg ffmpeg() {
        return ffmpeg;
    }

    /** Starts a Playwright with these variables added to its environment. Only the calling thread may use it. */
    public Playwright start(Map<String, String> variables) throws IOException {
        Map<String, String> environment = new HashMap<>(variables);
        environment.putAll(ffmpeg.environment());
        environment.put("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
        Playwright.CreateOptions options = new Playwright.CreateOptions().setEnv(environment);
        if (isArrangedByUser()) {
            return create(options);
        }
        // Playwright takes the folder only from a system property, so that is set for no longer than a start lasts.
        publish(folder());
        try {
            return create(options);
        } finally {
            withdraw();
        }
    }

    /** The Node process behind a Playwright, of which its browser is a descendant. */
    public static Optional<ProcessHandle> processOf(Playwright playwright) {
        try {
            Field field = PlaywrightImpl.class.getDeclaredField("driverProcess");
            field.setAccessible(true);
            return Optional.of(((Process) field.get(playwright)).toHandle());
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    /** The unpacked program: in the user's cache, or in a temporary folder if that cannot be written. */
    synchronized Path folder() throws IOException {
        Path folder =
                unpacked != null ? unpacked : host.caches().resolve("a3stest").resolve(folderName());
        try {
            UnpackedFolder.ensure(folder, PlaywrightInstall::unpack);
        } catch (IOException cacheUnusable) {
            folder = ownership.tempDirectory().resolve("playwright");
            UnpackedFolder.ensure(folder, PlaywrightInstall::unpack);
        }
        unpacked = folder;
        return folder;
    }

    private String folderName() throws IOException {
        String version = Bundled.json("package.json").get("version").getAsString();
        return String.join("-", "playwright", version, host.os().name(), System.getProperty("os.arch"))
                .toLowerCase(Locale.ROOT);
    }

    private boolean isArrangedByUser() {
        synchronized (PROPERTY_LOCK) {
            return (startsUnderWay == 0 && System.getProperty(FOLDER_PROPERTY) != null)
                    || System.getProperty("playwright.nodejs.path") != null
                    || LOCATING_VARIABLES.stream()
                            .anyMatch(name -> host.variable(name).isPresent());
        }
    }

    // Playwright.create() would keep our folder and environment for every later Playwright of this JVM.
    private static Playwright create(Playwright.CreateOptions options) {
        return PlaywrightImpl.createImpl(options, /* forceNewDriverInstanceForTests= */ true);
    }

    private static void unpack(Path folder) throws IOException {
        try {
            DriverJar.installDriverTo(folder);
        } catch (URISyntaxException | RuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static void publish(Path folder) {
        synchronized (PROPERTY_LOCK) {
            startsUnderWay++;
            System.setProperty(FOLDER_PROPERTY, folder.toString());
        }
    }

    private static void withdraw() {
        synchronized (PROPERTY_LOCK) {
            if (--startsUnderWay == 0) {
                System.clearProperty(FOLDER_PROPERTY);
            }
        }
    }
}
