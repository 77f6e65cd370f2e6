package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Wording;
import java.util.List;
import java.util.stream.Collectors;

/** A choice made by which attribute is there: {@code wait} has {@code text} or {@code url}, never both. */
final class ChoiceByAttribute extends Choice {
    private static final int EXAMPLES = 4;

    ChoiceByAttribute(Table cases) {
        super(cases, "type");
    }

    @Override
    public Object fromAcl(Attributes in) {
        List<Attribute> given = in.all().stream()
                .filter(it -> cases.names().contains(it.name()))
                .toList();
        String needsOne = in.owner() + " needs one " + cases.noun();
        if (given.isEmpty()) {
            List<String> examples = cases.names().stream().limit(EXAMPLES).toList();
            String lead = examples.size() < cases.names().size() ? ", such as " : ": ";
            throw Refusal.of("condition_required", needsOne + lead + Wording.anyOf(examples));
        } else if (given.size() > 1) {
            String names = given.stream().map(Attribute::name).collect(Collectors.joining(" and "));
            throw Problem.of("condition_ambiguous", "", needsOne + ", but has " + names)
                    .at(given.get(1).position())
                    .refusal();
        }
        String name = given.get(0).name();
        return read(cases.named(name), name, in);
    }

    @Override
    public String usage() {
        return "one " + cases.noun();
    }
}
