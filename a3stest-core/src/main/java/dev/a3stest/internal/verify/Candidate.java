package dev.a3stest.internal.verify;

import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.export.AclSource;
import dev.a3stest.internal.export.Links;
import dev.a3stest.internal.export.script.Script;
import dev.a3stest.internal.records.Records;
import dev.a3stest.internal.review.ReviewedSession;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.repair.internal.RepairFault;
import dev.a3stest.suite.ActionJson;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.text.Value;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A regression test that may be run for a finding.
 *
 * @param text as it was given or generated
 * @param lines its steps, with the URLs of its site as paths
 */
record Candidate(Finding finding, String text, URI base, List<Script.Line> lines) {
    private static final int MAX_BYTES = 1 << 20;

    /** What a person does on a page, and what only looks. Nothing here fakes the product or reads the user's files. */
    private static final Set<String> ALLOWED = Set.of(
            "navigate",
            "reload",
            "back",
            "forward",
            "click",
            "double_click",
            "context_click",
            "click_at",
            "hover",
            "focus",
            "blur",
            "fill",
            "type",
            "insert_text",
            "press",
            "check",
            "uncheck",
            "select",
            "drag",
            "wheel",
            "viewport",
            "frame",
            "dialog",
            "wait",
            "watch",
            "snapshot",
            "screenshot",
            "accessibility",
            "console",
            "page_errors");

    /** Throws the refusal of a suite that may not be run, or that could not fail. */
    static Candidate admit(String text, Finding finding, SessionOptions session) {
        if (text.length() > MAX_BYTES || text.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw RepairFault.ACL_INVALID.refusal("The candidate is larger than 1 MiB");
        }
        Suite suite = SuiteLoader.defaults().parse("candidate", text);
        if (suite.scenarios().size() != 1) {
            throw refusal(
                    "scenario_count",
                    "A candidate has one scenario, not " + suite.scenarios().size());
        }
        Scenario scenario = suite.scenarios().get(0);
        if (!scenario.surface().equals("web")) {
            throw refusal("surface", "A candidate's surface is web, not " + scenario.surface());
        }
        URI base = Optional.ofNullable(suite.baseUrl()).orElseGet(() -> siteOf(finding, session));
        requireAllowed(base.toString(), session);
        Links links = new Links(base);
        List<Script.Line> lines = scenario.steps().stream()
                .map(step -> new Script.Line(step.id(), links.respell(step.action())))
                .toList();
        lines.forEach(line -> admit(line, session));
        requireExpectation(lines.stream().map(Script.Line::action).toList());
        return new Candidate(finding, text, base, lines);
    }

    /** The same for an agent's, which must not spell out a secret either. */
    static Candidate given(String text, Finding finding, ReviewedSession session) {
        Candidate candidate = admit(text, finding, session.options());
        candidate.lines.forEach(line -> requireNoSecret(line, session));
        return candidate;
    }

    /** The same for two texts that differ only in layout, comments and names. */
    String digest() {
        return Digests.ofParts(Stream.concat(
                        Stream.of(base.toString()),
                        lines.stream().map(it -> ActionJson.write(it.action()).toString()))
                .toArray(String[]::new));
    }

    /** Whether it can get somewhere that loading a page does not show. */
    boolean interacts() {
        return lines.stream()
                .map(Script.Line::action)
                .anyMatch(it -> it instanceof Action.Input
                        && !(it instanceof Action.Navigate || it instanceof Action.Viewport));
    }

    boolean loadsLogin() {
        return lines.stream().anyMatch(it -> it.action() instanceof Action.StorageState.Load);
    }

    /** Its steps, after one that loads this login if there is one. */
    Script script(Optional<String> login) {
        List<Script.Line> all = new ArrayList<>(lines);
        login.ifPresent(
                name -> all.add(0, new Script.Line(freeId("login"), new Action.StorageState.Load(Value.of(name)))));
        return scriptOf(finding, all);
    }

