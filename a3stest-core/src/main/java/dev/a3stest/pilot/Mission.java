package dev.a3stest.pilot;

import dev.a3stest.action.Action;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Timing;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.pilot.internal.DecisionSchema;
import dev.a3stest.provider.internal.ProviderBlock;
import dev.a3stest.suite.Location;
import dev.a3stest.suite.Step;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a model is to achieve, what it may do for that, and how the outcome is verified. Immutable. */
public final class Mission {
    final String surface;
    final @Nullable String url;
    final Launch launch;
    final Goal goal;
    // Assigned only on a fresh copy, before it is handed out.
    List<String> actions = List.of();
    List<String> variables = List.of();
    List<String> secrets = List.of();
    List<Step> verification = List.of();

    @Nullable
    Path source;

    private Mission(String surface, @Nullable String url, Launch launch, Goal goal) {
        this.surface = surface;
        this.url = url;
        this.launch = launch;
        this.goal = goal;
    }

    /** In a browser that starts at this URL, and is confined to its origin and those that the options allow. */
    public static Mission web(String url, Goal goal) {
        return new Mission("web", url, Launch.web(url), goal);
    }

    /** On another surface, such as {@code tui} or {@code gui}. The pilot's options name its program. */
    public static Mission on(String surface, Goal goal) {
        return new Mission(surface, null, Launch.on(surface), goal);
    }

    /** Adds action types as in action JSON, such as {@code click}. {@code type} brings {@code insert_text} with it. */
    public Mission allowing(String... actionTypes) {
        List<String> known = DecisionSchema.actionTypes();
        for (String type : actionTypes) {
            if (!known.contains(type)) {
                String message = type.equals("expect")
                        ? "Unknown action \"expect\". Did you mean assert?"
                        : Wording.unknown("action for a model", type, known);
                throw Failure.spec("action_unknown", message).exception();
            }
        }
        List<String> named = plus(actions, List.of(actionTypes));
        return copy(it -> it.actions = named.contains("type") ? plus(named, List.of("insert_text")) : named);
    }

    /** Adds environment variables that the model may name with {@code env()}, and so may come to see. */
    public Mission allowingEnv(String... names) {
        return copy(it -> it.variables = plus(variables, grantable(names, secrets)));
    }

    /** Adds environment variables that the model may enter with {@code secret()}. Their values are masked for it. */
    public Mission allowingSecrets(String... names) {
        return copy(it -> it.secrets = plus(secrets, grantable(names, variables)));
    }

    /** Adds expectations that must hold once the model has finished. Each retries as in a Java test. */
    public Mission verifiedBy(Expectation... expectations) {
        List<Step> steps = new ArrayList<>();
        for (Expectation expectation : expectations) {
            steps.add(new Step(
                    "expect-" + (verification.size() + steps.size() + 1),
                    new Action.Assert(expectation, Timing.sessionDefault()),
                    new Location("Java", 0, 0)));
        }
        return verifiedBy(steps);
    }

    /** Adds the steps of a suite's scenario. They may wait, expect and save evidence, but not send input. */
    public Mission verifiedBy(List<Step> steps) {
        steps.forEach(Verification::requireHarmless);
        return copy(it -> it.verification = plus(verification, steps));
    }

    /** The file that this mission was read from: the report's {@code config}. */
    public Mission withSource(Path file) {
        return copy(it -> it.source = file);
    }

    void requireComplete(SessionOptions options) {
        if (actions.isEmpty()) {
            throw Failure.spec("action_required", "A mission allows at least one action")
                    .exception();
        } else if (verification.stream().noneMatch(step -> step.action() instanceof Action.Assert)) {
            throw Failure.spec("expectation_required", "A mission needs an expectation: a model's word is no verdict")
                    .exception();
        }
        for (String name : plus(variables, secrets)) {
            if (options.variable(name).isEmpty()) {
                throw Failure.spec("env_missing", "The environment variable " + Json.of(name) + " is not set")
                        .exception();
            }
        }
    }

    private static List<String> grantable(String[] names, List<String> ofTheOtherKind) {
        for (String name : names) {
            if (name.startsWith(ProviderBlock.AUTHORIZATION_PREFIX)) {
                throw Failure.spec("variable_invalid", name + " holds a provider's key, which no page may get")
                        .exception();
            } else if (ofTheOtherKind.contains(name)) {
                throw Failure.spec("variable_invalid", Wording.quote(name) + " cannot be both secret and not")
                        .exception();
            }
        }
        return List.of(names);
    }

    private static <T> List<T> plus(List<T> some, List<T> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().toList();
    }

    private Mission copy(Consumer<Mission> change) {
        Mission copy = new Mission(surface, url, launch, goal);
        copy.actions = actions;
        copy.variables = variables;
        copy.secrets = secrets;
        copy.verification = verification;
        copy.source = source;
        change.accept(copy);
        return copy;
    }
}
