package dev.a3stest.cli.internal.advice;

import dev.a3stest.agent.Auditor;
import dev.a3stest.agent.Grounder;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.advice.Cap;
import dev.a3stest.internal.advice.Caps;
import dev.a3stest.internal.config.ConfigBlock;
import dev.a3stest.internal.config.ConfigFile;
import dev.a3stest.provider.Endpoint;
import dev.a3stest.provider.Providers;
import dev.a3stest.provider.internal.TermsBlock;
import dev.a3stest.provider.llm.Prices;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Reads a {@code visual_grounding} or a {@code design_audit} file. A wrong one is refused with all its errors. */
record AdviceConfig(Path path, Map<String, String> environment) {
    private static final Map<Cap, BiFunction<Grounder, Long, Grounder>> GROUNDING = new TreeMap<>(Map.of(
            Cap.MAX_CANDIDATES, Grounder::withMaxCandidates,
            Cap.MAX_QUERY_BYTES, Grounder::withMaxQueryBytes,
            Cap.MAX_LABEL_BYTES, Grounder::withMaxLabelBytes));
    private static final Map<Cap, BiFunction<Auditor, Long, Auditor>> AUDIT = new TreeMap<>(Map.of(
            Cap.MAX_FINDINGS, Auditor::withMaxFindings,
            Cap.MAX_SUMMARY_BYTES, Auditor::withMaxSummaryBytes,
            Cap.MAX_RATIONALE_BYTES, Auditor::withMaxRationaleBytes,
            Cap.MAX_RECOMMENDATION_BYTES, Auditor::withMaxRecommendationBytes,
            Cap.MAX_PAGE_CONTEXT_BYTES, Auditor::withMaxPageContextBytes));

    Grounder grounder() {
        return read(
                "visual_grounding",
                Caps.GROUNDING,
                GROUNDING,
                terms -> Grounder.of(Providers.grounding(
                                terms.endpoint(), terms.prices().orElse(null)))
                        .withTimeout(terms.timeout())
                        .withMaxCostMicroUsd(terms.maxCostMicroUsd()));
    }

    Auditor auditor() {
        return read(
                "design_audit",
                Caps.AUDIT,
                AUDIT,
                terms -> Auditor.of(
                                Providers.audit(terms.endpoint(), terms.prices().orElse(null)))
                        .withTimeout(terms.timeout())
                        .withMaxCostMicroUsd(terms.maxCostMicroUsd()));
    }

    private <T> T read(
            String rootType, Caps defaults, Map<Cap, BiFunction<T, Long, T>> limits, Function<TermsBlock, T> start) {
        ConfigFile file = new ConfigFile(path, rootType);
        ConfigBlock root = file.root();
        Optional<TermsBlock> terms = TermsBlock.in(root, defaults.protocol(), defaults.timeout(), environment);
        if (terms.filter(it -> it.prices().isPresent() && chatPrices(it).isEmpty())
                .isPresent()) {
            root.reject(
                    "provider",
                    "provider_invalid",
                    "Prices are for api = \"openai\". Any other provider reports its own cost");
        }
        Function<T, T> limited = Function.identity();
        for (Map.Entry<Cap, BiFunction<T, Long, T>> limit : limits.entrySet()) {
            Cap cap = limit.getKey();
            Optional<Long> value = root.integer(Kinds.of(cap), cap.least(), cap.most());
            if (value.isPresent()) {
                limited = limited.andThen(it -> limit.getValue().apply(it, value.get()));
            }
        }
        file.requireValid();
        return limited.apply(start.apply(terms.orElseThrow()));
    }

    private static Optional<Prices> chatPrices(TermsBlock terms) {
        return terms.prices().filter(it -> terms.endpoint().api() == Endpoint.Api.OPENAI);
    }
}
