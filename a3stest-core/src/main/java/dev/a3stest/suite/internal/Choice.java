package dev.a3stest.suite.internal;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One case of a table, whose attributes stand in the block itself. Subclasses say how ACL names the case. */
abstract class Choice implements Shape {
    final Table cases;
    private final String jsonTag;
    private final List<String> caseAttributes;

    Choice(Table cases, String jsonTag) {
        this.cases = cases;
        this.jsonTag = jsonTag;
        this.caseAttributes = cases.attributes();
    }

    /** Reads the chosen case, after refusing the attributes that only other cases take. */
    final Object read(Table.Entry chosen, String description, Attributes in) {
        List<Problem> unexpected = in.all().stream()
                .filter(it -> caseAttributes.contains(it.name())
                        && !chosen.shape().attributes().contains(it.name()))
                .map(it -> Problem.of("attribute_unexpected", it.name(), it.name() + " does not go with " + description)
                        .at(it.position()))
                .toList();
        return Refusal.after(unexpected, () -> requireNonNull(chosen.shape().fromAcl(in)));
    }

    @Override
    public List<String> attributes() {
        return caseAttributes;
    }

    @Override
    public final boolean accepts(@Nullable Object value) {
        return cases.accepts(value);
    }

    @Override
    public void toAcl(@Nullable Object value, List<Attribute> out) {
        cases.entryFor(value).shape().toAcl(value, out);
    }

    @Override
    public final Object fromJson(JsonFields in) {
        return cases.fromJson(jsonTag, in);
    }

    @Override
    public ObjectSchema describe(ObjectSchema object) {
        return cases.describe(jsonTag, object);
    }

    @Override
    public final void toJson(@Nullable Object value, Map<String, Json> out) {
        out.putAll(cases.toJson(jsonTag, value).fields());
    }
}
