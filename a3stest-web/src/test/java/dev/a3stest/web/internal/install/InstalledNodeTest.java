package dev.a3stest.web.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstalledNodeTest {
    private static final String INSTALL =
            " Install Node 20 or newer, and put it on the PATH or name it in PLAYWRIGHT_NODEJS_PATH.";
    private static final String OR_BUNDLE = " Or put com.microsoft.playwright:driver-bundle back on the class path.";

    @TempDir
    Path folder;

    @Test
    void theBundleComesBeforeThePathAndANamedNodeBeforeBoth() throws IOException {
        Path onPath = program("node", "v20.0.0");
        Path named = program("newer", "v24.1.0");

        assertThat(InstalledNode.choose(host(""), true)).isEmpty();
        assertThat(InstalledNode.choose(host(""), false)).contains(onPath.toString());
        assertThat(InstalledNode.choose(host(named.toString()), true)).contains(named.toString());
    }

    @Test
    void withNoNodeItGivesBothRemedies() {
        assertThatIOException()
                .isThrownBy(() -> InstalledNode.choose(host(""), false))
                .withMessage("there is no node on the PATH." + INSTALL + OR_BUNDLE);
    }

    @Test
    void anOldNodeIsRefused() throws IOException {
        Path old = program("node", "v18.20.4");

        assertThatIOException()
                .isThrownBy(() -> InstalledNode.choose(host(""), false))
                .withMessage(old + " is Node 18." + INSTALL + OR_BUNDLE);
    }

    @Test
    void aNamedProgramThatIsMissingOrNoNodeIsRefused() throws IOException {
        for (Path named : new Path[] {folder.resolve("missing"), program("python", "Python 3.11.7")}) {
            assertThatIOException()
                    .isThrownBy(() -> InstalledNode.choose(host(named.toString()), true))
                    .withMessage(named + " does not run as Node." + INSTALL);
        }
    }

    private Host host(String named) {
        return new Host(Host.Os.LINUX, folder, Map.of("PATH", folder.toString(), InstalledNode.VARIABLE, named));
    }

    private Path program(String name, String prints) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\necho " + prints + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }
}
