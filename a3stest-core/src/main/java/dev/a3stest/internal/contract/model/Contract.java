package dev.a3stest.internal.contract.model;

import dev.a3stest.provider.contract.ContractContext;
import java.util.List;
import java.util.Optional;

/** What a page must hold in each of its variants. One built in code is checked when {@link ContractAcl} writes it. */
public record Contract(String name, ContractContext context, List<Provenance> provenance, List<Variant> variants) {
    /** The one version of the format. */
    public static final int VERSION = 1;

    public Contract {
        provenance = List.copyOf(provenance);
        variants = List.copyOf(variants);
    }

    public Optional<Variant> variant(String id) {
        return variants.stream().filter(it -> it.id().equals(id)).findFirst();
    }

    /** Whether some source is reviewed with full confidence, without which nothing may block. */
    public boolean isReviewed() {
        return provenance.stream().anyMatch(Provenance::isAuthoritative);
    }
}
