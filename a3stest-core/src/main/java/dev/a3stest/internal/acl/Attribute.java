package dev.a3stest.internal.acl;

/** {@code name = value}, positioned at its name. */
public record Attribute(String name, Expr value, Position position) {
    public Attribute(String name, Expr value) {
        this(name, value, Position.NONE);
    }
}
