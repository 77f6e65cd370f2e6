package dev.a3stest.suite.internal;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Position;
import java.util.List;

/**
 * One fault in a block or a JSON object.
 *
 * @param path what is at fault below it, such as {@code values[2]}; empty if it is the whole
 * @param position {@link Position#NONE} while that is not known, and in JSON
 */
public record Problem(String code, String path, String message, Position position) {
    /** A problem with the code {@code test.spec.<suffix>}. */
    public static Problem of(String suffix, String path, String message) {
        return new Problem("test.spec." + suffix, path, message, Position.NONE);
    }

    /** What a record's constructor refused. */
    static Problem of(Failure failure) {
        return new Problem(failure.code(), failure.attribute().orElse(""), failure.message(), Position.NONE);
    }

    /** At this position, unless a closer one is known. */
    public Problem at(Position fallback) {
        return position.equals(Position.NONE) ? new Problem(code, path, message, fallback) : this;
    }

    /** The same problem, seen from one level up. The parent is a name or an index in brackets. */
    Problem under(String parent) {
        return withPath(path.isEmpty() || path.startsWith("[") ? parent + path : parent + "." + path);
    }

    Problem withPath(String path) {
        return new Problem(code, path, message, position);
    }

    Problem recoded(String fromSuffix, String toSuffix) {
        return is(fromSuffix) ? of(toSuffix, path, message).at(position) : this;
    }

    boolean is(String suffix) {
        return code.equals("test.spec." + suffix);
    }

    /** The attribute that the path starts with. */
    String attribute() {
        int index = path.indexOf('[');
        return index < 0 ? path : path.substring(0, index);
    }

    Refusal refusal() {
        return new Refusal(List.of(this));
    }
}
