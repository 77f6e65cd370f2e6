package dev.a3stest.spi;

import dev.a3stest.action.Action;
import dev.a3stest.expect.State;
import dev.a3stest.target.Target;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a driver can do. It declares the facts that it can report, and core derives from them which expectations and
 * waits the surface has. Immutable.
 */
public final class Capabilities {
    /** The feature of a driver whose {@link Driver#settle} really watches for quiet; settled waits need it. */
    public static final String SETTLING = "settling";

    /** The feature of a surface where an ACL {@code expect} of text waits like a {@code wait}. */
    public static final String TEXT_WAITS = "text_waits";

    /** The feature of a surface without refs, where the data of a wait also holds that of a snapshot. */
    public static final String WAITS_OBSERVE = "waits_observe";

    /**
     * The feature of a driver whose {@link Driver#look} may be called while another call runs, as a watch would like.
     */
    public static final String CONCURRENT_LOOKS = "concurrent_looks";

    /** The feature of a driver that honours an observation's scope and cursor. */
    public static final String SCOPED_OBSERVATIONS = "scoped_observations";

    /** The feature of a driver that is a {@link Driver.Inspector}. */
    public static final String PAGE_CONTEXT = "page_context";

    private static final Capabilities NONE = new Capabilities(Set.of());

    // Classes, states, custom actions and features cannot be mistaken for each other, so one set holds them.
    private final Set<Object> declared;

    private Capabilities(Set<Object> declared) {
        this.declared = declared;
    }

    /** Declares nothing. Start here, and add what the driver can do. */
    public static Capabilities none() {
        return NONE;
    }

    /** Adds actions. A family such as {@code Action.Tab.class} stands for all its members. */
    public Capabilities withActions(Collection<Class<? extends Action>> actions) {
        return with(actions);
    }

    /** Adds {@link Action.Custom} actions, which suites write as blocks of these names. */
    public Capabilities withCustomActions(String... kinds) {
        return with(Arrays.stream(kinds).map(CustomAction::new).toList());
    }

    /** Adds kinds of target. One that is built from others needs those declared too. */
    public Capabilities withTargets(Collection<Class<? extends Target>> targets) {
        return with(targets);
    }

    /** Adds the questions that {@link Driver#look} answers. */
    public Capabilities withProbes(Collection<Class<? extends Probe>> probes) {
        return with(probes);
    }

    /** Adds what can be read from an element, other than its states. */
    public Capabilities withProperties(Collection<Class<? extends Property>> properties) {
        return with(properties);
    }

    /** Adds the states that can be read from an element, each with its opposite. */
    public Capabilities withStates(Collection<State> states) {
        return with(states);
    }

    /** Adds named features: the constants of this class, and any others for {@code a3s-test capabilities} to print. */
    public Capabilities withFeatures(String... features) {
        return with(List.of(features));
    }

    /** Whether this kind of action is declared, whatever its targets are. */
    public boolean supports(Action action) {
        return action instanceof Action.Custom ? declared.contains(new CustomAction(action.kind())) : covers(action);
    }

    /** Whether this kind of target is supported, whatever it is built from. */
    public boolean supports(Target target) {
        return covers(target);
    }

    /** Whether this kind of probe is declared, and so is the property that it reads. */
    public boolean supports(Probe probe) {
        if (probe instanceof Probe.Pair pair) {
            return covers(pair) && supports(pair.first()) && supports(pair.second());
        }
        return covers(probe) && (!(probe instanceof Probe.Elements elements) || supports(elements.property()));
    }

    /** The kinds of the custom actions, in alphabetical order. */
    public Set<String> customActions() {
        return all(CustomAction.class).map(CustomAction::kind).collect(Collectors.toCollection(TreeSet::new));
    }

    /** The named features, in alphabetical order. */
    public Set<String> features() {
        return all(String.class).collect(Collectors.toCollection(TreeSet::new));
    }

    private boolean supports(Property property) {
        return property instanceof Property.Is is
                ? declared.contains(is.state())
                : property instanceof Property.Presence || covers(property);
    }

    private boolean covers(Object instance) {
        return declared.contains(instance.getClass())
                || declared.contains(instance.getClass().getEnclosingClass());
    }

    private <T> Stream<T> all(Class<T> type) {
        return declared.stream().filter(type::isInstance).map(type::cast);
    }

    private Capabilities with(Collection<?> more) {
        Set<Object> copy = new HashSet<>(declared);
        copy.addAll(more);
        return new Capabilities(copy);
    }

    private record CustomAction(String kind) {}
}
