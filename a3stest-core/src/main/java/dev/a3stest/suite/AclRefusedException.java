package dev.a3stest.suite;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Acl;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A suite, a contract or a config was not admitted. The failure has the first error's code, and its message lists every
 * error.
 */
public final class AclRefusedException extends A3sException {
    private final transient List<Diagnostic> diagnostics;

    /** A refusal for these errors, which may come from several files. */
    public AclRefusedException(List<Diagnostic> diagnostics) {
        this("suite", diagnostics);
    }

    /** The refusal of another kind of file, such as a {@code contract}. */
    public AclRefusedException(String noun, List<Diagnostic> diagnostics) {
        super(Failure.of(diagnostics.get(0).code(), Owner.SPEC, listed(noun, diagnostics)), null);
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** The errors, first error first. There is at least one, and checking stops at 100. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    private static String listed(String noun, List<Diagnostic> diagnostics) {
        int count = diagnostics.size();
        String heading = count == Acl.MAX_ERRORS
                ? "The " + noun + " was refused, and checking stopped after " + count + " errors:"
                : "The " + noun + " was refused for " + count + (count == 1 ? " error:" : " errors:");
        return heading + diagnostics.stream().map(it -> "\n  " + it).collect(Collectors.joining());
    }
}
