package dev.a3stest.contract.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/** Files that are written together or not at all. */
public final class Outputs {
    private final List<Path> files;

    public Outputs(List<Path> files, boolean replace, List<Path> inputs) {
        requireWritable(files, replace, inputs);
        this.files = files.stream().map(Outputs::real).toList();
    }

    /**
     * Refuses what could not be written, or would destroy something.
     *
     * @param inputs files that not even {@code replace} may replace
     */
    public static void requireWritable(List<Path> files, boolean replace, List<Path> inputs) {
        Set<Path> taken = new HashSet<>(inputs.stream().map(Outputs::real).toList());
        for (Path file : files.stream().map(Outputs::real).toList()) {
            if (!taken.add(file)) {
                throw Failure.spec("output_invalid", file + " is also an input, or another output. Name another file")
                        .exception();
            } else if (Files.exists(file, NOFOLLOW_LINKS) && !(replace && Files.isRegularFile(file))) {
                String remedy = Files.isRegularFile(file) ? "Pass --force to replace it" : "It is not a regular file";
                throw Failure.spec("output_exists", file + " exists. " + remedy).exception();
            }
            Path folder = existing(folderOf(file));
            if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
                throw Disk.unwritable(file, new IOException(folder + " is not a folder that can be written to"));
            }
        }
    }

    /** The real folder of a file, of which neither need exist yet. */
    public static Path folderOf(Path file) {
        Path real = real(file);
        return Objects.requireNonNullElse(real.getParent(), real);
    }

    /** Writes one text to each file. If any fails, all are as they were. */
    public void write(List<String> texts) {
        List<Swap> swaps = files.stream().map(Swap::new).toList();
        List<Swap> done = new ArrayList<>();
        Path at = files.get(0);
        try {
            for (int i = 0; i < swaps.size(); i++) {
                at = files.get(i);
                swaps.get(i).prepare(texts.get(i));
            }
            for (Swap swap : swaps) {
                at = swap.file;
                Files.move(swap.fresh, swap.file, StandardCopyOption.ATOMIC_MOVE);
                done.add(swap);
            }
        } catch (IOException e) {
            done.forEach(it -> it.undo(e));
            throw Disk.unwritable(at, e);
        } finally {
            swaps.forEach(Swap::tidy);
        }
    }

    private static Path real(Path file) {
        Path absolute = file.toAbsolutePath();
        Path existing = existing(absolute);
        try {
            Path real = existing.toRealPath();
            return existing.equals(absolute)
                    ? real
                    : real.resolve(absolute.subpath(existing.getNameCount(), absolute.getNameCount()))
                            .normalize();
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    private static Path existing(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path) ? path : existing(parent);
    }

    /** One file, with its next content and a copy of its last beside it. */
    private static final class Swap {
        private final Path file;
        private final Path fresh;
        private final Path former;
        private boolean formerIsNeeded;

        Swap(Path file) {
            this.file = file;
            this.fresh = file.resolveSibling(Disk.DRAFT_PREFIX + UUID.randomUUID());
            this.former = file.resolveSibling(".replaced-" + UUID.randomUUID());
        }

        void prepare(String text) throws IOException {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(fresh, text);
            if (Files.isRegularFile(file)) {
                Files.copy(file, former, StandardCopyOption.COPY_ATTRIBUTES);
            }
        }

        void undo(IOException cause) {
            try {
                if (Files.exists(former)) {
                    Files.move(former, file, StandardCopyOption.ATOMIC_MOVE);
                } else {
                    Files.delete(file);
                }
            } catch (IOException e) {
                formerIsNeeded = true;
                cause.addSuppressed(e);
            }
        }

        void tidy() {
            try {
                Files.deleteIfExists(fresh);
                if (!formerIsNeeded) {
                    Files.deleteIfExists(former);
                }
            } catch (IOException ignored) {
                // A stray hidden file must not turn a finished write into a failure.
            }
        }
    }
}
