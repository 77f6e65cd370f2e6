package dev.a3stest.suite.internal;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.internal.acl.Wording;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a block, or the arguments of a call, while a shape reads them.
 *
 * @param owner what messages call the block
 */
record Attributes(String owner, List<Attribute> all) {
    /** Reads a block: unknown attributes are reported first, and every problem gets a position. */
    static Object read(Block block, Shape shape) {
        Attributes in = new Attributes(block.type(), block.body().attributes());
        List<String> known = shape.attributes();
        List<Attribute> unknown = in.all.stream()
                .filter(it -> !known.contains(it.name()))
                .limit(Acl.MAX_ERRORS)
                .toList();
        try {
            return Refusal.after(
                    unknown.stream().map(it -> in.unknown(it, known)).toList(),
                    () -> requireNonNull(shape.fromAcl(in)));
        } catch (Refusal refusal) {
            List<String> meant = unknown.stream()
                    .flatMap(it -> Wording.nearest(it.name(), known).stream())
                    .toList();
            throw new Refusal(refusal.problems().stream()
                    .filter(it -> !followsFromMisspelling(it, meant))
                    .map(it -> it.at(in.positionOf(it).orElse(block.position())))
                    .toList());
        }
    }

    boolean has(String name) {
        return find(name) != null;
    }

    <T> T required(String name, Type<T> type) {
        Attribute attribute = find(name);
        if (attribute == null) {
            throw Problem.of("attribute_required", name, owner + " needs the attribute " + name)
                    .refusal();
        }
        return Refusal.adjusting(() -> type.read(attribute.value()), it -> it.under(name));
    }

    private @Nullable Attribute find(String name) {
        for (Attribute attribute : all) {
            if (attribute.name().equals(name)) {
                return attribute;
            }
        }
        return null;
    }

    private Problem unknown(Attribute attribute, List<String> known) {
        String message = known.isEmpty()
                ? owner + " takes no attributes"
                : Wording.unknown(owner + " attribute", attribute.name(), known);
        return Problem.of("attribute_unknown", attribute.name(), message).at(attribute.position());
    }

    private static boolean followsFromMisspelling(Problem problem, List<String> meant) {
        return (problem.is("attribute_required") && meant.contains(problem.path()))
                || (problem.is("condition_required") && !meant.isEmpty());
    }

    /** Where the value, or the list item, stands that a record's constructor named. */
    private Optional<Position> positionOf(Problem problem) {
        Attribute attribute = problem.position().equals(Position.NONE) ? find(problem.attribute()) : null;
        if (attribute == null) {
            return Optional.empty();
        }
        String index = problem.path().substring(attribute.name().length());
        if (!index.isEmpty() && attribute.value() instanceof Expr.Arr list) {
            return Optional.of(list.items()
                    .get(Integer.parseInt(index, 1, index.length() - 1, 10))
                    .position());
        }
        return Optional.of(attribute.value().position());
    }
}
