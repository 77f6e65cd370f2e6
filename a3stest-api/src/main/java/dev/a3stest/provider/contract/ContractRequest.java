package dev.a3stest.provider.contract;

import dev.a3stest.json.Json;
import java.time.Instant;
import java.util.List;

/** The sources from which a contract is wanted. Immutable. */
public final class ContractRequest implements Json.Convertible {
    private final String contractName;
    private final Json.Obj context;
    private final List<SourceFile> sources;
    private final Instant issuedAt;
    private final Instant deadline;
    private final long maxCostMicroUsd;

    private ContractRequest(
            String contractName,
            Json.Obj context,
            List<SourceFile> sources,
            Instant issuedAt,
            Instant deadline,
            long maxCostMicroUsd) {
        this.contractName = contractName;
        this.context = context;
        this.sources = List.copyOf(sources);
        this.issuedAt = issuedAt;
        this.deadline = deadline;
        this.maxCostMicroUsd = maxCostMicroUsd;
    }

    /** A request as a generator makes it. You need this only to test a provider. */
    public static ContractRequest of(
            String contractName,
            Json.Obj context,
            List<SourceFile> sources,
            Instant issuedAt,
            Instant deadline,
            long maxCostMicroUsd) {
        return new ContractRequest(contractName, context, sources, issuedAt, deadline, maxCostMicroUsd);
    }

    /** The label that the contract will have. */
    public String contractName() {
        return contractName;
    }

    /** What the surface is for: its {@code mode}, {@code audience} and {@code primary_outcome}. */
    public Json.Obj context() {
        return context;
    }

    /** The documents and designs, in the order in which they were added. */
    public List<SourceFile> sources() {
        return sources;
    }

    /** The source with this id, or an {@link IllegalArgumentException}. */
    public SourceFile source(String id) {
        return sources.stream()
                .filter(it -> it.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no source " + Json.of(id)));
    }

    /** A later answer is refused. */
    public Instant deadline() {
        return deadline;
    }

    /** A dearer answer is refused. */
    public long maxCostMicroUsd() {
        return maxCostMicroUsd;
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("contract_name", contractName)
                .with("context", context)
                .with("sources", sources)
                .with("issued_at_unix_ms", issuedAt.toEpochMilli())
                .with("deadline_unix_ms", deadline.toEpochMilli())
                .with("max_cost_microusd", maxCostMicroUsd);
    }
}
