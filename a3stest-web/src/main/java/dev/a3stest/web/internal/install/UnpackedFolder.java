package dev.a3stest.web.internal.install;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A cache folder that is filled once, however many JVMs want it at the same time. */
final class UnpackedFolder {
    // Written last, with the size of every file, so that it also exposes what a cache cleaner has half removed.
    private static final String INVENTORY = "inventory.txt";

    /** Writes the folder's content. */
    interface Unpacker {
        void unpackTo(Path folder) throws IOException;
    }

    private UnpackedFolder() {}

    /** Fills the folder unless it is whole. Synchronized because a JVM cannot wait for its own file lock. */
    static synchronized void ensure(Path folder, Unpacker unpacker) throws IOException {
        if (isWhole(folder)) {
            return;
        }
        Files.createDirectories(folder);
        Path lockFile = folder.resolveSibling(folder.getFileName() + ".lock");
        try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock ignored = channel.lock()) {
            if (!isWhole(folder)) {
                Folders.discard(folder);
                Files.createDirectories(folder);
                unpacker.unpackTo(folder);
                Files.writeString(folder.resolve(INVENTORY), inventory(folder));
            }
        }
    }

    private static boolean isWhole(Path folder) {
        try {
            List<String> lines = Files.readAllLines(folder.resolve(INVENTORY));
            for (String line : lines) {
                File file = new File(folder.toFile(), line.substring(0, Math.max(0, line.lastIndexOf(' '))));
                if (!file.isFile() || !line.endsWith(" " + file.length())) {
                    return false;
                }
            }
            return !lines.isEmpty();
        } catch (IOException e) {
            return false;
        }
    }

    private static String inventory(Path folder) throws IOException {
        try (Stream<Path> files = Files.find(folder, Integer.MAX_VALUE, (path, about) -> about.isRegularFile())) {
            return files.filter(file -> !file.endsWith(INVENTORY))
                    .map(file -> folder.relativize(file) + " " + file.toFile().length())
                    .sorted()
                    .collect(Collectors.joining("\n"));
        }
    }
}
