package dev.a3stest.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.testing.Samples;
import dev.a3stest.testing.ScriptedDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredReportTest {
    private static final String SUITE = """
            suite "Shop" {
              scenario "pays" {
                surface = "web"
                click "pay" { target = role("button", "Pay") }
                expect "total" { target = testid("total") rendered_text = "20.00" }
                screenshot "proof" { path = "proof.png" }
              }
              scenario "coupon" {
                surface = "web"
                expect "total" { target = testid("total") rendered_text = "18.00" within_ms = 0 }
              }
              scenario "stock" {
                surface = "tui"
                press "quit" { key = "q" }
              }
            }""";

    @Test
    void aRunReportStillHasEveryFieldOfItsSample(@TempDir Path folder) throws IOException {
        Json written = JsonParser.parse(Files.readString(run(folder)));
        Json sample = JsonParser.parse(Samples.text("run-report.json"));

        assertThat(written.get("format")).isEqualTo(sample.get("format"));
        assertThat(Samples.lostFields(sample, written)).isEmpty();
    }

    static Path run(Path folder) {
        Drivers drivers = Drivers.of(new ScriptedDriver("web").answering(probe -> ScriptedDriver.showing("20.00")));
        return Runner.of(SessionOptions.defaults().with(Settings.RUNS_DIRECTORY, folder))
                .withDrivers(drivers)
                .withRetries(1)
                .run(SuiteLoader.defaults().parse("shop.acl", SUITE))
                .reportPath();
    }
}
