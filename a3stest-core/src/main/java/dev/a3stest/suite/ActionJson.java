package dev.a3stest.suite;

import dev.a3stest.action.Action;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.codec.Nesting;
import dev.a3stest.json.Json;
import dev.a3stest.suite.internal.Locators;
import dev.a3stest.suite.internal.Problem;
import dev.a3stest.suite.internal.Refusal;
import dev.a3stest.suite.internal.Steps;
import dev.a3stest.target.Target;
import java.util.List;
import java.util.function.Predicate;

/** An action as JSON, such as <code>{"type":"click","target":{"type":"css","selector":"#pay"}}</code>. */
public final class ActionJson {
    private static final int MAX_DEPTH = 80;

    private ActionJson() {}

    /** Writes any action. A masked value becomes {@code ***}, and the session's default timing 5000 ms. */
    public static Json.Obj write(Action action) {
        return Steps.toJson(action);
    }

    /** Writes a target as it appears in an action. */
    public static Json write(Target target) {
        return Locators.toJson(target);
    }

    /**
     * Reads an action. An unknown, missing or ill-typed field fails with a {@code test.spec.*} code, and the failure's
     * {@linkplain Failure#attribute() attribute} is the path to it.
     */
    public static Action read(Json json) {
        if (Nesting.isDeeperThan(MAX_DEPTH, json)) {
            throw Failure.spec("syntax", "The action is nested more than " + MAX_DEPTH + " deep")
                    .exception();
        }
        try {
            return Steps.fromJson(json);
        } catch (Refusal refusal) {
            Problem first = refusal.problems().get(0);
            Failure failure = Failure.of(first.code(), Owner.SPEC, first.message());
            throw first.path().isEmpty()
                    ? failure.exception()
                    : failure.withAttribute(first.path())
                            .withMessage(first.path() + ": " + first.message())
                            .exception();
        }
    }

    /**
     * The JSON Schema of the actions that an agent can take: a {@code oneOf} keyed on {@code type}. To nest it in another
     * schema, move its {@code $defs} to the top.
     */
    public static Json.Obj schema() {
        return schema(type -> !List.of("verify_contract", "watch").contains(type));
    }

    /** The same for the actions of these types. */
    public static Json.Obj schema(Predicate<String> types) {
        return Steps.schema(types);
    }
}
