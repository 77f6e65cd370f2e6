package dev.a3stest.web.internal.dom;

import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Observation;
import dev.a3stest.Session;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.spi.Changes;
import dev.a3stest.target.Target;
import dev.a3stest.testing.Site;
import dev.a3stest.web.WebFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Observations of pages that no budget holds. */
class BudgetTest {
    private static final ObserveOptions SMALLEST = ObserveOptions.defaults().withMaxTokens(200);
    private static final String CURSOR_INVALID = "test.driver.web.cursor_invalid";

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void aRowAmongTenThousandIsSeenLocatedAndHeardOf() {
        Explorer explorer = new Explorer(
                web,
                "<h1>Members</h1><table onclick=\"event.target.closest('tr').cells[1].textContent = 'Renewed'\">"
                        + repeat(10_000, row -> "<tr><td>Member " + row + "<td>Due<td><button>Renew</button>")
                        + "</table><dialog><button>Stay</button></dialog>");
        Session page = explorer.page;

        Observation top = page.observe();
        assertThat(Lines.bytesOf(top.text())).isBetween(13_000, 14_000);
        assertThat(top.text()).startsWith("heading \"Members\"").contains("left out: about 49", top.nextCursor());
        assertThat(top.data().get("data").get("next_cursor").asString()).isEqualTo(top.nextCursor());
        assertThat(top.data().get("data").get("omitted_elements").asInt()).isBetween(49_000, 50_000);

        page.hover(css("tr:nth-child(9001)"));
        Observation far = page.observe();
        assertThat(far.text()).startsWith("heading \"Members\"").containsOnlyOnce("(…)\n");
        Target renew = far.nodes()
                .get(far.nodes().indexOf(far.find("cell", "Member 9000").orElseThrow()) + 3)
                .target();
        assertThat(explorer.locate(renew).orElseThrow().target())
                .isEqualTo(role("button", "Renew").within(role("row").havingText("Member 9000")));
        assertThat(explorer.changesBy(() -> page.click(renew)))
                .isEqualTo(new Changes(List.of(), List.of("text \"Renewed\""), List.of("text \"Due\""), 0));
    }

    @Test
    void everyRowInViewComesFirstAndSoDoesOneThatSticks() {
        Session page = web.show(
                "<style>tr { height: 30px } #r250 { position: sticky; top: 0; height: 60px; background: white }</style><table>"
                        + repeat(3_000, row -> "<tr id=r" + row + "><td>Member " + row + "</tr>\n")
                        + "</table><script>r2195.scrollIntoView()</script>");

        String text = page.observe(ObserveOptions.defaults().withMaxTokens(600)).text();

        assertThat(text).contains("Member 250");
        IntStream.range(2_195, 2_215).forEach(row -> assertThat(text).contains("Member " + row));
    }

    @Test
    void aCursorPagesThroughDialogViewportFramesAndRestWithoutLossOrRepetition() {
        String frame = web.site().page(repeat(60, i -> "<p>framed" + i + "</p>"));
        Session page = web.show("<main>" + repeat(150, i -> "<p>before" + i + " <b>bold" + i + "</b></p>")
                + "<iframe src='" + frame + "'></iframe><p id=here>" + repeat(1_500, i -> "word" + i + " ") + "</p>"
                + repeat(60, i -> "<button>after" + i + "</button><br>")
                + "</main><dialog><h2>urgent0</h2></dialog>"
                + "<script>here.scrollIntoView({block: 'end'}); document.querySelector('dialog').showModal()</script>");
        List<String> whole =
                wordsOf(List.of(page.observe(ObserveOptions.defaults().withMaxTokens(100_000))));

        List<Observation> pages = pagesOf(page, ObserveOptions.defaults().withMaxTokens(300));

        assertThat(whole)
                .hasSize(60 + 300 + 1_500 + 60 + 1)
                .startsWith("before0", "bold0")
                .endsWith("after59", "urgent0");
        assertThat(pages.get(0).text()).contains("urgent0").doesNotContain("before0");
        assertThat(wordsOf(pages).stream().sorted())
                .containsExactlyElementsOf(whole.stream().sorted().toList());
        assertThat(page.observe(ObserveOptions.defaults().withMaxTokens(2_500)).text())
                .contains("urgent0", "word1499");
    }

