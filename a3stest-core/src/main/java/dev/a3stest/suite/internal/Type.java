package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Expr;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One kind of value, in both notations. The readers throw a {@link Refusal}.
 *
 * @param name what the manual calls it
 * @param schema the JSON Schema of its JSON form
 * @param sample a harmless value, which stands in for a refused one so that the rest of a step is still checked
 */
record Type<T>(
        String name,
        Json.Obj schema,
        T sample,
        Function<Expr, T> fromAcl,
        Function<T, Expr> toAcl,
        Function<Json, T> fromJson,
        Function<T, Json> toJson) {

    /** A type that ACL and JSON write alike. */
    static <T> Type<T> plain(
            String name, Json.Obj schema, T sample, Function<Expr, T> fromAcl, Function<T, Expr> toAcl) {
        return new Type<>(name, schema, sample, fromAcl, toAcl, fromAcl.compose(FreeForm::toAcl), Json::of);
    }

    /** The same notation for another Java type. */
    <U> Type<U> as(Function<T, U> wrap, Function<U, T> unwrap) {
        return new Type<>(
                name,
                schema,
                wrap.apply(sample),
                fromAcl.andThen(wrap),
                toAcl.compose(unwrap),
                fromJson.andThen(wrap),
                toJson.compose(unwrap));
    }

    /** This type under another name, with a further rule for suites. */
    Type<T> checkedInAcl(String name, Consumer<T> rule) {
        Function<Expr, T> checked = fromAcl.andThen(value -> {
            rule.accept(value);
            return value;
        });
        return new Type<>(name, schema, sample, checked, toAcl, fromJson, toJson);
    }

    /** This type, refusing with another code. */
    Type<T> recoded(String fromSuffix, String toSuffix) {
        Function<Expr, T> reader =
                expr -> Refusal.adjusting(() -> fromAcl.apply(expr), it -> it.recoded(fromSuffix, toSuffix));
        return new Type<>(name, schema, sample, reader, toAcl, fromJson, toJson);
    }

    Type<List<T>> list() {
        return new Type<>(
                "list of " + name,
                ObjectSchema.typed("array").with("items", schema),
                List.of(sample),
                this::listFromAcl,
                items -> new Expr.Arr(items.stream().map(toAcl).toList()),
                this::listFromJson,
                items -> new Json.Arr(items.stream().map(toJson).toList()));
    }

    /** Reads a value, placing at it whatever problem has no closer position. */
    T read(Expr expr) {
        return Refusal.adjusting(() -> fromAcl.apply(expr), it -> it.at(expr.position()));
    }

    private List<T> listFromAcl(Expr expr) {
        if (expr instanceof Expr.Arr list) {
            return readEach(list.items(), this::read);
        }
        throw Refusal.wrongType("a list", expr);
    }

    private List<T> listFromJson(Json json) {
        if (json instanceof Json.Arr list) {
            return readEach(list.items(), fromJson);
        }
        throw Refusal.wrongType("a list", FreeForm.toAcl(json));
    }

    private <S> List<T> readEach(List<S> items, Function<S, T> reader) {
        List<T> values = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            try {
                values.add(reader.apply(items.get(i)));
            } catch (Refusal refusal) {
                String index = "[" + i + "]";
                refusal.problems().forEach(it -> problems.add(it.under(index)));
            }
        }
        return Refusal.after(problems, () -> values);
    }
}
