package dev.a3stest.cli.internal.client;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A class data archive with the JDK classes that a client loads, which {@code launch.sh} gives to an agent's later
 * commands. It holds none of our own, so one serves every build, and only an update of that JDK outdates it.
 *
 * <p>Each JDK has a folder with {@code classes.jsa}, its {@code version}, and a link {@code java} by which the launcher
 * recognises it without starting a program.
 */
public final class ClassArchive {
    /** The launcher's name for the parent of those folders. */
    private static final String PROPERTY = "a3s.archives";

    private static final int PATIENCE_SECONDS = 20;

    private final Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    private final String version = System.getProperty("java.vm.version");
    private final Path folder;

    private ClassArchive(Path archives) {
        folder = archives.resolve(
                Long.toHexString(new Fingerprint().add(java.toString()).value()));
    }

    /** Makes it unless this JDK has been tried, which takes about a second. The workspace's host must be running. */
    public static void ensure(Class<?> main) {
        String archives = System.getProperty(PROPERTY);
        if (archives == null) {
            return;
        }
        try {
            new ClassArchive(Path.of(archives)).makeOnce(main);
        } catch (IOException | InvalidPathException unusableCache) {
            // Commands are only slower.
        }
    }

    private void makeOnce(Class<?> main) throws IOException {
        Path tried = folder.resolve("version");
        if (Files.exists(tried) && Files.readString(tried).equals(version)) {
            return;
        }
        Files.createDirectories(folder);
        try (FileChannel lock =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() != null) {
                try {
                    make(main);
                } finally {
                    // Otherwise a cache in which it cannot be made would cost every start a second.
                    Files.writeString(tried, version);
                }
            }
        }
    }

    private void make(Class<?> main) throws IOException {
        Path link = folder.resolve("java");
        Path list = folder.resolve("classes.txt");
        Path draft = folder.resolve("draft.jsa");
        for (Path old : List.of(link, list, draft)) {
            Files.deleteIfExists(old);
        }
        String classPath = System.getProperty("java.class.path");
        if (runs("-XX:DumpLoadedClassList=" + list, "-cp", classPath, main.getName(), "agent", "list")
                && runs("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + draft)) {
            Files.move(draft, folder.resolve("classes.jsa"), StandardCopyOption.ATOMIC_MOVE);
            Files.createSymbolicLink(link, java);
        }
    }

    private boolean runs(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(java.toString(), "-XX:-UsePerfData"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
        // The archive would be bound to that class path.
        builder.environment().remove("CLASSPATH");
        Process process = builder.start();
        process.onExit()
                .completeOnTimeout(process, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        boolean succeeded = !process.isAlive() && process.exitValue() == 0;
        process.destroyForcibly();
        return succeeded;
    }
}
