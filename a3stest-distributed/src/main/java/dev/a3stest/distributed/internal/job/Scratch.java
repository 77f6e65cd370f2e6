package dev.a3stest.distributed.internal.job;

import dev.a3stest.internal.process.Owned;
import dev.a3stest.spi.Deadline;
import java.nio.file.Path;
import java.time.Duration;

/** A private temporary folder, which goes with the JVM at the latest. */
final class Scratch implements AutoCloseable {
    private final Owned owned = new Owned();
    private final Path folder = owned.tempDirectory();

    Path resolve(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() {
        owned.end(Deadline.after(Duration.ZERO));
    }
}
