package dev.a3stest.internal.config;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.suite.Location;
import dev.a3stest.suite.Step;
import dev.a3stest.suite.internal.BlockReader;
import dev.a3stest.suite.internal.Ids;
import dev.a3stest.suite.internal.Refusal;
import dev.a3stest.suite.internal.Steps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One block of a {@link ConfigFile}. Its errors have the codes {@code test.spec.<suffix>}. */
public final class ConfigBlock extends BlockReader {
    private final ConfigFile file;

    private final String path;
    private final Set<String> knownAttributes = new LinkedHashSet<>();
    private final Set<String> knownBlocks = new LinkedHashSet<>();
    private final List<ConfigBlock> children = new ArrayList<>();

    ConfigBlock(ConfigFile file, Block block, String path) {
        super(block);
        this.file = file;
        this.path = path;
    }

    /** Where the block begins. */
    public Location location() {
        return file.locate(block.position());
    }

    /** The block's one label. */
    public Optional<String> label() {
        if (block.labels().size() != 1) {
            reject("label_required", block.type() + " needs exactly one label, in quotes, before its \"{\"");
            return Optional.empty();
        }
        return Optional.of(block.labels().get(0));
    }

    /** The block's one label, which is an id. */
    public String id() {
        Optional<String> label = label();
        label.flatMap(Ids::problem).ifPresent(problem -> reject("identifier_invalid", problem));
        return label.orElse("");
    }

    /** Notes each of these attributes that is missing. */
    public void require(String... names) {
        for (String name : names) {
            if (!has(name)) {
                reject(name, "attribute_required", block.type() + " needs " + name);
            }
        }
    }

    /** A list of strings that are not blank, none of them twice. */
    public Optional<List<String>> strings(String name) {
        return typed(name, Expr.Arr.class, "a list").flatMap(list -> {
            Set<String> items = new LinkedHashSet<>();
            for (Expr item : list.items()) {
                string(name, item)
                        .filter(text -> !items.add(text))
                        .ifPresent(text -> add(
                                "value_duplicate", name, item.position(), Wording.quote(text) + " is listed twice"));
            }
            return items.size() == list.items().size() ? Optional.of(List.copyOf(items)) : Optional.empty();
        });
    }

    /** A list of any strings, which may be blank or repeat, as a program's arguments do. */
    public Optional<List<String>> anyStrings(String name) {
        return typed(name, Expr.Arr.class, "a list")
                .map(list -> list.items().stream()
                        .flatMap(item -> as(Expr.Str.class, "a string", name, item).stream())
                        .map(Expr.Str::value)
                        .toList());
    }

    public Optional<Double> number(String name, long least, long most) {
        return number(name, least, most, false);
    }

