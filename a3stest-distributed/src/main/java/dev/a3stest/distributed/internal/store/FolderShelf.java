package dev.a3stest.distributed.internal.store;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.artifact.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A folder that every machine sees. Its files and folders get the permissions that the umask gives, and no fewer. */
final class FolderShelf implements Shelf {
    private final Path root;

    FolderShelf(Path root) {
        this.root = root.toAbsolutePath().normalize();
    }

    @Override
    public void put(String key, long bytes, Supplier<InputStream> contents) {
        Path file = root.resolve(key);
        try (InputStream in = contents.get()) {
            Disk.copy(in, file);
        } catch (IOException e) {
            throw fault("write", key, e);
        }
    }

    @Override
    public Optional<InputStream> open(String key) {
        Path file = root.resolve(key);
        try {
            // A link could lead out of the store, and a pipe would never end.
            return attributes(file).filter(BasicFileAttributes::isRegularFile).isPresent()
                    ? Optional.of(Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS))
                    : Optional.empty();
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw fault("read", key, e);
        }
    }

    @Override
    public Optional<InputStream> open(String key, long offset, long length) {
        Optional<InputStream> opened = open(key);
        if (opened.isPresent()) {
            try {
                // It seeks, and stops short only at the end of the file.
                long unused = opened.get().skip(offset);
            } catch (IOException e) {
                throw fault("read", key, e);
            }
        }
        return opened;
    }

    @Override
    public List<Item> items(String folder) {
        return children(folder).entrySet().stream()
                .filter(child -> child.getValue().isRegularFile())
                .map(child -> item(folder + "/" + child.getKey(), child.getValue()))
                .toList();
    }

    @Override
    public List<String> folders(String folder) {
        return children(folder).entrySet().stream()
                .filter(child -> child.getValue().isDirectory())
                .map(Map.Entry::getKey)
                .toList();
    }

    @Override
    public void delete(List<String> keys) {
        Set<Path> folders = new HashSet<>();
        for (String key : keys) {
            try {
                Files.deleteIfExists(root.resolve(key));
            } catch (IOException e) {
                throw fault("delete", key, e);
            }
            folders.add(requireNonNull(root.resolve(key).getParent()));
        }
        folders.forEach(this::deleteIfEmpty);
    }

    @Override
    public void close() {}

    @Override
    public String toString() {
        return root.toString();
    }

    /** The store's own folders stay, since another machine may be about to write in them. */
    private void deleteIfEmpty(Path folder) {
        if (folder.getNameCount() > root.getNameCount() + 1 && folder.toFile().delete()) {
            deleteIfEmpty(requireNonNull(folder.getParent()));
        }
    }

    private Map<String, BasicFileAttributes> children(String folder) {
        Map<String, BasicFileAttributes> found = new HashMap<>();
        Path place = root.resolve(folder);
        try {
            if (attributes(place).filter(BasicFileAttributes::isDirectory).isPresent()) {
                try (DirectoryStream<Path> children = Files.newDirectoryStream(place)) {
                    for (Path child : children) {
                        attributes(child).ifPresent(it -> found.put(String.valueOf(child.getFileName()), it));
                    }
                }
            }
            return found;
        } catch (NoSuchFileException e) {
            return Map.of();
        } catch (IOException e) {
            throw fault("list", folder, e);
        }
    }

    private static Optional<BasicFileAttributes> attributes(Path file) throws IOException {
        try {
            return Optional.of(Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    private static Item item(String key, BasicFileAttributes file) {
        FileTime modified = file.lastModifiedTime();
        return new Item(key, modified.toInstant(), modified + " " + file.size() + " " + file.fileKey());
    }

    private A3sException fault(String verb, String key, IOException cause) {
        String what = "Cannot " + verb + " " + key + " in the store " + root + ": ";
        if (cause instanceof AccessDeniedException) {
            return StoreFault.STORE_REFUSED.exception(what + "permission denied. Users who share a store need a"
                    + " common group, the setgid bit on its folder, and umask 002");
        } else if (Files.isRegularFile(root)) {
            return StoreFault.STORE_REFUSED.exception(what + "it is a file, not a folder");
        }
        return StoreFault.STORE_UNAVAILABLE.exception(what + Disk.reason(cause));
    }
}
