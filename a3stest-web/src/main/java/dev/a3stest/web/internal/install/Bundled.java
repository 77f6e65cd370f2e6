package dev.a3stest.web.internal.install;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Playwright;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Playwright's driver jars. */
final class Bundled {
    private static final String SCRIPTS = "driver/package/";
    private static final Pattern VERSION = Pattern.compile("\"version\": *\"([^\"]+)\"");

    private Bundled() {}

    /** Whether {@code driver-bundle} is on the class path. It has a Node for every platform, or is not there at all. */
    static boolean hasNode() {
        return Playwright.class.getClassLoader().getResource("driver/linux/node") != null;
    }

    /** Unpacks Playwright's JavaScript alone, which its own unpacking refuses to do without a Node. */
    static void unpackScripts(Path folder) throws IOException {
        URL entry = Playwright.class.getClassLoader().getResource(SCRIPTS + "cli.js");
        if (entry == null || !(entry.openConnection() instanceof JarURLConnection connection)) {
            throw new FileNotFoundException("Playwright's " + SCRIPTS + " is in no jar on the class path");
        }
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry file : Collections.list(jar.entries())) {
                if (file.getName().startsWith(SCRIPTS) && !file.isDirectory()) {
                    Path target =
                            folder.resolve("package").resolve(file.getName().substring(SCRIPTS.length()));
                    Files.createDirectories(requireNonNull(target.getParent()));
                    try (InputStream content = jar.getInputStream(file)) {
                        Files.copy(content, target);
                    }
                }
            }
        }
    }

    /** Found without Gson, whose loading can wait until Node is starting. */
    static String version() throws IOException {
        Matcher version = VERSION.matcher(text("package.json"));
        if (!version.find()) {
            throw new IOException("Playwright's package names no version");
        }
        return version.group(1);
    }

    static JsonObject json(String file) throws IOException {
        return JsonParser.parseString(text(file)).getAsJsonObject();
    }

    private static String text(String file) throws IOException {
        String name = SCRIPTS + file;
        try (InputStream content = Playwright.class.getClassLoader().getResourceAsStream(name)) {
            if (content == null) {
                throw new FileNotFoundException("Playwright's " + name + " is not on the class path");
            }
            return new String(content.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
