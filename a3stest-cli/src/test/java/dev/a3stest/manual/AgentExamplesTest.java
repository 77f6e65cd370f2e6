package dev.a3stest.manual;

import static dev.a3stest.expect.Expectations.renderedText;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.testId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Auditor;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Grounder;
import dev.a3stest.agent.Grounding;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.SessionStatus;
import dev.a3stest.agent.Turn;
import dev.a3stest.agent.Workspace;
import dev.a3stest.contract.ContractDraft;
import dev.a3stest.contract.ContractGenerator;
import dev.a3stest.contract.DraftReview;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Timing;
import dev.a3stest.export.Export;
import dev.a3stest.export.ExportFormat;
import dev.a3stest.export.Exporter;
import dev.a3stest.geometry.Rect;
import dev.a3stest.pilot.Budget;
import dev.a3stest.pilot.Mission;
import dev.a3stest.pilot.Pilot;
import dev.a3stest.provider.Endpoint;
import dev.a3stest.provider.Providers;
import dev.a3stest.provider.advice.Candidate;
import dev.a3stest.provider.advice.DesignFinding;
import dev.a3stest.provider.advice.GroundingProvider;
import dev.a3stest.provider.advice.GroundingRequest.Space;
import dev.a3stest.provider.contract.ContractContext;
import dev.a3stest.provider.contract.ContractProvider;
import dev.a3stest.provider.contract.ContractResponse;
import dev.a3stest.provider.contract.ProposedElement;
import dev.a3stest.provider.contract.ProposedVariant;
import dev.a3stest.provider.contract.SourceFile;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.target.Target;
import dev.a3stest.target.Targets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples of agent sessions and models. {@link JavaBlocksTest} holds the pages to this code. */
class AgentExamplesTest {
    @RegisterExtension
    static final Shop SHOP = new Shop();

    private static final ProviderIdentity SCRIPT = new ProviderIdentity("local", "script");

    private final String url = SHOP.site().page("""
            <input aria-label=Coupon><button onclick="out.textContent = '18.00'; receipt.hidden = false">Pay</button>
            <p id=out data-testid=total>20.00</p><p id=receipt hidden>Receipt</p>""");

    @TempDir
    Path folder;

    @Test
    void anAgentPaysAndExportsATest() {
        try (Workspace workspace = Workspace.at(folder)) {
            AgentSession shop = workspace.start("pay", Goal.of("Pay for the cart", "A receipt shows"), Launch.web(url));

            Turn seen = shop.observe();
            shop.act(new Action.Click(Targets.ref("@e2")), seen.observationId().orElseThrow());
            Turn checked = shop.act(new Action.Assert(Expectations.textVisible("Receipt"), Timing.sessionDefault()));

            shop.finish(
                    checked.failure().isEmpty() ? SessionStatus.PASSED : SessionStatus.FAILED,
                    "Paid, and checked the receipt");
        }
        assertThat(statusOfTheSession()).isEqualTo("passed");

        try (Workspace workspace = Workspace.at(folder)) {
            Export export = Exporter.of(workspace)
                    .withProof(true)
                    .export("pay", ExportFormat.ACL, folder.resolve("tests/pay.acl"));
            if (!export.succeeded()) {
                throw new AssertionError(export.proof().orElseThrow().message());
            }
        }
        assertThat(folder.resolve("tests/pay.acl")).content().contains("Receipt");
    }

    @Test
    void aModelLowersTheTotal() {
        Chat myModel = (system, user) -> user.contains("Receipt")
                ? "{\"type\":\"finish\",\"summary\":\"Done\"}"
                : "{\"type\":\"act\",\"action\":{\"type\":\"click\",\"target\":{\"type\":\"ref\",\"value\":\"@e2\"}}}";

        LlmProvider provider = LlmProvider.of(
                new ProviderIdentity("mine", "small"),
                request -> LlmResponse.ofText(myModel.chat(request.systemText(), request.userText())));

        Mission mission = Mission.web(url, Goal.of("Use the coupon SPRING", "The total is 18.00"))
                .allowing("click", "fill")
                .verifiedBy(renderedText(testId("total"), "18.00"));

        try (Workspace workspace = Workspace.at(folder)) {
            Pilot.of(workspace, provider)
                    .withBudget(Budget.defaults().withMaxTurns(20))
                    .run(mission)
                    .requireSuccess();
        }

        assertThat(statusOfTheSession()).isEqualTo("passed");
    }

