package dev.a3stest.web.review;

import static dev.a3stest.target.Targets.role;
import static dev.a3stest.web.ownership.KitPages.pageWithKit;
import static dev.a3stest.web.ownership.KitPages.run;
import static dev.a3stest.web.ownership.KitPages.strings;
import static dev.a3stest.web.review.Reviewed.listed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.json.Json;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.testing.Person;
import dev.a3stest.web.WebFixture;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The repair and report methods, as a page's scripts call them. */
class RepairBridgeTest {
    private static final String KIT = """
            const kit = install({ redact: [".card"], maxQualityReports: 2 });
            const heard = [];
            kit.subscribe((event) => event.type === "context.revision" || heard.push(event));
            const nodeId = () => {
              const { x, y, width, height } = document.querySelector("button").getBoundingClientRect();
              const scope = { kind: "region", space: "viewport", x, y, width, height };
              return kit.snapshot({ scope, ui: false }).nodes.find((node) => node.role === "button").id;
            };
            const draft = (id, rest) => ({ id, instruction: "Say Pay", target: { kind: "node", nodeIds: [nodeId()] }, ...rest });
            const statuses = () => kit.listRepairs().map((it) => `${it.id} ${it.status}`).join();
            """;

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void whatAScriptSubmitsIsThePagesMailAndItHearsWhatBecomesOfIt() throws InterruptedException {
        Reviewed reviewed = new Reviewed(web, false, false);
        String markup = "<p>Row</p>".repeat(5100)
                + "<main><p class=card>4111</p><button data-a3s-source=cart.html:7>Pya</button></main>";
        try (Person console = reviewed.personAt(pageWithKit(web.site(), markup, KIT))) {
            reviewed.session().expect(role("button")).toBeVisible();

            console.evaluate("kit.submitRepair({ findings: ['a', 'b', 'c'].map((id) => draft(id)) })");

            Mail mail = reviewed.nextMail();
            assertThat(mail.fromPerson()).isFalse();
            List<Json> findings = mail.body().get("repairs").asList();
            Json node = findings.get(0).get("context").get("nodes").asList().get(0);
            assertThat(node.get("locators").asList().get(0))
                    .hasToString("{\"type\":\"role\",\"role\":\"button\",\"name\":\"Pya\"}");
            assertThat(node.get("sourceMapping").toString()).contains("cart.html");
            assertThat(mail.body().toString()).contains("[redacted]").doesNotContain("\"4111");
            assertThat(console.evaluate("document.querySelector('[data-a3s-testkit-overlay]') === null"))
                    .isEqualTo("true");

            console.evaluate("addEventListener('a3stest:from-session', (event) => window.told = event.detail)");
            Json foreign =
                    listed(findings.get(0), "queued", 0).with("id", "elsewhere").with("url", "http://other.test/");
            reviewed.show(Json.object()
                    .with("findings", List.of(listed(findings.get(0), "needs_input", 1), foreign))
                    .with("offered", List.of(findings.get(1)))
                    .with(
                            "refusals",
                            List.of(Map.of("id", "c", "code", "test.session.repair_invalid", "message", "No"))));
            console.await("the statuses", () -> console.evaluate("statuses()").equals("a needs_input,b draft"));
            assertThat(console.evaluate("heard.map((it) => it.type).join()"))
                    .isEqualTo("repair.submitted,repair.updated,repair.updated,repair.refused");
            assertThat(console.evaluate("told")).doesNotContain("elsewhere");
        }
    }

    @Test
    void aBadDraftIsRefusedAloudAndTakesItsBatchAlong() {
        Session page = pageWithButton();

        Json messages = run(page, """
                const region = { x: 0, y: 0, width: 9, height: 9 };
                const beside = (rest) => () => kit.submitRepair({ findings: [draft("good"), draft("bad", rest)] });
                const messages = [];
                for (const attempt of [
                  () => kit.submitRepair({ findings: [] }),
                  beside({ id: "../up" }),
                  beside({ id: "good" }),
                  beside({ instruction: "é".repeat(4097) }),
                  beside({ severity: "dire" }),
                  beside({ target: { kind: "text", nodeIds: [nodeId()] } }),
                  beside({ target: { kind: "region", region: { ...region, width: NaN } } }),
                  beside({ target: { kind: "region", region, layout: { kind: "placement", componentType: "Card" } } }),
                  beside({ target: { kind: "node", nodeIds: ["n999"] } }),
                  beside({ designReference: { kind: "sketch", width: 9, height: 9, image: { mediaType: "image/png", dataUrl: "/a.png" } } }),
                  () => kit.submitRepairAction({ findingId: "good", action: "reply" }),
                  () => kit.reportQuality({ findings: [{ id: "one" }] }),
                  () => install({ repairEndpoint: "https://third-party.test/in" }),
                  () => install({ repairStorage: "disk" }),
                ]) messages.push((await thrown(attempt)).replace("a3stest: ", ""));
                return [...messages, `sent: ${statuses()}${heard.length}`];
                """);

        assertThat(strings(messages))
                .containsExactly(
                        "findings must be a list of 1 to 100 drafts.",
                        "findings[1].id must be 1 to 128 letters, digits, dots, dashes or underscores.",
                        "each of the findings needs an id of its own.",
                        "findings[1].instruction must be text of 1 to 8192 bytes.",
                        "findings[1].severity must be one of blocking, important, suggestion.",
                        "findings[1].target is of the kind text, and needs selectedText.",
                        "findings[1].target.region needs a positive width and height.",
                        "findings[1].target.layout.canvas must be one of page, wireframe.",
                        "The finding \"bad\" is about the node n999, which is not on the page",
                        "findings[1].designReference.image.dataUrl must be a data URL of at most 384 KiB.",
                        "message must be text of 1 to 8192 bytes.",
                        "findings[0].message must be text.",
                        "repairEndpoint must be a URL of this origin, or of localhost.",
                        "repairStorage must be memory, session or local.",
                        "sent: 0");
    }

