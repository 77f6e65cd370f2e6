package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A choice made by the value of one attribute, as in {@code operation = "start"}. */
final class ChoiceByValue extends Choice {
    private final String selector;
    private final Type<Table.Entry> selection;
    private final List<String> attributes;

    ChoiceByValue(String selector, String jsonTag, Table cases) {
        super(cases, jsonTag);
        this.selector = selector;
        this.selection = Scalars.word(cases.noun(), cases.names()).as(cases::named, Table.Entry::name);
        this.attributes =
                Stream.concat(Stream.of(selector), cases.attributes().stream()).toList();
    }

    @Override
    public List<String> attributes() {
        return attributes;
    }

    @Override
    public Object fromAcl(Attributes in) {
        Table.Entry chosen = in.required(selector, selection);
        return read(chosen, selecting(chosen), in);
    }

    @Override
    public void toAcl(@Nullable Object value, List<Attribute> out) {
        out.add(new Attribute(selector, selection.toAcl().apply(cases.entryFor(value))));
        super.toAcl(value, out);
    }

    @Override
    public String usage() {
        return cases.entries().stream()
                .map(it -> "`" + selecting(it) + "`"
                        + (it.shape().usage().isEmpty() ? "" : ", " + it.shape().usage()))
                .collect(Collectors.joining("<br>"));
    }

    private String selecting(Table.Entry entry) {
        return selector + " = \"" + entry.name() + "\"";
    }
}
