package dev.a3stest.internal.context;

import dev.a3stest.Observation;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.context.Detail;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.Limit;
import dev.a3stest.context.PageContext;
import dev.a3stest.context.Scope;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.judge.StepBudget;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.KitStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes the {@code page_context} of a session's inspections and observations. */
public final class Inspections {
    private static final int KEPT_CURSORS = 64;
    private static final int OBSERVED_NODES = 500;
    private static final int LEAST_OBSERVED_BYTES = 8 << 10;

    private final PageReader pages;
    private final ContextRefs refs;
    private final UnaryOperator<String> mask;
    private final Map<String, InspectOptions> requestsByCursor = new HashMap<>();
    private int cursors;

    public Inspections(PageReader pages, ContextRefs refs, UnaryOperator<String> mask) {
        this.pages = pages;
        this.refs = refs;
        this.mask = mask;
    }

    /** Ends the old refs, even if it fails. */
    public Json.Obj inspect(InspectOptions asked, StepBudget budget) {
        InspectOptions request;
        try {
            request = asked.cursor()
                    .map(this::continued)
                    .orElseGet(() -> asked.withScope(refs.bind(asked.scope(), budget.command())));
        } finally {
            refs.end();
        }
        budget.count(1);
        Deadline deadline = budget.limit().atMost(budget.command().remaining().plus(request.waitTimeout()));
        return publish(request, pages.page(request, deadline));
    }

    /** Observes, with a summary of the page if the app has installed the Test Kit or the options ask for one. */
    public Sighted observe(ObserveOptions options, Supplier<Observation> observe, StepBudget budget) {
        refs.end();
        if (!pages.isAvailable()) {
            return new Sighted(observe.get(), Json.none());
        }
        Optional<KitStatus> kit = status(budget);
        if (options.cursor().isPresent()
                || !(options.pageContext()
                        || kit.filter(KitStatus::installedByApp).isPresent())) {
            return new Sighted(
                    observe.get(),
                    kit.map(Inspections::head).orElse(Json.object().with("present", false)));
        }
        InspectOptions request = summaryFor(options);
        // A later revision is no reason to try again: a ref is checked when it is used. Another document is one.
        for (int attempt = 0; attempt < 2; attempt++) {
            PageContext raw = pages.page(request, budget.command());
            Observation seen = observe.get();
            if (raw.documentId().equals(pages.status(budget.command()).documentId())) {
                return new Sighted(seen, publish(request, raw));
            }
        }
        throw ContextFault.PAGE_CONTEXT_CHANGED.on(pages.surface(), "The page kept navigating while it was observed");
    }

    private static InspectOptions summaryFor(ObserveOptions options) {
        InspectOptions summary = InspectOptions.defaults()
                .withDetail(Detail.SUMMARY)
                .withUi(false)
                .withLimit(OBSERVED_NODES)
                .withScope(options.scope().map(Scope::of).orElse(Scope.page()));
        return options.maxTokens().isEmpty()
                ? summary
                : summary.withLimit(Limit.ENCODED_BYTES, Math.max(LEAST_OBSERVED_BYTES, 2 * options.maxBytes()));
    }

    /** Empty if there is no kit to speak of. Whatever keeps the page from saying so, the observation itself reports. */
    private Optional<KitStatus> status(StepBudget budget) {
        try {
            return Optional.of(pages.status(budget.command()))
                    .filter(it -> it.protocol().equals(PageContext.PROTOCOL));
        } catch (A3sException e) {
            if (e.failure().owner() == Owner.RUN || DriverFault.COMMAND_UNAVAILABLE.matches(e.failure())) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private Json.Obj publish(InspectOptions request, PageContext raw) {
        Json.Obj snapshot = new SplitSecrets(raw, mask)
                .mask(refs.publish(request, raw))
                .with(
                        "nextCursor",
                        raw.nextCursor()
                                .map(request::withCursor)
                                .map(this::cursorFor)
                                .orElse(null));
        if (raw.nodes().isEmpty() && request.detail() != Detail.DIFF) {
            snapshot = snapshot.with("remark", whyEmpty(request.scope(), raw));
        }
        String version = snapshot.get("sdkVersion").asString();
        return head(new KitStatus(PageContext.PROTOCOL, version, raw.revision(), raw.documentId(), false))
                .with("snapshot", snapshot);
    }

    /** An id that is mistyped must not look like a part of the page that is empty. */
    private static String whyEmpty(Scope scope, PageContext raw) {
        List<String> components =
                raw.components().stream().map(it -> it.get("id").asString()).toList();
        if (raw.isTruncated()) {
            return "None fits the budget";
        } else if (scope instanceof Scope.Component component && !components.contains(component.id())) {
            return Wording.unknown("component", component.id(), components);
        } else if (scope instanceof Scope.Node node) {
            return "Unknown node " + Wording.quote(node.id()) + ", or it is gone or empty. A ref is such as @c3";
        }
        return "The scope holds nothing of this detail";
    }

    private static Json.Obj head(KitStatus kit) {
        return Json.object()
                .with("present", true)
                .with("protocol", kit.protocol())
                .with("sdk_version", kit.sdkVersion())
                .with("revision", kit.revision() == 0 ? null : Long.valueOf(kit.revision()));
    }

    /** A short name for the request that reads the next page, so that nobody has to repeat its options. */
    private String cursorFor(InspectOptions next) {
        cursors++;
        requestsByCursor.remove("p" + (cursors - KEPT_CURSORS));
        requestsByCursor.put("p" + cursors, next);
        return "p" + cursors;
    }

    private InspectOptions continued(String cursor) {
        InspectOptions request = requestsByCursor.get(cursor);
        if (request == null) {
            throw ContextFault.PAGE_CONTEXT_STALE.on(
                    pages.surface(),
                    Wording.quote(cursor) + " is not the cursor of a recent inspection. Inspect again without it");
        }
        return request;
    }

    /** An observation, and its output's {@code page_context}. */
    public record Sighted(Observation observation, Json pageContext) {}
}