    /** The text of a suite with these steps, on the finding's site. */
    static String write(Finding finding, List<Script.Line> lines) {
        return AclSource.write(scriptOf(finding, lines), List.of(), null);
    }

    private static Script scriptOf(Finding finding, List<Script.Line> lines) {
        return new Script(
                "regression",
                "web",
                finding.instruction(),
                finding.criteria().stream().toList(),
                List.of(),
                lines,
                Optional.empty());
    }

    private String freeId(String wanted) {
        return lines.stream().anyMatch(it -> it.id().equals(wanted)) ? freeId(wanted + "-2") : wanted;
    }

    private static URI siteOf(Finding finding, SessionOptions session) {
        String origin = requireAllowed(finding.url(), session);
        return session.get(Settings.BASE_URL)
                .filter(it -> Origin.of(it.toString()).equals(Optional.of(origin)))
                .orElseGet(() -> Settings.BASE_URL.parse(origin));
    }

    private static void admit(Script.Line line, SessionOptions session) {
        Action action = line.action();
        boolean allowed = action instanceof Action.Assert it
                ? !(it.expectation() instanceof Expectation.Baseline)
                : action instanceof Action.StorageState.Load || ALLOWED.contains(action.kind());
        if (!allowed) {
            throw refusal(
                    "action_denied",
                    "The step " + line.id() + " cannot be in a candidate, which only uses the page and looks at it: no "
                            + (action instanceof Action.Assert ? "baseline" : action.kind()));
        } else if (action instanceof Action.Navigate it) {
            if (!(it.url() instanceof Value.Literal url)) {
                throw refusal("origin_invalid", "The step " + line.id() + " must spell out its URL");
            } else if (!url.text().matches("(?s)/(?!\\s*[/\\\\]).*")) {
                requireAllowed(url.text(), session);
            }
        }
    }

    /** Only a whole value counts: a password such as "test" is a part of many a locator. */
    private static void requireNoSecret(Script.Line line, ReviewedSession session) {
        for (Value value : Records.find(line.action(), Value.class)) {
            if (value instanceof Value.Literal literal
                    && !session.isQuotable(literal.text())
                    && session.mask(Json.of(literal.text())).equals(Json.of(Value.MASK))) {
                String remedy = session.options().environment().entrySet().stream()
                        .filter(it -> it.getValue().equals(literal.text()))
                        .map(it -> "Write " + Value.secret(it.getKey()))
                        .sorted()
                        .findFirst()
                        .orElse("Read it with secret()");
                throw RepairFault.ACL_INVALID.refusal(
                        "The step " + line.id() + " spells out a secret, and a suite is saved as a file. " + remedy);
            }
        }
    }

    private static void requireExpectation(List<Action> actions) {
        List<Action> onPage = actions.stream()
                .dropWhile(it -> !(it instanceof Action.Navigate))
                .toList();
        if (onPage.isEmpty()) {
            throw refusal("navigation_count", "A candidate starts in an empty browser, so it needs a navigate step");
        } else if (onPage.stream().noneMatch(it -> it instanceof Action.Assert || it instanceof Action.StartWatch)) {
            throw refusal("expectation_required", "A candidate needs an expect or watch step after it navigates");
        }
    }

    private static String requireAllowed(String url, SessionOptions session) {
        String origin = Origin.of(url.strip())
                .orElseThrow(() -> refusal("origin_invalid", Value.of(url) + " is neither a path nor an HTTP URL"));
        List<String> allowed = session.get(Settings.ALLOWED_ORIGINS).orElse(List.of());
        if (!allowed.contains(origin)) {
            throw refusal("origin_denied", origin + " is outside the session's origins: " + String.join(", ", allowed));
        }
        return origin;
    }

    private static A3sException refusal(String code, String message) {
        return Failure.spec("repair_" + code, message).exception();
    }
}
