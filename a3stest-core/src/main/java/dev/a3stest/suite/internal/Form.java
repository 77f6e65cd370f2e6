package dev.a3stest.suite.internal;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A record, with one shape for each of its components, in their order. */
final class Form<R extends Record> implements Shape {
    private final Components<R> components;
    private final List<Shape> parts;
    private final List<Shape> checkOrder;
    private final List<String> attributes;

    private Form(Components<R> components, List<Shape> parts, List<Shape> checkOrder) {
        this.components = components;
        this.parts = parts;
        this.checkOrder = checkOrder;
        this.attributes =
                checkOrder.stream().flatMap(part -> part.attributes().stream()).toList();
    }

    static <R extends Record> Form<R> form(Class<R> type, Shape... parts) {
        return new Form<>(new Components<>(type, parts.length), List.of(parts), List.of(parts));
    }

    /** This form, reporting the part's problems after those of the others. */
    Form<R> checkingLast(Shape last) {
        List<Shape> order = new ArrayList<>(checkOrder);
        order.remove(last);
        order.add(last);
        return new Form<>(components, parts, order);
    }

    /** For a value whose components do not match its attributes one to one: this record stands between the two. */
    <T> Shape standingFor(Class<T> type, Function<R, T> build, Function<T, R> takeApart) {
        return new Wrapper(this) {
            @Override
            public boolean accepts(@Nullable Object value) {
                return type.isInstance(value);
            }

            @Override
            public Object fromAcl(Attributes in) {
                return checked(() -> build.apply(Form.this.fromAcl(in)));
            }

            @Override
            public void toAcl(@Nullable Object value, List<Attribute> out) {
                inner.toAcl(takeApart.apply(type.cast(value)), out);
            }

            @Override
            public Object fromJson(JsonFields in) {
                return checked(() -> build.apply(Form.this.fromJson(in)));
            }

            @Override
            public void toJson(@Nullable Object value, Map<String, Json> out) {
                inner.toJson(takeApart.apply(type.cast(value)), out);
            }
        };
    }

    @Override
    public List<String> attributes() {
        return attributes;
    }

    @Override
    public boolean accepts(@Nullable Object value) {
        return components.type().isInstance(value)
                && IntStream.range(0, parts.size()).allMatch(i -> parts.get(i).accepts(components.get(value, i)));
    }

    @Override
    public R fromAcl(Attributes in) {
        return read(part -> part.fromAcl(in));
    }

    @Override
    public void toAcl(@Nullable Object value, List<Attribute> out) {
        checkOrder.forEach(part -> part.toAcl(components.get(value, parts.indexOf(part)), out));
    }

    @Override
    public R fromJson(JsonFields in) {
        return read(part -> part.fromJson(in));
    }

    @Override
    public void toJson(@Nullable Object value, Map<String, Json> out) {
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).toJson(components.get(value, i), out);
        }
    }

    @Override
    public ObjectSchema describe(ObjectSchema object) {
        ObjectSchema described = object;
        for (Shape part : parts) {
            described = part.describe(described);
        }
        return described;
    }

    @Override
    public String usage() {
        return parts.stream().map(Shape::usage).filter(it -> !it.isEmpty()).collect(Collectors.joining(", "));
    }

    private R read(Function<Shape, @Nullable Object> reader) {
        @Nullable Object[] values = new Object[parts.size()];
        Map<Shape, List<Problem>> refused = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            try {
                values[i] = reader.apply(parts.get(i));
            } catch (Refusal refusal) {
                refused.put(parts.get(i), refusal.problems());
                values[i] = parts.get(i).standIn().orElse(null);
            }
        }
        if (refused.isEmpty()) {
            return checked(() -> components.construct(values));
        }
        throw new Refusal(allProblems(values, refused));
    }

    /** Tries the constructor on stand-ins too: its complaint about an earlier attribute has to be reported first. */
    private List<Problem> allProblems(@Nullable Object[] values, Map<Shape, List<Problem>> refused) {
        List<Problem> problems = new ArrayList<>();
        try {
            if (refused.keySet().stream().allMatch(part -> part.standIn().isPresent())) {
                components.construct(values);
            }
        } catch (A3sException e) {
            Problem problem = Problem.of(e.failure());
            parts.stream()
                    .filter(part -> part.attributes().contains(problem.attribute()))
                    .findFirst()
                    .ifPresentOrElse(part -> refused.putIfAbsent(part, List.of(problem)), () -> problems.add(problem));
        }
        checkOrder.forEach(part -> problems.addAll(refused.getOrDefault(part, List.of())));
        return problems;
    }

    private static <T> T checked(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (A3sException e) {
            throw Problem.of(e.failure()).refusal();
        }
    }
}
