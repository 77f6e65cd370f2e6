package dev.a3stest.suite;

import static dev.a3stest.target.Targets.role;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Timing;
import dev.a3stest.text.Value;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SuiteAclTest {
    @Test
    void leavesOutDefaultsAndSpellsOutWhatWasInherited() {
        Suite suite = SuiteLoader.defaults().parse("shop.acl", """
                suite "shop" { version = 1 within_ms = 800
                  scenario "pay" { timeout_ms = 60000 surface = web name = "Pay by card"
                    snapshot "look" { interactive = true }
                    expect "paid" { visible = text('Paid', false) } } }
                """);

        assertThat(SuiteAcl.write(suite)).isEqualTo("""
                suite "shop" {
                  scenario "pay" {
                    name = "Pay by card"
                    surface = "web"
                    snapshot "look" { }
                    expect "paid" {
                      visible = text("Paid")
                      within_ms = 800
                    }
                  }
                }
                """);
    }

    @Test
    void aJavaExpectationKeepsItsTimeToRetry() {
        assertThat(SuiteAcl.write("calm", new Action.Assert(new Expectation.NoPageErrors(), Timing.sessionDefault())))
                .isEqualTo("""
                expect "calm" {
                  no_page_errors = true
                  within_ms = 5000
                }
                """);
    }

    @Test
    void refusesWhatOnlyJavaCanSay() {
        assertThat(failureOf(() -> SuiteAcl.write("a", new Action.Click(role("link", Pattern.compile("Pa?y"))))))
                .hasToString("[test.spec.java_only] ACL cannot express text matching /Pa?y/ in this place");
        assertThat(failureOf(() -> SuiteAcl.write("a", new Action.InsertText(Value.masked("hunter2")))))
                .hasToString(
                        "[test.spec.java_only] ACL cannot express a masked value. Use Value.secret, which names an environment variable");
    }

    @Test
    void doesNotWriteASuiteThatWouldBeRefused() {
        assertThat(failureOf(() -> SuiteAcl.write(new Suite("shop", 1, List.of(), "shop.acl")))
                        .code())
                .isEqualTo("test.spec.scenario_required");
    }
}
