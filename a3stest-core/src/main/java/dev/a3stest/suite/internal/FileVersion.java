package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Expr;
import java.util.Optional;
import java.util.stream.Stream;

/** The version that an ACL file gives for its own format. One that gives none has the first. */
public final class FileVersion {
    private static final int KNOWN = 1;

    private FileVersion() {}

    /**
     * The value of this attribute, if it names a newer version. Nothing else in such a file is worth an error, since
     * each word of a newer version would be one.
     */
    public static Optional<Expr.Num> newerIn(Block root, String attribute) {
        return root.body().attributes().stream()
                .filter(it -> it.name().equals(attribute))
                .map(Attribute::value)
                .flatMap(value -> value instanceof Expr.Num number ? Stream.of(number) : Stream.empty())
                .filter(number -> number.value() > KNOWN && number.value() == Math.rint(number.value()))
                .findFirst();
    }

    public static String refusal(Expr.Num version) {
        return "Only version " + KNOWN + " is known, not " + (long) version.value() + ". Upgrade a3stest";
    }
}