    @Test
    void modelsGiveAdvice() {
        LlmProvider chatModel = answering(Shop.AT_THE_HEADING);
        Endpoint endpoint = Endpoint.of(Endpoint.Api.OPENAI, SHOP.chat("""
                {"findings":[{"id":"small","dimension":"typography","priority":"high","summary":"The text is small",
                  "rationale":"It is hard to read","recommendation":"Enlarge it","confidence":80,"target":{"kind":"page"}}]}"""), SCRIPT);
        Detector myDetector = (png, query) -> new Rect(10, 30, 40, 20);
        try (Workspace workspace = Workspace.at(folder)) {
            AgentSession session = workspace.start("look", Goal.of("Look", "Seen"), Launch.web(SHOP.url()));

            long seen = session.inspect().observationId().orElseThrow();

            Grounding found = Grounder.of(Providers.grounding(chatModel)).ground(session, seen, "the cart icon");
            Optional<Target> cart = found.best().flatMap(Grounding.Spot::target);

            List<DesignFinding> findings =
                    Auditor.of(Providers.audit(endpoint)).audit(session, seen).findings();
            assertThat(cart).contains(role("heading", "Cart"));
            assertThat(findings).hasSize(1);

            GroundingProvider detector = GroundingProvider.of(new ProviderIdentity("mine", "icons"), request -> {
                Rect box = myDetector.find(request.screenshot().bytes(), request.query());
                return request.answer(Space.SCREENSHOT_PIXELS, List.of(Candidate.box(box, 0.9)));
            });
            assertThat(Grounder.of(detector)
                            .ground(session, seen, "the title")
                            .best()
                            .flatMap(Grounding.Spot::target))
                    .isEqualTo(cart);
        }
    }

    @Test
    void anApplicationForwardsTheOverlaysRequest() {
        String requestBody = "{\"protocol\":\"a3s.test.repair/1\"}";
        try (Workspace workspace = Workspace.at(folder)) {
            AgentSession session = workspace.start("dev", Goal.of("Review", "Accepted"), Launch.web(url));

            String answer = session.repairs().receive(requestBody).toString();

            assertThat(answer).contains("\"session\":\"dev\"", "\"findings\":[]");
        }
    }

    @Test
    void aContractIsDraftedAndReviewed() throws IOException {
        Shop.writeSources(folder);
        LlmProvider myLlmProvider = answering(Shop.DRAFT.formatted("Renew"));

        ContractContext context =
                new ContractContext(ContractContext.Mode.OPERATE, List.of("librarian"), "Renew a loan");
        ContractGenerator.of("loans", context, Providers.contract(myLlmProvider))
                .withPrd("brief", folder.resolve("brief.md"))
                .withDesign("mock", folder.resolve("mock.png"))
                .generate()
                .write(folder.resolve("draft.json"));

        DraftReview review = DraftReview.by("qa").approving("brief:wide:renew").answering("limit", "Twice at most");
        ContractDraft.load(folder.resolve("draft.json"))
                .publish(review, folder.resolve("loans.acl"), folder.resolve("audit.json"));
        assertThat(folder.resolve("loans.acl")).content().contains("a Renew button");

        ContractProvider mine = ContractProvider.of(new ProviderIdentity("mine", "rules"), request -> {
            SourceFile brief = request.source("brief");
            ProposedElement renew =
                    ProposedElement.of("renew", 90).withRole("button").citing(brief.span("a Renew button"));
            return ContractResponse.to(request)
                    .proposing(brief, ProposedVariant.of("wide", "overdue").with(renew));
        });
        ContractGenerator.of("loans", context, mine)
                .withPrd("brief", folder.resolve("brief.md"))
                .generate()
                .write(folder.resolve("mine.json"));
        assertThat(folder.resolve("mine.json")).content().contains("a Renew button");
    }

    private static LlmProvider answering(String text) {
        return LlmProvider.of(SCRIPT, request -> LlmResponse.ofText(text));
    }

    private String statusOfTheSession() {
        try (Workspace workspace = Workspace.at(folder)) {
            return workspace.list().get(0).get("status").asString();
        }
    }

    private interface Chat {
        String chat(String system, String user);
    }

    private interface Detector {
        Rect find(byte[] png, String query);
    }
}
