package dev.a3stest.internal.contract.model;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Diagnostic;
import dev.a3stest.suite.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers the errors of one contract. */
final class Errors {
    private final String source;
    private final List<Diagnostic> found = new ArrayList<>();

    Errors(String source) {
        this.source = source;
    }

    /** Notes an error of the whole document. */
    void add(String suffix, Position position, String message) {
        add(suffix, "document", position, message);
    }

    /** Notes an error with the code {@code test.contract.<suffix>}. */
    void add(String suffix, String path, Position position, String message) {
        Location location = new Location(source, position.line(), position.column());
        found.add(new Diagnostic("test.contract." + suffix, path, message, location));
        if (found.size() == Acl.MAX_ERRORS) {
            throw refusal();
        }
    }

    void requireNone() {
        if (!found.isEmpty()) {
            throw refusal();
        }
    }

    AclRefusedException refusal() {
        found.sort(Comparator.comparingInt((Diagnostic it) -> it.location().line())
                .thenComparingInt(it -> it.location().column()));
        return new AclRefusedException("contract", found);
    }
}
