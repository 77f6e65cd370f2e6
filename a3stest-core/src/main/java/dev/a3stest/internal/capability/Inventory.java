package dev.a3stest.internal.capability;

import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Timing;
import dev.a3stest.expect.Watch;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.capability.Capability.Group;
import dev.a3stest.internal.judge.Support;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.suite.ActionJson;
import dev.a3stest.target.Target;
import dev.a3stest.target.Targets;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every capability that there is, and whether one driver has it. */
public final class Inventory {
    private static final Target ANY_TARGET = Targets.role("button");
    private static final Set<Class<?>> LISTED_APART =
            Set.of(Action.Wait.class, Action.Assert.class, Action.StartWatch.class, Action.Custom.class);

    private final Capabilities declared;
    private final Map<String, Capability> byLabel = new LinkedHashMap<>();

    public Inventory(Capabilities declared) {
        this.declared = declared;
        // A step is tried with a target that the driver has, so that the target is never what it is refused for.
        Specimens specimens = new Specimens(new Specimens(ANY_TARGET)
                .of(Target.class).stream()
                        .filter(it -> it.isStable() && it.parts().allMatch(declared::supports))
                        .findFirst()
                        .orElse(ANY_TARGET));
        addActions(specimens);
        specimens.of(Condition.class).forEach(it -> addDerived(Group.WAIT, nameOf(it), new Action.Wait(it)));
        specimens.of(Expectation.class).forEach(it -> addDerived(Group.EXPECTATION, nameOf(it), checkOf(it)));
        specimens
                .of(Target.class)
                .forEach(it ->
                        add(Group.TARGET, nameOf(it), declared.supports(it), checkOf(new Expectation.Visible(it))));
        addFacts(specimens);
    }

    public List<Capability> all() {
        return List.copyOf(byLabel.values());
    }

    /** The names of what the driver has in a group, in alphabetical order. */
    public List<String> supported(Group group) {
        return all().stream()
                .filter(it -> it.group() == group && it.supported())
                .map(Capability::name)
                .sorted()
                .toList();
    }

    /** What the driver has, as lists of names by heading. */
    public Map<String, List<String>> abilities() {
        Map<String, List<String>> abilities = new LinkedHashMap<>();
        abilities.put("actions", supported(Group.ACTION));
        abilities.put("waits", supported(Group.WAIT));
        abilities.put("expectations", supported(Group.EXPECTATION));
        abilities.put("targets", supported(Group.TARGET));
        abilities.put("features", List.copyOf(declared.features()));
        return abilities;
    }

    /** Such as {@code double_click}, or {@code tab.new} for a step that has operations. */
    public static String nameOf(Action action) {
        Json operation = action instanceof Action.Custom
                ? Json.none()
                : ActionJson.write(action).get("operation").get("type");
        return operation.isNull() ? action.kind() : action.kind() + "." + operation.asString();
    }

    public static String nameOf(Class<? extends Target> kind) {
        return kind == Target.TestId.class ? "testid" : Kinds.of(kind);
    }

    /** The labels of the probe, property and state that a question needs. */
    public static List<String> neededBy(Probe probe) {
        String kind = Group.PROBE.label(Kinds.of(probe.getClass()));
        if (!(probe instanceof Probe.Elements elements) || elements.property() instanceof Property.Presence) {
            return List.of(kind);
        }
        return List.of(
                kind,
                elements.property() instanceof Property.Is is
                        ? Group.STATE.label(Kinds.of(is.state()))
                        : Group.PROPERTY.label(elements.property().kind()));
    }

    private void addActions(Specimens specimens) {
        for (Action action : specimens.of(Action.class)) {
            if (!LISTED_APART.contains(action.getClass())) {
                add(
                        Group.ACTION,
                        nameOf(action),
                        declared.supports(action) || Support.allows(declared, action),
                        action);
            }
        }
        List<Action> watches = specimens.of(Expectation.class).stream()
                .filter(it -> !(it instanceof Expectation.Baseline))
                .<Action>map(it -> new Action.StartWatch(Watch.Mode.NEVER, it, null))
                .toList();
        Action watch = watches.stream()
                .filter(it -> Support.allows(declared, it))
                .findFirst()
                .orElse(watches.get(0));
        addDerived(Group.ACTION, watch.kind(), watch);
        declared.customActions().forEach(kind -> add(Group.ACTION, kind, true, new Action.Custom(kind, Json.object())));
    }

    private void addFacts(Specimens specimens) {
        // Asked of a copy that has the probe, so that each answer is about one declaration.
        Capabilities withElements = declared.withProbes(List.of(Probe.Elements.class));
        Probe.Elements count = new Probe.Elements(ANY_TARGET, new Property.Presence(), 0);
        for (Probe probe : specimens.of(Probe.class)) {
            boolean supported = probe instanceof Probe.Pair
                    ? withElements.supports(new Probe.Pair(count, count))
                    : declared.supports(probe instanceof Probe.Elements ? count : probe);
            add(Group.PROBE, Kinds.of(probe.getClass()), supported, null);
        }
        for (Property property : specimens.of(Property.class)) {
            boolean supported = withElements.supports(new Probe.Elements(ANY_TARGET, property, 1));
            if (property instanceof Property.Is is) {
                add(Group.STATE, Kinds.of(is.state()), supported, null);
            } else if (!(property instanceof Property.Presence)) {
                add(Group.PROPERTY, property.kind(), supported, null);
            }
        }
    }

    private void addDerived(Group group, String name, Action step) {
        add(group, name, Support.allows(declared, step), step);
    }

    private void add(Group group, String name, boolean supported, @Nullable Action step) {
        byLabel.putIfAbsent(group.label(name), new Capability(group, name, supported, step));
    }

    private static String nameOf(Target target) {
        return nameOf(target.getClass());
    }

    private static String nameOf(Condition condition) {
        return condition.kind().equals("load")
                ? "load." + condition.getClass().getSimpleName().toLowerCase(Locale.ROOT)
                : condition.kind();
    }

    private static String nameOf(Expectation expectation) {
        return expectation instanceof Expectation.TextVisible ? "text" : expectation.kind();
    }

    private static Action checkOf(Expectation expectation) {
        return new Action.Assert(expectation, Timing.within(Duration.ZERO));
    }
}
