package dev.a3stest.internal.project.doctor;

import dev.a3stest.internal.project.Command;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Whether a Maven is new enough for Quarkus, which refuses to start on an older one. Versions come from files alone. */
final class MavenCheck {
    private static final String ID = "dev.maven";
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern DISTRIBUTION = Pattern.compile("apache-maven-(\\d[\\w.-]*)-bin\\.");

    /** The {@code supported-maven-versions} of Quarkus's releases, newest first. */
    private static final List<Need> NEEDS =
            List.of(new Need("3.31", "3.9.0"), new Need("3.10", "3.8.6"), new Need("3.1", "3.8.2"));

    private MavenCheck() {}

    /** Nothing where either version is unknown. */
    static Optional<Diagnosis> forQuarkus(String quarkus, Command maven, Map<String, String> environment) {
        Optional<String> least = NEEDS.stream()
                .filter(it -> isAtLeast(quarkus, it.quarkus()))
                .map(Need::maven)
                .findFirst();
        return least.flatMap(needed -> versionOf(maven, environment).map(found -> {
            String need = "Quarkus " + quarkus + " needs Maven " + needed + " or newer, and " + maven.executable()
                    + " is " + found;
            return isAtLeast(found, needed)
                    ? Diagnosis.passed(ID, need)
                    : Diagnosis.failed(ID, need, fix(maven, needed));
        }));
    }

    private static String fix(Command maven, String needed) {
        String wrap = new Command(
                        maven.executable(), List.of("wrapper:wrapper", "-Dmaven=" + needed), maven.directory())
                .toString();
        return isWrapper(maven)
                ? "Run: " + wrap
                : "Install a newer Maven, or run: " + wrap + " && a3s-test init --force";
    }

    private static boolean isWrapper(Command maven) {
        return maven.program().equals("mvnw");
    }

    private static Optional<String> versionOf(Command maven, Map<String, String> environment) {
        return maven.locate(environment).flatMap(script -> {
            try {
                return isWrapper(maven) ? wrapped(script) : installed(script.toRealPath());
            } catch (IOException | IllegalArgumentException unreadable) {
                return Optional.empty();
            }
        });
    }

    private static Optional<String> wrapped(Path script) throws IOException {
        try (InputStream in = Files.newInputStream(script.resolveSibling(".mvn/wrapper/maven-wrapper.properties"))) {
            Matcher named = DISTRIBUTION.matcher(property(in, "distributionUrl").orElse(""));
            return named.find() ? Optional.of(named.group(1)) : Optional.empty();
        }
    }

    // The jar's name will not do: Debian's is maven-core-3.x.jar.
    private static Optional<String> installed(Path script) throws IOException {
        try (DirectoryStream<Path> jars =
                Files.newDirectoryStream(script.resolveSibling("../lib"), "maven-core-*.jar")) {
            for (Path file : jars) {
                try (ZipFile jar = new ZipFile(file.toFile())) {
                    ZipEntry entry = jar.getEntry("META-INF/maven/org.apache.maven/maven-core/pom.properties");
                    if (entry != null) {
                        return property(jar.getInputStream(entry), "version");
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<String> property(InputStream in, String name) throws IOException {
        Properties properties = new Properties();
        properties.load(in);
        return Optional.ofNullable(properties.getProperty(name));
    }

    private static boolean isAtLeast(String version, String least) {
        return Arrays.compare(numbersOf(version), numbersOf(least)) >= 0;
    }

    private static int[] numbersOf(String version) {
        return NUMBER.matcher(version)
                .results()
                .mapToInt(it -> Integer.parseInt(it.group()))
                .toArray();
    }

    private record Need(String quarkus, String maven) {}
}
