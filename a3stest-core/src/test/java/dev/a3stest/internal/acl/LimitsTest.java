package dev.a3stest.internal.acl;

import static dev.a3stest.internal.acl.SyntaxTest.errorsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
    static Stream<Arguments> limits() {
        return Stream.of(
                limit("document_bytes", "comment", 1 << 20, n -> "#" + "x".repeat(n - 1)),
                limit("document_bytes", "accents", (1 << 19) - 1, n -> "# " + "é".repeat(n)),
                limit("token_bytes", "string", 1 << 18, n -> "a = \"" + "x".repeat(n - 2) + "\""),
                limit("token_bytes", "accents", 1 << 17, n -> "a = " + "é".repeat(n)),
                limit("token_bytes", "number", 1 << 18, n -> "a = " + "1".repeat(n)),
                limit("nesting_depth", "blocks", 64, n -> "b {".repeat(n) + "}".repeat(n)),
                limit("nesting_depth", "lists", 64, n -> "a = " + "[".repeat(n) + "]".repeat(n)),
                limit("nesting_depth", "calls", 64, n -> "a = " + "f(".repeat(n) + ")".repeat(n)),
                limit("nesting_depth", "objects", 64, n -> "a = {".repeat(n) + "}".repeat(n)),
                limit("collection_items", "body", 10_000, n -> "b {}\n".repeat(n)),
                limit("collection_items", "labels", 10_000, n -> "b" + " 'l'".repeat(n) + " {}"),
                limit("collection_items", "list", 10_000, n -> "a = [" + "1,".repeat(n) + "]"),
                limit("collection_items", "arguments", 10_000, n -> "a = f(" + "1,".repeat(n) + ")"));
    }

    @ParameterizedTest(name = "{0} of {1}")
    @MethodSource("limits")
    void admitsTheLimitAndRefusesOneMore(String code, String what, int limit, IntFunction<String> document) {
        assertThatCode(() -> Acl.parse(document.apply(limit))).as(what).doesNotThrowAnyException();
        assertThat(errorsOf(document.apply(limit + 1)))
                .extracting(SyntaxError::code)
                .containsExactly("acl.limit." + code);
    }

    @Test
    void aMillionOpenBracketsDoNotOverflowTheStack() {
        assertThat(errorsOf("a = " + "[".repeat(1_000_000)))
                .singleElement()
                .hasToString("1:69: [acl.limit.nesting_depth] Brackets are nested more than 64 deep");
    }

    @Test
    void stopsAtAHundredErrors() {
        assertThat(errorsOf(";\n".repeat(500_000))).hasSize(100);
    }

    @Test
    void refusesAFileTooLargeForAnyArray(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.acl");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(1L << 31);
        }

        assertThatThrownBy(() -> Acl.read(file))
                .hasMessage("[acl.limit.document_bytes] 1:1: The document is larger than 1 MiB");
    }

    private static Arguments limit(String code, String what, int limit, IntFunction<String> document) {
        return arguments(code, what, limit, document);
    }
}
