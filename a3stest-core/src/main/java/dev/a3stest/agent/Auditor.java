package dev.a3stest.agent;

import dev.a3stest.internal.advice.AuditTurn;
import dev.a3stest.internal.advice.Cap;
import dev.a3stest.internal.advice.Caps;
import dev.a3stest.provider.Providers;
import dev.a3stest.provider.advice.AuditProvider;
import dev.a3stest.provider.advice.DesignDimension;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Asks a provider what could be better in the design of a session's page. Immutable. */
public final class Auditor {
    private final AuditProvider provider;
    private final Caps caps;

    private Auditor(AuditProvider provider, Caps caps) {
        this.provider = provider;
        this.caps = caps;
    }

    /** An auditor with a provider of your own, or one of {@link Providers}. */
    public static Auditor of(AuditProvider provider) {
        return new Auditor(provider, Caps.AUDIT);
    }

    /** How long the provider may take: 30 s, and at most 300. */
    public Auditor withTimeout(Duration timeout) {
        return with(Cap.TIMEOUT_MS, TimeUnit.MILLISECONDS.convert(timeout));
    }

    /** What one call may cost: 1,000,000, which is a US dollar. */
    public Auditor withMaxCostMicroUsd(long cost) {
        return with(Cap.MAX_COST_MICROUSD, cost);
    }

    /** How many findings an answer may have: 100, and at most 500. */
    public Auditor withMaxFindings(long count) {
        return with(Cap.MAX_FINDINGS, count);
    }

    /** The longest summary of a finding: 2,048 bytes, and at most 65,536. */
    public Auditor withMaxSummaryBytes(long bytes) {
        return with(Cap.MAX_SUMMARY_BYTES, bytes);
    }

    /** The longest rationale of a finding: 8,192 bytes, and at most 65,536. */
    public Auditor withMaxRationaleBytes(long bytes) {
        return with(Cap.MAX_RATIONALE_BYTES, bytes);
    }

    /** The longest recommendation of a finding: 8,192 bytes, and at most 65,536. */
    public Auditor withMaxRecommendationBytes(long bytes) {
        return with(Cap.MAX_RECOMMENDATION_BYTES, bytes);
    }

    /** The largest page context that is sent: 8 MiB, and at most 32. */
    public Auditor withMaxPageContextBytes(long bytes) {
        return with(Cap.MAX_PAGE_CONTEXT_BYTES, bytes);
    }

    /** Audits every dimension. */
    public Audit audit(AgentSession session, long observationId) {
        return audit(session, observationId, List.of(DesignDimension.values()));
    }

    /**
     * Takes a screenshot and the page context and asks, as a logged turn. The observation must be the latest, and stays
     * valid unless the turn fails.
     */
    public Audit audit(AgentSession session, long observationId, List<DesignDimension> dimensions) {
        AuditTurn turn = new AuditTurn(provider, caps, dimensions);
        return new Audit(AdviceTurns.take(session, "audit", observationId, turn::run));
    }

    private Auditor with(Cap cap, long value) {
        return new Auditor(provider, caps.with(cap, value));
    }
}
