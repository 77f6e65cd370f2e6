package dev.a3stest.contract.internal;

import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.acl.Acl;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/** What is wrong with a review, gathered so that all of it is reported at once. */
final class Objections {
    private final List<Diagnostic> all = new ArrayList<>();

    void invalid(Ruling at, String message) {
        add("review_invalid", at, message);
    }

    void add(String suffix, Ruling at, String message) {
        String path = Kinds.of(Ruling.Kind.CONTRACT_REVIEW)
                + (at.kind() == Ruling.Kind.CONTRACT_REVIEW ? "" : "." + Kinds.of(at.kind()) + "." + at.id());
        all.add(new Diagnostic(Wire.PROTOCOL.codePrefix() + suffix, path, message, at.location()));
        if (all.size() == Acl.MAX_ERRORS) {
            requireNone();
        }
    }

    void requireNone() {
        if (!all.isEmpty()) {
            throw new AclRefusedException(all);
        }
    }
}
