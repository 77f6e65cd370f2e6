package dev.a3stest.internal.export.script;

import dev.a3stest.internal.session.SettingText;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.DriverOption;
import dev.a3stest.spi.DriverProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings that open a surface for an exported test, as text. None is a secret. */
public record Setup(DriverProvider provider, List<Setup.Entry> entries) {

    private static final Map<Setting<?>, String> IRREGULAR_FLAGS =
            Map.of(Settings.ALLOWED_ORIGINS, "--allow-origin", Settings.ALLOWED_DOMAINS, "--allow-domain");

    /** One setting, with the text of each of its items. */
    public record Entry(Setting<?> setting, Object value, List<String> items) {
        /** As a property gives it. */
        public String text() {
            return String.join("\n", items);
        }
    }

    /** Those of the options that matter to the driver. Paths inside the workspace are relative to it. */
    public static Setup of(SessionOptions options, DriverProvider provider, Path workspace) {
        List<Setting<?>> settings = new ArrayList<>();
        if (provider.surface().equals("web")) {
            settings.addAll(SettingText.OF_A_BROWSER);
            settings.add(Settings.STATE_DIRECTORY);
        }
        provider.options().forEach(option -> settings.add(option.setting()));
        settings.add(Settings.COMMAND_TIMEOUT);
        List<Entry> entries = new ArrayList<>();
        for (Setting<?> setting : settings) {
            options.get(setting)
                    .filter(value -> !isDefault(setting, value, workspace))
                    .ifPresent(value -> entries.add(new Entry(
                            setting,
                            value,
                            (value instanceof List<?> items ? items : List.of(value))
                                    .stream().map(it -> text(it, workspace)).toList())));
        }
        return new Setup(provider, List.copyOf(entries));
    }

    /** The environment variables of those settings that are set, and never written down. */
    public static List<String> unwritten(SessionOptions options) {
        return Stream.of(Settings.COOKIES, Settings.HEADERS, Settings.BASIC_AUTH)
                .filter(setting -> options.get(setting).isPresent())
                .map(Setting::environmentVariable)
                .toList();
    }

    public Optional<Entry> entry(Setting<?> setting) {
        return entries.stream().filter(it -> it.setting().equals(setting)).findFirst();
    }

    public Setup without(Setting<?> setting) {
        return new Setup(
                provider,
                entries.stream().filter(it -> !it.setting().equals(setting)).toList());
    }

    /** As arguments of {@code a3s-test run}. */
    public List<String> flags() {
        List<String> flags = new ArrayList<>();
        for (Entry entry : entries) {
            String flag =
                    IRREGULAR_FLAGS.getOrDefault(entry.setting(), new DriverOption(entry.setting(), "", "").flag());
            if (entry.value() instanceof Boolean) {
                flags.add(flag);
            } else {
                // A value that looks like a flag is attached to its own.
                entry.items()
                        .forEach(it -> flags.addAll(it.startsWith("-") ? List.of(flag + "=" + it) : List.of(flag, it)));
            }
        }
        return flags;
    }

    private static boolean isDefault(Setting<?> setting, Object value, Path workspace) {
        if (value instanceof Path path) {
            boolean logins = setting.equals(Settings.STATE_DIRECTORY);
            return workspace
                    .resolve(path)
                    .normalize()
                    .equals(logins ? workspace.resolve(".a3s-test/state") : workspace);
        }
        return value.equals(false) || value.equals(List.of());
    }

    private static String text(Object value, Path workspace) {
        return SettingText.of(
                value instanceof Path path && path.startsWith(workspace)
                        ? Path.of(".").resolve(workspace.relativize(path))
                        : value);
    }
}
