package dev.a3stest.internal.session;

import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.result.StepResult;
import dev.a3stest.text.Value;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads values from the environment, and masks those that are secret in whatever is written or printed. */
final class Secrets {
    // The lines that end a step's message are ours, and a path that is masked leads nowhere.
    private static final Pattern SIGNATURE =
            Pattern.compile("\\n  owner: +\\w+(\\n  step: .*)?(\\n  evidence: .*)?\\z");
    private static final Pattern EXTENSION = Pattern.compile("\\.(png|json|txt|har|zip|webm)\\z");

    private final Set<String> known = new HashSet<>();
    /** Those of the known ones that only a later step of this turn will use. */
    private final Set<String> upcoming = new HashSet<>();

    private final Optional<Confinement> confinement;

    private volatile Map<String, String> environment;
    private volatile Mask mask = Mask.NONE;

    Secrets(SessionOptions options) {
        confinement = Confinement.of(options);
        environment = confinement.map(Confinement::variables).orElse(options.environment());
    }

    /** Begins a turn, which has an environment of its own. */
    synchronized void readFrom(Map<String, String> environment) {
        this.environment = environment;
        upcoming.clear();
    }

    /** Reads ahead of a step. Its secrets are masked at once, but are not {@link #inUse} until they are met again. */
    synchronized <T> T inAdvance(Supplier<T> reading) {
        Set<String> used = inUse();
        try {
            return reading.get();
        } finally {
            known.stream().filter(it -> !used.contains(it)).forEach(upcoming::add);
        }
    }

    /** The value with its text at hand. A secret is masked from now on. */
    Value read(Value value) {
        Value read = value;
        if (value instanceof Value.Env env) {
            read = Value.of(variable(env.name()));
        } else if (value instanceof Value.Secret secret) {
            read = Value.masked(variable(secret.name()));
        }
        if (read instanceof Value.Masked) {
            hide(read.text());
        }
        return read;
    }

    /** Masks a secret that a later step will use, since an earlier one may already come across it. */
    void anticipate(Value value) {
        if (value instanceof Value.Secret secret) {
            Optional.ofNullable(environment.get(secret.name())).ifPresent(this::hide);
        }
    }

    synchronized void hide(String secret) {
        upcoming.remove(secret);
        if (!secret.isBlank() && known.add(secret)) {
            mask = mask.and(secret);
        }
    }

    void hidePasswordOf(String url) {
        UserInfo.of(url).ifPresent(login -> login.secrets().forEach(this::hide));
    }

    synchronized Set<String> inUse() {
        return known.stream().filter(it -> !upcoming.contains(it)).collect(Collectors.toSet());
    }

    /** How many secrets are known. It only grows. */
    synchronized int count() {
        return known.size();
    }

    boolean anyKnown() {
        return !mask.isEmpty();
    }

    String mask(String text) {
        return mask.apply(text);
    }

    /** The name of a file to be, with a stand-in that every file system takes. */
    String maskFileName(String name) {
        return maskUpTo(EXTENSION, name, stem -> mask.replace(stem, "___"));
    }

    Json mask(Json json) {
        return mask.apply(json);
    }

    Output mask(Output output) {
        return new Output(mask(output.summary()), mask(output.data()), output.evidence(), mask(output.pageContext()));
    }

    Failure mask(Failure failure) {
        Failure masked = failure.withMessage(maskUpTo(SIGNATURE, failure.message(), this::mask))
                .withData(mask(failure.data()));
        return failure.expected()
                .map(expected -> masked.withComparison(
                        mask(expected), mask(failure.actual().orElse(""))))
                .orElse(masked);
    }

    StepResult mask(StepResult step) {
        Output output = step.output();
        Failure failure = step.failure();
        return new StepResult(
                step.id(),
                step.kind(),
                step.start(),
                step.duration(),
                step.attempts(),
                output == null ? null : mask(output),
                failure == null ? null : mask(failure));
    }

    private static String maskUpTo(Pattern ending, String text, UnaryOperator<String> masking) {
        int end = ending.matcher(text)
                .results()
                .map(MatchResult::start)
                .findFirst()
                .orElse(text.length());
        return masking.apply(text.substring(0, end)) + text.substring(end);
    }

    private String variable(String name) {
        confinement.ifPresent(it -> it.requireReadable(name));
        return Optional.ofNullable(environment.get(name))
                .orElseThrow(
                        () -> Failure.spec("env_missing", "The environment variable " + Json.of(name) + " is not set")
                                .exception());
    }
}
