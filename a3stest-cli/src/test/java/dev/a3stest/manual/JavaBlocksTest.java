package dev.a3stest.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.manual.Manual.Block;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every Java block of the manual is an excerpt of code that a test runs. */
class JavaBlocksTest {
    /** The samples, whose tests the demo runs, and the tests that were written for the manual. */
    private static final List<String> RUN = Stream.concat(
                    Manual.filesUnder("samples/src").filter(it -> it.endsWith(".java")),
                    Manual.filesUnder("a3stest-cli/src/test/java/dev/a3stest/manual")
                            .filter(it -> it.endsWith("ExamplesTest.java")))
            .map(file -> comparable(Manual.read(file)))
            .toList();

    static List<Block> blocks() {
        return Manual.blocks("java");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("blocks")
    void isAnExcerptOfCodeThatRuns(Block block) {
        assertThat(isRun(block.text()))
                .as("Add the block at %s to an ExamplesTest of this package:%n%s", block, block.text())
                .isTrue();
    }

    @Test
    void aBlockThatDiffersFromTheCodeIsNoticed() {
        assertThat(isRun("shop.click(role(\"button\", \"Apply\")); // remark")).isTrue();
        assertThat(isRun("shop.click(role(\"button\", \"Apple\"));")).isFalse();
    }

    /** A line {@code // ...} stands for code that the block leaves out. */
    private static boolean isRun(String block) {
        return RUN.stream().anyMatch(source -> {
            int from = 0;
            for (String part : block.split("(?m)^ *// \\.\\.\\.$", -1)) {
                from = source.indexOf(comparable(part), from);
                if (from < 0) {
                    return false;
                }
                from += comparable(part).length();
            }
            return true;
        });
    }

    /** Without comments and white space. A test also has a port and a folder of its own, in place of the reader's. */
    private static String comparable(String code) {
        return code.replaceAll("(?m)(^|\\s)//.*$", "")
                .replaceAll("\\s+", "")
                .replace("SHOP.url()", "\"http://localhost:8080\"")
                .replace("folder.resolve(", "Path.of(");
    }
}
