package dev.a3stest.internal.advice;

import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.PageContext;
import dev.a3stest.evidence.Output;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.context.SplitSecrets;
import dev.a3stest.internal.provider.Commission;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.AuditProvider;
import dev.a3stest.provider.advice.AuditRequest;
import dev.a3stest.provider.advice.DesignDimension;
import dev.a3stest.provider.llm.ProviderIdentity;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/** Asks what could be better in a page's design. */
public record AuditTurn(AuditProvider provider, Caps caps, List<DesignDimension> dimensions) {
    private static final int MAX_COMPONENTS = 1_000;

    public AuditTurn {
        dimensions = List.copyOf(dimensions);
        if (dimensions.isEmpty() || Set.copyOf(dimensions).size() < dimensions.size()) {
            throw caps.refusal("request_invalid", "An audit needs at least one dimension, and each only once");
        }
    }

    public Output run(Occasion occasion) {
        Consultation turn = occasion.turn();
        turn.pages().admit(InspectOptions.defaults());
        Sitting sitting = new Sitting(occasion, caps, "design-audit");
        PageContext page = admitted(sitting.wholePage(true));
        sitting.requireStill();
        Json sent = turn.mask(new SplitSecrets(page, turn::mask).mask(page.toJson()));
        Json.Obj asked = sitting.subject()
                .with("surface_revision", page.revision())
                .with("dimensions", dimensions)
                .with("page_context_sha256", Digests.of(bytesOf(sent)))
                .with("page_context", sent);
        ProviderIdentity identity = provider.identity();
        Commission commission = Reply.commission(caps, identity);
        AuditRequest request = AuditRequest.of(
                identity, sitting.shot().image(), asked.withAll(commission.terms()), caps.get(Cap.MAX_FINDINGS));
        Reply reply = Reply.await(caps, commission, request, () -> provider.audit(request), "findings");
        Findings findings = new Findings(new View(page), dimensions, caps);
        List<Json.Obj> checked = findings.read(reply.response().get("findings"));
        sitting.requireStill(List.of(), findings.nodeIds());

        Json.Obj report = Json.object()
                .with("protocol", AdviceProtocols.REPORT)
                .with("provenance", reply.provenance())
                .with("dimensions", dimensions)
                .with("findings", checked);
        return Output.of(
                        "design audit advised: " + checked.size() + (checked.size() == 1 ? " finding" : " findings"),
                        Json.object().with("report", report).with("projected_to_review", false))
                .with(sitting.file());
    }

    private PageContext admitted(PageContext page) {
        List<PageContext.Node> nodes = page.nodes();
        if (nodes.size() > Sitting.MAX_NODES || page.components().size() > MAX_COMPONENTS) {
            throw caps.fault(
                    "context_unbounded",
                    "An audit takes a page of up to " + Sitting.MAX_NODES + " elements and " + MAX_COMPONENTS
                            + " components");
        } else if (page.isTruncated()) {
            throw caps.fault("context_incomplete", "A budget of the page's Test Kit cut its context short");
        } else if (!page.page().get("ready").asBoolean()) {
            throw caps.fault("context_incomplete", "The page is not ready. Wait for it, and observe again");
        } else if (nodes.stream().map(View::id).distinct().count() < nodes.size()) {
            throw caps.fault("context_invalid", "The page context lists a node twice");
        }
        return page;
    }

    private byte[] bytesOf(Json context) {
        byte[] bytes = context.toString().getBytes(StandardCharsets.UTF_8);
        if (bytes.length > caps.get(Cap.MAX_PAGE_CONTEXT_BYTES)) {
            throw caps.fault(
                    "context_unbounded",
                    "The page context has " + bytes.length + " bytes, and max_page_context_bytes is "
                            + caps.get(Cap.MAX_PAGE_CONTEXT_BYTES));
        }
        return bytes;
    }
}
