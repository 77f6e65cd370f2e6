package dev.a3stest.cli.internal.command;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flags that stand for session settings. Each is one row here, and its value is read by its setting. */
public final class SettingFlags {
    // Accepted so that command lines written for A3S Test keep working.
    private static final Setting<String> BROWSER_DRIVER = Setting.of("browserDriver", text -> {
        if (!List.of("a3s", "standalone").contains(text)) {
            throw new IllegalArgumentException("expected a3s or standalone");
        }
        return text;
    });

    private static final List<Flag> ALL = List.of(
            web("--base-url URL", Settings.BASE_URL, "What relative URLs resolve against."),
            web(
                    "--allow-origin ORIGIN",
                    Settings.ALLOWED_ORIGINS,
                    "Confine the browser to this origin and the base URL's. Repeats."),
            web("--allow-domain HOST", Settings.ALLOWED_DOMAINS, "A host that a confined page may load from. Repeats."),
            new Flag("--headed", Settings.HEADED, "Show the browser, or use your own desktop.", List.of("web", "gui")),
            web("--browser-executable FILE", Settings.BROWSER_EXECUTABLE, "The Chromium, Chrome or Edge to run."),
            web("--viewport WxH", Settings.VIEWPORT, "Default: 1280x720."),
            web("--locale TAG", Settings.LOCALE, "Such as de-DE."),
            web("--time-zone ZONE", Settings.TIME_ZONE, "Such as Europe/Berlin."),
            web("--color-scheme SCHEME", Settings.COLOR_SCHEME, "light or dark."),
            web("--cookie NAME=VALUE", Settings.COOKIES, "A cookie for the base URL. Repeats."),
            web("--header NAME:VALUE", Settings.HEADERS, "A header for every request. Repeats."),
            web("--self-signed-https", Settings.SELF_SIGNED_HTTPS, "Accept certificates that are not trusted."),
            web("--storage-state FILE", Settings.STORAGE_STATE, "Start from this saved login."),
            web("--state-directory DIR", Settings.STATE_DIRECTORY, "For saved logins. Default: .a3s-test/state."),
            web("--fail-on-page-errors", Settings.FAIL_ON_PAGE_ERRORS, "Fail on an uncaught script error."),
            any("--update-baselines", Settings.UPDATE_BASELINES, "Write baselines that are missing or differ."),
            web("--browser-microphone MODE", Settings.MICROPHONE, "disabled (the default) or synthetic."),
            web("--browser-driver NAME", BROWSER_DRIVER, "a3s or standalone; it has no effect."),
            any("--command-timeout-ms MS", Settings.COMMAND_TIMEOUT, "For each action or wait. Default: 30000."),
            any("--cleanup-timeout-ms MS", Settings.CLEANUP_TIMEOUT, "For closing a surface. Default: 10000."),
            any("--idle-timeout-ms MS", Settings.IDLE_TIMEOUT, "Until an unused browser ends. Default: 30000."),
            any(
                    "--infrastructure-retries N",
                    Settings.INFRASTRUCTURE_RETRIES,
                    "For a command that could not start, 0 to 10. Default: 1."),
            any("--retry-backoff-ms MS", Settings.RETRY_BACKOFF, "Before such a retry. Default: 100."),
            any(
                    "--runs-directory DIR",
                    Settings.RUNS_DIRECTORY,
                    "For reports and artifacts. Default: .a3s-test/runs."));

    private final Map<Flag, OptionSpec> offered = new LinkedHashMap<>();
    private Map<String, List<String>> passedOn = Map.of();

    private SettingFlags(Stream<Flag> flags) {
        flags.forEach(flag -> offered.put(flag, flag.option()));
    }

    /** The built-in flags, and those that the drivers declare. */
    public static SettingFlags all(Drivers drivers) {
        return new SettingFlags(Stream.concat(ALL.stream(), declaredBy(drivers)));
    }

    /** The same for an agent's session, to which {@link Settings#IDLE_TIMEOUT} means the time until it is aborted. */
    public static SettingFlags forAgentSessions(Drivers drivers) {
        List<Setting<?>> others = List.of(
                Settings.COMMAND_TIMEOUT, Settings.IDLE_TIMEOUT, Settings.RUNS_DIRECTORY, Settings.UPDATE_BASELINES);
        Stream<Flag> own = Stream.of(
                any("--command-timeout-ms MS", Settings.COMMAND_TIMEOUT, "For each action or wait. Default: 25000."),
                any(
                        "--idle-timeout-ms MS",
                        Settings.IDLE_TIMEOUT,
                        "Until an unused session is aborted. Default: 300000."));
        Stream<Flag> shared = ALL.stream().filter(flag -> !others.contains(flag.setting()));
        return new SettingFlags(Stream.concat(Stream.concat(own, shared), declaredBy(drivers)));
    }

    /** Those that apply to a model's run, which is in a browser and has a folder of its own. */
    public static SettingFlags forModelRuns(Drivers drivers) {
        return new SettingFlags(Stream.concat(ALL.stream(), declaredBy(drivers))
                .filter(flag -> flag.suits(Set.of("web")) && !flag.setting().equals(Settings.RUNS_DIRECTORY)));
    }

