package dev.a3stest.cli.internal.client;

import java.security.Security;

/**
 * Before it opens its first Unix socket, the JDK sets up a security provider for random file names, which takes a fifth
 * of a client's life. This does it on another core, while the client looks for its host.
 */
final class SocketWarmUp implements Runnable {
    private SocketWarmUp() {}

    static void start() {
        Thread thread = new Thread(new SocketWarmUp(), "a3stest-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        var unused = Security.getProvider("SUN");
    }
}
