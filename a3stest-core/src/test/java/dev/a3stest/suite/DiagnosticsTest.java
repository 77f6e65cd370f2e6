package dev.a3stest.suite;

import static dev.a3stest.suite.Suites.around;
import static dev.a3stest.suite.Suites.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.Owner;
import dev.a3stest.internal.codec.JsonParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosticsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            clik "a" { } | 1 | action_unknown | Unknown step "clik". Did you mean click?
            doubleClick "a" { } | 1 | action_unknown | Unknown step "doubleClick". Did you mean double_click?
            assert "a" { } | 1 | action_unknown | Unknown step "assert". Did you mean expect?
            click "a" { traget = css("a") } | 13 | attribute_unknown | Unknown click attribute "traget". Did you mean target?
            fill "a" { target = css("a") value = "" x = 1 } | 41 | attribute_unknown | Unknown fill attribute "x". Expected target or value
            back "a" { steps = 2 } | 12 | attribute_unknown | back takes no attributes
            expect "a" { visble = css("a") } | 14 | attribute_unknown | Unknown expect attribute "visble". Did you mean visible?
            navigate "a" { } | 1 | attribute_required | navigate needs the attribute url
            tab "a" { operation = swich } | 23 | operation_unknown | Unknown operation "swich". Did you mean switch?
            tab "a" { operation = list url = "/" } | 28 | attribute_unexpected | url does not go with operation = "list"
            click "a" { target = "#a" } | 22 | type | Expected a target such as role("button", "Save") or css("#save") but found the string "#a"
            click "a" { target = test_id("a") } | 22 | target_invalid | Unknown locator "test_id". Did you mean testid?
            click "a" { target = nth(css("a")) } | 22 | target_invalid | Expected nth(target, index) but found 1 argument
            click "a" { target = nth(css("a"), -1) } | 22 | target_invalid | nth counts from 0, so it cannot be -1
            click "a" { target = nth(css(7), 0) } | 30 | type | Expected a string but found the number 7
            click "a" { target = text("a", "b") } | 32 | target_invalid | Expected true or false but found the string "b"
            click "a" { target = visual_point("v", -1, 0) } | 40 | target_invalid | Expected a whole number from 0 to 4294967295 but found the number -1
            frame "a" { target = mian() } | 22 | frame_target_invalid | Unknown locator "mian". Did you mean main?
            frame "a" { target = automation_id("a") } | 22 | frame_target_invalid | A frame is named by main() or a Web target, not by a desktop one
            press "a" { key = null } | 19 | type | Expected a string but found null
            press "a" { key = secrt("A") } | 19 | type | Unknown function "secrt". Did you mean secret?
            press "a" { key = env() } | 19 | type | env() takes one argument, the name of an environment variable
            press "a" { key = secret("A=b") } | 19 | type | secret() takes the name of an environment variable, not empty and without "="
            wheel "a" { delta_y = 1 modifiers = [ctrl] } | 38 | modifier_unknown | Unknown modifier "ctrl". Expected alt, control, meta or shift
            wheel "a" { delta_y = 1 modifiers = [alt, alt] } | 43 | modifier_duplicate | alt is listed twice
            wheel "a" { delta_x = "1" delta_y = 0 } | 23 | type | Expected a whole number but found the string "1"
            click_at "a" { x = 1 y = 1 button = rigth } | 37 | button_unknown | Unknown button "rigth". Did you mean right?
            wait "a" { } | 1 | condition_required | wait needs one condition, such as visible, hidden, text or url
            wait "a" { text = "a" url = "b" } | 23 | condition_ambiguous | wait needs one condition, but has text and url
            wait "a" { text = "a" idle_ms = 9 } | 23 | attribute_unexpected | idle_ms does not go with text
            wait "a" { load = network_idle } | 19 | load_state_unknown | Unknown load state "network_idle". Did you mean networkidle?
            network_route "a" { pattern = "*" } | 1 | condition_required | network_route needs one reply: abort or body
            expect "a" { no_page_errors = false } | 31 | condition_invalid | no_page_errors can only be true
            expect "a" { text = "a" within_ms = 0.5 } | 37 | number_range | Expected a whole number of at least 0 but found the number 0.5
            expect "a" { layout = leftof target = css("a") relative_to = css("b") } | 23 | layout_relation_unknown | Unknown layout relation "leftof". Did you mean left_of?
            expect "a" { contains = "" equals = "" attribute = "id" target = css("a") } | 25 | attribute_unexpected | contains does not go with equals
            screenshot "a" { path = "../a.png" } | 25 | artifact_path_invalid | The artifact path "../a.png" must not hold ".."
            verify_contract "a" { contract = "/c.acl" variant = v state = s } | 34 | contract_path_invalid | The contract path "/c.acl" is absolute, and must be relative
            back "a" { back "b" { } } | 12 | action_nested | A step cannot hold a block. Is a "}" missing before "back"?
            back "a b" { } | 1 | identifier_invalid | "a b" is not an id, which is 1 to 64 of A-Z, a-z, 0-9, _ and -
            back "" { } | 1 | label_required | "back" needs exactly one label, in quotes and not empty, before its "{"
            press "a" { key = Tab; } | 22 | syntax | Unexpected ";" (acl.parse.unexpected_token)
            """)
    void explainsAFaultyStepOnce(String step, int column, String suffix, String message) {
        assertThat(refusalOf(around(step)).diagnostics())
                .singleElement()
                .hasToString("shop.acl:2:" + column + ": [test.spec." + suffix + "] " + message);
    }

    @Test
    void listsEveryErrorUnderTheCodeOfTheFirst() {
        AclRefusedException refusal = refusalOf("""
                suite "shop" {
                  scenaro "typo" { }
                  click "stray" { }
                  scenario "pay" {
                    surface = "wbe"
                    timeout = 9
                    back "a" { }
                    fill "a" { value = 1 }
                  }
                }
                """);

        assertThat(refusal.failure().owner()).isEqualTo(Owner.SPEC);
        assertThat(refusal).hasMessage("""
                [test.spec.block_unknown] The suite was refused for 7 errors:
                  shop.acl:2:3: [test.spec.block_unknown] Unknown block "scenaro". Did you mean scenario?
                  shop.acl:3:3: [test.spec.block_unknown] click is a step, so it belongs in a scenario
                  shop.acl:6:5: [test.spec.attribute_unknown] Unknown scenario attribute "timeout". Did you mean timeout_ms?
                  shop.acl:5:15: [test.spec.surface_unknown] Unknown surface "wbe". Did you mean web?
                  shop.acl:8:5: [test.spec.attribute_required] fill needs the attribute target
                  shop.acl:8:24: [test.spec.type] Expected a string but found the number 1
                  shop.acl:8:5: [test.spec.step_duplicate] The step on line 7 already has the id "a\"""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stable_for_ms = 1 zzz = 1 | attribute_unknown stability_range condition_required
            value = 1 tolerance_px = 1 | attribute_unexpected attribute_required type
            visible_count = "1" target = ref("@e1") | visible_count_target_unstable type
            layout = "zzz" tolerance_px = 2000 target = css("a") relative_to = css("b") | layout_tolerance_limit layout_relation_unknown
            """)
    void theErrorsOfAnExpectationHaveAFixedOrder(String attributes, String suffixes) {
        assertThat(refusalOf(around("expect \"e\" { " + attributes + " }")).diagnostics())
                .extracting(it -> it.code().replace("test.spec.", ""))
                .containsExactly(suffixes.split(" ", -1));
    }

    @Test
    void saysWhenItStoppedChecking() {
        AclRefusedException refusal = refusalOf(around("clik \"a\" { }\n".repeat(9000)));

        assertThat(refusal.diagnostics()).hasSize(100);
        assertThat(refusal.failure().message())
                .startsWith("The suite was refused, and checking stopped after 100 errors:\n");
    }

    @Test
    void shortensLongTextAndEscapesControlCharacters() {
        String id = (char) 0x1B + "x".repeat(100_000);

        assertThat(refusalOf(around("back \"" + id + "\" { }"))
                        .diagnostics()
                        .get(0)
                        .message())
                .startsWith("\"\\u001b" + "x".repeat(59) + "...\" is not an id");
    }

    @Test
    void hasAJsonForm() {
        assertThat(refusalOf(around("navigate \"home\" { }"))
                        .diagnostics()
                        .get(0)
                        .toJson())
                .isEqualTo(JsonParser.parse("""
                {"code": "test.spec.attribute_required", "message": "navigate needs the attribute url",
                 "path": "suite.shop.scenario.pay.navigate.home.url", "file": "shop.acl", "line": 2, "column": 1}"""));
    }
}
