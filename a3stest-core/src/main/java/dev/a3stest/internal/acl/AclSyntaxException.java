package dev.a3stest.internal.acl;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import java.util.List;
import java.util.stream.Collectors;

/** A text is no ACL document. */
public final class AclSyntaxException extends A3sException {
    private final transient List<SyntaxError> errors;

    AclSyntaxException(List<SyntaxError> errors) {
        super(Failure.of(errors.get(0).code(), Owner.SPEC, listed(errors)), null);
        this.errors = List.copyOf(errors);
    }

    /** In source order, up to the first that leaves the structure in doubt, and at most {@link Acl#MAX_ERRORS}. */
    public List<SyntaxError> errors() {
        return errors;
    }

    private static String listed(List<SyntaxError> errors) {
        return errors.stream().map(it -> it.position() + ": " + it.message()).collect(Collectors.joining("\n"));
    }
}
