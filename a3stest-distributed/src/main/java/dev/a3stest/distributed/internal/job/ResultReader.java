package dev.a3stest.distributed.internal.job;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.json.Json;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link ResultWriter} wrote. Anything else is an {@link IllegalArgumentException} or an {@link
 * IllegalStateException}.
 *
 * @param locate finds the file of a piece of evidence by its relative path
 * @param reword is applied to every message, summary and text in data
 */
record ResultReader(TestCase test, Function<String, Path> locate, UnaryOperator<String> reword) {
    ScenarioResult scenario(Json json) {
        return new ScenarioResult(
                test,
                Status.valueOf(constant(json.get("status"))),
                Duration.ofNanos(Fields.whole(json, "duration_ns")),
                json.get("steps").asList().stream().map(this::step).toList(),
                failure(json.get("error")),
                failure(json.get("cleanup_error")),
                json.get("earlier_attempts").asList().stream()
                        .map(this::scenario)
                        .toList());
    }

    private StepResult step(Json json) {
        return new StepResult(
                json.get("id").asString(),
                json.get("kind").asString(),
                Duration.ofNanos(Fields.whole(json, "start_ns")),
                Duration.ofNanos(Fields.whole(json, "duration_ns")),
                (int) Math.min(Fields.whole(json, "attempts"), Integer.MAX_VALUE),
                output(json.get("output")),
                failure(json.get("error")));
    }

    private @Nullable Output output(Json json) {
        return json.isNull()
                ? null
                : new Output(
                        text(json.get("summary")),
                        data(json.get("data")),
                        evidence(json.get("evidence")),
                        data(json.get("page_context")));
    }

    private @Nullable Failure failure(Json json) {
        if (json.isNull()) {
            return null;
        }
        Failure failure = Failure.of(
                        json.get("code").asString(),
                        Owner.valueOf(constant(json.get("owner"))),
                        text(json.get("message")))
                .withData(data(json.get("data")))
                .withEvidence(evidence(json.get("evidence")));
        if (!json.get("expected").isNull()) {
            failure = failure.withComparison(text(json.get("expected")), text(json.get("actual")));
        }
        if (!json.get("attribute").isNull()) {
            failure = failure.withAttribute(json.get("attribute").asString());
        }
        return json.get("retryable").asBoolean() ? failure.asRetryable() : failure;
    }

    private List<Evidence> evidence(Json files) {
        return files.asList().stream()
                .map(file -> new Evidence(
                        file.get("name").asString(),
                        locate.apply(file.get("path").asString()),
                        file.get("media_type").asString()))
                .toList();
    }

    private Json data(Json json) {
        if (json instanceof Json.Str) {
            return Json.of(text(json));
        } else if (json instanceof Json.Arr array) {
            return new Json.Arr(array.items().stream().map(this::data).toList());
        } else if (json instanceof Json.Obj object) {
            Map<String, Json> fields = new LinkedHashMap<>(object.fields());
            fields.replaceAll((name, value) -> data(value));
            return new Json.Obj(fields);
        }
        return json;
    }

    private String text(Json json) {
        return reword.apply(json.asString());
    }

    private static String constant(Json json) {
        return json.asString().toUpperCase(Locale.ROOT);
    }
}
