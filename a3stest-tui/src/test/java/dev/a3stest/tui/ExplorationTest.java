package dev.a3stest.tui;

import static dev.a3stest.target.Targets.role;
import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Observation;
import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.json.Json;
import dev.a3stest.session.Sessions;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Changes;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.text.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What an agent needs of a terminal. */
class ExplorationTest extends TerminalTestBase {
    private static final ObserveOptions SMALL = ObserveOptions.defaults().withMaxTokens(200);

    private Session session;
    private Driver driver;
    private DriverContext context;

    @AfterEach
    void close() {
        if (session != null) {
            session.close();
        }
    }

    @Test
    void aCursorPagesBackThroughTheScrollback() {
        open("seq -f $'l\\xc3\\xadnea %g' 500", "línea 500");

        Observation first = session.observe(SMALL);
        assertThat(first.text())
                .startsWith("línea 478\n")
                .endsWith(
                        "(left out: 477 earlier lines. Observe with cursor \"" + first.nextCursor() + "\" to go back)");
        assertThat(first.data().toString()).doesNotContain("línea").contains(first.nextCursor());
        assertThat(pagesBackFrom(first))
                .isEqualTo(IntStream.rangeClosed(1, 500)
                        .mapToObj(it -> "línea " + it)
                        .toList());
        for (String cursor : List.of(first.nextCursor(), "invented")) {
            assertThat(failureOf(() -> session.observe(SMALL.withCursor(cursor)))
                            .code())
                    .isEqualTo("test.driver.tui.cursor_invalid");
        }
        assertThat(session.observe().text()).endsWith("línea 500");
        assertThat(viewport(session).get("text").asString()).startsWith("línea 1\n");
    }

    @Test
    void aLineLongerThanTheBudgetIsCutBetweenCharacters() {
        String line = "😀é".repeat(400);
        open("echo $(printf '\\xf0\\x9f\\x98\\x80\\xc3\\xa9%.0s' {1..400}); echo end", "end");

        assertThat(String.join("", pagesBackFrom(session.observe(SMALL))).replace("…", ""))
                .isEqualTo(line + "end");
    }

    @Test
    void aScopeAndTheQueriesReadTheScreen() {
        open("printf '\\e]0;Garden\\aBasil 3\\nChili 9\\n'", "Chili 9");

        assertThat(session.observe(SMALL.withScope(role("row").havingText("Chili")))
                        .text())
                .isEqualTo("Chili 9");
        assertThat(session.perform(new Action.GetText(null)).data().get("value").asString())
                .isEqualTo("Basil 3\nChili 9");
        Json page = session.perform(new Action.GetPage()).data();
        assertThat(page.get("title").asString()).isEqualTo("Garden");
        assertThat(page.get("viewport"))
                .isEqualTo(Json.object().with("width", 80).with("height", 24));
    }

    @Test
    void changesTellOfLinesStylesTheCursorAndTheExit() {
        open("""
                stty raw -echo; printf 'Basil\\r\\nChili'
                while read -r -N 1 key; do case $key in
                  r) printf '\\rDill \\b' ;;
                  s) printf '\\r\\e[7mDill\\e[0m' ;;
                  h) printf '\\e[H' ;;
                  q) exit 3 ;;
                esac; done""", "Chili");

        assertThat(changesBy("r")).isEqualTo(new Changes(List.of(), List.of("Dill"), List.of("Chili"), 0));
        assertThat(changesBy("s").events()).containsExactly("row 1 is drawn differently: \"Dill\"");
        assertThat(changesBy("h").events()).containsExactly("the cursor moved to row 0, column 0");
        assertThat(changesBy("x").isEmpty()).isTrue();
        driver.markChanges(deadline());
        session.press("q");
        session.expectPage().toHaveExitCode(3);
        assertThat(driver.changes(deadline()).orElseThrow().events()).containsExactly("the program exited with code 3");
    }

    @Test
    void onlyWhatIsEnteredAtAPasswordPromptIsHidden() {
        open("""
                read -p 'User: ' user
                for prompt in One Two Three; do stty -echo; printf "$prompt: "; read -s key; stty echo; done
                stty raw -echo; echo Editor""", "User:");
        session.insertText("ada\n");
        session.expectPage().toContainText("One:");
        session.insertText("typed-1\n");
        session.expectPage().toContainText("Two:");
        session.paste("pasted-2");
        session.press("Enter");
        session.expectPage().toContainText("Three:");
        for (String key : List.of("z", "q", "7")) {
            assertThat(session.perform(new Action.Press(Value.of(key), null))
                            .data()
                            .get("key")
                            .asString())
                    .isEqualTo("***");
        }
        session.press("Enter");
        session.expectPage().toContainText("Editor");
        session.insertText("prose");

        assertThat(context.mask("ada typed-1 pasted-2 zq7 prose")).isEqualTo("ada *** *** *** prose");
    }

    /** Every line, the oldest first. */
    private List<String> pagesBackFrom(Observation first) {
        List<String> lines = new ArrayList<>();
        for (Observation page = first; ; page = session.observe(SMALL.withCursor(page.nextCursor()))) {
            assertThat(page.text().getBytes(UTF_8).length).isLessThanOrEqualTo(700);
            lines.addAll(0, page.nodes().stream().map(Observation.Node::name).toList());
            if (page.nextCursor() == null) {
                return lines;
            }
        }
    }

    private Changes changesBy(String key) {
        driver.markChanges(deadline());
        session.press(key);
        driver.settle(Duration.ZERO, deadline());
        return driver.changes(deadline()).orElseThrow();
    }

    private void open(String script, String firstText) {
        needs("bash");
        DriverProvider real = new TuiDriverProvider();
        DriverProvider tapped = new DriverProvider() {
            @Override
            public String surface() {
                return real.surface();
            }

            @Override
            public Capabilities capabilities() {
                return real.capabilities();
            }

            @Override
            public Driver open(DriverContext given, Deadline deadline) {
                context = given;
                driver = real.open(given, deadline);
                return driver;
            }
        };
        session = Sessions.open(tapped, options().withTerminal("bash", "-c", script + STAY));
        session.expectPage().toContainText(firstText);
    }

    private static Deadline deadline() {
        return Deadline.after(Duration.ofSeconds(30));
    }
}
