package dev.a3stest.option;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a session. Immutable. What is not set here is read from a system property, else from the
 * environment; see {@link Setting}.
 */
public final class SessionOptions {
    private static final SessionOptions DEFAULTS =
            new SessionOptions(Map.of(), name -> Optional.ofNullable(System.getProperty(name)), System.getenv(), null);

    private final Map<String, Object> values;
    private final Function<String, Optional<String>> properties;
    private final Map<String, String> environment;
    /** In sealed options, the whole environment, which only settings are read from. */
    private final @Nullable Map<String, String> unsealed;

    private SessionOptions(
            Map<String, Object> values,
            Function<String, Optional<String>> properties,
            Map<String, String> environment,
            @Nullable Map<String, String> unsealed) {
        this.unsealed = unsealed;
        this.values = values;
        this.properties = properties;
        this.environment = environment;
    }

    /** Options that set nothing, and so read everything from the system properties and the environment. */
    public static SessionOptions defaults() {
        return DEFAULTS;
    }

    /** The setting's value, if anyone gave one. */
    @SuppressWarnings("unchecked") // with() accepts only a T for a Setting<T>
    public <T> Optional<T> get(Setting<T> setting) {
        return Optional.ofNullable((T) values.get(setting.name()))
                .or(() -> properties
                        .apply(setting.property())
                        .or(() -> Optional.ofNullable(requireNonNullElse(unsealed, environment)
                                        .get(setting.environmentVariable()))
                                .filter(text -> !text.isEmpty()))
                        .map(setting::parse));
    }

    /** A variable of the session's environment. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name));
    }

    /** Sets any setting, such as one of {@link Settings} or of a driver. */
    public <T> SessionOptions with(Setting<T> setting, T value) {
        Map<String, Object> copy = new HashMap<>(values);
        copy.put(setting.name(), requireNonNull(value, setting.name()));
        return new SessionOptions(copy, properties, environment, unsealed);
    }

    /** Sets a value from its text form. */
    public <T> SessionOptions withText(Setting<T> setting, String text) {
        return with(setting, setting.parse(text));
    }

    /** Sets a value unless one is given already, here or from outside. */
    public <T> SessionOptions withDefault(Setting<T> setting, T value) {
        return get(setting).isPresent() ? this : with(setting, value);
    }

    /** These options, with all that the other has set on top. */
    public SessionOptions overriddenBy(SessionOptions other) {
        Map<String, Object> copy = new HashMap<>(values);
        copy.putAll(other.values);
        SessionOptions source = other.environment == DEFAULTS.environment ? this : other;
        return new SessionOptions(copy, properties, source.environment, source.unsealed);
    }

    /** Reads properties from this source instead of from the system. */
    public SessionOptions withProperties(Function<String, Optional<String>> properties) {
        return new SessionOptions(values, properties, environment, unsealed);
    }

    /** The environment that the session reads, and that the programs it starts inherit. */
    public Map<String, String> environment() {
        return Collections.unmodifiableMap(environment);
    }

    /** Replaces the environment that settings, {@link Value#env} and {@link Value#secret} read. */
    public SessionOptions withEnvironment(Map<String, String> environment) {
        return new SessionOptions(values, properties, new HashMap<>(environment), null);
    }

    /**
     * Keeps only the variables with these names, for the session and for every process that it starts, a browser
     * included. Settings are still read from the whole environment.
     */
    public SessionOptions sealed(Predicate<String> keptNames) {
        Map<String, String> kept = new HashMap<>(environment);
        kept.keySet().removeIf(keptNames.negate());
        return new SessionOptions(values, properties, kept, requireNonNullElse(unsealed, environment));
    }

    /** Whether a driver must give its own helper processes {@link #environment()}, and nothing of the JVM's. */
    public boolean isSealed() {
        return unsealed != null;
    }

    /** What relative URLs resolve against: an {@code http}, {@code https} or {@code file} URL. */
    public SessionOptions withBaseUrl(String url) {
        return withText(Settings.BASE_URL, url);
    }

    /** How long an action or a wait may take: 5 s in Java, 30 s in a suite. */
    public SessionOptions withCommandTimeout(Duration timeout) {
        return withText(Settings.COMMAND_TIMEOUT, Long.toString(timeout.toMillis()));
    }

    /** How long a Java expectation retries: 5 s. */
    public SessionOptions withExpectTimeout(Duration timeout) {
        return withText(Settings.EXPECT_TIMEOUT, Long.toString(timeout.toMillis()));
    }

