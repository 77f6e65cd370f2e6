package dev.a3stest.web.internal.install;

import static dev.a3stest.web.internal.fault.WebFault.SURFACE;
import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import dev.a3stest.failure.A3sException;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.Ownership;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The encoder of videos. Playwright looks for it only among its own downloads, so without one there it is pointed at
 * a folder of ours, where a link leads to the system's.
 */
public final class Ffmpeg {
    private final Host host;
    private final Ownership ownership;
    private @Nullable Path downloads;

    Ffmpeg(Host host, Ownership ownership) {
        this.host = host;
        this.ownership = ownership;
    }

    /** Makes sure that Playwright will find an ffmpeg, or fails as {@code capability_unavailable}. */
    public synchronized void provide() {
        try {
            Path expected = downloads().resolve(placeAmongDownloads());
            if (!Host.isProgram(expected)) {
                link(expected, host.onPath("ffmpeg").orElseThrow(this::missing));
            }
        } catch (IOException e) {
            throw DriverFault.CAPABILITY_UNAVAILABLE
                    .on(SURFACE, "ffmpeg could not be set up for recording video: " + e)
                    .exception(e);
        }
    }

    /** What Playwright's process needs in its environment to find the ffmpeg that is provided later. */
    synchronized Map<String, String> environment() throws IOException {
        return Map.of("PLAYWRIGHT_BROWSERS_PATH", downloads().toString());
    }

    private Path downloads() throws IOException {
        if (downloads == null) {
            boolean hasItsOwn = Files.isDirectory(host.playwrightDownloads())
                    && Host.isProgram(host.playwrightDownloads().resolve(placeAmongDownloads()));
            downloads = hasItsOwn ? host.playwrightDownloads() : folderForLinks();
        }
        return downloads;
    }

    private Path folderForLinks() {
        Path folder = host.caches().resolve("a3stest").resolve("links");
        folder.toFile().mkdirs();
        return Files.isWritable(folder) ? folder : ownership.tempDirectory();
    }

    private String placeAmongDownloads() throws IOException {
        String revision = Bundled.json("browsers.json").getAsJsonArray("browsers").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(download -> download.get("name").getAsString().equals("ffmpeg"))
                .map(download -> download.get("revision").getAsString())
                .findFirst()
                .orElseThrow(() -> new IOException("Playwright names no ffmpeg"));
        String program = switch (host.os()) {
            case LINUX -> "ffmpeg-linux";
            case MAC -> "ffmpeg-mac";
            case WINDOWS -> "ffmpeg-win64.exe";
        };
        return "ffmpeg-" + revision + "/" + program;
    }

    /** Puts the link in place in one move, since other JVMs share the folder. */
    private void link(Path link, Path program) throws IOException {
        Files.createDirectories(requireNonNull(link.getParent()));
        Path draft = link.resolveSibling(UUID.randomUUID().toString());
        if (host.os() == Host.Os.WINDOWS) {
            Files.copy(program, draft); // A link would need an administrator.
        } else {
            Files.createSymbolicLink(draft, program);
        }
        Files.move(draft, link, StandardCopyOption.ATOMIC_MOVE);
    }

    private A3sException missing() {
        String command = switch (host.os()) {
            case LINUX -> "sudo apt-get install ffmpeg";
            case MAC -> "brew install ffmpeg";
            case WINDOWS -> "winget install Gyan.FFmpeg";
        };
        return DriverFault.CAPABILITY_UNAVAILABLE
                .on(SURFACE, "Recording video needs ffmpeg on the PATH. Install it with `" + command + "`.")
                .exception();
    }
}