    /** A count whose range someone else checks. */
    public Optional<Long> integer(String name) {
        return integer(name, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public Optional<Long> integer(String name, long least, long most) {
        return number(name, least, most, true).map(Double::longValue);
    }

    /** The one block of this type inside, which is required and has no label. */
    public Optional<ConfigBlock> block(String type) {
        List<ConfigBlock> found = blocks(type);
        if (found.isEmpty()) {
            reject("block_required", block.type() + " needs a " + type + " block");
        }
        found.stream().skip(1).forEach(it -> it.reject("block_duplicate", "There is a " + type + " block already"));
        found.stream()
                .filter(it -> !it.block.labels().isEmpty())
                .forEach(it -> it.reject("label_unexpected", type + " takes no label"));
        found.stream().skip(1).forEach(children::remove);
        return found.stream().findFirst();
    }

    /** The same for a block that may be left out. */
    public Optional<ConfigBlock> optionalBlock(String type) {
        knownBlocks.add(type);
        return hasBlock(type) ? block(type) : Optional.empty();
    }

    public List<ConfigBlock> blocks(String type) {
        knownBlocks.add(type);
        List<ConfigBlock> found = block.body().blocks().stream()
                .filter(it -> it.type().equals(type))
                .map(it -> new ConfigBlock(file, it, path + "." + type))
                .toList();
        children.addAll(found);
        return found;
    }

    /**
     * The blocks inside that are suite steps of these types, in order.
     *
     * @param rule may refuse a step by throwing an {@link A3sException}
     */
    public List<Step> steps(List<String> types, Consumer<Step> rule) {
        knownBlocks.addAll(types);
        List<Step> steps = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Block child : block.body().blocks()) {
            if (types.contains(child.type())) {
                ConfigBlock step = new ConfigBlock(file, child, path + "." + child.type());
                String id = step.id();
                if (!id.isEmpty() && !ids.add(id)) {
                    step.reject("step_duplicate", "An earlier step has the id " + Wording.quote(id));
                }
                step.asStep(id, rule).ifPresent(steps::add);
            }
        }
        return steps;
    }

    /** Whether a block of this type is inside, right or wrong. */
    public boolean hasBlock(String type) {
        return block.body().blocks().stream().anyMatch(it -> it.type().equals(type));
    }

    /** Builds something from an attribute's value. If that is refused, the attribute is to blame. */
    public <T> Optional<T> checked(String name, Supplier<T> builder) {
        try {
            return Optional.of(builder.get());
        } catch (A3sException e) {
            file.add(
                    e.failure().code(),
                    path + "." + name,
                    positionOf(name),
                    e.failure().message());
            return Optional.empty();
        }
    }

    /** Notes an error of the whole block. */
    public void reject(String suffix, String message) {
        file.add("test.spec." + suffix, path, block.position(), message);
    }

    /** The same with a code of another family. */
    public void reject(Failure failure) {
        file.add(failure.code(), path, block.position(), failure.message());
    }

    void rejectUnread() {
        for (Attribute it : block.body().attributes()) {
            if (!knownAttributes.contains(it.name())) {
                add(
                        "attribute_unknown",
                        it.name(),
                        it.position(),
                        Wording.unknown("attribute", it.name(), knownAttributes));
            }
        }
        rejectUnknownBlocks();
        children.forEach(ConfigBlock::rejectUnread);
    }

    private void rejectUnknownBlocks() {
        for (Block it : block.body().blocks()) {
            if (!knownBlocks.contains(it.type())) {
                add("block_unknown", it.type(), it.position(), Wording.unknown("block", it.type(), knownBlocks));
            }
        }
    }

    private Optional<Step> asStep(String id, Consumer<Step> rule) {
        rejectUnknownBlocks();
        try {
            Step step = new Step(id, Steps.fromAcl(block), file.locate(block.position()));
            rule.accept(step);
            return Optional.of(step);
        } catch (Refusal refusal) {
            refusal.problems()
                    .forEach(it -> file.add(
                            it.code(), path + "." + id, it.at(block.position()).position(), it.message()));
        } catch (A3sException e) {
            file.add(
                    e.failure().code(),
                    path + "." + id,
                    block.position(),
                    e.failure().message());
        }
        return Optional.empty();
    }

    private Optional<Double> number(String name, long least, long most, boolean whole) {
        Optional<Expr.Num> number = typed(name, Expr.Num.class, "a number");
        if (number.isEmpty()) {
            return Optional.empty();
        }
        double value = number.get().value();
        boolean fraction = whole && value != Math.rint(value);
        if (fraction || value < least || value > most) {
            String wanted = fraction ? " is a whole number" : " is " + least + " to " + most;
            reject(name, "number_range", name + wanted + ", not " + number.get().describe());
            return Optional.empty();
        }
        return Optional.of(value);
    }

    @Override
    protected Optional<Expr> value(String name) {
        knownAttributes.add(name);
        return super.value(name);
    }

    @Override
    protected void add(String suffix, String name, Position position, String message) {
        file.add("test.spec." + suffix, path + "." + name, position, message);
    }
}
