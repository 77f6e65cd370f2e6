package dev.a3stest.internal.acl;

import java.util.List;

/** A value as it is written. Nothing is evaluated: what a call means is up to whoever reads the tree. */
public sealed interface Expr {
    Position position();

    /** What this is, for a message: {@code the number 12}. */
    String describe();

    /** A quoted string or a bare word. */
    record Str(String value, Position position) implements Expr {
        public Str(String value) {
            this(value, Position.NONE);
        }

        @Override
        public String describe() {
            return "the string " + Wording.quote(value);
        }
    }

    /** A number, which is infinite if it was written too large for a double. */
    record Num(double value, Position position) implements Expr {
        public Num(double value) {
            this(value, Position.NONE);
        }

        @Override
        public String describe() {
            return Double.isFinite(value) ? "the number " + NumberText.of(value) : "a number that is too large";
        }
    }

    /** {@code true} or {@code false}. */
    record Bool(boolean value, Position position) implements Expr {
        public Bool(boolean value) {
            this(value, Position.NONE);
        }

        @Override
        public String describe() {
            return String.valueOf(value);
        }
    }

    /** {@code null}. */
    record Null(Position position) implements Expr {
        @Override
        public String describe() {
            return "null";
        }
    }

    /** {@code [a, b]}. */
    record Arr(List<Expr> items, Position position) implements Expr {
        public Arr {
            items = List.copyOf(items);
        }

        public Arr(List<Expr> items) {
            this(items, Position.NONE);
        }

        @Override
        public String describe() {
            return "a list";
        }
    }

    /** <code>{a = 1, b = 2}</code>. */
    record Obj(List<Attribute> attributes, Position position) implements Expr {
        public Obj {
            attributes = List.copyOf(attributes);
        }

        @Override
        public String describe() {
            return "an object";
        }
    }

    /** {@code name(a, b)}. */
    record Call(String name, List<Expr> arguments, Position position) implements Expr {
        public Call {
            arguments = List.copyOf(arguments);
        }

        public Call(String name, List<Expr> arguments) {
            this(name, arguments, Position.NONE);
        }

        @Override
        public String describe() {
            return "a call of " + Wording.quote(name);
        }
    }
}
