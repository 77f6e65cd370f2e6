package dev.a3stest.internal.artifact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UniqueNamesTest {
    @Test
    void aRepeatedNameGetsTheNextFreeNumber() {
        assertThat(Stream.of("a", "a-3", "a", "A", "a-2").map(new UniqueNames()::claim))
                .containsExactly("a", "a-3", "a-2", "A-4", "a-2-2");
    }
}