    /** Those of a project's browser that its profile does not hold. */
    public static SettingFlags forDev() {
        List<Setting<?>> wanted = List.of(
                Settings.ALLOWED_ORIGINS,
                Settings.ALLOWED_DOMAINS,
                Settings.VIEWPORT,
                Settings.LOCALE,
                Settings.COLOR_SCHEME,
                Settings.COOKIES,
                Settings.HEADERS,
                Settings.SELF_SIGNED_HTTPS,
                Settings.STORAGE_STATE);
        return new SettingFlags(ALL.stream().filter(flag -> wanted.contains(flag.setting())));
    }

    /** Those that a worker fixes. Its files go to the store, where a new baseline would be of no use. */
    public static SettingFlags forWorkers(Drivers drivers) {
        List<Setting<?>> others = List.of(Settings.RUNS_DIRECTORY, Settings.UPDATE_BASELINES);
        return new SettingFlags(
                Stream.concat(ALL.stream(), declaredBy(drivers)).filter(flag -> !others.contains(flag.setting())));
    }

    private static Stream<Flag> declaredBy(Drivers drivers) {
        return drivers.providers().stream()
                .flatMap(driver -> driver.options().stream()
                        .map(it -> new Flag(
                                (it.flag() + " " + it.label()).strip(),
                                it.setting(),
                                it.description(),
                                List.of(driver.surface()))));
    }

    public static SettingFlags forStartingABrowser() {
        List<Setting<?>> wanted = List.of(Settings.BROWSER_EXECUTABLE, BROWSER_DRIVER, Settings.COMMAND_TIMEOUT);
        return new SettingFlags(ALL.stream().filter(flag -> wanted.contains(flag.setting())));
    }

    public CommandSpec addTo(CommandSpec command) {
        offered.values().forEach(command::addOption);
        return command;
    }

    /** The values of each flag that was given, by its name. */
    public Map<String, List<String>> values() {
        Map<String, List<String>> values = new LinkedHashMap<>();
        given().forEach((flag, texts) -> values.put(flag.name(), texts));
        return values;
    }

    /** Takes another process's {@link #values()} as if they had been typed here. */
    public void accept(Map<String, List<String>> values) {
        passedOn = values;
    }

    /** The options with the parsed flags on top. */
    public SessionOptions applyTo(SessionOptions outside) {
        SessionOptions options = outside;
        for (Map.Entry<Flag, List<String>> entry : given().entrySet()) {
            Flag flag = entry.getKey();
            try {
                options = with(options, flag.setting(), entry.getValue());
            } catch (A3sException e) {
                throw e.failure()
                        .withMessage(e.failure().message().replace("The setting " + flag.setting(), flag.name()))
                        .exception();
            }
        }
        // A bad value in the environment is refused here too, not once for every scenario.
        for (Flag flag : offered.keySet()) {
            var unused = options.get(flag.setting());
        }
        return options;
    }

    /** Refuses a flag for a surface that no scenario has, since whoever gave it meant another suite. */
    public void requireSurfacesAmong(Set<String> surfaces) {
        requireAmong(surfaces, "scenarios, and there is none");
    }

    /** Refuses a flag for another surface than the session's. */
    public void requireSurface(String surface) {
        requireAmong(Set.of(surface), "sessions, and this session's surface is " + surface);
    }

    /** Refuses a flag for a surface on which a server opens no session. */
    public void requireServed(List<String> surfaces) {
        requireAmong(
                Set.copyOf(surfaces),
                "sessions, and this server's flags enable only " + String.join(" and ", surfaces));
    }

    /** Refuses a flag for a surface that a worker does not serve. */
    public void requireWorkedOn(Set<String> surfaces) {
        requireAmong(surfaces, "scenarios, and this worker serves only " + String.join(" and ", surfaces));
    }

    private void requireAmong(Set<String> surfaces, String mismatch) {
        for (Flag flag : given().keySet()) {
            if (!flag.suits(surfaces)) {
                String message = flag.name() + " is for " + String.join(" or ", flag.surfaces()) + " " + mismatch;
                throw Failure.spec("usage", message).exception();
            }
        }
    }

    private Map<Flag, List<String>> given() {
        Map<Flag, List<String>> given = new LinkedHashMap<>();
        offered.forEach((flag, option) -> {
            List<String> texts = passedOn.getOrDefault(flag.name(), option.originalStringValues());
            if (!texts.isEmpty()) {
                given.put(flag, texts);
            }
        });
        return given;
    }

    private static <T> SessionOptions with(SessionOptions options, Setting<T> setting, List<String> texts) {
        return options.with(setting, setting.parseAll(texts));
    }

    private static Flag web(String usage, Setting<?> setting, String description) {
        return new Flag(usage, setting, description, List.of("web"));
    }

    private static Flag any(String usage, Setting<?> setting, String description) {
        return new Flag(usage, setting, description, List.of());
    }

    /** A flag for these surfaces, or for any if there are none. */
    private record Flag(String usage, Setting<?> setting, String description, List<String> surfaces) {
        String name() {
            return usage.split(" ", 2)[0];
        }

        boolean suits(Set<String> present) {
            return surfaces.isEmpty() || !Collections.disjoint(surfaces, present);
        }

        OptionSpec option() {
            OptionSpec.Builder option = OptionSpec.builder(name()).description(description);
            if (usage.equals(name())) {
                return option.type(boolean.class).build();
            }
            return option.paramLabel(usage.split(" ", 2)[1])
                    .type(setting.repeats() ? String[].class : String.class)
                    .build();
        }
    }
}
