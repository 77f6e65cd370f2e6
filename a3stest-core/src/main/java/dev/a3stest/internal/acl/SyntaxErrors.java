package dev.a3stest.internal.acl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers the errors of one document. */
final class SyntaxErrors {
    private final List<SyntaxError> errors = new ArrayList<>();

    /** Notes an error after which reading can go on. */
    void add(String code, String message, Position position) {
        errors.add(new SyntaxError(code, message, position));
        if (errors.size() == Acl.MAX_ERRORS) {
            throw exception();
        }
    }

    /** What to throw for an error that ends reading. After another on its line it is an echo, and is left out. */
    AclSyntaxException fatal(String code, String message, Position position) {
        if (errors.stream().noneMatch(it -> it.position().line() == position.line())) {
            errors.add(new SyntaxError(code, message, position));
        }
        return exception();
    }

    void throwIfAny() {
        if (!errors.isEmpty()) {
            throw exception();
        }
    }

    private AclSyntaxException exception() {
        // The lexer runs one token ahead of the parser, so their errors can arrive out of order.
        errors.sort(Comparator.comparing(
                SyntaxError::position, Comparator.comparingInt(Position::line).thenComparingInt(Position::column)));
        return new AclSyntaxException(errors);
    }
}
