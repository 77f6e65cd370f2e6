package dev.a3stest.cli.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.testing.Samples;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredRunConfigTest {
    @Test
    void theSampleIsRead() {
        SessionOptions options = SessionOptions.defaults()
                .withEnvironment(
                        Map.of("A3S_TEST_PROVIDER_AUTHORIZATION_LOCAL", "Bearer key", "TOWN", "Oslo", "PIN", "4711"));

        RunConfig config = RunConfig.read(Samples.path("agent_run.acl"), options);

        assertThat(config.options().get(Settings.ALLOWED_DOMAINS)).contains(List.of("cdn.shop.test"));
    }
}
