package dev.a3stest.text;

import static java.util.Objects.requireNonNull;

import dev.a3stest.json.Json;
import java.util.Arrays;
import java.util.List;

/**
 * Text that a step uses: given, or read from the environment when the step runs. A secret is masked in every message
 * and text file that the session writes, and in {@code toString()}. New cases will come.
 */
public sealed interface Value extends Json.Convertible {
    /** What stands in for a secret. */
    String MASK = "***";

    /** This text, which messages and reports may show. */
    static Value of(String text) {
        return new Literal(text);
    }

    /** Each text as {@link #of} makes it, for an action that takes several. */
    static List<Value> listOf(String... texts) {
        return Arrays.stream(texts).map(Value::of).toList();
    }

    /** The environment variable of this name. */
    static Value env(String name) {
        return new Env(name);
    }

    /** The environment variable of this name, masked. */
    static Value secret(String name) {
        return new Secret(name);
    }

    /** A secret that the test already holds. */
    static Value masked(String text) {
        return new Masked(text);
    }

    /** The text itself. A session reads the environment first, so a driver can always call this. */
    default String text() {
        throw new IllegalStateException(this + " has no text until its step runs");
    }

    /** Text as given. */
    record Literal(String text) implements Value {
        /** Refuses null. */
        public Literal {
            requireNonNull(text, "text");
        }

        @Override
        public Json toJson() {
            return Json.of(text);
        }

        @Override
        public String toString() {
            return toJson().toString();
        }
    }

    /** See {@link #env}. */
    record Env(String name) implements Value {
        @Override
        public Json.Obj toJson() {
            return Json.object().with("type", "env").with("name", name);
        }

        @Override
        public String toString() {
            return "env(" + Json.of(name) + ")";
        }
    }

    /** See {@link #secret}. */
    record Secret(String name) implements Value {
        @Override
        public Json.Obj toJson() {
            return Json.object().with("type", "secret").with("name", name);
        }

        @Override
        public String toString() {
            return "secret(" + Json.of(name) + ")";
        }
    }

    /** See {@link #masked}. */
    record Masked(String text) implements Value {
        /** Refuses null. */
        public Masked {
            requireNonNull(text, "text");
        }

        @Override
        public Json toJson() {
            return Json.of(MASK);
        }

        @Override
        public String toString() {
            return toJson().toString();
        }
    }
}
