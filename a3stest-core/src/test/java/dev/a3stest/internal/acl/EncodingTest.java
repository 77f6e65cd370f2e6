package dev.a3stest.internal.acl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
    private static final String TEXT = "# Crème\nmenu \"Café 🍮\" {\n  price = \"3 €\" // each\n}\n";

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
    void readsWhatEditorsSaveLikeCleanText(String charset, boolean byteOrderMark) {
        for (String lineBreak : List.of("\n", "\r\n", "\r")) {
            String saved = (byteOrderMark ? "\uFEFF" : "") + TEXT.replace("\n", lineBreak);

            assertThat(Acl.parse(saved.getBytes(Charset.forName(charset)))).isEqualTo(Acl.parse(TEXT));
            assertThat(Acl.parse(saved)).isEqualTo(Acl.parse(TEXT));
        }
    }

    @Test
    void pointsAtTheFirstByteOfALegacyEncoding() {
        byte[] bytes = "a = 1\r\nb = \"Café\"".getBytes(Charset.forName("windows-1252"));

        assertThatThrownBy(() -> Acl.parse(bytes))
                .hasMessage(
                        "[acl.parse.invalid_encoding] 2:9: The byte 0xE9 is not valid UTF-8. Save the file as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32BE", "X-UTF-32LE-BOM"})
    void doesNotGuessAWideEncoding(String charset) {
        byte[] bytes = "# note\na = 1".getBytes(Charset.forName(charset));

        assertThatThrownBy(() -> Acl.parse(bytes))
                .hasMessageStartingWith("[acl.parse.invalid_encoding]")
                .hasMessageEndingWith("UTF-16 without a byte order mark. Save the file as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void refusesAFileThatEndsInsideACharacter(String charset) {
        byte[] whole = "# €".getBytes(Charset.forName(charset));

        assertThatThrownBy(() -> Acl.parse(Arrays.copyOf(whole, whole.length - 1)))
                .hasMessageStartingWith("[acl.parse.invalid_encoding] 1:3: The byte");
    }
}
