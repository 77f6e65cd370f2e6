package dev.a3stest.agent;

import dev.a3stest.internal.advice.Cap;
import dev.a3stest.internal.advice.Caps;
import dev.a3stest.internal.advice.GroundTurn;
import dev.a3stest.json.Json;
import dev.a3stest.provider.Providers;
import dev.a3stest.provider.advice.GroundingProvider;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Asks a provider where something is on a session's screen. Immutable. */
public final class Grounder {
    /** Why a picture is searched, and not the observation. The provider is told. New constants will come. */
    public enum Reason {
        /** The caller simply asked. */
        EXPLICIT,
        /** It is drawn on a canvas. */
        CANVAS,
        /** It is only part of a picture. */
        IMAGE_ONLY,
        /** It is on another machine's screen, which is only pixels here. */
        REMOTE_DESKTOP,
        /** It is known from a design, and not by a name. */
        DESIGN_REFERENCE,
        /** No role, label or text found it. */
        NO_SEMANTIC_MATCH
    }

    private final GroundingProvider provider;
    private final Caps caps;

    private Grounder(GroundingProvider provider, Caps caps) {
        this.provider = provider;
        this.caps = caps;
    }

    /** A grounder with a provider of your own, or one of {@link Providers}. */
    public static Grounder of(GroundingProvider provider) {
        return new Grounder(provider, Caps.GROUNDING);
    }

    /** How long the provider may take: 15 s, and at most 300. */
    public Grounder withTimeout(Duration timeout) {
        return with(Cap.TIMEOUT_MS, TimeUnit.MILLISECONDS.convert(timeout));
    }

    /** What one call may cost: 1,000,000, which is a US dollar. */
    public Grounder withMaxCostMicroUsd(long cost) {
        return with(Cap.MAX_COST_MICROUSD, cost);
    }

    /** How many candidates an answer may have: 32, and at most 256. */
    public Grounder withMaxCandidates(long count) {
        return with(Cap.MAX_CANDIDATES, count);
    }

    /** The longest query: 4,096 bytes, and at most 65,536. */
    public Grounder withMaxQueryBytes(long bytes) {
        return with(Cap.MAX_QUERY_BYTES, bytes);
    }

    /** The longest label of a candidate: 1,024 bytes, and at most 16,384. */
    public Grounder withMaxLabelBytes(long bytes) {
        return with(Cap.MAX_LABEL_BYTES, bytes);
    }

    /** Asks where the thing that the query describes is, for the reason {@link Reason#EXPLICIT}. */
    public Grounding ground(AgentSession session, long observationId, String query) {
        return ground(session, observationId, query, Reason.EXPLICIT);
    }

    /**
     * Takes a screenshot and asks, as a logged turn. The observation must be the latest, and stays valid unless the
     * turn fails.
     */
    public Grounding ground(AgentSession session, long observationId, String query, Reason reason) {
        Json trigger = reason == Reason.EXPLICIT
                ? Json.object().with("kind", "explicit_request")
                : Json.object().with("kind", "semantic_fallback").with("reason", reason);
        GroundTurn turn = new GroundTurn(provider, caps, query, trigger);
        return new Grounding(AdviceTurns.take(session, "ground", observationId, turn::run));
    }

    private Grounder with(Cap cap, long value) {
        return new Grounder(provider, caps.with(cap, value));
    }
}
