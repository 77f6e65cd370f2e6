package dev.a3stest.web.internal.dom;

import static dev.a3stest.expect.Expectations.always;
import static dev.a3stest.expect.Expectations.visible;
import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.target.Targets.text;
import static dev.a3stest.testing.Failures.failureOf;
import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.a3stest.Session;
import dev.a3stest.context.PageContext;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import dev.a3stest.web.WebFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A form's fields shadow its properties, and named images those of the document. */
class ShadowedPropertiesTest {
    private static final String NAMES = """
            <script>
              const namesOf = (it) => it ? [...Object.getOwnPropertyNames(it), ...namesOf(Object.getPrototypeOf(it))] : [];
            </script>""";

    private static final String ORDER = NAMES + """
            <main><h1>Order</h1>
              <form id=order class=card title=Order data-testid=order data-a3s-component=till data-a3s-source=a.html:3
                  style="position: relative; height: 60px; overflow: auto" onsubmit="return false">
                Ship to <label>Town <input></label><p style="height: 200px">Terms</p>
                <button onclick="paid.value = 'Paid'">Pay</button><div id=extras hidden></div>
              </form><output id=paid></output><button>Pay</button>
            </main>
            <script>
              const prefix = '%s';
              const named = (tag, names) => [...new Set(names)].map((it) => `<${tag} name=${prefix}${it}>`).join('');
              const ofControls = ['checked', 'disabled', 'form', 'labels', 'open', 'src', 'type', 'value'];
              extras.innerHTML = named('input', [...namesOf(HTMLFormElement.prototype), ...ofControls])
                  + named('img alt=""', namesOf(Document.prototype));
            </script>""";

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void aPageThatShadowsEveryPropertyReadsLikeOneThatShadowsNone() {
        assertThat(tourOf(ORDER.formatted(""))).containsExactlyElementsOf(tourOf(ORDER.formatted("my-")));
    }

    @Test
    void everyPropertyOfAFormThatTheScriptsUseHasItsSecondName() {
        List<?> ofElements =
                (List<?>) web.show(NAMES).borrow(Page.class, it -> it.evaluate("namesOf(HTMLElement.prototype)"));
        String scripts =
                ProbeScript.BUNDLE + ProbeScript.readers() + KitScript.LOADER + ProbeScript.follower(Json.object());

        Set<String> unprotected = Pattern.compile("(?<!\\.)\\.(\\w+)")
                .matcher(scripts.replaceAll("(?m)^ *//.*", ""))
                .results()
                .map(it -> it.group(1))
                .filter(ofElements::contains)
                .collect(Collectors.toSet());

        assertThat(unprotected).as("missing in built-ins.js").containsExactly("toString");
    }

    private List<String> tourOf(String html) {
        Explorer explorer = new Explorer(web, html);
        Session page = explorer.page;
        Target form = role("form", "Order");
        List<String> seen = new ArrayList<>();

        seen.add(page.observe().nodes().toString());
        UiRecord inspected =
                UiRecord.of(page, UiRecord.EVERYTHING.withScope(form).withLimit(6));
        inspected.context().nodes().forEach(node -> seen.add(node.toJson().toString()));
        for (String part : List.of("layout", "style", "components", "motion")) {
            seen.add(inspected.at(part).toString());
        }
        PageContext whole = page.inspect();
        seen.add(whole.page().get("title") + " " + whole.components());
        assertThat(whole.find("form", "Order").orElseThrow().testId()).contains("order");

        page.fill(label("Town"), "Paris");
        page.watch(always(visible(form)), () -> page.click(role("button", "Pay").within(testId("order"))));
        page.expect(role("status")).toHaveText("Paid");
        page.expect(text("Terms").within(css("#order"))).toBeVisible();
        page.expect(form).toHaveText("Ship to Town Terms Pay");
        seen.add(explorer.changesBy(() -> page.hover(form)).toString());
        seen.add(page.attribute(form, "id").orElseThrow());
        seen.add(explanationOf(() -> page.expect(form).within(ZERO).toBeHidden()));
        seen.add(explanationOf(
                () -> page.expect(role("button", "Pay")).within(ZERO).toBeEnabled()));
        assertThat(page.screenshot(form, "form.png")).isNotEmptyFile();
        return seen;
    }

    /** Without the lines that name this session's page and files. */
    private static String explanationOf(Runnable step) {
        return failureOf(step).message().replaceAll("(?m)^.*(http:|session-\\d).*$", "");
    }
}
