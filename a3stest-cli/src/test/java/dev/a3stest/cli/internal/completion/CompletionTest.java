package dev.a3stest.cli.internal.completion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.cli.Invocation;
import dev.a3stest.session.Drivers;
import dev.a3stest.session.Sessions;
import dev.a3stest.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Presses Tab in the real shells. */
class CompletionTest {
    // What is typed, and the arguments that the command then gets.
    private static final List<List<String>> LINES = List.of(
            List.of("distr\tpl\t", "distributed plan"),
            List.of("worker art\ts\t--he\t", "worker artifacts serve --help"),
            List.of("agent snap\t--max-t\t", "agent snapshot --max-tokens"),
            List.of("run che\t--tui-exec\t", "run checkout.acl --tui-executable"),
            List.of("run --junit-xml che\t", "run --junit-xml checkout.acl"),
            List.of("run --junit-xml=che\t", "run --junit-xml=checkout.acl"),
            List.of("worker inventory --gui-host-p\t", "worker inventory --gui-host-p"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bash | --norc | . ./_a3s-test
            zsh  | -f     | autoload -U compinit; compinit -u -D; . ./_a3s-test
            zsh  | -f     | fpath=($PWD $fpath); autoload -U compinit; compinit -u -D
            """)
    void completesCommandsFlagsAndFilesButNothingHidden(String name, String plain, String loading) throws IOException {
        Files.writeString(folder.resolve("_a3s-test"), a3s("completion", name).out());
        Files.createFile(folder.resolve("checkout.acl"));
        Files.writeString(folder.resolve("setup"), loading + "\na3s-test() { echo \"got <$*>\"; }\necho loaded\n");

        try (Session shell = Sessions.terminal(
                "env", "HISTFILE=", "PS1=ready ", Tools.find(name).toString(), plain)) {
            shell.expectPage().toContainText("ready");
            shell.insertText("cd '" + folder + "' && . ./setup\n");
            shell.expectPage().toContainText("loaded");
            for (List<String> line : LINES) {
                shell.insertText("a3s-test " + line.get(0) + "\n");
                shell.expectPage().toContainText("got <" + line.get(1) + ">");
            }
        }
    }

    @Test
    void anotherShellIsRefused() {
        Invocation refused = a3s("completion", "bsah");

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("[test.spec.usage]", "bash");
    }

    private Invocation a3s(Object... arguments) {
        return Invocation.of(Drivers.installed(), folder, false, arguments);
    }
}
