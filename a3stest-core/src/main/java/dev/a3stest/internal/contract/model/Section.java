package dev.a3stest.internal.contract.model;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.suite.internal.BlockReader;
import dev.a3stest.suite.internal.Ids;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One block of a contract as it is read. */
final class Section extends BlockReader {

    private final Errors errors;

    private final String path;

    Section(Errors errors, Block block, String parentPath) {
        super(block);
        this.errors = errors;
        this.path = parentPath + block.type() + (hasLabel() ? "." + label() : "");
    }

    /** Notes each attribute and block that is none of these, and each required attribute that is missing. */
    void expect(List<String> required, List<String> optional, List<String> blocks) {
        List<String> known = new ArrayList<>(required);
        known.addAll(optional);
        Set<String> misspelt = new HashSet<>();
        for (Attribute it : block.body().attributes()) {
            if (!known.contains(it.name())) {
                add("attribute_unknown", it.name(), it.position(), Wording.unknown("attribute", it.name(), known));
                Wording.nearest(it.name(), known).ifPresent(misspelt::add);
            }
        }
        required.stream()
                .filter(name -> !has(name) && !misspelt.contains(name))
                .forEach(name -> reject(name, "attribute_required", block.type() + " needs " + name));
        for (Block it : block.body().blocks()) {
            if (blocks.isEmpty()) {
                String message = block.type() + " cannot hold a block. Is a \"}\" missing before "
                        + Wording.quote(it.type()) + "?";
                add("nested_block_unknown", it.type(), it.position(), message);
            } else if (!blocks.contains(it.type())) {
                add("block_unknown", it.type(), it.position(), Wording.unknown("block", it.type(), blocks));
            }
        }
    }

    /** The one label as it is written, or nothing. */
    String label() {
        return hasLabel() ? block.labels().get(0) : "";
    }

    /** Notes it unless the block has one label, which is an id. */
    void requireId() {
        if (!hasLabel()) {
            reject("label_required", block.type() + " needs exactly one label, in quotes, before its \"{\"");
        } else {
            Ids.problem(label()).ifPresent(problem -> reject("identifier_invalid", problem));
        }
    }

    /** The blocks of this type inside, each of which needs an id of its own. */
    List<Section> identified(String type) {
        List<Section> found = children(type);
        Map<String, Section> seen = new HashMap<>();
        for (Section it : found) {
            it.requireId();
            Section earlier = it.hasLabel() ? seen.putIfAbsent(it.label(), it) : null;
            if (earlier != null) {
                it.reject(
                        type + "_duplicate",
                        "The " + type + " on line " + earlier.block.position().line() + " already has the id "
                                + Wording.quote(it.label()));
            }
        }
        return found;
    }

    /** As {@link #identified}, but there must be one at least. */
    List<Section> oneOrMore(String type) {
        List<Section> found = identified(type);
        if (found.isEmpty()) {
            reject(type + "_required", block.type() + " needs at least one " + type + " block");
        }
        return found;
    }

    /** The block of this type inside, which has no label and comes once at most. */
    Optional<Section> single(String type) {
        List<Section> found = children(type);
        found.stream().skip(1).forEach(it -> it.reject(type + "_duplicate", "There is a " + type + " block already"));
        found.stream()
                .filter(it -> !it.block.labels().isEmpty())
                .forEach(it -> it.reject("label_unexpected", type + " takes no label"));
        return found.stream().findFirst();
    }

    /** A list of strings that are not blank. */
    Optional<List<String>> strings(String name) {
        return typed(name, Expr.Arr.class, "a list").flatMap(list -> {
            List<String> items = list.items().stream()
                    .flatMap(item -> string(name, item).stream())
                    .toList();
            return items.size() == list.items().size() ? Optional.of(items) : Optional.empty();
        });
    }

    /** A number that is not negative. */
    Optional<Double> number(String name) {
        return number(name, false);
    }

    /** A whole number that is not negative. */
    Optional<Integer> count(String name) {
        return number(name, true).map(Double::intValue);
    }

    /** A constant by its lower-case name. Another word is {@code <noun>_unknown}. */
    <E extends Enum<E>> Optional<E> choice(String name, Class<E> type, String noun) {
        Map<String, E> choices = new LinkedHashMap<>();
        EnumSet.allOf(type).forEach(it -> choices.put(it.name().toLowerCase(Locale.ROOT), it));
        return reference(name, choices.keySet(), name, noun + "_unknown").map(choices::get);
    }

    /** A string that is one of these. */
    Optional<String> reference(String name, Collection<String> known, String noun, String suffix) {
        Optional<String> word = string(name);
        if (word.isPresent() && !known.contains(word.get())) {
            reject(name, suffix, Wording.unknown(noun, word.get(), known));
            return Optional.empty();
        }
        return word;
    }

    /** Notes an error of the whole block. */
    void reject(String suffix, String message) {
        errors.add(suffix, path, block.position(), message);
    }

    private boolean hasLabel() {
        return block.labels().size() == 1 && !block.labels().get(0).isEmpty();
    }

    private List<Section> children(String type) {
        return block.body().blocks().stream()
                .filter(it -> it.type().equals(type))
                .map(it -> new Section(errors, it, path + "."))
                .toList();
    }

    private Optional<Double> number(String name, boolean whole) {
        return typed(name, Expr.Num.class, "a number").flatMap(number -> {
            double value = number.value();
            if (value < 0 || value > Integer.MAX_VALUE || (whole && value != Math.rint(value))) {
                String wanted = whole ? " is a whole number, 0 to " : " is 0 to ";
                reject(name, "number_range", name + wanted + Integer.MAX_VALUE + ", not " + number.describe());
                return Optional.empty();
            }
            return Optional.of(value);
        });
    }

    @Override
    protected void add(String suffix, String name, Position position, String message) {
        errors.add(suffix, path + "." + name, position, message);
    }
}
