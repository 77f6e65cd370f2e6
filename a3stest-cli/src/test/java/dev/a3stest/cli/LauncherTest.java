package dev.a3stest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the launcher finds Java, and starts it. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    @TempDir
    Path scratch;

    private Launcher a3s;

    @BeforeEach
    void prepare() throws IOException {
        a3s = new Launcher(scratch, scratch.resolve("work"));
    }

    @AfterEach
    void end() {
        a3s.close();
    }

    @Test
    void theFirstSessionLeavesAClassArchiveThatMayBeDamaged() throws IOException {
        String cache = scratch.resolve("my cache").toString();
        Object[] start =
                "agent start --surface tui --tui-executable cat --session s --goal G --success S".split(" ", -1);
        assertThat(a3s.run(Map.of("XDG_CACHE_HOME", cache), "", start).exit()).isZero();

        Path log = scratch.resolve("classes.log");
        a3s.run(
                Map.of("XDG_CACHE_HOME", cache, "JAVA_TOOL_OPTIONS", "-Xlog:class+load:file=" + log),
                "",
                "agent",
                "list");
        assertThat(log).content().contains("java.net.UnixDomainSocketAddress source: shared objects file");

        try (Stream<Path> folders = Files.list(Path.of(cache, "a3stest/jvm"))) {
            Path archive = folders.findFirst().orElseThrow().resolve("classes.jsa");
            Files.delete(archive);
            Files.writeString(archive, "Not an archive. ".repeat(1000));
        }
        Invocation listed = a3s.run(Map.of("XDG_CACHE_HOME", cache), "", "agent", "list", "--json");
        assertThat(listed.json().asList()).hasSize(1);
        assertThat(listed.err()).isEmpty();
    }

    @Test
    void aMissingJavaIsRefused() throws IOException {
        assertThat(a3s.run(Map.of("JAVA_HOME", scratch.toString()), "", "--version"))
                .isEqualTo(new Invocation(
                        2,
                        "",
                        "a3s-test: [test.run.java_missing] There is no " + scratch + "/bin/java. Install Java 17 or"
                                + " newer, and put it on the PATH or name its folder in JAVA_HOME.\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_452", "9", "11.0.27", "16"})
    void anOldJavaIsRefused(String version) throws IOException {
        Files.createSymbolicLink(Files.createDirectory(scratch.resolve("bin")).resolve("java"), Path.of("/bin/true"));
        Files.writeString(scratch.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");

        Invocation refused = a3s.run(Map.of("JAVA_HOME", scratch.toString()), "", "--version");

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("[test.run.java_missing]", version, "Name Java 17 or newer");
    }
}
