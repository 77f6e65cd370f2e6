package dev.a3stest.cli.internal.agent;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** What was typed for a shorthand, by a flag's name or an argument's label. */
final class Given {
    private final CommandSpec command;
    private final InputStream stdin;
    private final boolean quotesObservation;

    Given(CommandSpec command, InputStream stdin, boolean quotesObservation) {
        this.command = command;
        this.stdin = stdin;
        this.quotesObservation = quotesObservation;
    }

    static A3sException misuse(String message) {
        return Failure.spec("usage", message).exception();
    }

    static <E extends Enum<E>> E choice(String name, String text, List<E> choices) {
        List<String> words = choices.stream().map(Kinds::of).toList();
        if (!words.contains(text)) {
            throw misuse(name + " is " + Wording.anyOf(words) + ", not " + Wording.quote(text));
        }
        return choices.get(words.indexOf(text));
    }

    List<String> all(String name) {
        if (name.startsWith("--")) {
            return requireNonNull(command.findOption(name), name).originalStringValues();
        }
        return command.positionalParameters().stream()
                .filter(it -> it.paramLabel().equals(name))
                .findFirst()
                .orElseThrow()
                .getValue();
    }

    boolean has(String name) {
        return !all(name).isEmpty();
    }

    boolean isSet(String flag) {
        return Boolean.TRUE.equals(
                requireNonNull(command.findOption(flag), flag).getValue());
    }

    Optional<String> optional(String name) {
        return all(name).stream().findFirst();
    }

    String text(String name) {
        return optional(name).orElseThrow(() -> misuse("Missing " + name));
    }

    Value value(String name) {
        return Value.of(text(name));
    }

    List<Value> values(String name) {
        return all(name).stream().map(Value::of).toList();
    }

    /** The text to enter: {@code VALUE}, or else the variable that {@code --secret} names. */
    Value entered() {
        if (has("VALUE") == has("--secret")) {
            throw misuse("Give either a VALUE or --secret NAME");
        }
        return has("VALUE") ? value("VALUE") : Value.secret(text("--secret"));
    }

    int integer(String name) {
        try {
            return Integer.parseInt(text(name));
        } catch (NumberFormatException e) {
            throw misuse(name + " is a whole number of at most nine digits, not " + Wording.quote(text(name)));
        }
    }

    int integer(String name, int otherwise) {
        return has(name) ? integer(name) : otherwise;
    }

    Target target() {
        return target("TARGET");
    }

    Target target(String name) {
        return AclText.target(text(name), quotesObservation);
    }

    @Nullable
    Target targetOrNull(String name) {
        return has(name) ? target(name) : null;
    }

    /** Parsed from the text, or from stdin if that is {@code -}. */
    Json json(String name) {
        return JsonInput.read(text(name), stdin);
    }
}
