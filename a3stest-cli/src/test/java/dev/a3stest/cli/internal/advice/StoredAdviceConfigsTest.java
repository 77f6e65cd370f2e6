package dev.a3stest.cli.internal.advice;

import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.a3stest.testing.Samples;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredAdviceConfigsTest {
    @Test
    void theSamplesAreRead() {
        assertThatNoException().isThrownBy(sample("visual_grounding.acl")::grounder);
        assertThatNoException().isThrownBy(sample("design_audit.acl")::auditor);
    }

    private static AdviceConfig sample(String name) {
        return new AdviceConfig(Samples.path(name), Map.of("A3S_TEST_PROVIDER_AUTHORIZATION_LOCAL", "Bearer key"));
    }
}