    /** Where the session's files go, instead of a folder inside its run's. */
    public SessionOptions withArtifactsDirectory(Path directory) {
        return with(Settings.ARTIFACTS_DIRECTORY, directory);
    }

    /** Where a Java test's baselines lie: {@code src/test/baselines}. */
    public SessionOptions withBaselinesDirectory(Path directory) {
        return with(Settings.BASELINES_DIRECTORY, directory);
    }

    /** Starts from the login that {@code saveStorageState} saved at this path. */
    public SessionOptions withStorageState(String path) {
        return with(Settings.STORAGE_STATE, path);
    }

    /** Whether an uncaught error of the page fails the test. It does not unless set. */
    public SessionOptions withFailOnPageErrors(boolean fail) {
        return with(Settings.FAIL_ON_PAGE_ERRORS, fail);
    }

    /** Whether the window is shown. It is not unless set. */
    public SessionOptions withHeaded(boolean headed) {
        return with(Settings.HEADED, headed);
    }

    /** The Chromium, Chrome or Edge to run, instead of the first one found. */
    public SessionOptions withBrowserExecutable(Path executable) {
        return with(Settings.BROWSER_EXECUTABLE, executable);
    }

    /** The size to start with, in CSS pixels: 1280 by 720. */
    public SessionOptions withViewport(int width, int height) {
        return with(Settings.VIEWPORT, new ViewportSize(width, height));
    }

    /** The browser's language, and how it formats numbers and dates. */
    public SessionOptions withLocale(Locale locale) {
        return with(Settings.LOCALE, locale);
    }

    /** The zone in which the page sees the time. */
    public SessionOptions withTimeZone(ZoneId zone) {
        return with(Settings.TIME_ZONE, zone);
    }

    /** What {@code prefers-color-scheme} matches: light. */
    public SessionOptions withColorScheme(ColorScheme scheme) {
        return with(Settings.COLOR_SCHEME, scheme);
    }

    /** Adds a cookie for the base URL's host. */
    public SessionOptions withCookie(String name, String value) {
        return withCookie(new Cookie(name, value));
    }

    /** Adds a cookie, which may be for another host or hold a secret. */
    public SessionOptions withCookie(Cookie cookie) {
        List<Cookie> cookies = new ArrayList<>(get(Settings.COOKIES).orElse(List.of()));
        cookies.add(cookie);
        return with(Settings.COOKIES, List.copyOf(cookies));
    }

    /** Adds a header to every request. */
    public SessionOptions withHeader(String name, String value) {
        return withHeader(name, Value.of(value));
    }

    /** Adds to every request a header whose value comes from the environment or is a secret. */
    public SessionOptions withHeader(String name, Value value) {
        Map<String, Value> headers = new HashMap<>(get(Settings.HEADERS).orElse(Map.of()));
        headers.put(name, value);
        return with(Settings.HEADERS, Map.copyOf(headers));
    }

    /** Answers HTTP basic challenges. The password is treated as a secret. */
    public SessionOptions withBasicAuth(String user, String password) {
        return withBasicAuth(user, Value.masked(password));
    }

    /** Answers HTTP basic challenges with a password such as {@code Value.secret("PASSWORD")}. */
    public SessionOptions withBasicAuth(String user, Value password) {
        return with(Settings.BASIC_AUTH, new Credentials(user, password));
    }

    /** Whether certificates that are self-signed or otherwise not trusted are accepted. They are not unless set. */
    public SessionOptions withSelfSignedHttps(boolean accepted) {
        return with(Settings.SELF_SIGNED_HTTPS, accepted);
    }

    /** Confines the browser to these origins and the base URL's. */
    public SessionOptions withAllowedOrigins(String... origins) {
        return withText(Settings.ALLOWED_ORIGINS, String.join(",", origins));
    }

    /** What {@code getUserMedia} hears: nothing, as permission is refused. */
    public SessionOptions withMicrophone(Microphone microphone) {
        return with(Settings.MICROPHONE, microphone);
    }

    /** The program that a terminal session runs. */
    public SessionOptions withTerminal(String executable, String... arguments) {
        return with(Settings.TUI_EXECUTABLE, executable).with(Settings.TUI_ARGUMENTS, List.of(arguments));
    }

    /** The program that a desktop session launches. */
    public SessionOptions withDesktop(String executable, String... arguments) {
        return with(Settings.GUI_EXECUTABLE, executable).with(Settings.GUI_ARGUMENTS, List.of(arguments));
    }
}
