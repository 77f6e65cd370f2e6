package dev.a3stest.suite;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.action.Reply;
import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.suite.SuiteJson;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest {
    private static final int SEEDS = 60;
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(ActionJson.schema(type -> true).toString(), InputFormat.JSON);
    private static final SuiteLoader LOADER = SuiteLoader.of(Map.of("web", Set.of(Specimens.CUSTOM_KIND)));

    static Stream<Class<?>> everyRecord() {
        return Stream.of(Action.class, Expectation.class, Condition.class, Target.class, Reply.class)
                .flatMap(Specimens::recordsOf);
    }

    @ParameterizedTest
    @MethodSource("everyRecord")
    void survivesJson(Class<?> type) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Action action = new Specimens(seed).actionWith(type);
            Json json = JsonParser.parse(ActionJson.write(action).toString());

            assertThat(ActionJson.read(json)).as("seed %d: %s", seed, json).isEqualTo(action);
            assertThat(json.get("type").asString())
                    .isEqualTo(action instanceof Action.Custom ? "custom" : action.kind());
        }
    }

    @ParameterizedTest
    @MethodSource("everyRecord")
    void survivesAclUnlessOnlyJavaCanSayIt(Class<?> type) {
        List<Action> actions = expressible(type);

        assertThat(actions).isNotEmpty().allSatisfy(action -> {
            String text = Suites.around(
                    SuiteAcl.write("step", action) + SuiteAcl.write(Specimens.LAST_STEP, new Action.Blur()));
            assertThat(Suites.firstAction(LOADER.parse("shop.acl", text)))
                    .as(text)
                    .isEqualTo(action);
        });
    }

    @ParameterizedTest
    @MethodSource("everyRecord")
    void fitsTheSchemaWhichTakesNoFurtherField(Class<?> type) {
        for (int seed = 0; seed < 10; seed++) {
            Json.Obj json = ActionJson.write(new Specimens(seed).actionWith(type));

            assertThat(SCHEMA.validate(json.toString(), InputFormat.JSON))
                    .as("%s", json)
                    .isEmpty();
            assertThat(SCHEMA.validate(json.with("surplus", 1).toString(), InputFormat.JSON))
                    .isNotEmpty();
        }
    }

    @Test
    void anAgentsSchemaLeavesOutWhatOnlyARunnerDoes() {
        assertThat(ActionJson.schema().get("oneOf").asList())
                .extracting(it -> it.get("properties").get("type").get("const").asString())
                .doesNotHaveDuplicates()
                .contains("click", "assert", "extract")
                .doesNotContain("verify_contract", "watch");
    }

    @Test
    void aWholeSuiteSurvivesAcl() {
        Location nowhere = new Location("made.acl", 1, 1);
        List<Scenario> scenarios = new ArrayList<>();
        everyRecord().forEach(type -> {
            List<Step> steps = new ArrayList<>();
            expressible(type).stream()
                    .limit(3)
                    .forEach(action -> steps.add(new Step("s" + steps.size(), action, nowhere)));
            steps.add(new Step(Specimens.LAST_STEP, new Action.Blur(), nowhere));
            int number = scenarios.size();
            scenarios.add(
                    new Scenario("c" + number, type.getName(), "web", Duration.ofSeconds(number + 1), steps, nowhere));
        });
        Suite suite = new Suite("Shop \"é\"", 3, scenarios, "made.acl");

        assertThat(SuiteJson.of(LOADER.parse("made.acl", SuiteAcl.write(suite))))
                .isEqualTo(SuiteJson.of(suite));
    }

    @Test
    void everyAdmittedConformanceCaseSurvivesAcl() {
        assertThat(AdmissionCases.all())
                .filteredOn(AdmissionCases::isAdmitted)
                .isNotEmpty()
                .allSatisfy(example -> {
                    Suite suite = LOADER.parse("case.acl", example.get("acl").asString());
                    assertThat(SuiteJson.of(LOADER.parse("case.acl", SuiteAcl.write(suite))))
                            .isEqualTo(SuiteJson.of(suite));
                });
    }

    private static List<Action> expressible(Class<?> type) {
        return IntStream.range(0, SEEDS)
                .mapToObj(seed -> new Specimens(seed).actionWith(type))
                .filter(RoundTripTest::isExpressible)
                .toList();
    }

    private static boolean isExpressible(Action action) {
        try {
            return !SuiteAcl.write("step", action).isEmpty();
        } catch (A3sException e) {
            assertThat(e.failure().code()).isEqualTo("test.spec.java_only");
            return false;
        }
    }
}
