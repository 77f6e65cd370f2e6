package dev.a3stest.cli.internal.client;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Starts a workspace's host, apart from this process's terminal, process group and pipes. */
final class HostLauncher {
    // By name, so that the client does not depend on the host.
    private static final String HOST = "dev.a3stest.cli.internal.host.HostProcess";
    private static final int PATIENCE_SECONDS = 60;

    private HostLauncher() {}

    static Client launch(Rendezvous place, long build) throws IOException, HostFailure {
        place.createFolder();
        FileChannel turn = place.lockAsStarter();
        try (turn) {
            // Another client may have started one while this one waited.
            Client client = Client.connect(place, build);
            return client != null ? client : await(spawn(place, build), place, build);
        }
    }

    private static Process spawn(Rendezvous place, long build) throws IOException {
        List<String> command = DetachedJava.command(HOST);
        command.add(Long.toString(build));
        // A host that is still ending keeps the old file.
        Files.deleteIfExists(place.log());
        Process host = new ProcessBuilder(command)
                .directory(place.workspace().toFile())
                .redirectErrorStream(true)
                .redirectOutput(place.log().toFile())
                .start();
        host.getOutputStream().close();
        return host;
    }

    private static Client await(Process host, Rendezvous place, long build) throws IOException, HostFailure {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (deadline - System.nanoTime() > 0) {
            boolean alive = host.isAlive();
            Client client = Client.connect(place, build);
            if (client != null) {
                return client;
            } else if (!alive) {
                throw HostFailure.unavailable(
                        "The session host ended at once, with the exit code " + host.exitValue() + said(place));
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
        host.destroy();
        throw HostFailure.unavailable("The session host did not answer in " + PATIENCE_SECONDS + " s" + said(place));
    }

    private static String said(Rendezvous place) throws IOException {
        byte[] log = Files.exists(place.log()) ? Files.readAllBytes(place.log()) : new byte[0];
        return log.length == 0 ? "" : ":\n" + new String(log, StandardCharsets.UTF_8).strip();
    }
}
