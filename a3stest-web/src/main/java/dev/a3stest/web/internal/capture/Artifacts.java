package dev.a3stest.web.internal.capture;

import static dev.a3stest.web.internal.fault.WebFault.SURFACE;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.json.Json;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Saves a session's files. Playwright writes to drafts, so that the artifact folder never holds half a file. */
public final class Artifacts {
    private final DriverContext context;
    private @Nullable Path drafts;

    public Artifacts(DriverContext context) {
        this.context = context;
    }

    /** Checks the path, and clears the place for a file. */
    Evidence reserve(String path, String mediaType) {
        return context.artifact(path, mediaType);
    }

    /** A path for a temporary file, which goes with the session at the latest. */
    Path draft(String extension) {
        if (drafts == null) {
            drafts = context.ownership().tempDirectory();
        }
        return drafts.resolve(UUID.randomUUID() + extension);
    }

    Output publish(Path draft, Evidence file, String summary, Json.Obj data) {
        try {
            Files.move(draft, file.path(), StandardCopyOption.REPLACE_EXISTING);
            return Output.of(summary, data.with("bytes", Files.size(file.path())))
                    .with(file);
        } catch (IOException e) {
            throw unsaved(file.name(), String.valueOf(e.getMessage()));
        }
    }

    Output write(byte[] content, Evidence file, String summary) {
        context.save(file, content);
        return Output.of(summary, Json.object().with("bytes", content.length)).with(file);
    }

    /** Saves JSON with the session's secrets masked. */
    Evidence writeJson(String path, String json) {
        return context.saveText(path, "application/json", json);
    }

    static A3sException unsaved(String name, String reason) {
        return DriverFault.ARTIFACT_OUTPUT_INVALID
                .on(SURFACE, name + " could not be saved: " + reason)
                .exception();
    }
}
