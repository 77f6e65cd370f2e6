package dev.a3stest.spi;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * Processes and temporary files that core ends for a driver: after {@link Driver#close}, after a failed open, and on
 * Linux also when the JVM is killed. A driver should still stop its programs politely; this catches what is left. Only
 * a3stest implements it, and methods will be added.
 */
public interface Ownership {
    /** Starts an owned process. Its descendants are owned too, even those that detach. */
    default Process start(ProcessBuilder builder) throws IOException {
        builder.environment().putAll(marker());
        Process process = builder.start();
        own(process.toHandle());
        return process;
    }

    /** The variables to put in the environment of a process that is started in another way. */
    Map<String, String> marker();

    /** Owns a process that was started in another way. Never pass one that the session only attached to. */
    void own(ProcessHandle process);

    /** A new, empty folder with a short path, which only this user can open. */
    Path tempDirectory();

    /** Ownership that lasts as long as the JVM, for what a provider keeps warm between sessions. */
    Ownership shared();
}
