package dev.a3stest.distributed.internal.bundle;

import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.artifact.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** The folder that a bundle's files are read from or written to. No path leaves it, or passes through a link. */
record InputRoot(Path folder) {
    Path locate(String path) {
        Contents.requirePortable(path);
        return ArtifactPaths.inside(folder, path, problem -> Contents.refusal(path, problem));
    }

    boolean lacks(String path) {
        return Files.notExists(locate(path));
    }

    /** Adds the file, unless it has been added. */
    void read(String path, Contents contents) {
        if (contents.find(path).isPresent()) {
            return;
        }
        Path file = locate(path);
        // Opening a pipe or a device could block for ever.
        if (!Files.isRegularFile(file)) {
            throw Contents.refusal(path, Files.exists(file) ? "is not a regular file" : "does not exist in " + folder);
        }
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            contents.requireRoom(path, Files.size(file));
            contents.add(path, in.readNBytes(Contents.MAX_FILE_BYTES + 1));
        } catch (IOException e) {
            throw Contents.refusal(path, "cannot be read: " + Disk.reason(e));
        }
    }

    void write(Contents contents) {
        // This system may refuse a name that is portable, as when its locale has no such letters.
        contents.files().keySet().forEach(this::locate);
        contents.files().forEach((path, content) -> {
            Path file = locate(path);
            try {
                Files.createDirectories(file.getParent());
            } catch (IOException e) {
                throw Disk.unwritable(file, e);
            }
            Disk.write(file, content.bytes());
        });
    }
}
