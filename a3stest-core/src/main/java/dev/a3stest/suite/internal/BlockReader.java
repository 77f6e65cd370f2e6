package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Position;
import java.util.Optional;

/** Reads a block of a contract or a config. A value that is absent or wrong reads as empty; a wrong one is noted. */
public abstract class BlockReader {
    protected final Block block;

    protected BlockReader(Block block) {
        this.block = block;
    }

    public final boolean has(String name) {
        return value(name).isPresent();
    }

    /** A string that is not blank. */
    public final Optional<String> string(String name) {
        return value(name).flatMap(value -> string(name, value));
    }

    public final Optional<Boolean> flag(String name) {
        return typed(name, Expr.Bool.class, "true or false").map(Expr.Bool::value);
    }

    /** Notes an error at an attribute's value, by the last word of its code. */
    public final void reject(String name, String suffix, String message) {
        add(suffix, name, positionOf(name), message);
    }

    /** Notes an error of the attribute or inner block with this name. */
    protected abstract void add(String suffix, String name, Position position, String message);

    /** Every reading of an attribute passes here. */
    protected Optional<Expr> value(String name) {
        return block.body().attributes().stream()
                .filter(it -> it.name().equals(name))
                .map(Attribute::value)
                .findFirst();
    }

    protected final Position positionOf(String name) {
        return value(name).map(Expr::position).orElse(block.position());
    }

    protected final Optional<String> string(String name, Expr value) {
        Optional<String> text = as(Expr.Str.class, "a string", name, value).map(Expr.Str::value);
        if (text.filter(String::isBlank).isPresent()) {
            add("string_empty", name, value.position(), name + " cannot be blank");
            return Optional.empty();
        }
        return text;
    }

    protected final <T extends Expr> Optional<T> typed(String name, Class<T> kind, String wanted) {
        return value(name).flatMap(value -> as(kind, wanted, name, value));
    }

    protected final <T extends Expr> Optional<T> as(Class<T> kind, String wanted, String name, Expr value) {
        if (!kind.isInstance(value)) {
            add("type", name, value.position(), "Expected " + wanted + " but found " + value.describe());
            return Optional.empty();
        }
        return Optional.of(kind.cast(value));
    }
}
