package dev.a3stest.web.internal.dom;

import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.placeholder;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.testId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.target.Target;
import dev.a3stest.web.WebFixture;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A selector narrows a search unless the document has a shadow root. Both ways must find the same. */
class SiftTest {
    private static final String EVERY_KIND = """
            <header>a</header><footer>a</footer><aside>a</aside><nav>a</nav><search>a</search><hr>
            <main><article><header>a</header><footer>a</footer></article><section aria-label=Named>a</section></main>
            <a href=#>a</a><img src=x alt=a><svg width=9 height=9></svg><h2>a</h2><p>a</p><ul><li>a</ul>
            <details><summary>a</summary></details><button>a</button><div role="nonsense BUTTON">a</div>
            <table><thead><tr><th>a<tbody><tr><th scope=row>a<td>a<tfoot><tr><td>a</table>
            <table role=grid><tr><td>a</table><div contenteditable>a</div><textarea></textarea><output>a</output>
            <select><option>a</select><select multiple></select><input list=some><datalist id=some></datalist>
            <input type=submit><input type=checkbox><input type=radio><input type=range><input type=number>
            <input type=search placeholder=Named><label>Named <input data-testid=named></label>
            <label>Named <x-field data-test-id=named>a</x-field></label><b id=name>Named</b><i aria-labelledby=name>a</i>
            <script>customElements.define('x-field', class extends HTMLElement { static formAssociated = true })</script>
            """;

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void everyElementOfAnObservationIsFoundByItsRole() {
        Session page = web.show(web.options().withExpectTimeout(Duration.ZERO), EVERY_KIND);
        Map<String, Long> listed = page.observe().nodes().stream()
                .map(node -> node.role())
                .filter(role -> !List.of("text", "generic", "option").contains(role))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));

        assertThat(listed).hasSizeGreaterThan(20);
        listed.forEach((role, count) ->
                assertThat((long) page.count(role(role))).as(role).isGreaterThanOrEqualTo(count));
    }

    @Test
    void aShadowRootElsewhereChangesNoMatch() {
        List<Target> targets = new ArrayList<>(List.of(label("Named"), placeholder("Named"), testId("named")));
        String roles = "banner button cell checkbox columnheader combobox complementary contentinfo gridcell img link"
                + " listbox listitem radio region row rowgroup rowheader searchbox sectionfooter sectionheader slider"
                + " spinbutton status textbox";
        List.of(roles.split(" ", -1)).forEach(it -> targets.add(role(it)));
        Session page = web.show(EVERY_KIND);
        Map<Target, Integer> narrowed = targets.stream().collect(Collectors.toMap(it -> it, page::count));

        page.navigate(web.site().page(EVERY_KIND + "<div><template shadowrootmode=open></template></div>"));

        assertThat(narrowed).doesNotContainValue(0).containsEntry(label("Named"), 4);
        narrowed.forEach((target, count) ->
                assertThat(page.count(target)).as("%s", target).isEqualTo(count));
    }
}
