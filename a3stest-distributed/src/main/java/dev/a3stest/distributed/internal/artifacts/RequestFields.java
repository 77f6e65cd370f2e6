package dev.a3stest.distributed.internal.artifacts;

import dev.a3stest.failure.A3sException;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.Optional;

/** One object of a request. A field that is null counts as absent, and a bad one is refused with the given fault. */
final class RequestFields {
    private final Json.Obj json;
    private final String name;
    private final ArtifactFault fault;

    RequestFields(Json json, String name, ArtifactFault fault) {
        if (!(json instanceof Json.Obj object)) {
            throw fault.exception(name + " must be an object");
        }
        this.json = object;
        this.name = name;
        this.fault = fault;
    }

    /** Refuses every other field, since a misspelt filter would otherwise match everything. */
    RequestFields only(String... known) {
        for (String field : json.fields().keySet()) {
            if (!List.of(known).contains(field)) {
                throw fault.exception(
                        name + " has no field " + Json.of(field) + ". It has " + String.join(", ", known));
            }
        }
        return this;
    }

    RequestFields refusedAs(ArtifactFault other) {
        return new RequestFields(json, name, other);
    }

    Json get(String field) {
        return json.get(field);
    }

    String text(String field) {
        return optionalText(field).orElseThrow(() -> refusal(field, "is required"));
    }

    Optional<String> optionalText(String field) {
        if (get(field).isNull()) {
            return Optional.empty();
        } else if (get(field) instanceof Json.Str text) {
            return Optional.of(text.value());
        }
        throw refusal(field, "must be a string");
    }

    Optional<Long> number(String field, long least, long most) {
        if (get(field).isNull()) {
            return Optional.empty();
        } else if (get(field) instanceof Json.Num number
                && number.value() == Math.rint(number.value())
                && (long) number.value() >= least
                && (long) number.value() <= most) {
            return Optional.of((long) number.value());
        }
        throw refusal(field, "must be a whole number from " + least + " to " + most);
    }

    /** From 1 to the most, which is also its default. */
    int size(String field, int most) {
        return number(field, 1, most).map(Long::intValue).orElse(most);
    }

    A3sException refusal(String field, String problem) {
        return fault.exception(name + "." + field + " " + problem);
    }
}
