package dev.a3stest.tui.internal.pty;

import com.sun.jna.Platform;
import dev.a3stest.failure.A3sException;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.Ownership;
import dev.a3stest.tui.internal.Tui;
import java.io.IOException;
import java.util.Optional;

/** A program in a pseudo-terminal. No call waits much longer than it is told to. One thread reads, and one writes. */
public interface Pty {
    /** Tells pty4j where to put its native files, unless the user has. Left to itself, it leaks a folder for each JVM. */
    static void unpackInto(Ownership lastingAsTheJvm) {
        System.getProperties()
                .computeIfAbsent(
                        "pty4j.tmpdir", unset -> lastingAsTheJvm.tempDirectory().toString());
    }

    static Pty start(Launch launch, int columns, int rows) {
        try {
            return Platform.isWindows() ? new StreamPty(launch, columns, rows) : new UnixPty(launch, columns, rows);
        } catch (IOException e) {
            throw Launch.cannotStart(launch.command().get(0), String.valueOf(e.getMessage()));
        } catch (LinkageError e) {
            throw unavailable(e);
        }
    }

    /** The kind of pseudo-terminal that this machine has. */
    static String probe() {
        if (Platform.isWindows()) {
            return "conpty";
        }
        try {
            UnixPty.open(80, 24).close();
            return "posix";
        } catch (IOException | LinkageError e) {
            throw unavailable(e);
        }
    }

    private static A3sException unavailable(Throwable cause) {
        return DriverFault.CAPABILITY_UNAVAILABLE
                .on(
                        Tui.SURFACE,
                        "No pseudo-terminal can be opened (" + cause + "). Mount /dev/pts, and point java.io.tmpdir"
                                + " at a folder from which native libraries may be loaded")
                .exception(cause);
    }

    long pid();

    /** Reads what the program has written, waiting a little for it. Returns 0 if there was nothing. */
    int read(byte[] buffer, int waitMillis) throws InterruptedException;

    /** Writes as much as the program's input has room for, waiting a little for room. Returns how much that was. */
    int write(byte[] bytes, int from, int waitMillis) throws InterruptedException;

    void resize(int columns, int rows);

    /** Whether the terminal is in line mode with its echo off. Only a POSIX terminal tells. */
    default boolean readsLinesWithoutEcho() {
        return false;
    }

    /** How the program ended, if it has. Some of its output may still be unread. */
    Optional<Exit> exit();

    /** Closes the terminal, which asks the program to end. Nothing may be reading or writing. */
    void hangUp();

    void kill();
}
