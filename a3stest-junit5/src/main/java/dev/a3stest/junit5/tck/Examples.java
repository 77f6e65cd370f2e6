package dev.a3stest.junit5.tck;

import dev.a3stest.Observation;
import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.State;
import dev.a3stest.internal.capability.Capability.Group;
import dev.a3stest.internal.capability.Inventory;
import dev.a3stest.internal.judge.Support;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a driver's test knows about its fixture. Each example has two sides, such as before and after, so that a driver
 * which does nothing, or always gives the same answer, cannot pass it. Give texts as literals and URLs whole or relative
 * to the base URL. Methods will be added.
 */
public final class Examples {
    static final String AMBIGUITY = "ambiguous targets";
    static final String STALENESS = "stale refs";
    static final String STREAM = "the stream";

    private final List<Example> all = new ArrayList<>();
    private final Map<String, String> exemptions = new LinkedHashMap<>();
    private final List<Action> actions = new ArrayList<>();
    private final List<SavedFile> files = new ArrayList<>();
    private final List<Target> present = new ArrayList<>();
    private final List<Target> missing = new ArrayList<>();
    private final List<Probe> streamed = new ArrayList<>();

    Examples() {}

    /** An action, and an expectation that does not hold before it and holds after it. */
    public Example action(Action action, Expectation effect) {
        actions.add(action);
        return add(labelOf(action), (fixture, reveal) -> Proofs.effect(fixture, () -> action, effect, reveal));
    }

    /**
     * Steps that save a file at the path they are given: one action, or the start and the stop of a recording with
     * whatever is to be recorded between them. The last must return the file, which must not be empty.
     */
    public Example file(String path, Function<Value, List<Action>> steps) {
        List<Action> given = steps.apply(Value.of(path));
        String kind = given.get(given.size() - 1).kind();
        List<Action> saving =
                given.stream().filter(step -> step.kind().equals(kind)).toList();
        actions.addAll(saving);
        Example example = add(
                saving.stream().map(Examples::labelOf).distinct().toList(),
                (fixture, reveal) -> ArtifactChecks.saves(fixture, path, given));
        files.add(new SavedFile(kind, steps, example));
        return example;
    }

    /** An action that only reports, such as listing tabs, and another that changes the data which it reports. */
    public Example report(Action query, Action change) {
        return add(labelOf(query), (fixture, reveal) -> Proofs.report(fixture, query, change));
    }

    /** A kind of target: one that has exactly one match, and one of the same kind that has none. */
    public Example target(Target found, Target absent) {
        require(found.getClass() == absent.getClass(), found + " and " + absent + " are different kinds of target");
        present.add(found);
        missing.add(absent);
        return add(labelOf(found.getClass()), (fixture, reveal) -> TargetChecks.finds(fixture, found, absent));
    }

    /** A kind of target that only an observation can give, a ref or a visual point, in an action with an effect. */
    public Example observedTarget(
            Class<? extends Target> kind, Function<Observation, Action> action, Expectation effect) {
        return add(labelOf(kind), (fixture, reveal) -> Proofs.observed(fixture, kind, action, effect, reveal));
    }

    /** A target that has several matches. */
    public Example ambiguous(Target several) {
        return add(AMBIGUITY, (fixture, reveal) -> TargetChecks.isAmbiguous(fixture, several, actions));
    }

    /** A node of the observation, by role and name, and an action that removes its element. */
    public Example staleRef(String role, String name, Action removal) {
        return add(STALENESS, (fixture, reveal) -> TargetChecks.goesStale(fixture, role, name, removal, actions));
    }

    /** A probe or a property: a true claim, and a false one that asks the same kind of question. */
    public Example claim(Expectation truth, Expectation falsehood) {
        List<String> needed = Inventory.neededBy(Support.probeOf(truth));
        require(
                needed.equals(Inventory.neededBy(Support.probeOf(falsehood))),
                truth.kind() + " and " + falsehood.kind() + " ask different questions");
        require(!(truth instanceof Expectation.InState), "A state has to be read both ways: use state(...)");
        return add(mostSpecific(needed), needed, (fixture, reveal) -> Proofs.claim(fixture, truth, falsehood));
    }

    /** A state: one element that is in it, and one that is out of it. */
    public Example state(State state, Target in, Target out) {
        List<String> needed = Inventory.neededBy(new Probe.Elements(in, new Property.Is(state), 1));
        return add(mostSpecific(needed), needed, (fixture, reveal) -> Proofs.state(fixture, state, in, out));
    }

    /**
     * A probe or a property that no pair of claims fits: a test that its answer fails before an action and passes
     * after.
     */
    public Example fact(Probe probe, Action cause, Predicate<Facts> test) {
        List<String> needed = Inventory.neededBy(probe);
        return add(mostSpecific(needed), needed, (fixture, reveal) -> Proofs.fact(fixture, probe, cause, test));
    }

    /** A probe whose answer is steady, and an action that changes it. */
    public Example stream(Probe probe, Action change) {
        streamed.add(probe);
        return add(STREAM, (fixture, reveal) -> StreamCheck.run(fixture, probe, change));
    }

    /**
     * Goes without an example. The test shows as skipped, with the reason.
     *
     * @param name as the test of the missing example is named, such as {@code action hover}
     */
    public void exempt(String name, String reason) {
        require(!reason.isBlank(), "The exemption of " + name + " needs a reason");
        exemptions.put(name, reason);
    }

    List<Check> checks() {
        return all.stream().map(Example::asCheck).toList();
    }

    boolean proves(String label) {
        return all.stream().anyMatch(example -> example.proves().contains(label));
    }

    Map<String, String> exemptions() {
        return exemptions;
    }

    List<Action> actions() {
        return actions;
    }

    List<SavedFile> files() {
        return files;
    }

    List<Target> foundTargets() {
        return present;
    }

    Optional<Target> missingTarget() {
        return missing.stream().findFirst();
    }

    Optional<Probe> steadyProbe() {
        return streamed.stream().findFirst();
    }

    private Example add(String label, Example.Proof proof) {
        return add(List.of(label), proof);
    }

    private Example add(List<String> labels, Example.Proof proof) {
        return add(String.join(", ", labels), labels, proof);
    }

    private Example add(String name, List<String> labels, Example.Proof proof) {
        Example example = new Example(name, labels, proof);
        all.add(example);
        return example;
    }

    private static String mostSpecific(List<String> labels) {
        return labels.get(labels.size() - 1);
    }

    private static String labelOf(Action action) {
        return Group.ACTION.label(Inventory.nameOf(action));
    }

    private static String labelOf(Class<? extends Target> kind) {
        return Group.TARGET.label(Inventory.nameOf(kind));
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    /** The steps of a {@link #file} example, for any path. */
    record SavedFile(String kind, Function<Value, List<Action>> steps, Example example) {}
}
