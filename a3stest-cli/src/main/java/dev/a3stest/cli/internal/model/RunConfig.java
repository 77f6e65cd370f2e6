package dev.a3stest.cli.internal.model;

import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.agent.Goal;
import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.config.ConfigBlock;
import dev.a3stest.internal.config.ConfigFile;
import dev.a3stest.internal.records.Records;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.pilot.Budget;
import dev.a3stest.pilot.Mission;
import dev.a3stest.provider.Endpoint;
import dev.a3stest.provider.internal.ProviderBlock;
import dev.a3stest.suite.Step;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * What an {@code agent_run} file says.
 *
 * @param options the caller's, with the file's origins and domains added
 */
record RunConfig(Mission mission, Budget budget, Endpoint endpoint, SessionOptions options) {
    private static final List<String> VERIFICATION_STEPS =
            List.of("snapshot", "wait", "expect", "screenshot", "accessibility", "console", "page_errors");
    private static final int MAX_ALLOWED = 64;
    // These stand in for what is missing or wrong, so that the rest of the file is checked too.
    private static final String SOME_URL = "http://localhost";
    private static final String SOME_TEXT = "?";

    /** Reads the file, or refuses it with all its errors. */
    static RunConfig read(Path path, SessionOptions given) {
        ConfigFile file = new ConfigFile(path, "agent_run");
        ConfigBlock root = file.root();
        root.id();
        root.require("url", "goal", "success_criteria", "allow_actions", "max_cost_microusd");
        SessionOptions options = given.withDefault(
                Settings.BASELINES_DIRECTORY, path.toAbsolutePath().resolveSibling(""));
        options = allowing(root, "allow_origins", Settings.ALLOWED_ORIGINS, options);
        options = allowing(root, "allow_domains", Settings.ALLOWED_DOMAINS, options);
        Mission mission = mission(root, options).withSource(path);
        Budget budget = budget(root);
        Optional<ProviderBlock> provider = ProviderBlock.in(root, options.environment());
        file.requireValid();
        return new RunConfig(
                mission,
                provider.flatMap(ProviderBlock::prices).map(budget::withPrices).orElse(budget),
                provider.orElseThrow().endpoint(),
                options);
    }

    private static Mission mission(ConfigBlock root, SessionOptions options) {
        Goal goal = goal(root);
        Optional<String> url = root.string("url");
        Mission mission = url.flatMap(it -> root.checked("url", () -> Mission.web(it, goal)))
                .orElseGet(() -> Mission.web(SOME_URL, goal));
        if (root.strings("allow_actions").filter(List::isEmpty).isPresent()) {
            root.reject("allow_actions", "action_required", "allow_actions names at least one action, such as click");
        }
        mission = granting(root, "allow_actions", mission, (it, type) -> it.allowing(onTheWeb(type)));
        mission = granting(root, "allow_env", mission, (it, name) -> it.allowingEnv(set(name, options)));
        mission = granting(root, "allow_secrets", mission, (it, name) -> it.allowingSecrets(set(name, options)));
        List<String> origins =
                new ArrayList<>(options.get(Settings.ALLOWED_ORIGINS).orElse(List.of()));
        url.flatMap(Origin::of).ifPresent(origins::add);
        return mission.verifiedBy(root.block("verification")
                .map(block -> verification(block, origins))
                .orElse(List.of()));
    }

    private static Goal goal(ConfigBlock root) {
        Goal bare = root.string("goal")
                .flatMap(text -> root.checked("goal", () -> Goal.of(text, SOME_TEXT)))
                .orElse(Goal.of(SOME_TEXT, SOME_TEXT));
        return root.strings("success_criteria")
                .flatMap(criteria -> root.checked("success_criteria", () -> new Goal(bare.instruction(), criteria)))
                .orElse(bare);
    }

    private static Budget budget(ConfigBlock root) {
        Budget budget = Budget.defaults();
        budget = limiting(root, "max_turns", budget, Budget::withMaxTurns);
        budget = limiting(root, "max_total_tokens", budget, Budget::withMaxTotalTokens);
        budget = limiting(root, "max_cost_microusd", budget, Budget::withMaxCostMicroUsd);
        budget = limiting(root, "max_context_bytes", budget, Budget::withMaxContextBytes);
        return limiting(root, "timeout_ms", budget, (it, millis) -> it.withTimeout(Duration.ofMillis(millis)));
    }

    private static List<Step> verification(ConfigBlock block, List<String> origins) {
        if (!block.hasBlock("expect")) {
            block.reject("expectation_required", "verification needs an expect step: a model's word is no verdict");
        }
        return block.steps(VERIFICATION_STEPS, step -> requireOrigins(step.action(), origins));
    }

    /** A page can never be at another origin, so to expect that is a mistake. */
    private static void requireOrigins(Action action, List<String> origins) {
        Stream.of(Records.find(action, Condition.Url.class), Records.find(action, Expectation.Url.class))
                .flatMap(urls -> Records.find(urls, Value.Literal.class).stream())
                .flatMap(url -> Origin.of(url.text()).stream())
                .filter(origin -> !origins.contains(origin))
                .findFirst()
                .ifPresent(origin -> {
                    throw Failure.spec("url_invalid", origin + " is neither the url's origin nor in allow_origins")
                            .exception();
                });
    }

    private static SessionOptions allowing(
            ConfigBlock root, String name, Setting<List<String>> setting, SessionOptions options) {
        List<String> all = new ArrayList<>(options.get(setting).orElse(List.of()));
        for (String item : root.strings(name).orElse(List.of())) {
            root.checked(name, () -> setting.parse(item)).ifPresent(all::addAll);
        }
        if (all.size() > MAX_ALLOWED) {
            root.reject(name, "number_range", name + " has at most " + MAX_ALLOWED + " entries");
        }
        return all.isEmpty() ? options : options.with(setting, setting.parseAll(all));
    }

    private static Mission granting(
            ConfigBlock root, String name, Mission mission, BiFunction<Mission, String, Mission> grant) {
        Mission granted = mission;
        for (String item : root.strings(name).orElse(List.of())) {
            Mission before = granted;
            granted = root.checked(name, () -> grant.apply(before, item)).orElse(before);
        }
        return granted;
    }

    private static Budget limiting(
            ConfigBlock root, String name, Budget budget, BiFunction<Budget, Long, Budget> limit) {
        return root.integer(name)
                .flatMap(value -> root.checked(name, () -> limit.apply(budget, value)))
                .orElse(budget);
    }

    private static String onTheWeb(String type) {
        if (type.startsWith("terminal_")) {
            throw Failure.spec(
                            "action_unknown", Wording.quote(type) + " is for terminals, and agent run opens a browser")
                    .exception();
        }
        return type;
    }

    private static String set(String variable, SessionOptions options) {
        if (options.variable(variable).isEmpty()) {
            throw Failure.spec("env_missing", "The environment variable " + Wording.quote(variable) + " is not set")
                    .exception();
        }
        return variable;
    }
}
