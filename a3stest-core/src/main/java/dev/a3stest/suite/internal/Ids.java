package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Wording;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rule for the label that names a scenario, a step or a block of a contract or a config. */
public final class Ids {
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,64}");

    private Ids() {}

    /** Why this is no id, as a sentence; empty if it is one. */
    public static Optional<String> problem(String label) {
        return ID.matcher(label).matches()
                ? Optional.empty()
                : Optional.of(Wording.quote(label) + " is not an id, which is 1 to 64 of A-Z, a-z, 0-9, _ and -");
    }
}
