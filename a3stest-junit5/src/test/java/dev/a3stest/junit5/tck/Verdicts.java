package dev.a3stest.junit5.tck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.a3stest.option.SessionOptions;
import dev.a3stest.spi.DriverProvider;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Event;

/** What the real Jupiter engine made of the kit's checks: the names that passed, and the others with their messages. */
record Verdicts(List<String> passed, Map<String, String> failed, Map<String, String> skipped) {
    /** A panel answers at once, so no expectation needs to wait. */
    static SessionOptions optionsIn(Path folder) {
        return SessionOptions.defaults().withArtifactsDirectory(folder).withExpectTimeout(Duration.ZERO);
    }

    static Verdicts of(DriverProvider provider, SessionOptions options, Consumer<Examples> examples) {
        PanelTck.provider = provider;
        PanelTck.options = options;
        PanelTck.examples = examples;
        Verdicts verdicts = new Verdicts(new ArrayList<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
        EngineTestKit.engine("junit-jupiter")
                .selectors(selectClass(PanelTck.class))
                .execute()
                .allEvents()
                .finished()
                .stream()
                .forEach(verdicts::add);
        return verdicts;
    }

    void assertFailsOnly(String check, String reason) {
        assertThat(failed).containsOnlyKeys(check);
        assertThat(failed.get(check)).contains(reason);
    }

    private void add(Event event) {
        String name = event.getTestDescriptor().getDisplayName();
        TestExecutionResult result = event.getRequiredPayload(TestExecutionResult.class);
        if (result.getThrowable().isPresent()) {
            (result.getStatus() == TestExecutionResult.Status.FAILED ? failed : skipped)
                    .put(name, result.getThrowable().get().getMessage());
        } else if (event.getTestDescriptor().isTest()) {
            passed.add(name);
        }
    }
}
