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
    private static final String COMPILE_CACHE_VARIABLE = "NODE_COMPILE_CACHE";
    private static final String FOLDER_VARIABLE = "PLAYWRIGHT_DRIVER_DIR";

    /** Those by which a user tells Playwright where its Node program is. */
    public static final Set<String> LOCATING_VARIABLES = Set.of(FOLDER_VARIABLE, InstalledNode.VARIABLE);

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
        // Node 22 and later then compile Playwright's 7 MB of script only once. They ignore a folder they cannot write.
        Path compiled = host.caches().resolve("a3stest").resolve("node");
        environment.put(
                COMPILE_CACHE_VARIABLE,
                host.folder(COMPILE_CACHE_VARIABLE).orElse(compiled).toString());
        if (isArrangedByUser()) {
            return create(environment);
        }
        Optional<String> node = InstalledNode.choose(host, Bundled.hasNode());
        node.ifPresent(it -> environment.put(InstalledNode.VARIABLE, it));
        // Playwright takes the folder only from a system property, so that is set for no longer than a start lasts.
        publish(folder(node.isEmpty()));
        try {
            return create(environment);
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
    synchronized Path folder(boolean withNode) throws IOException {
        UnpackedFolder.Unpacker unpacker = withNode ? PlaywrightInstall::unpack : Bundled::unpackScripts;
        Path folder =
                unpacked != null ? unpacked : host.caches().resolve("a3stest").resolve(folderName(withNode));
        try {
            UnpackedFolder.ensure(folder, unpacker);
        } catch (IOException cacheUnusable) {
            folder = ownership.tempDirectory().resolve("playwright");
            UnpackedFolder.ensure(folder, unpacker);
        }
        unpacked = folder;
        return folder;
    }

    private String folderName(boolean withNode) throws IOException {

        String kind = withNode ? host.os().name() + "-" + System.getProperty("os.arch") : "scripts";
        return String.join("-", "playwright", Bundled.version(), kind).toLowerCase(Locale.ROOT);
    }

    private boolean isArrangedByUser() {
        synchronized (PROPERTY_LOCK) {
            return (startsUnderWay == 0 && System.getProperty(FOLDER_PROPERTY) != null)
                    || host.variable(FOLDER_VARIABLE).isPresent();
        }
    }

    // Playwright.create() would keep our folder and environment for every later Playwright of this JVM.
    private static Playwright create(Map<String, String> environment) {
        Playwright.CreateOptions options = new Playwright.CreateOptions().setEnv(environment);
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