    @Test
    void anAppsOwnAdapterTakesFindingsAndMovesThemOnAnyRoute() {
        Session page = pageWithButton();
        run(page, """
                kit.submitRepair({ batchId: "first", findings: [draft("a", { instruction: "<b>Pay</b>\\n# now" }), draft("b")] });
                kit.takeRepairBatch(1)[0].instruction = "Changed";
                """);
        page.navigate(pageWithKit(web.site(), "<button>Other</button>", KIT));
        page.expect(role("button")).toBeVisible();

        Json seen = run(page, """
                const ids = (findings) => findings.map((it) => it.id).join();
                const move = (sequence, status, message) => String(kit.applyRepairEvent({ requestId: "r" + sequence,
                    findingId: "a", sequence, status, actor: "agent", timestamp: "2030-01-01T00:00:00Z", message })?.status);
                const reply = () => kit.addRepairReply({ requestId: "mine", findingId: "a", actor: "human", message: "The red" });
                kit.submitRepairAction({ findingId: "a", action: "reply", message: "The red" });
                return [
                  [kit.peekRepairBatch(), kit.takeRepairBatch(), kit.takeRepairBatch()].map(ids).join("|"),
                  [move(1, "resolved"), move(1, "needs_input", "Which?"), move(1, "queued")].join(),
                  kit.listRepairBatches().map((it) => `${it.id} ${it.findingIds} ${it.status}`).join(),
                  [reply(), reply(), kit.listRepairReplies("a").map((it) => it.message)].join(),
                  [kit.takeRepairActions().length, kit.takeRepairActions().length].join(),
                  [move(2, "queued"), ids(kit.takeRepairBatch())].join(),
                  await thrown(() => kit.submitRepair({ findings: [draft("b")] })),
                  [kit.exportRepairs().page.id, ids(kit.exportRepairs(["b"]).findings)].join(),
                  kit.exportRepairsMarkdown(["a"]).replaceAll(location.origin, ""),
                ];
                """);

        assertThat(strings(seen))
                .containsExactly(
                        "b|b|",
                        "undefined,needs_input,undefined",
                        "first a,b needs_input",
                        "true,false,Which?,The red",
                        "1,0",
                        "queued,a",
                        "a3stest: the finding \"b\" has been sent already.",
                        "shop,b",
                        """
                        # Review of `/page-2`

                        ## Finding 1

                        > \\<b\\>Pay\\</b\\>
                        > \\# now

                        - Id: `a`
                        - Kind: fix, important
                        - Status: queued
                        - Page: `/page-1`
                        - Element: `button "Pya"` in `cart.html:7`
                        """);
    }

    @Test
    void theNewestReportsAreKeptUntilTheyAreDismissed() {
        Json seen = run(pageWithButton(), """
                const findings = ["x", "y"].map((id) => ({ id, message: "Wrong " + id, observed_node_id: nodeId() }));
                const [first, second, third] = ["one", "two", "three"].map((contract) => kit.reportQuality({ contract, findings }));
                const audit = kit.reportDesignAudit({ findings: [{ id: "z", summary: "Tight", recommendation: "Loosen" }] });
                const listed = () => kit.listQualityReports().map((it) => `${it.contract} ${it.findings.map(({ id }) => id)}`).join("|");
                return [
                  listed(),
                  [kit.dismissQualityReport(first.id), kit.dismissQualityReport(second.id), kit.dismissQualityFinding(third.id, "x")].join(),
                  listed(),
                  [kit.dismissDesignAuditFinding(audit.id, "z"), kit.listDesignAuditReports().length].join(),
                  heard.slice(2).map((it) => it.type).join(),
                ];
                """);

        assertThat(strings(seen))
                .containsExactly(
                        "two x,y|three x,y",
                        "false,true,true",
                        "three y",
                        "true,0",
                        "quality.reported,design_audit.reported,quality.dismissed,quality.dismissed,design_audit.dismissed");
    }

    private Session pageWithButton() {
        Session page = web.open();
        page.navigate(pageWithKit(web.site(), "<button data-a3s-source=cart.html:7>Pya</button>", KIT));
        page.expect(role("button")).toBeVisible();
        return page;
    }
}
