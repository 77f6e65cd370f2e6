package dev.a3stest.suite;

import dev.a3stest.action.Action;
import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.suite.internal.AclFiles;
import dev.a3stest.suite.internal.FileVersion;
import dev.a3stest.suite.internal.Ids;
import dev.a3stest.suite.internal.ScenarioHeader;
import dev.a3stest.suite.internal.Steps;
import dev.a3stest.suite.internal.SuiteHeader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Turns one syntax tree into a suite: depth first, in source order, and on past each error to find the next. */
final class Admission {

    private final String source;
    private final Map<String, Set<String>> surfaces;
    private final Function<Block, ScenarioHeader> scenarioHeader;
    private final Findings findings;

    Admission(String source, Map<String, Set<String>> surfaces) {
        this.source = source;
        this.surfaces = surfaces;
        this.scenarioHeader = ScenarioHeader.reader(surfaces.keySet());
        this.findings = new Findings(source);
    }

    Suite admit(Body document) {
        Block block = onlySuite(document);
        String name = label(block, Place.of("suite")).orElse("");
        Place place = Place.of("suite").child(name);
        FileVersion.newerIn(block, "schema_version").ifPresent(version -> {
            findings.add(
                    "version_unsupported",
                    place.child("schema_version"),
                    version.position(),
                    FileVersion.refusal(version));
            throw findings.refusal();
        });
        Optional<SuiteHeader> header = findings.read(block, place, SuiteHeader::of);
        if (block.body().blocks().isEmpty()) {
            findings.add("scenario_required", place, block.position(), "A suite needs at least one scenario");
        }
        List<Scenario> scenarios = new ArrayList<>();
        Map<String, Block> seen = new HashMap<>();
        for (Block child : block.body().blocks()) {
            if (child.type().equals("scenario")) {
                scenario(child, place, header.map(SuiteHeader::within)).ifPresent(scenarios::add);
                requireUnique("scenario", child, place.child("scenario"), seen);
            } else {
                findings.add("block_unknown", place.child(child.type()), child.position(), notAScenario(child.type()));
            }
        }
        if (!findings.isEmpty()) {
            throw findings.refusal();
        }
        SuiteHeader given = header.orElseThrow();
        return new Suite(name, given.version(), scenarios, source, given.baseUrl());
    }

    private Block onlySuite(Body document) {
        AclFiles.strayIn(document, "suite").ifPresent(stray -> {
            boolean isContract = document.attributes().isEmpty()
                    && document.blocks().stream()
                            .limit(1)
                            .anyMatch(it -> it.type().equals("surface_contract"));
            String detail = isContract
                    ? "This one is a contract, which a suite runs with a verify_contract step"
                    : stray.detail();
            findings.add(
                    "suite_required",
                    Place.of("document"),
                    stray.position(),
                    "A file holds one block, suite \"name\" { ... }. " + detail);
            throw findings.refusal();
        });
        return document.blocks().get(0);
    }

    private Optional<Scenario> scenario(Block block, Place suite, Optional<Duration> suiteWithin) {
        Optional<String> id = label(block, Place.of("scenario"));
        Place place = identified(block, suite.child("scenario"), id);
        Optional<ScenarioHeader> header = findings.read(block, place, scenarioHeader);
        if (block.body().blocks().isEmpty()) {
            findings.add("step_required", place, block.position(), "A scenario needs at least one step");
        }
        Optional<Duration> within = header.map(ScenarioHeader::within).or(() -> suiteWithin);
        Set<String> customKinds = header.map(it -> surfaces.get(it.surface())).orElseGet(this::allCustomKinds);
        List<Step> steps = new ArrayList<>();
        Map<String, Block> seen = new HashMap<>();
        for (Block child : block.body().blocks()) {
            step(child, place, customKinds, within).ifPresent(steps::add);
            requireUnique("step", child, place, seen);
        }
        requireWatchesToEnd(block.body().blocks(), place);
        return id.flatMap(it -> header.map(given -> new Scenario(
                it,
                Objects.requireNonNullElse(given.name(), it),
                given.surface(),
                given.timeout(),
                steps,
                findings.locate(block.position()))));
    }

