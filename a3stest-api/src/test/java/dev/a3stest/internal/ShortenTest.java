package dev.a3stest.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShortenTest {
    @Test
    void aCharacterOfTwoUnitsCountsOnceAndStaysWhole() {
        assertThat(Shorten.after(2, "a🍮", "...")).isEqualTo("a🍮");
        assertThat(Shorten.after(2, "a🍮b", "...")).isEqualTo("a🍮...");
        assertThat(Shorten.to(3, "a🍮b")).isEqualTo("a🍮b");
        assertThat(Shorten.to(3, "a🍮bc")).isEqualTo("a🍮…");
    }
}
