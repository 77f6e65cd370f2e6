package dev.a3stest.internal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.project.Check;
import dev.a3stest.internal.project.Command;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Repair;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SliceTest {
    private static final String RECORD = """
            {"finding": {"target": {"nodeIds": ["n1"]}, "context": {"nodes": [{"id": "n1",
               "locators": [{"type": "role", "role": "button", "name": "Pay"}],
               "sourceMapping": {"candidates": [{"span": {"file": "/project/shop/web/cart.html"}},
                                                {"span": {"file": "web/layout.html"}},
                                                {"span": {"file": "css\\\\shop.css"}}]}}]}},
             "attempts": [{"verification": {"aclProof": {"passed": true}}}, {}]}
            """;
    private static final List<Check> FOCUSED = List.of(
            check("cart", Check.Tier.FOCUSED, "web/cart.html"),
            check("web", Check.Tier.FOCUSED, "web"),
            check("styles", Check.Tier.FOCUSED, "css"));
    private static final List<Check> ALL = List.of(FOCUSED.get(0), check("all", Check.Tier.REGRESSION));

    @Test
    void theFewestFocusedChecksCoverAChangeToTheTargetsSources() {
        assertThat(plan(RECORD, false, FOCUSED, "web/cart.html", "web/layout.html", "css/shop.css"))
                .isEqualTo("focused [web,styles] []");
        assertThat(plan(RECORD, false, ALL, "web/cart.html")).isEqualTo("focused [cart] []");
    }

    @Test
    void anyDoubtRunsTheRegressionChecksOrElseAll() {
        String cart = "web/cart.html";

        assertThat(plan(RECORD, true, FOCUSED, cart)).isEqualTo("expanded [cart,web,styles] [new_browser_errors]");
        assertThat(plan(RECORD, false, ALL)).isEqualTo("expanded [all] [changed_files_unavailable]");
        assertThat(plan(RECORD, false, ALL, "css/shop.css"))
                .isEqualTo("expanded [all] [project_check_coverage_missing]");
        assertThat(plan(RECORD, false, FOCUSED, "web/my-cart.html")).endsWith("[changed_file_outside_source_mapping]");
        assertThat(plan(RECORD.replace("sourceMapping", "x"), false, ALL, cart))
                .isEqualTo("expanded [all] [source_mapping_unavailable]");
        assertThat(plan(RECORD.replace("\"type\": \"role\"", "\"type\": \"css\""), false, ALL, cart))
                .isEqualTo("expanded [all] [stable_locator_unavailable]");
        assertThat(plan(RECORD.replace("true", "false"), false, ALL, cart))
                .isEqualTo("expanded [all] [prior_proof_failed]");
    }

    private static String plan(String record, boolean newErrors, List<Check> checks, String... changed) {
        Json change = Json.object().with("changed_files", List.of(changed));
        Slice slice = new Slice(Repair.of(JsonParser.parse(record).asObject().with("change", change)), newErrors);
        Json told = slice.toJson(
                slice.choose(checks, Check::covers).stream().map(Check::id).toList());
        return (told.get("scope") + " " + told.get("selectedChecks") + " " + told.get("expansionReasons"))
                .replace("\"", "");
    }

    private static Check check(String id, Check.Tier tier, String... prefixes) {
        Command command = new Command("true", List.of(), Path.of(""));
        return new Check(id, tier, command, List.of(prefixes), Duration.ofSeconds(1), Duration.ofSeconds(1));
    }
}
