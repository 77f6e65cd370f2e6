package dev.a3stest.web.internal.dom;

import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.spi.Changes;
import dev.a3stest.text.Value;
import dev.a3stest.web.WebFixture;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ChangesTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void tellsWhichNodesChangedOrThatNoneDid() {
        Explorer explorer = new Explorer(web, """
                <style>#menu a { display: none } #menu:hover a { display: block } #tip:hover::after { content: " Hint" }</style>
                <button>Dead</button>
                <button onclick="list.innerHTML = list.innerHTML">Redraw</button>
                <button onclick="list.append(list.firstChild)">Rotate</button>
                <button onclick="list.className = 'done'">Strike</button>
                <button onclick="this.textContent = 'Pause'; host.shadowRoot.firstChild.append('!')">Play</button>
                <button onclick="pad.getContext('2d').fillRect(0, 0, 5, 5)">Draw</button>
                <ul id=list><li>One</li><li>Two</li></ul>
                <div id=host><template shadowrootmode=open><p>In the <b>shadow</b></p></template></div>
                <input aria-label=Name><input aria-label=Password type=password>
                <label><input type=checkbox hidden> Gift</label>
                <canvas id=pad width=9 height=9></canvas>
                <p id=tip>Help</p><div id=menu>More <a href=/x>Settings</a></div>
                """);
        Session page = explorer.page;
        Function<String, Changes> click = name -> explorer.changesBy(() -> page.click(role("button", name)));

        assertThat(click.apply("Dead")).isEqualTo(events());
        assertThat(click.apply("Redraw")).isEqualTo(events());
        assertThat(click.apply("Rotate")).isEqualTo(events("the order changed"));
        assertThat(click.apply("Strike")).isEqualTo(events("the class attribute of ul#list changed"));
        assertThat(click.apply("Draw")).isEqualTo(events("the content of canvas#pad changed"));
        assertThat(click.apply("Play"))
                .isEqualTo(new Changes(
                        List.of(),
                        List.of("button \"Pause\"", "text \"In the shadow!\""),
                        List.of("button \"Play\"", "text \"In the shadow\""),
                        0));
        assertThat(explorer.changesBy(() -> page.fill(label("Name"), "Ada")))
                .isEqualTo(new Changes(
                        List.of("the focus moved to textbox \"Name\""),
                        List.of("textbox \"Name\" [value=\"Ada\"]"),
                        List.of("textbox \"Name\""),
                        0));
        assertThat(explorer.changesBy(() -> page.fill(label("Password"), "hunter2")))
                .isEqualTo(events(
                        "the focus moved to textbox \"Password\"", "the content of textbox \"Password\" changed"));
        assertThat(explorer.changesBy(() -> page.check(label("Gift"))).appeared())
                .containsExactly("checkbox \"Gift\" [checked]");
        assertThat(explorer.changesBy(() -> page.hover(css("#tip"))).appeared()).containsExactly("text \"Help Hint\"");
        assertThat(explorer.changesBy(() -> page.hover(css("#menu"))).appeared())
                .contains("link \"Settings\"");
    }

    @Test
    void tellsWhatHappenedAroundTheDocument() {
        String next = web.site().page("/next", "<title>Next</title><h1>Arrived</h1>");
        String inner = web.newSite()
                .page("<script>onmessage = () => document.body.append('Heard')</script><body>")
                .replace("127.0.0.1", "localhost");
        Explorer explorer = new Explorer(web, """
                <button onclick="if (confirm('Sure?')) this.after('Deleted')">Ask</button>
                <button onclick="throw new Error('boom')">Throw</button>
                <button onclick="frames[0].postMessage(0, '*')">Call</button>
                <a href=/next>Go</a><iframe src="%s"></iframe><div style="height: 3000px"></div>
                """.formatted(inner));
        Session page = explorer.page;

        assertThat(explorer.changesBy(() -> page.click(role("button", "Ask"))))
                .isEqualTo(events("the confirm dialog \"Sure?\" opened; accept or dismiss it"));
        Changes accepted = explorer.changesBy(page::acceptDialog);
        assertThat(accepted.events()).containsExactly("the confirm dialog \"Sure?\" closed");
        assertThat(accepted.appeared()).containsExactly("text \"Deleted\"");
        assertThat(explorer.changesBy(() -> page.click(role("button", "Throw"))))
                .isEqualTo(events("uncaught error: \"Error: boom\""));
        assertThat(explorer.changesBy(() -> {
                            page.click(role("button", "Call"));
                            page.enterFrame(css("iframe"));
                            page.expectPage().toContainText("Heard");
                            page.enterMainFrame();
                        })
                        .appeared())
                .containsExactly("text \"Heard\"");
        assertThat(explorer.changesBy(() -> page.press("End")).events()).anyMatch(it -> it.startsWith("scrolled to"));
        assertThat(explorer.changesBy(() -> page.click(text("Go"))))
                .isEqualTo(new Changes(
                        List.of("navigated to " + next, "the title is now \"Next\""),
                        List.of("heading \"Arrived\" [level=1]"),
                        List.of(),
                        0));
        assertThat(explorer.changesBy(page::reload).events()).containsExactly("loaded " + next + " anew");
        assertThat(explorer.changesBy(() -> page.perform(new Action.Tab.New(Value.of(next), null)))
                        .events())
                .contains("tab t2 opened at " + next);
        assertThat(explorer.changesBy(() -> page.perform(new Action.Tab.Close(null))))
                .extracting(it -> it.events().subList(0, 2))
                .isEqualTo(List.of("tab t2 closed", "tab t1 shows " + next));
    }

    private static Changes events(String... events) {
        return new Changes(List.of(events), List.of(), List.of(), 0);
    }
}
