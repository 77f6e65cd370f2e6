package dev.a3stest.agent;

import dev.a3stest.internal.session.SettingText;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.spi.DriverOption;
import dev.a3stest.spi.DriverProvider;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The settings that a session stores as text, so that its export can be replayed alike. None is a secret. */
final class StoredSettings {

    private StoredSettings() {}

    /** Each is a string, or a list of strings if its flag repeats. */
    static Json.Obj write(SessionOptions options, DriverProvider provider) {
        Map<String, Object> texts = new LinkedHashMap<>();
        all(provider)
                .forEach(setting -> options.get(setting)
                        .ifPresent(value -> texts.put(
                                setting.name(),
                                value instanceof List<?> items
                                        ? items.stream().map(SettingText::of).toList()
                                        : SettingText.of(value))));
        return Json.of(texts).asObject();
    }

    /** The options, with the stored settings where they have none. */
    static SessionOptions read(Json stored, DriverProvider provider, SessionOptions given) {
        SessionOptions options = given;
        for (Setting<?> setting : all(provider)) {
            Json value = stored.get(setting.name());
            if (!value.isNull()) {
                List<Json> texts = value instanceof Json.Arr items ? items.items() : List.of(value);
                options = withDefault(
                        options, setting, texts.stream().map(Json::asString).toList());
            }
        }
        return options;
    }

    private static <T> SessionOptions withDefault(SessionOptions options, Setting<T> setting, List<String> texts) {
        return options.withDefault(setting, setting.parseAll(texts));
    }

    private static List<Setting<?>> all(DriverProvider provider) {
        return Stream.<Setting<?>>concat(
                        SettingText.OF_A_BROWSER.stream(),
                        provider.options().stream().map(DriverOption::setting))
                .toList();
    }
}
