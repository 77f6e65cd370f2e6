package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Carries problems up to whoever knows where they are. It has no stack trace, as a bad file can raise thousands. */
public final class Refusal extends RuntimeException {
    private final transient List<Problem> problems;

    Refusal(List<Problem> problems) {
        super(problems.get(0).message(), null, false, false);
        this.problems = List.copyOf(problems);
    }

    static Refusal of(String suffix, String message) {
        return Problem.of(suffix, "", message).refusal();
    }

    static Refusal wrongType(String wanted, Expr found) {
        return Problem.of("type", "", "Expected " + wanted + " but found " + found.describe())
                .at(found.position())
                .refusal();
    }

    /** Runs the reader and reports its problems after the earlier ones, so that one fault does not hide the next. */
    static <T> T after(List<Problem> earlier, Supplier<T> reader) {
        List<Problem> problems = new ArrayList<>(earlier);
        try {
            T value = reader.get();
            if (problems.isEmpty()) {
                return value;
            }
        } catch (Refusal refusal) {
            problems.addAll(refusal.problems);
        }
        throw new Refusal(problems);
    }

    /** Runs the reader and adjusts each of its problems. */
    static <T> T adjusting(Supplier<T> reader, UnaryOperator<Problem> adjust) {
        try {
            return reader.get();
        } catch (Refusal refusal) {
            throw new Refusal(refusal.problems.stream().map(adjust).toList());
        }
    }

    /** At least one, in the order in which they are to be reported. */
    public List<Problem> problems() {
        return problems;
    }
}
