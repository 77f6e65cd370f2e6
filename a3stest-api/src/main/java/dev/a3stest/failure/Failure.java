package dev.a3stest.failure;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Why a step did not pass. Immutable. Branch on {@link #code()} or {@link #owner()}, never on the message. */
public final class Failure implements Json.Convertible {
    private final String code;
    private final Owner owner;

    // Assigned only on a fresh copy, before it is handed out.
    private String message;
    private @Nullable String expected;
    private @Nullable String actual;
    private @Nullable String attribute;
    private Json data = Json.none();
    private List<Evidence> evidence = List.of();
    private boolean retryable;

    private Failure(String code, Owner owner, String message) {
        this.code = code;
        this.owner = owner;
        this.message = message;
    }

    /** A failure with a whole code of your own. A driver starts from {@code DriverFault} instead. */
    public static Failure of(String code, Owner owner, String message) {
        return new Failure(code, owner, message);
    }

    /** A mistake in the test, with the code {@code test.spec.<suffix>}. */
    public static Failure spec(String suffix, String message) {
        return of("test.spec." + suffix, Owner.SPEC, message);
    }

    /** A fault of the run, with the code {@code test.run.<suffix>}. */
    public static Failure run(String suffix, String message) {
        return of("test.run." + suffix, Owner.RUN, message);
    }

    /** An expectation that the evidence contradicts, with the code {@code test.assert.<suffix>}. */
    public static Failure mismatch(String suffix, String message) {
        return of("test.assert." + suffix, Owner.PRODUCT, message);
    }

    /** The stable code, such as {@code test.assert.rendered_text}. */
    public String code() {
        return code;
    }

    /** Who has to act, which the code alone does not tell. */
    public Owner owner() {
        return owner;
    }

    /** The explanation, for people. It may span lines. */
    public String message() {
        return message;
    }

    /** What the test wanted, if the failure is a comparison. */
    public Optional<String> expected() {
        return Optional.ofNullable(expected);
    }

    /** What was there instead. It is present whenever {@link #expected()} is. */
    public Optional<String> actual() {
        return Optional.ofNullable(actual);
    }

    /** For a refused step, the ACL attribute at fault, such as {@code tolerance_px} or {@code values[2]}. */
    public Optional<String> attribute() {
        return Optional.ofNullable(attribute);
    }

    /** The facts behind the failure, shaped like the data of the same step when it passes; else JSON null. */
    public Json data() {
        return data;
    }

    /** Files that show the failure, such as a screenshot. */
    public List<Evidence> evidence() {
        return evidence;
    }

    /** Whether the command never started, so that sending it again cannot repeat any input. */
    public boolean isRetryable() {
        return retryable;
    }

    /** A copy with another explanation. */
    public Failure withMessage(String message) {
        return copy(it -> it.message = message);
    }

    /** A copy with the two texts that a test runner shows as a difference. */
    public Failure withComparison(String expected, String actual) {
        return copy(it -> {
            it.expected = expected;
            it.actual = actual;
        });
    }

    /** A copy that names the ACL attribute at fault. */
    public Failure withAttribute(String attribute) {
        return copy(it -> it.attribute = attribute);
    }

    /** A copy with the facts behind it. */
    public Failure withData(Json data) {
        return copy(it -> it.data = data);
    }

    /** A copy with these files in the place of its own. */
    public Failure withEvidence(List<Evidence> evidence) {
        return copy(it -> it.evidence = List.copyOf(evidence));
    }

    /** A copy that says that the command never started. Use it only if no input can have been sent. */
    public Failure asRetryable() {
        return copy(it -> it.retryable = true);
    }

    /** This failure as something to throw. */
    public A3sException exception() {
        return new A3sException(this, null);
    }

    /** This failure as something to throw, with the exception that led to it. */
    public A3sException exception(@Nullable Throwable cause) {
        return new A3sException(this, cause);
    }

    @Override
    public Json.Obj toJson() {
        Json.Obj json =
                Json.object().with("code", code).with("message", message).with("owner", owner);
        return expected == null ? json : json.with("expected", expected).with("actual", actual);
    }

    @Override
    public String toString() {
        return "[" + code + "] " + message;
    }

    private Failure copy(Consumer<Failure> change) {
        Failure copy = new Failure(code, owner, message);
        copy.expected = expected;
        copy.actual = actual;
        copy.attribute = attribute;
        copy.data = data;
        copy.evidence = evidence;
        copy.retryable = retryable;
        change.accept(copy);
        return copy;
    }
}
