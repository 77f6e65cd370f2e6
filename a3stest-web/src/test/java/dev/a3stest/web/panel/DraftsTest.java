package dev.a3stest.web.panel;

import static com.microsoft.playwright.options.AriaRole.ARTICLE;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.CHECKBOX;
import static com.microsoft.playwright.options.AriaRole.RADIO;
import static com.microsoft.playwright.options.AriaRole.SWITCH;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import dev.a3stest.testing.Samples;
import dev.a3stest.web.WebFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DraftsTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void draftsAndHalfWrittenFeedbackSurviveAReloadAndLeaveOnlyOnceListed() {
        Panel.use(web, panel -> {
            panel.draft("h1", "Call it <b>Graines</b> é");
            panel.mark("#pay", "Spell it");
            panel.find(RADIO, "Blocking").check();
            assertThat(panel.text()).contains("button \"Pya\"", "templates/cart.html:7:3");

            panel.page().reload();
            assertThat(panel.find(TEXTBOX, "What should change").inputValue()).isEqualTo("Spell it");
            panel.find(TEXTBOX, "Done when (optional)").fill("Pay");
            panel.click("Save draft");
            panel.view("Findings");
            panel.click("Send 2 drafts");

            assertThat(panel.run("mail.map(m => m.repairs.map(r => [r.instruction, r.severity, r.successCriteria,"
                            + " r.context.nodes[0].name].join('|')).join(' + '))"))
                    .isEqualTo("Call it <b>Graines</b> é|important||Seeds + Spell it|blocking|Pay|Pya");
            assertThat(panel.text()).contains("Sending", "Call it <b>Graines</b> é");
            assertThat(panel.run("told")).isEqualTo("onDraftAdded,onSubmitted");

            panel.run("""
                    (([kept, refused]) => show({
                      findings: [listed(kept.id, "queued")],
                      refusals: [{ id: refused.id, code: "test.session.repair_invalid", message: "No such page" }],
                    }))(mail[0].repairs)""");
            assertThat(panel.find(ARTICLE, "Spell it").innerText())
                    .contains("Refused: No such page", "test.session.repair_invalid");
            panel.page().reload();
            assertThat(panel.text()).contains("Spell it").doesNotContain("Graines");
        });
    }

    @Test
    void theSampleOfAPagesStorageStillHoldsItsDraft() {
        Panel.use(web, panel -> {
            // A draft expires, so it has to be of today.
            String stored = Samples.text("review-drafts.json")
                    .replace("1798678559979", Long.toString(System.currentTimeMillis()));
            panel.run("void Object.assign(localStorage, " + stored + ")");

            panel.page().reload();
            panel.view("Findings");
            panel.click("Send 1 draft");

            assertThat(panel.run("mail.flatMap(m => m.repairs).map(r => [r.instruction, r.context.nodes[0].name])"))
                    .isEqualTo("Spell it,Pya");
        });
    }

    @Test
    void aDraftWhoseTargetIsGoneIsKeptOutOfTheBatchUntilItIsMarkedAgain() {
        Panel.use(web, panel -> {
            panel.draft("#pay", "Spell it");
            panel.draft("h1", "Bigger");
            panel.view("Findings");
            panel.run("pay.remove()");
            panel.awaitText("What you marked is not on this page now");
            panel.find(CHECKBOX, "Select: Bigger").uncheck();
            assertThat(panel.find(BUTTON, "Send").isDisabled()).isTrue();

            panel.click("Mark again: Spell it");
            panel.pick("input");
            panel.click("Send");
            assertThat(panel.run("mail.flatMap(m => m.repairs).map(r => [r.instruction, r.context.nodes[0].name])"))
                    .isEqualTo("Spell it,Search");

            panel.run("history.pushState(null, '', '/cart')");
            panel.awaitText("Drafts on other pages");
            assertThat(panel.text()).contains("No findings yet", "/shop");
        });
    }

    @Test
    void aDoubleClickOnSendSendsOneFindingWithItsConflicts() {
        Panel.use(web, panel -> {
            panel.draft("h1", "Bigger");
            panel.mark("h1", "Smaller");
            panel.region().getByText("Conflicts with other findings").click();
            panel.find(CHECKBOX, "Bigger").check();
            panel.find(BUTTON, "Send").dblclick();
            assertThat(panel.run("mail.flatMap(m => m.repairs).map(r => [r.instruction, r.relations?.[0].kind])"))
                    .isEqualTo("Smaller,conflicts_with");

            panel.view("Preferences");
            panel.click("Marker 1: Bigger");
            assertThat(panel.focus()).isEqualTo("Bigger");
        });
    }

    @Test
    void everyWayOfWritingCountsAndOtherWorkDoesNotReplaceIt() {
        Panel.use(web, panel -> {
            panel.page().context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
            panel.draft("h1", "Bigger");
            panel.mark("#pay", "");
            panel.find(TEXTBOX, "Done when (optional)").fill("aba gone");
            panel.press("Control+Backspace", "Enter", "Home", "ArrowUp");
            panel.run("navigator.clipboard.writeText('ab\\r\\n')");
            panel.press("Control+v", "z", "Control+z", "Control+Shift+z", "Delete");
            CDPSession keyboard = panel.page().context().newCDPSession(panel.page());
            for (String spelling : List.of("n", "ni")) {
                String composition = "{text: %s, selectionStart: 1, selectionEnd: 1}".formatted(spelling);
                keyboard.send(
                        "Input.imeSetComposition",
                        JsonParser.parseString(composition).getAsJsonObject());
            }
            panel.page().keyboard().insertText("你");

            panel.view("Findings");
            panel.click("Edit: Bigger");
            assertThat(panel.text()).contains("Say what should change.");
            panel.page().reload();
            assertThat(panel.find(TEXTBOX, "Done when (optional)").inputValue()).isEqualTo("ab\nz你ba \n");
        });
    }

    @Test
    void whatIsCopiedClearedOrDiscardedCanBeHadBack() {
        Panel.use(web, panel -> {
            panel.page().context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
            panel.mark("#pay", "Spell it");
            panel.press("Escape");
            panel.click("Undo");
            panel.click("Save draft");
            panel.view("Findings");
            panel.press("x");
            assertThat(panel.text()).contains("No findings yet", "1 draft cleared");
            panel.click("Undo");

            panel.click("Copy as JSON");
            panel.awaitText("Copied 1 finding");
            assertThat(panel.run("JSON.parse(await navigator.clipboard.readText()).findings[0].instruction"))
                    .isEqualTo("Spell it");

            panel.view("Preferences");
            panel.find(SWITCH, "Clear after copying").check();
            panel.press("c");
            panel.awaitText("Copied and cleared 1 draft");
            assertThat(panel.run("navigator.clipboard.readText()")).contains("> Spell it", "templates/cart.html:7:3");
            assertThat(panel.run("told"))
                    .isEqualTo("onDraftAdded,onDraftsCleared,onDraftAdded,onCopied,onCopied,onDraftsCleared");
        });
    }

    @Test
    void badInputAndBadStorageAreExplainedAndCostNothing() {
        Panel.use(web, panel -> {
            panel.draft("#pay", " ");
            assertThat(panel.text()).contains("Say what should change.");
            panel.find(TEXTBOX, "What should change").fill("é".repeat(4097));
            panel.click("Send");
            assertThat(panel.text()).contains("The limit is 8,192 bytes.");
            panel.find(TEXTBOX, "What should change").fill("Spell it");
            panel.click("Save draft");

            panel.run("""
                    ((name = Object.keys(localStorage).find((it) => it.includes("draft/"))) => {
                      const entry = JSON.parse(localStorage[name]);
                      const put = (id, draft, more) => localStorage[name.replace(entry.draft.id, id)] =
                        JSON.stringify({ ...entry, draft: { ...entry.draft, id, instruction: id, ...draft }, ...more });
                      put("fresh");
                      put("stale", {}, { storedAt: Date.now() - 8 * 86400e3 });
                      put("misshapen", { anchors: 7 });
                      localStorage[name + "torn"] = localStorage["a3stest.review/1/preferences"] = "{";
                    })()""");
            panel.page().reload();
            panel.run("Storage.prototype.setItem = () => { throw new Error('Full') }");
            panel.draft("h1", "Bigger");
            panel.view("Findings");
            assertThat(panel.text()).contains("Spell it", "fresh").doesNotContain("stale", "misshapen");
            assertThat(panel.find(ARTICLE, "Bigger").innerText()).contains("could not store this draft");
            assertThat(panel.run("mail.length")).isEqualTo("0");
        });
    }
}
