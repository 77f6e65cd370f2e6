package dev.a3stest.suite;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.suite.internal.Problem;
import dev.a3stest.suite.internal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Gathers the errors of one suite. */
final class Findings {
    private final String source;
    private final List<Diagnostic> diagnostics = new ArrayList<>();

    Findings(String source) {
        this.source = source;
    }

    Location locate(Position position) {
        return new Location(source, position.line(), position.column());
    }

    /** Notes an error with the code {@code test.spec.<suffix>}. */
    void add(String suffix, Place place, Position position, String message) {
        add(place, Problem.of(suffix, "", message).at(position));
    }

    /** Reads a block; if it is refused, notes why and gives nothing. */
    <T> Optional<T> read(Block block, Place place, Function<Block, T> reader) {
        try {
            return Optional.of(reader.apply(block));
        } catch (Refusal refusal) {
            refusal.problems().forEach(problem -> add(place, problem.at(block.position())));
            return Optional.empty();
        }
    }

    boolean isEmpty() {
        return diagnostics.isEmpty();
    }

    AclRefusedException refusal() {
        return new AclRefusedException(diagnostics);
    }

    private void add(Place place, Problem problem) {
        Place atFault = problem.path().isEmpty() ? place : place.child(problem.path());
        diagnostics.add(
                new Diagnostic(problem.code(), atFault.toString(), problem.message(), locate(problem.position())));
        if (diagnostics.size() == Acl.MAX_ERRORS) {
            throw refusal();
        }
    }
}