    @Test
    void theSmallestBudgetHoldsOnAnyPage() {
        String wide = "漢字😀\"".repeat(300);
        Session page = web.show("<div id=text>" + wide + "</div><button>" + wide + "</button><textarea aria-label='"
                + wide + "'>" + wide + "</textarea>" + "<blockquote>".repeat(300) + "Deep");

        List<Observation> pages = pagesOf(page, SMALLEST);

        assertThat(pages.get(pages.size() - 1).text()).contains("Deep");
        assertThat(pagesOf(page, SMALLEST.withScope(css("#text"))).stream()
                        .flatMap(seen -> seen.nodes().stream())
                        .map(node -> node.name().replace("…", ""))
                        .collect(Collectors.joining()))
                .isEqualTo(wide);
    }

    @Test
    void theEndOfAGiantTextIsSeenOnceScrolledTo() {
        Session page =
                web.show("<p>" + repeat(60_000, i -> "word" + i + " ") + "</p><script>scrollTo(0, 1e9)</script>");

        assertThat(page.observe().text()).contains("\"word0 ", "word59999\"").hasSizeLessThan(14_000);
    }

    @Test
    void aCursorIsRefusedWhenInventedOrStale() {
        CompletableFuture<String> turn = new CompletableFuture<>();
        web.site().handle("/turn", exchange -> Site.reply(exchange, 200, "text/plain", turn.join()));
        Session page = web.show("<ul id=list>" + repeat(200, i -> "<li>Item " + i) + """
                </ul><script>
                  fetch('/turn').then(() => { list.append(...[...list.children].reverse()); document.title = 'turned' })
                </script>""");
        Function<String, String> refusal = cursor ->
                failureOf(() -> page.observe(SMALLEST.withCursor(cursor))).code();

        String first = page.observe(SMALLEST).nextCursor();
        assertThat(refusal.apply("invented")).isEqualTo(CURSOR_INVALID);
        String second = page.observe(SMALLEST.withCursor(first)).nextCursor();
        assertThat(refusal.apply(first)).isEqualTo(CURSOR_INVALID);
        String third = page.observe(ObserveOptions.defaults().withMaxTokens(800).withCursor(second))
                .nextCursor();
        turn.complete("now");
        page.expectPage().toHaveTitle("turned");
        assertThat(refusal.apply(third)).isEqualTo(CURSOR_INVALID);
        String beforeInput = page.observe(SMALLEST).nextCursor();
        page.press("Tab");
        assertThat(refusal.apply(beforeInput)).isEqualTo(CURSOR_INVALID);
    }

    private static List<Observation> pagesOf(Session page, ObserveOptions options) {
        List<Observation> pages = new ArrayList<>();
        for (Observation seen = page.observe(options); ; seen = page.observe(options.withCursor(seen.nextCursor()))) {
            assertThat(Lines.bytesOf(seen.text())).isLessThanOrEqualTo(options.maxBytes());
            pages.add(seen);
            if (seen.nextCursor() == null) {
                return pages;
            }
            assertThat(seen.nodes()).isNotEmpty();
        }
    }

    private static List<String> wordsOf(List<Observation> pages) {
        return pages.stream()
                .flatMap(seen -> seen.nodes().stream())
                .flatMap(node ->
                        Pattern.compile("[a-z]+[0-9]+").matcher(node.name()).results())
                .map(word -> word.group())
                .toList();
    }

    private static String repeat(int times, IntFunction<String> markup) {
        return IntStream.range(0, times).mapToObj(markup).collect(Collectors.joining());
    }
}
