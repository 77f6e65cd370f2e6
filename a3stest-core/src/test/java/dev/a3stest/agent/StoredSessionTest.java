package dev.a3stest.agent;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.export.ExportFormat;
import dev.a3stest.export.Exporter;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.suite.SuiteJson;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.testing.Samples;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample is a session in Chromium with a repair that was accepted, and the slot as it was during that repair. */
class StoredSessionTest {
    private final ReviewedShop page = new ReviewedShop();
    private final Drivers drivers = Drivers.of(page);
    private Workspace workspace;
    private Path session;

    @BeforeEach
    void copy(@TempDir Path folder) {
        session = Samples.copy("session", folder.resolve(".a3s-test/agent-sessions/coupon"));
        workspace = Workspace.at(folder, drivers);
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void itIsShownReportedAndExportedAsItWas() {
        Path suite = workspace.root().resolve("coupon.acl");

        Exporter.of(workspace).export("coupon", ExportFormat.ACL, suite);

        assertThat(workspace.list()).containsExactly(sample("session/session.json"));
        assertThat(workspace.events("coupon"))
                .hasSize((int) Samples.text("session/events.jsonl").lines().count());
        assertThat(workspace.abort("coupon").report().with("events_path", null))
                .isEqualTo(sample("session/report.json").with("events_path", null));
        assertThat(workspace.replayOptions("coupon", SessionOptions.defaults()).get(Settings.LOCALE))
                .contains(Locale.CANADA_FRENCH);
        assertThat(SuiteJson.of(SuiteLoader.defaults().load(suite)))
                .isEqualTo(SuiteJson.of(SuiteLoader.defaults().load(Samples.path("session-export.acl"))));
    }

    @Test
    void itsLedgerAddsUpToWhatItDid() {
        Json.Obj record = workspace.inspectRepair("coupon", "f1");
        Json.Obj then = sample("session-repair-record.json");

        assertThat(record.get("status")).isEqualTo(Json.of("resolved"));
        assertThat(record.fields()).containsAllEntriesOf(then.fields());
    }

    @Test
    void itsSlotKeepsAnotherSessionFromEditing() {
        Path slot = Samples.copy("repair-slot.json", workspace.root().resolve(".a3s-test/repair-workspace.json"));
        Repairs repairs =
                workspace.start("other", Shop.GOAL, Launch.web(Shop.URL)).repairs();
        repairs.submit(List.of(page.finding("f2")));
        Runnable claim = () -> repairs.claim("f2", RepairRequest.of("claim"));

        assertThat(failureOf(claim).toString())
                .startsWith("[test.session.repair_workspace_busy] The finding f1 of the session coupon is repairing");

        Samples.replace(slot, "\"schema_version\": 1", "\"schema_version\": 2");
        assertThat(failureOf(claim).code()).isEqualTo("test.run.version_unsupported");
        assertThat(slot).exists();
    }

    @Test
    void aNewerLedgerOrSessionIsRefusedAsSuch() {
        Samples.replace(session.resolve("repairs.jsonl"), "\"schema_version\":1", "\"schema_version\":2");
        assertThat(failureOf(() -> workspace.inspectRepair("coupon", "f1")).code())
                .isEqualTo("test.run.version_unsupported");

        Samples.replace(session.resolve("session.json"), "\"schema_version\": 1", "\"schema_version\": 2");
        assertThat(failureOf(() -> workspace.show("coupon")))
                .hasToString("[test.run.version_unsupported] The session coupon was written by a newer a3stest: its"
                        + " schema_version is 2, and this version reads 1. Upgrade a3stest");
    }

    private static Json.Obj sample(String name) {
        return JsonParser.parse(Samples.text(name)).asObject();
    }
}
