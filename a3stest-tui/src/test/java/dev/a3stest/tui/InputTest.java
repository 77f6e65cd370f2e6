package dev.a3stest.tui;

import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.text;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.action.Modifier;
import dev.a3stest.evidence.Output;
import dev.a3stest.text.Value;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a program receives. */
class InputTest extends TerminalTestBase {
    @Test
    void cursorKeysFollowTheProgramsMode() {
        Session normal = echoing(options(), "");
        Session application = echoing(options(), "\\e[?1h");

        List.of(normal, application).forEach(session -> session.press("Up"));

        expectReceived(normal, "^[[A");
        expectReceived(application, "^[OA");
    }

    @Test
    void aPasteIsBracketedOnlyOnRequest() {
        Session plain = echoing(options(), "");
        Session bracketed = echoing(options(), "\\e[?2004h");

        plain.paste("seeds");
        Output output = bracketed.perform(new Action.TerminalPaste(Value.of("seeds")));

        expectReceived(plain, "seeds");
        expectReceived(bracketed, "^[[200~seeds^[[201~");
        assertThat(output.data()).hasToString("{\"surface\":\"tui\",\"bytes\":5,\"bracketed\":true}");
    }

    @Test
    void aPasteFollowsTheModeThatTheKeyBeforeItBrings() {
        Session session = script("stty raw -echo; echo ready; head -c 1 >/dev/null; printf '\\033[?2004h'; cat -v");
        session.expectPage().toContainText("ready");

        session.press("i");
        session.paste("seeds");

        session.expectPage().toContainText("^[[200~seeds^[[201~");
    }

    @Test
    void badInputIsRefusedWithNothingSent() {
        Session session = echoing(options(), "\\e[?2004h\\e[?1000h");

        assertThat(Stream.<Runnable>of(
                        () -> session.paste("a\033[201~rm"),
                        () -> session.paste("a\u009b201~rm"),
                        () -> session.paste("a\003rm"),
                        () -> session.paste("a".repeat((1 << 20) + 1)),
                        () -> session.press("Hyper+a"),
                        () -> session.wheel(0, Integer.MIN_VALUE),
                        () -> session.clickAt(80, 0)))
                .allSatisfy(step -> assertThat(failureOf(step).code()).isEqualTo("test.driver.tui.input_invalid"));
        session.insertText("only this\n");
        expectReceived(session, "only this^M");
    }

    @Test
    void theLargestPasteArrivesWhole() {
        Session session = script("stty raw -echo; echo ready; head -c 1048576 | tr -cd x | wc -c");
        session.expectPage().toContainText("ready");

        session.paste("x".repeat(1 << 20));

        session.expectPage().toContainText("1048576");
    }

    @Test
    void backspaceErasesAWholeCharacterInLineMode() {
        Session session = script("echo ready; read line; printf %s \"$line\" | wc -c; exit 0");
        session.expectPage().toContainText("ready");

        session.insertText("aé");
        session.press("Backspace");
        session.press("Enter");

        session.expectPage().toMatch("(?m)^ *1$");
    }

    @Test
    void queriesAreAnswered() {
        Session session = echoing(options(), "\\e[5;7H\\e[6n\\e[c\\e[?2026$p\\e[H");

        session.expectPage().toContainText("^[[5;7R^[[?62;22c^[[?2026;2$y");
    }

    @Test
    void mouseEventsComeInTheEncodingThatTheProgramChose() {
        Session sgr = echoing(options().with(TuiSettings.COLUMNS, 200), "\\e[?1003;1006h紫蘇 ");
        Session classic = echoing(options(), "\\e[?1000h");

        sgr.click(text("ready"));
        sgr.contextClick(text("蘇"));
        sgr.hover(text("紫"));
        sgr.drag(text("紫"), text("ready"));
        sgr.wheel(text("紫"), 0, 200, Modifier.CONTROL);
        classic.doubleClick(text("ready"));
        classic.clickAt(9, 4);

        expectReceived(
                sgr,
                "^[[<0;8;1M^[[<0;8;1m" + "^[[<2;3;1M^[[<2;3;1m" + "^[[<35;1;1M" + "^[[<0;1;1M^[[<32;8;1M^[[<0;8;1m"
                        + "^[[<81;1;1M".repeat(2));
        expectReceived(classic, "^[[M #!^[[M##!".repeat(2) + "^[[M *%^[[M#*%");
    }

    @Test
    void aClickIsRefusedUnlessOneTextShowsAndTheProgramListens() {
        Session session = echoing(impatient(), "twin twin ");

        assertThat(failureOf(() -> session.click(text("ready"))).toString())
                .startsWith("[test.driver.tui.target_not_actionable] The program has not turned on mouse reporting");
        assertThat(failureOf(() -> session.click(text("absent"))).code()).endsWith(".target_not_found");
        assertThat(failureOf(() -> session.click(text("twin"))).message())
                .contains("\"twin\" at row 0, column 0", "\"twin\" at row 0, column 5");
        session.press("x");
        expectReceived(session, "x");
    }

    @Test
    void aResizeReachesTheProgram() {
        Session session = script("trap 'stty size' WINCH; echo ready; while :; do sleep 0.05; done");
        session.expectPage().toContainText("ready");

        session.viewport(100, 30);

        session.expectPage().toContainText("30 100");
        assertThat(viewport(session).get("columns").asInt()).isEqualTo(100);
    }

    private static void expectReceived(Session session, String shown) {
        session.expect(role("row").nth(1)).toHaveText(shown);
    }
}
