package dev.a3stest.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.suite.SuiteJson;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whatever is done to good input, the answer is a value or a refusal that says where, never another exception. */
class MutationTest {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|\\w+|\\s+|.");
    private static final List<String> FRAGMENTS = List.of(
            "{",
            "}",
            "[",
            "]",
            "(",
            ")",
            "\"",
            "\\",
            ",",
            "=",
            "\n",
            "“",
            "null",
            "true",
            "-1",
            "0",
            "1e999",
            "0.5",
            "[]",
            "{a = [1]}",
            "\"\"",
            "main()",
            "env(\"A\")",
            "secret()",
            "ref(\"@e1\")",
            "nth(css(\"a\"), -1)",
            "target",
            " within_ms = 1e19 ",
            " stable_for_ms = 1e19 ",
            " idle_ms = 9 ",
            " equals = 1 ");
    private static final List<Json> JSON_VALUES = JsonParser.parse("""
            [null, true, -1, 0, 0.5, 1e999, "", "@u1", "regex", "state", [], [null], {}, {"type": "main"},
             {"type": "env"}, {"type": "regex", "value": "(", "flags": 0}, {"type": "ref", "value": "@e1"}]""").asList();

    @Test
    void aDamagedSuiteIsAdmittedOrRefusedAtAPlaceInIt() {
        List<Json> cases = AdmissionCases.all();
        Set<String> outcomes = new HashSet<>();
        for (int seed = 0; seed < 8000; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            byte[] bytes = damaged(cases.get(seed % cases.size()).get("acl").asString() + " ", random);
            String text = new String(bytes, UTF_8);
            try {
                assertThat(SuiteJson.of(SuiteLoader.defaults().parse("x.acl", bytes))
                                .get("scenarios")
                                .asList())
                        .isNotEmpty();
                outcomes.add("admitted");
            } catch (AclRefusedException e) {
                List<String> lines = (text + " ").lines().toList();
                for (Diagnostic error : e.diagnostics()) {
                    outcomes.add(error.code());
                    assertThat(error.location().line()).as(text).isBetween(1, lines.size());
                    assertThat(error.location().column())
                            .as(text)
                            .isBetween(1, lines.get(error.location().line() - 1).length() + 1);
                }
            }
        }
        assertThat(outcomes)
                .contains("admitted")
                .hasSizeGreaterThan(30)
                .allMatch(it -> it.matches("admitted|test\\.spec\\.\\w+"));
    }

    @Test
    void damagedJsonIsReadOrRefusedAsTheTestsFault() {
        Set<String> codes = new HashSet<>();
        for (int seed = 0; seed < 4000; seed++) {
            Action action = new Specimens(seed).actionWith(seed % 2 == 0 ? Action.class : Expectation.class);
            Json json = damaged(ActionJson.write(action), new SplittableRandom(seed));
            try {
                Action read = ActionJson.read(json);
                assertThat(ActionJson.read(ActionJson.write(read)))
                        .as("%s", json)
                        .isEqualTo(read);
            } catch (A3sException e) {
                assertThat(e.failure().owner()).isEqualTo(Owner.SPEC);
                codes.add(e.failure().code());
            }
        }
        assertThat(codes).hasSizeGreaterThan(10).allMatch(it -> it.startsWith("test.spec."));
    }

    private static byte[] damaged(String text, SplittableRandom random) {
        List<String> tokens = new ArrayList<>(
                TOKEN.matcher(text).results().map(it -> it.group()).toList());
        for (int edits = random.nextInt(1, 3); edits > 0; edits--) {
            int at = random.nextInt(tokens.size());
            String fragment = FRAGMENTS.get(random.nextInt(FRAGMENTS.size()));
            switch (random.nextInt(4)) {
                case 0 -> tokens.set(at, " ");
                case 1 -> tokens.set(at, fragment);
                case 2 -> tokens.add(at, fragment);
                default -> Collections.swap(tokens, at, random.nextInt(tokens.size()));
            }
        }
        byte[] bytes = String.join("", tokens).getBytes(UTF_8);
        if (random.nextInt(10) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }

    private static Json damaged(Json json, SplittableRandom random) {
        if (!(json instanceof Json.Obj object) || random.nextInt(8) == 0) {
            return JSON_VALUES.get(random.nextInt(JSON_VALUES.size()));
        }
        Map<String, Json> fields = new TreeMap<>(object.fields());
        String name = List.copyOf(fields.keySet()).get(random.nextInt(fields.size()));
        if (random.nextInt(6) == 0) {
            fields.remove(name);
        } else {
            fields.put(name, damaged(object.get(name), random));
        }
        return new Json.Obj(fields);
    }
}
