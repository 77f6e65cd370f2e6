package dev.a3stest.internal.session;

import dev.a3stest.internal.Kinds;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.option.ViewportSize;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Settings as text that reads back as the same value, for opening a surface as an earlier session did. */
public final class SettingText {
    /** The built-in settings that decide what a browser shows and may reach. None is a secret. */
    public static final List<Setting<?>> OF_A_BROWSER = List.of(
            Settings.BASE_URL,
            Settings.ALLOWED_ORIGINS,
            Settings.ALLOWED_DOMAINS,
            Settings.BROWSER_EXECUTABLE,
            Settings.VIEWPORT,
            Settings.LOCALE,
            Settings.TIME_ZONE,
            Settings.COLOR_SCHEME,
            Settings.SELF_SIGNED_HTTPS,
            Settings.STORAGE_STATE,
            Settings.FAIL_ON_PAGE_ERRORS,
            Settings.MICROPHONE);

    private SettingText() {}

    /** Of a value, or of one item of a list. */
    public static String of(Object value) {
        if (value instanceof Duration duration) {
            return Long.toString(duration.toMillis());
        } else if (value instanceof Locale locale) {
            return locale.toLanguageTag();
        } else if (value instanceof ViewportSize size) {
            return size.width() + "x" + size.height();
        }
        return value instanceof Enum<?> constant ? Kinds.of(constant) : value.toString();
    }
}
