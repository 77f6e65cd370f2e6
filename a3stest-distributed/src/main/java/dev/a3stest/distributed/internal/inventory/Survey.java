package dev.a3stest.distributed.internal.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.a3stest.distributed.internal.job.Confines;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.capability.Inventory;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.DriverOption;
import dev.a3stest.spi.DriverProvider;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Asks the drivers what they find on this machine. Nothing in the answer differs from one start to the next. */
public final class Survey {
    private static final List<String> BUILT_IN = List.of("web", "gui", "tui");
    private static final List<String> TERMINAL_LIMITS =
            List.of("columns", "rows", "scrollback_rows", "max_output_bytes");

    private final Drivers drivers;
    private final SessionOptions options;

    public Survey(Drivers drivers, SessionOptions options) {
        this.drivers = drivers;
        this.options = new Confines(options, Set.of()).options();
    }

    public static List<String> inOrder(Collection<String> surfaces) {
        return surfaces.stream()
                .sorted(Comparator.comparing(
                                (String it) -> BUILT_IN.contains(it) ? BUILT_IN.indexOf(it) : BUILT_IN.size())
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    public static String digestOf(Json json) {
        return Digests.of(json.toString().getBytes(UTF_8));
    }

    public Json.Obj of(List<String> surfaces, int maxParallelScenarios) {
        return Json.object()
                .with("protocol", "a3s.test.worker-capabilities/2")
                .with("runtime", runtime())
                .with("max_parallel_scenarios", maxParallelScenarios)
                .with("surfaces", surfaces.stream().map(this::surface).toList());
    }

    private Json surface(String name) {
        DriverProvider provider = drivers.provider(name);
        Map<String, List<String>> abilities = new TreeMap<>(new Inventory(provider.capabilities()).abilities());
        abilities.replaceAll((heading, names) -> names.stream().sorted().toList());
        Json.Obj found = drivers.diagnose(name, options);
        Json.Obj all = found.withAll(Json.of(abilities).asObject());
        Json.Obj json = Json.object().with("surface", name);
        return switch (name) {
            case "web" ->
                json.with("execution", options.get(Settings.HEADED).orElse(false) ? "headed" : "headless")
                        .with("browser", all);
            case "gui" -> json.with("desktop", desktop(provider, found).withAll(all));
            case "tui" -> json.with("terminal", terminal(all));
            default -> json.with("driver", all);
        };
    }

    private static Json.Obj terminal(Json.Obj found) {
        Map<String, Json> limits = new LinkedHashMap<>(found.fields());
        Map<String, Json> rest = new LinkedHashMap<>(found.fields());
        limits.keySet().retainAll(TERMINAL_LIMITS);
        rest.keySet().removeAll(TERMINAL_LIMITS);
        boolean windows = found.get("pseudo_terminal").equals(Json.of("conpty"));
        return Json.object()
                .with("protocol", "a3s.test.driver-tui/1")
                .with("backend", windows ? "windows_con_pty" : "unix_pty")
                .with("limits", limits)
                .withAll(new Json.Obj(rest));
    }

    private Json.Obj desktop(DriverProvider provider, Json found) {
        Map<String, Object> settings = settingsOf(provider);
        // A process has another id whenever it starts.
        settings.replaceAll((name, value) -> name.equals("attach_pid") ? "given" : value.toString());
        // A probe fails where a permission is missing, so what is left to tell is how far they reach.
        Json permissions = Json.object()
                .with("back_end", found.get("back_end"))
                .with("desktop", provider.exclusiveResource(options).isPresent() ? "shared" : "private");
        return Json.object()
                .with(
                        "profile",
                        settings.getOrDefault("profile", "semantic").toString().toLowerCase(Locale.ROOT))
                .with("application", settings.getOrDefault("macos_bundle_id", settings.get("executable")))
                .with("configuration_digest", digestOf(Json.of(settings)))
                .with(
                        "policy_digest",
                        Optional.ofNullable(settings.get("policy_file"))
                                .map(file -> digestOf(Path.of(file.toString())))
                                .orElse(null))
                .with("host_permissions", permissions)
                .with("host_permission_digest", digestOf(permissions));
    }

    /** Those of the driver's settings that were given, by names such as {@code scrollback_rows}. */
    private Map<String, Object> settingsOf(DriverProvider provider) {
        Map<String, Object> settings = new TreeMap<>();
        for (DriverOption option : provider.options()) {
            String name = Kinds.snakeCase(option.setting().name()).replaceFirst("^(gui|tui)_", "");
            options.get(option.setting()).ifPresent(value -> settings.put(name, value));
        }
        return settings;
    }

    private static String digestOf(Path file) {
        try {
            return Digests.of(Files.readAllBytes(file));
        } catch (IOException e) {
            throw Failure.spec("option_invalid", "Cannot read " + file + ": " + Disk.reason(e))
                    .exception(e);
        }
    }

    private static Json runtime() {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        String architecture = System.getProperty("os.arch", "");
        try (InputStream version = requireNonNull(Survey.class.getResourceAsStream("version.txt"))) {
            return Json.object()
                    .with("implementation", "a3stest")
                    .with("version", new String(version.readAllBytes(), UTF_8).strip())
                    .with("operating_system", system.startsWith("mac") ? "macos" : system.replaceFirst(" .*", ""))
                    .with("architecture", architecture.equals("amd64") ? "x86_64" : architecture);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
