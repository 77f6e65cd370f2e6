package dev.a3stest.distributed.internal.job;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.artifact.ProcessLock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Takes turns with this user's other workers at what only one session can use, such as a physical desktop. */
final class Turn {
    private static final long POLL_MILLIS = 50;

    private Turn() {}

    /** Waits until it is free, or until the thread is interrupted. */
    static ProcessLock at(String resource) {
        Path folder = Path.of(System.getProperty("java.io.tmpdir"));
        String name =
                Digests.ofParts(System.getProperty("user.name", ""), resource).substring(0, 16);
        try {
            // The file stays: deleting it would let two workers lock two different files.
            Path file = folder.toRealPath().resolve("a3stest-turn-" + name + ".lock");
            while (true) {
                Optional<ProcessLock> lock = ProcessLock.tryAcquire(file);
                if (lock.isPresent()) {
                    return lock.get();
                }
                Thread.sleep(POLL_MILLIS);
            }
        } catch (IOException e) {
            throw Disk.unwritable(folder, e);
        } catch (InterruptedException e) {
            throw A3sException.cancelled();
        }
    }
}
