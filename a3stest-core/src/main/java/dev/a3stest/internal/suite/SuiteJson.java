package dev.a3stest.internal.suite;

import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Timing;
import dev.a3stest.json.Json;
import dev.a3stest.suite.ActionJson;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Step;
import dev.a3stest.suite.Suite;
import java.util.LinkedHashMap;
import java.util.Map;

/** An admitted suite as {@code check --json} prints it, with every default filled in. */
public final class SuiteJson {
    private SuiteJson() {}

    public static Json.Obj of(Suite suite) {
        Json.Obj json = Json.object().with("name", suite.name()).with("version", suite.version());
        return (suite.baseUrl() == null
                        ? json
                        : json.with("base_url", suite.baseUrl().toString()))
                .with(
                        "scenarios",
                        suite.scenarios().stream().map(SuiteJson::scenario).toList());
    }

    private static Json scenario(Scenario scenario) {
        return Json.object()
                .with("id", scenario.id())
                .with("name", scenario.name())
                .with("surface", scenario.surface())
                .with("timeout_ms", scenario.timeout().toMillis())
                .with("steps", scenario.steps().stream().map(SuiteJson::step).toList());
    }

    /** Here timing and hiddenness are the step's, and its action says {@code visible}, as in A3S Test 1.0. */
    private static Json step(Step step) {
        Json.Obj json = Json.object().with("id", step.id());
        if (step.action() instanceof Action.Assert check) {
            return json.withAll(expectation(check.expectation())).withAll(timing(check.timing()));
        } else if (step.action() instanceof Action.Wait wait && wait.condition() instanceof Condition.Hidden hidden) {
            return json.with("action", ActionJson.write(new Action.Wait(new Condition.Visible(hidden.target()))))
                    .with("wait_mode", "hidden");
        }
        return json.with("action", ActionJson.write(step.action()));
    }

    private static Json.Obj expectation(Expectation expectation) {
        if (expectation instanceof Expectation.Hidden hidden) {
            return expectation(new Expectation.Visible(hidden.target())).with("assertion_mode", "hidden");
        }
        return Json.object().with("action", ActionJson.write(new Action.Assert(expectation, Timing.present())));
    }

    private static Json.Obj timing(Timing timing) {
        Map<String, Json> fields = new LinkedHashMap<>();
        timing.limit().ifPresent(limit -> fields.put("within_ms", Json.of(limit.toMillis())));
        timing.stability()
                .ifPresent(stability -> fields.put(
                        "stability",
                        Json.object()
                                .with("stable_for_ms", stability.window().toMillis())
                                .with(
                                        "sample_interval_ms",
                                        stability.sampleInterval().toMillis())));
        return new Json.Obj(fields);
    }
}
