package dev.a3stest.cli.internal.agent;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.a3stest.action.Action;
import dev.a3stest.cli.internal.command.FreeText;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.suite.ActionJson;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Each command line against the step of a suite that it stands for. */
class ShorthandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            click @e7                      | click          | target = ref("@e7")
            click @c2                      | click          | target = ref("@c2")
            click ref=e7                   | click          | target = ref("@e7")
            click e7                       | click          | target = css("e7")
            click (//li)[2]                | click          | target = xpath("(//li)[2]")
            click li:not(.done)            | click          | target = css("li:not(.done)")
            click nth(role("row"),2)       | click          | target = nth(role("row"), 2)
            dblclick a                     | double_click   | target = css("a")
            right-click a                  | context_click  | target = css("a")
            click-at 3 4 --button middle   | click_at       | x = 3 y = 4 button = middle
            hover a                        | hover          | target = css("a")
            drag a b                       | drag           | source = css("a") target = css("b")
            wheel -120 --delta-x -5 --target a --modifier alt --modifier shift | wheel | delta_y = -120 delta_x = -5 target = css("a") modifiers = [alt, shift]
            fill a -hello                  | fill           | target = css("a") value = "-hello"
            fill a --hello                 | fill           | target = css("a") value = "--hello"
            fill a -- --secret             | fill           | target = css("a") value = "--secret"
            fill a @e7                     | fill           | target = css("a") value = "@e7"
            type a --secret PW             | type           | target = css("a") value = secret("PW")
            insert-text env("X")           | insert_text    | value = 'env("X")'
            paste ls                       | terminal_paste | text = "ls"
            press - --target a             | press          | key = "-" target = css("a")
            focus a                        | focus          | target = css("a")
            blur                           | blur           | ``
            check a                        | check          | target = css("a")
            uncheck a                      | uncheck        | target = css("a")
            select a x,y -z                | select         | target = css("a") values = ["x,y", "-z"]
            upload a x.png y.png           | upload         | target = css("a") paths = ["x.png", "y.png"]
            navigate /cart                 | navigate       | url = "/cart"
            reload                         | reload         | ``
            back                           | back           | ``
            forward                        | forward        | ``
            tab new /help                  | tab            | operation = new url = "/help"
            tab switch t2                  | tab            | operation = switch tab = t2
            frame #card                    | frame          | target = css("#card")
            frame @e6                      | frame          | target = ref("@e6")
            frame main                     | frame          | target = main()
            frame main()                   | frame          | target = main()
            dialog accept Ada              | dialog         | operation = accept text = Ada
            dialog accept --secret PIN     | dialog         | operation = accept text = secret("PIN")
            viewport 390 844 --scale 2     | viewport       | width = 390 height = 844 scale = 2
            resize 100 30                  | terminal_resize | columns = 100 rows = 30
            get-text                       | get_text       | ``
            get-attribute a href           | get_attribute  | target = css("a") attribute = href
            get-page                       | get_page       | ``
            extract a                      | extract        | target = css("a")
            extract a --field html --limit 3 | extract      | target = css("a") fields = [html] limit = 3
            logs                           | get_logs       | ``
            logs --all --limit 5           | get_logs       | all = true limit = 5
            screenshot a.png --full-page --max-dimension 900 | screenshot | path = "a.png" full_page = true max_dimension = 900
            expect title="Cart"            | expect         | title = "Cart" within_ms = 5000
            expect --text Saved --target p | expect         | target = css("p") text_contains = Saved within_ms = 5000
            expect --url /cart --within-ms 9 | expect       | url = "/cart" within_ms = 9
            expect --hidden p --stable-for-ms 300 | expect  | hidden = css("p") within_ms = 5000 stable_for_ms = 300
            wait --url **/cart             | wait           | url = "**/cart"
            wait --visible p               | wait           | visible = css("p")
            wait load=networkidle          | wait           | load = networkidle
            """)
    void aCommandLineIsAStep(String line, String type, String attributes) {
        String suite = "suite \"s\" { scenario \"s\" { surface = web %s \"s\" { %s } } }".formatted(type, attributes);
        Action expected = SuiteLoader.defaults()
                .parse("s", suite)
                .scenarios()
                .get(0)
                .steps()
                .get(0)
                .action();

        assertThat(ActionJson.write(actionOf(line))).isEqualTo(ActionJson.write(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            fill a                          | usage
            fill a x --secret PW            | usage
            dialog accept x --secret PW     | usage
            dialog dismiss --secret PW      | usage
            wheel up                        | usage
            wheel 1 --modifier super        | usage
            click rol("button")             | target_invalid
            click role("button"             | syntax
            click css("a")}click"b"{target=css("b") | syntax
            expect                          | usage
            expect --text=                  | usage
            expect --text a --url b         | usage
            expect --url a --target b       | usage
            expect txt="a"                  | attribute_unknown
            tab open                        | operation_unknown
            """)
    void aMistakeHasACode(String line, String suffix) {
        assertThatThrownBy(() -> actionOf(line))
                .isInstanceOfSatisfying(
                        A3sException.class, e -> assertThat(e.failure().code()).isEqualTo("test.spec." + suffix));
    }

    @Test
    void anEmptyViewportIsToldTheRealLimits() {
        assertThatThrownBy(() -> actionOf("viewport 0 0"))
                .hasMessageContaining(
                        "width cannot be 0: it is at least 1, and in a browser a side has at most 16384 device pixels");
    }

    @Test
    void aBareRefIsOneOnlyWhereARefIsExpected() {
        assertThat(AclText.target("e7", true)).isEqualTo(new Target.Ref("@e7"));
        assertThat(failureOf(() -> AclText.target("@u3", true)).code()).isEqualTo("test.spec.target_observation_only");
        assertThat(AclText.target("h1", true)).isEqualTo(new Target.Css(Value.of("h1")));
    }

    @Test
    void eachCommandInTheManualIsTheJsonBesideIt() throws IOException {
        List<MatchResult> rows = Pattern.compile("\\| `(\\{\"type.*)` \\| `([^`]+)` \\| `")
                .matcher(Files.readString(Path.of("../docs/agents.md")))
                .results()
                .toList();

        assertThat(rows).hasSizeGreaterThan(40).allSatisfy(row -> {
            String json = row.group(1).replaceAll("\\bT\\b", "{\"type\":\"css\",\"selector\":\"a\"}");
            String[] words = Pattern.compile("'([^']*)'|(\\S+)")
                    .matcher(row.group(2).replaceAll("\\bT\\b", "css(\"a\")"))
                    .results()
                    .map(word -> word.group(word.group(1) == null ? 2 : 1))
                    .toArray(String[]::new);
            assertThat(untimed(actionOf(words))).isEqualTo(untimed(ActionJson.read(JsonParser.parse(json))));
        });
    }

    private static Json untimed(Action action) {
        return ActionJson.write(action).with("within_ms", null);
    }

    private static Action actionOf(String line) {
        return actionOf(line.split(" "));
    }

    private static Action actionOf(String[] words) {
        CommandSpec parent = CommandSpec.create();
        Shorthands.all().forEach(it -> parent.addSubcommand(it.name(), it.describe(CommandSpec.create())));
        CommandSpec chosen = FreeText.allowIn(new CommandLine(parent))
                .setExpandAtFiles(false)
                .parseArgs(words)
                .subcommand()
                .commandSpec();
        List<Action> actions = Shorthands.all().stream()
                .filter(it -> it.name().equals(chosen.name()))
                .findFirst()
                .orElseThrow()
                .actions(new Given(chosen, InputStream.nullInputStream(), false));
        return actions.get(0);
    }
}
