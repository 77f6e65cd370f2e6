package dev.a3stest.distributed;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.gui.GuiDriverProvider;
import dev.a3stest.gui.GuiSettings;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.DriverOption;
import dev.a3stest.testing.ScriptedDriver;
import dev.a3stest.tui.TuiDriverProvider;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class InventoryTest {
    private final SessionOptions options = SessionOptions.defaults();
    private final ScriptedDriver kiosk = new ScriptedDriver("kiosk");
    private final Drivers drivers =
            Drivers.of(new TuiDriverProvider(), kiosk, new ScriptedDriver("web"), new ScriptedDriver("gui") {
                @Override
                public List<DriverOption> options() {
                    return new GuiDriverProvider().options();
                }
            });

    @Test
    void describesATerminalWithoutBeingGivenAProgram() {
        Inventory inventory =
                Inventory.probe(drivers, options.withEnvironment(Map.of("A3S_TEST_TUI_ROWS", "50")), Set.of("tui"), 4);

        Json json = inventory.toJson();
        Json terminal = json.get("surfaces").asList().get(0).get("terminal");
        assertThat(json.get("protocol").asString()).isEqualTo("a3s.test.worker-capabilities/2");
        assertThat(json.get("runtime").get("version").asString()).matches("[0-9]+\\.[0-9]+\\..*");
        assertThat(json.get("max_parallel_scenarios").asInt()).isEqualTo(4);
        assertThat(terminal.get("protocol").asString()).isEqualTo("a3s.test.driver-tui/1");
        assertThat(terminal.get("limits"))
                .hasToString("{\"columns\":80,\"rows\":50,\"scrollback_rows\":2000,\"max_output_bytes\":4194304}");
        assertThat(terminal.get("actions").asList()).contains(Json.of("terminal_paste"));
        assertThat(inventory.hostPermissionDigest()).isEmpty();
    }

    @Test
    void listsTheBuiltInSurfacesFirst() {
        Inventory inventory = Inventory.probe(drivers, options, Set.of("kiosk", "tui", "gui", "web"), 1);

        assertThat(inventory.surfaces()).containsExactly("web", "gui", "tui", "kiosk");
        assertThat(inventory.hostPermissionDigest().orElseThrow()).matches("sha256:[0-9a-f]{64}");
    }

    @Test
    void theDigestFollowsTheApplicationAndNotItsProcess() {
        assertThat(digest(options.with(GuiSettings.ATTACH_PID, 7)))
                .isEqualTo(digest(options.with(GuiSettings.ATTACH_PID, 8)));
        assertThat(digest(options.withDesktop("editor", "--safe")))
                .isEqualTo(digest(options.withDesktop("editor", "--safe")))
                .isNotEqualTo(digest(options.withDesktop("editor")));
    }

    @Test
    void refusesWhatNoWorkerCanServe() {
        assertThat(refusal(Set.of("gui"), 2)).contains("one scenario at a time");
        assertThat(refusal(Set.of("tui"), 65)).contains("1 to 64");
        assertThat(refusal(Set.of(), 1)).contains("at least one surface");
        assertThat(refusal(Set.of("phone"), 1)).contains("test.run.driver_missing");
    }

    private String digest(SessionOptions given) {
        return Inventory.probe(drivers, given, Set.of("gui", "tui"), 1).digest();
    }

    private String refusal(Set<String> surfaces, int lanes) {
        return failureOf(() -> Inventory.probe(drivers, options, surfaces, lanes))
                .toString();
    }
}
