package dev.a3stest.gui;

import static dev.a3stest.target.Targets.automationId;
import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.text;
import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Observation;
import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.json.Json;
import dev.a3stest.session.Sessions;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Changes;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** What an agent needs of a desktop, in one launch of {@code seeds.py}. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ExplorationTest {
    private static final ObserveOptions SMALL = ObserveOptions.defaults().withMaxTokens(200);
    private static final String STALE = "test.driver.gui.cursor_invalid";

    private static Session seeds;
    private static Driver driver;
    private static DriverContext context;

    @BeforeAll
    static void launch() {
        DriverProvider real = new GuiDriverProvider();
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
        String program = Path.of("src/test/resources/seeds.py").toAbsolutePath().toString();
        seeds = Sessions.open(tapped, Programs.gtk().withDesktop(Programs.PYTHON, program));
    }

    @AfterAll
    static void close() {
        if (seeds != null) {
            seeds.close();
        }
    }

    @Test
    void pagesHoldEveryLineOnceAndKeepToTheBudget() {
        seeds.fill(label("Notes"), "日本語".repeat(300));
        List<Observation.Node> whole = seeds.observe().nodes();
        List<Observation.Node> paged = new ArrayList<>();
        Observation page = seeds.observe(SMALL);
        assertThat(page.data().get("omitted_elements").asInt())
                .isEqualTo(whole.size() - page.nodes().size());
        while (true) {
            assertThat(page.text().getBytes(UTF_8).length).isLessThanOrEqualTo(700);
            assertThat(page.data().fields()).doesNotContainKey("refs");
            paged.addAll(page.nodes());
            if (page.nextCursor() == null) {
                break;
            }
            assertThat(page.data().get("next_cursor").asString()).isEqualTo(page.nextCursor());
            assertThat(page.text()).endsWith("cursor \"" + page.nextCursor() + "\" to go on, or with a scope)");
            page = seeds.observe(SMALL.withCursor(page.nextCursor()));
        }

        assertThat(paged.stream().map(it -> it.ref() + it.name()))
                .containsExactlyElementsOf(
                        whole.stream().map(it -> it.ref() + it.name()).toList());
        assertThat(seeds.text(paged.get(paged.size() - 1).target())).isEqualTo("Order");
        seeds.fill(label("Notes"), "");
    }

    @Test
    void aCursorEndsWithItsObservationOrWithInput() {
        ObserveOptions used = SMALL.withCursor(seeds.observe(SMALL).nextCursor());
        seeds.observe(used);
        assertThat(failureOf(() -> seeds.observe(used)).code()).isEqualTo(STALE);

        ObserveOptions overtaken = SMALL.withCursor(seeds.observe(SMALL).nextCursor());
        assertThat(failureOf(() -> seeds.observe(SMALL.withCursor("s1-1"))).code())
                .isEqualTo(STALE);
        seeds.fill(label("Notes"), "");
        assertThat(failureOf(() -> seeds.observe(overtaken)).code()).isEqualTo(STALE);
    }

    @Test
    void aScopeShowsOneMatch() {
        Target billing = seeds.observe().nodes().stream()
                .filter(it -> it.ref() != null && it.name().equals("Billing"))
                .findFirst()
                .orElseThrow()
                .target();

        assertThat(seeds.observe(SMALL.withScope(billing)).text())
                .contains("Billing", "Edit")
                .doesNotContain("Shipping");
        assertThat(failureOf(() -> seeds.observe(SMALL.withScope(role("button", "Edit"))))
                        .code())
                .isEqualTo("test.driver.gui.target_ambiguous");
    }

    @Test
    void aDialogCoversItsWindowAndComesFirstWhenRoomIsShort() {
        Changes opening = changesBy(() -> {
            seeds.click(automationId("sow"));
            seeds.expect(role("button", "OK")).toBeVisible();
        });
        String text = seeds.observe(SMALL).text();
        Changes closing = changesBy(() -> {
            seeds.click(role("button", "OK"));
            seeds.expect(role("dialog")).toBeHidden();
        });

        assertThat(text).startsWith("dialog ").containsPattern("button \"Paint\".* \\[covered]");
        assertThat(text).doesNotContainPattern("\"OK\".*covered");
        assertThat(opening.events()).contains("t2 dialog \"Confirm\" opened");
        assertThat(opening.appeared()).contains("text \"Sow?\"", "button \"OK\"");
        assertThat(opening.gone()).isEmpty();
        assertThat(closing.events()).contains("t2 dialog \"Confirm\" closed");
    }

    @Test
    void aMenuCoversWhatLiesUnderIt() {
        seeds.click(role("menuitem", "File"));
        seeds.expect(text("Export")).toBeVisible();
        String text = seeds.observeControls().text();
        seeds.press("Escape");
        seeds.expect(text("Export")).toBeHidden();

        assertThat(text).containsPattern("\"Sow\".*\\[covered]").doesNotContainPattern("\"(Order|Export).*covered");
    }

    @Test
    void aRefBecomesTheSturdiestLocatorThatIsUnique() {
        List<String> locators = seeds.observeControls().nodes().stream()
                .map(node -> driver.locate((Target.Ref) node.target(), deadline())
                        .orElseThrow()
                        .target()
                        .toString())
                .toList();

        assertThat(locators)
                .doesNotHaveDuplicates()
                .contains(
                        "automation_id(\"sow\")",
                        "role(\"button\", \"Paint\")",
                        "placeholder(\"Search\")",
                        "within(role(\"group\", \"Shipping\"), role(\"button\", \"Edit\"))",
                        "nth(role(\"button\", \"More\"), 1)",
                        "within(nth(having_text(role(\"generic\"), \"Dill\"), 1), role(\"button\", \"Order\"))");
    }

    @Test
    void changesTellOfLinesFocusAndPixels() {
        Changes ordered = changesBy(() -> seeds.click(role("button", "Order").nth(0)));
        assertThat(ordered.appeared()).containsExactly("text \"Ordered\"");
        assertThat(ordered.gone()).containsExactly("text \"Ready\"");

        assertThat(changesBy(() -> seeds.focus(label("Notes"))))
                .isEqualTo(new Changes(List.of("the focus moved to textbox \"Notes\""), List.of(), List.of(), 0));
        assertThat(changesBy(() -> seeds.press("F5")).isEmpty()).isTrue();
        assertThat(changesBy(() -> seeds.click(role("button", "Paint"))).events())
                .containsExactly("the window looks different, though no element changed");

        seeds.fill(label("Notes"), "a".repeat(300));
        assertThat(changesBy(() -> seeds.fill(label("Notes"), "a".repeat(300) + "b"))
                        .appeared())
                .hasSize(1);
        seeds.fill(label("Notes"), "");
    }

    @Test
    void queriesReadTextTitleAndRecords() {
        seeds.fill(label("User"), "ada");
        seeds.fill(label("Key"), "k-3141");

        assertThat(seeds.perform(new Action.GetText(null)).data().get("value").asString())
                .contains("\nada\n", "\nBasil\nOrder\nChili\n")
                .doesNotContain("k-3141", "●");
        Json page = seeds.perform(new Action.GetPage()).data();
        assertThat(page.get("title").asString()).isEqualTo("Seeds");
        assertThat(page.get("viewport").get("width"))
                .isEqualTo(seeds.observe().data().get("width"));
        Json.Obj empty = Json.object().with("value", null).with("attribute:placeholder", null);
        assertThat(extract("value", "attribute:placeholder"))
                .isEqualTo(Json.object()
                        .with("records", List.of(empty.with("value", "ada"), empty))
                        .with("count", 5));
        for (String field : List.of("html", "attribute:href")) {
            assertThat(failureOf(() -> extract(field)).toString())
                    .contains("test.driver.gui.action_unsupported", field, "attribute:label");
        }
    }

    @Test
    void whateverIsMeantForAPasswordFieldIsHidden() {
        assertThat(changesBy(() -> seeds.fill(label("Key"), "filled-1")).events())
                .contains("a password field got input");
        seeds.type(label("User"), "bob\ttabbed-2");
        seeds.expect(label("Key")).toBeFocused();
        for (String key : List.of("z", "q", "7")) {
            Output pressed = seeds.perform(new Action.Press(Value.of(key), null));
            assertThat(pressed.summary()).startsWith("pressed a key of a password in");
        }
        Action refused = new Action.Fill(label("Old key"), Value.of("refused-3"));
        assertThat(failureOf(() -> driver.perform(refused, Deadline.after(Duration.ZERO)))
                        .message())
                .contains("disabled");

        assertThat(context.mask("bob filled-1 tabbed-2 zq7 refused-3")).isEqualTo("bob *** *** *** ***");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void theProgramsExitIsAChange() {
        Changes changes = changesBy(() -> {
            seeds.click(role("button", "Quit"));
            seeds.expectPage().toHaveExitCode(3);
        });

        assertThat(changes.events()).containsExactly("python3 exited with code 3");
        assertThat(changesBy(() -> {}).isEmpty()).isTrue();
    }

    private static Json extract(String... fields) {
        return seeds.perform(new Action.Extract(role("textbox"), List.of(fields), 2))
                .data();
    }

    private static Changes changesBy(Runnable action) {
        driver.settle(Duration.ZERO, deadline());
        driver.markChanges(deadline());
        action.run();
        driver.settle(Duration.ZERO, deadline());
        return driver.changes(deadline()).orElseThrow();
    }

    private static Deadline deadline() {
        return Deadline.after(Duration.ofSeconds(20));
    }
}