    private Optional<Step> step(Block block, Place scenario, Set<String> customKinds, Optional<Duration> within) {
        Optional<String> id = label(block, scenario.child(block.type()));
        Place place = identified(block, scenario.child(block.type()), id);
        if (!block.body().blocks().isEmpty()) {
            Block nested = block.body().blocks().get(0);
            findings.add(
                    "action_nested",
                    place,
                    nested.position(),
                    "A step cannot hold a block. Is a \"}\" missing before " + Wording.quote(nested.type()) + "?");
        }
        if (!Steps.isBuiltIn(block.type()) && !customKinds.contains(block.type())) {
            findings.add(
                    "action_unknown",
                    scenario.child(block.type()),
                    block.position(),
                    Steps.unknown(block.type(), customKinds));
            return Optional.empty();
        }
        Optional<Action> action = findings.read(block, place, Steps::fromAcl);
        return id.flatMap(
                it -> action.map(read -> new Step(it, inheriting(read, within), findings.locate(block.position()))));
    }

    /** A watch's {@code until} names a later step. */
    private void requireWatchesToEnd(List<Block> steps, Place scenario) {
        Set<String> later = new LinkedHashSet<>();
        for (int i = steps.size() - 1; i >= 0; i--) {
            Block step = steps.get(i);
            if (!hasOneLabel(step)) {
                continue;
            }
            for (Attribute attribute : step.type().equals("watch") ? step.body().attributes() : List.<Attribute>of()) {
                if (attribute.name().equals("until")
                        && attribute.value() instanceof Expr.Str until
                        && !later.contains(until.value())) {
                    Place place =
                            scenario.child("watch").child(step.labels().get(0)).child("until");
                    findings.add(
                            "watch_until_invalid",
                            place,
                            attribute.position(),
                            Wording.unknown("later step", until.value(), later));
                }
            }
            later.add(step.labels().get(0));
        }
    }

    private static Action inheriting(Action action, Optional<Duration> within) {
        if (within.isPresent()
                && action instanceof Action.Assert check
                && check.timing().limit().isEmpty()) {
            return new Action.Assert(check.expectation(), check.timing().withLimit(within.get()));
        }
        return action;
    }

    /** While a scenario's surface is in doubt, a step that some driver knows is not worth a second error. */
    private Set<String> allCustomKinds() {
        return surfaces.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
    }

    private Optional<String> label(Block block, Place place) {
        if (!hasOneLabel(block)) {
            findings.add(
                    "label_required",
                    place,
                    block.position(),
                    Wording.quote(block.type())
                            + " needs exactly one label, in quotes and not empty, before its \"{\"");
            return Optional.empty();
        }
        return Optional.of(block.labels().get(0));
    }

    /** The place of a block below its kind, once its id has been checked. */
    private Place identified(Block block, Place kind, Optional<String> id) {
        Place place = id.map(kind::child).orElse(kind);
        id.flatMap(Ids::problem)
                .ifPresent(problem -> findings.add("identifier_invalid", place, block.position(), problem));
        return place;
    }

    private void requireUnique(String noun, Block block, Place parent, Map<String, Block> seen) {
        if (!hasOneLabel(block)) {
            return;
        }
        String id = block.labels().get(0);
        Block earlier = seen.putIfAbsent(id, block);
        if (earlier != null) {
            findings.add(
                    noun + "_duplicate",
                    parent.child(id),
                    block.position(),
                    "The " + noun + " on line " + earlier.position().line() + " already has the id "
                            + Wording.quote(id));
        }
    }

    private static boolean hasOneLabel(Block block) {
        return block.labels().size() == 1 && !block.labels().get(0).isEmpty();
    }

    private static String notAScenario(String type) {
        return Steps.isBuiltIn(type)
                ? type + " is a step, so it belongs in a scenario"
                : Wording.unknown("block", type, List.of("scenario"));
    }
}
