package dev.a3stest.distributed.internal.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ResultReaderTest {
    private static final Path FOLDER = Path.of("evidence").toAbsolutePath();
    private static final TestCase TEST = new TestCase("S", "one", "One", "web", null, 1);
    private static final List<String> PIECES =
            List.of("", "a", "\"", "\\", "\n", "\0", "$1", "é", "\uD83C\uDF31", "\uD83C", "\u2028", "null");

    private static final List<String> NAMES = List.of("", "a", "\"", "\uD83C\uDF31");

    private final Random random = new Random(8);

    @Test
    void readsBackEveryFieldThatWasWritten() {
        for (int i = 0; i < 100; i++) {
            ScenarioResult result = scenario(some(() -> scenario(List.of())));
            byte[] bytes = new ResultWriter(FOLDER).scenario(result).toString().getBytes(StandardCharsets.UTF_8);

            ScenarioResult read = new ResultReader(TEST, FOLDER::resolve, UnaryOperator.identity())
                    .scenario(JsonParser.parse(new String(bytes, StandardCharsets.UTF_8)));

            assertThat(read)
                    .usingRecursiveComparison()
                    .withEqualsForType(Json::equals, Json.class)
                    .isEqualTo(result);
        }
    }

    @Test
    void halfACharacterInANameDoesNotMakeTheResultUnreadable() {
        assertThat(JsonParser.parse(Json.object().with("a\uD83C", 1).toString()))
                .isEqualTo(Json.object().with("a\uFFFD", 1));
    }

    private ScenarioResult scenario(List<ScenarioResult> earlier) {
        return new ScenarioResult(
                TEST, any(List.of(Status.values())), time(), some(this::step), failure(), failure(), earlier);
    }

    private StepResult step() {
        Output output = random.nextBoolean() ? null : new Output(text(), json(2), some(this::evidence), json(1));
        return new StepResult(text(), text(), time(), time(), random.nextInt(2000), output, failure());
    }

    private @Nullable Failure failure() {
        Failure failure = Failure.of(text(), any(List.of(Owner.values())), text())
                .withData(json(2))
                .withEvidence(some(this::evidence));
        failure = random.nextBoolean() ? failure : failure.withComparison(text(), text());
        failure = random.nextBoolean() ? failure : failure.withAttribute(text());
        failure = random.nextBoolean() ? failure : failure.asRetryable();
        return random.nextBoolean() ? null : failure;
    }

    private Evidence evidence() {
        return new Evidence(text(), FOLDER.resolve(any(List.of("a.png", "deep/b c.txt"))), text());
    }

    private Json json(int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 6)) {
            case 0 -> Json.none();
            case 1 -> Json.of(random.nextBoolean());
            case 2 -> Json.of(random.nextGaussian() * Math.pow(10, random.nextInt(40) - 20));
            case 3 -> Json.of(text());
            case 4 -> Json.of(some(() -> json(depth - 1)));
            default -> Json.object().with(any(NAMES), json(depth - 1)).with(any(NAMES), json(depth - 1));
        };
    }

    private Duration time() {
        return Duration.ofNanos(random.nextLong(Duration.ofDays(2).toNanos()));
    }

    private String text() {
        return String.join("", some(() -> any(PIECES)));
    }

    private <T> List<T> some(Supplier<T> maker) {
        return Stream.generate(maker).limit(random.nextInt(4)).toList();
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
