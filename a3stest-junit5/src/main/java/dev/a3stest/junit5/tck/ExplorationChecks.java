package dev.a3stest.junit5.tck;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.a3stest.Observation;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Changes;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Locator;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.target.Target;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What an agent relies on: budgets, scopes, cursors, locators and changes. An ability that is not offered is skipped. */
final class ExplorationChecks {
    private static final ObserveOptions SMALLEST = ObserveOptions.defaults().withMaxTokens(200);
    private static final ObserveOptions LARGEST = ObserveOptions.defaults().withMaxTokens(250_000);
    // The data may hold the text once more, escaped, beside a few fields.
    private static final int MOST_DATA_BYTES = 2 * SMALLEST.maxBytes() + 2_000;
    private static final int MOST_PAGES = 1_000;
    private static final int SAMPLED_REFS = 10;
    private static final int COMPARED_NAME = 20;

    private final Capabilities declared;
    private final Examples examples;

    ExplorationChecks(Capabilities declared, Examples examples) {
        this.declared = declared;
        this.examples = examples;
    }

    List<Check> all() {
        return List.of(
                new Check("an observation keeps to its budget", ExplorationChecks::keepsToTheBudget),
                new Check("a scope narrows an observation", this::narrows),
                new Check("paging ends and loses nothing", this::pages),
                new Check("a located ref finds its element alone", this::locates),
                new Check("an idle surface reports no changes", this::idles));
    }

    private static void keepsToTheBudget(Fixture fixture) {
        observe(fixture, ObserveOptions.defaults());
        int data = bytes(observe(fixture, SMALLEST).data().toString());
        assertTrue(data <= MOST_DATA_BYTES, "A named budget bounds the data too, and it has " + data + " bytes");
    }

    private void narrows(Fixture fixture) {
        requireScopes();
        Observation whole = observe(fixture, LARGEST);
        // The last element that has a ref holds no other that has one.
        Target scope = Stream.concat(sampledRefs(whole).stream(), examples.foundTargets().stream())
                .filter(it -> isSingle(fixture, it))
                .findFirst()
                .orElseGet(() -> abort("The fixture has no element to serve as a scope"));
        Observation part = observe(fixture, LARGEST.withScope(scope));
        assertFalse(part.nodes().isEmpty(), "The scope " + scope + " shows nothing");
        assertTrue(part.nodes().size() < whole.nodes().size(), "The scope " + scope + " leaves nothing out");
    }

    private void pages(Fixture fixture) {
        requireScopes();
        fixture.settle();
        List<String> lost = new ArrayList<>(allPages(fixture, LARGEST));
        allPages(fixture, SMALLEST).forEach(lost::remove);
        assertEquals(List.of(), lost, "Nodes that no page holds");
        assertEquals(
                Optional.of(Owner.SPEC),
                fixture.failureOf(() -> observe(fixture, SMALLEST.withCursor("invented")))
                        .map(Failure::owner),
                "The owner of the failure for an invented cursor");
    }

    private void locates(Fixture fixture) {
        boolean offered = false;
        for (Target.Ref ref : sampledRefs(fixture.session().observe())) {
            Locator locator = fixture.driver().locate(ref, fixture.deadline()).orElse(null);
            offered |= locator != null;
            if (locator != null) {
                assertTrue(locator.target().isStable(), locator.target() + " would not work in another session");
                if (locator.frames().isEmpty() && isSingle(fixture, ref)) {
                    assertEquals(
                            identify(fixture, ref),
                            identify(fixture, locator.target()),
                            locator.target() + " must match the element of " + ref + ", and no other");
                }
            }
        }
        if (!offered) {
            abort("The driver locates no refs");
        }
    }

    private void idles(Fixture fixture) {
        List<Target.Ref> refs = sampledRefs(fixture.session().observe());
        List<Target.Ref> single =
                refs.stream().filter(it -> isSingle(fixture, it)).toList();
        Driver driver = fixture.driver();
        // A window that has just opened may still be fading in.
        fixture.await(
                () -> {
                    driver.markChanges(fixture.deadline());
                    fixture.settle();
                    return driver.changes(fixture.deadline())
                            .orElseGet(() -> abort("The driver does not track changes"));
                },
                Changes::isEmpty,
                "Nothing was done, and changes are reported");
        assertTrue(single.stream().allMatch(it -> isSingle(fixture, it)), "Tracking changes must leave refs alone");
    }

    private void requireScopes() {
        if (!declared.features().contains(Capabilities.SCOPED_OBSERVATIONS)) {
            abort("The driver does not declare " + Capabilities.SCOPED_OBSERVATIONS);
        }
    }

    private static List<String> allPages(Fixture fixture, ObserveOptions budget) {
        List<String> nodes = new ArrayList<>();
        ObserveOptions next = budget;
        for (int pages = 0; pages < MOST_PAGES; pages++) {
            Observation page = observe(fixture, next);
            // A small budget may cut a long name.
            page.nodes()
                    .forEach(node -> nodes.add(node.role() + " "
                            + node.name().substring(0, Math.min(node.name().length(), COMPARED_NAME))));
            if (page.nextCursor() == null) {
                return nodes;
            }
            next = budget.withCursor(page.nextCursor());
        }
        throw new AssertionError("There is still a cursor after " + MOST_PAGES + " pages");
    }

    private static Observation observe(Fixture fixture, ObserveOptions options) {
        Observation seen = fixture.session().observe(options);
        int bytes = bytes(seen.text());
        assertTrue(
                bytes <= options.maxBytes(), "The text has " + bytes + " bytes of " + options.maxBytes() + " allowed");
        return seen;
    }

    /** Spread over the observation, the last first. */
    private static List<Target.Ref> sampledRefs(Observation seen) {
        List<String> refs = seen.nodes().stream()
                .flatMap(node -> Stream.ofNullable(node.ref()))
                .toList();
        int stride = refs.size() / SAMPLED_REFS + 1;
        return IntStream.iterate(refs.size() - 1, at -> at >= 0, at -> at - stride)
                .mapToObj(at -> new Target.Ref(refs.get(at)))
                .toList();
    }

    /** A ref into a frame may be out of a look's reach, which is no fault. */
    private static boolean isSingle(Fixture fixture, Target target) {
        try {
            return fixture.look(new Probe.Elements(target, new Property.Presence(), 0)) instanceof Facts.Elements it
                    && it.count() == 1;
        } catch (A3sException unreachable) {
            return false;
        }
    }

    /** The box tells apart elements that are described alike. */
    private Facts identify(Fixture fixture, Target target) {
        Probe box = new Probe.Elements(target, new Property.Box(), 2);
        return fixture.look(declared.supports(box) ? box : new Probe.Elements(target, new Property.Presence(), 2));
    }

    private static int bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
