package dev.a3stest.cli.internal.mcp.tool;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The arguments of a call, each read by its parameter. One that is null counts as left out. */
public final class Arguments {
    private final Map<String, Object> values = new HashMap<>();

    Arguments(List<Parameter<?>> parameters, Json.Obj given) {
        List<String> names = parameters.stream().map(Parameter::name).toList();
        for (String name : given.fields().keySet()) {
            if (!names.contains(name)) {
                throw Parameter.invalid(Wording.unknown("argument", name, names));
            }
        }
        parameters.forEach(parameter -> read(parameter, given.get(parameter.name())));
    }

    /** The value of a required parameter. */
    public <T> T get(Parameter<T> parameter) {
        return find(parameter).orElseThrow();
    }

    @SuppressWarnings("unchecked") // the parameter's own reader made it
    public <T> Optional<T> find(Parameter<T> parameter) {
        return Optional.ofNullable((T) values.get(parameter.name()));
    }

    private void read(Parameter<?> parameter, Json value) {
        if (value.isNull()) {
            if (parameter.required()) {
                throw Parameter.invalid(parameter.name() + " is missing. Give " + parameter.shape());
            }
            return;
        }
        try {
            values.put(parameter.name(), parameter.reader().apply(value));
        } catch (A3sException e) {
            throw e.failure()
                    .withMessage(parameter.name() + ": " + e.failure().message())
                    .exception();
        }
    }
}
