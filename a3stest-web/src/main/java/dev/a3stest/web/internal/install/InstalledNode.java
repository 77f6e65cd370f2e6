package dev.a3stest.web.internal.install;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The machine's own Node, for a user who names one or has left Playwright's off the class path. */
final class InstalledNode {
    static final String VARIABLE = "PLAYWRIGHT_NODEJS_PATH";

    private static final String PROPERTY = "playwright.nodejs.path";
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
    private static final Pattern VERSION = Pattern.compile("^v(\\d{1,4})\\.", Pattern.MULTILINE);

    private InstalledNode() {}

    /** The program to run, or nothing if Playwright's own serves. The exception's message has the remedy. */
    static Optional<String> choose(Host host, boolean bundled) throws IOException {
        Optional<String> named =
                Optional.ofNullable(System.getProperty(PROPERTY)).or(() -> host.variable(VARIABLE));
        if (named.isEmpty() && bundled) {
            return named;
        }
        int oldest = oldestSupported();
        String remedy = " Install Node " + oldest + " or newer, and put it on the PATH or name it in " + VARIABLE + "."
                + (bundled ? "" : " Or put com.microsoft.playwright:driver-bundle back on the class path.");
        String node = named.or(() -> host.onPath("node").map(Path::toString))
                .orElseThrow(() -> new IOException("there is no node on the PATH." + remedy));
        Matcher version = VERSION.matcher(askVersion(node));
        if (!version.find()) {
            throw new IOException(node + " does not run as Node." + remedy);
        } else if (Integer.parseInt(version.group(1)) < oldest) {
            throw new IOException(node + " is Node " + version.group(1) + "." + remedy);
        }
        return Optional.of(node);
    }

    private static int oldestSupported() throws IOException {
        String range = Bundled.json("package.json")
                .getAsJsonObject("engines")
                .get("node")
                .getAsString();
        Matcher major = NUMBER.matcher(range);
        return major.find() ? Integer.parseInt(major.group()) : 0;
    }

    /** Empty if the program does not start or does not end. */
    private static String askVersion(String node) {
        try {
            Process process = new ProcessBuilder(node, "--version")
                    .redirectErrorStream(true)
                    .start();
            try {
                process.onExit()
                        .completeOnTimeout(process, 10, TimeUnit.SECONDS)
                        .join();
                return process.isAlive()
                        ? ""
                        : new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            } finally {
                process.destroyForcibly();
            }
        } catch (IOException notAProgram) {
            return "";
        }
    }
}
