package dev.a3stest.web.internal.network;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.json.Json;
import dev.a3stest.option.Cookie;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.web.internal.fault.PlaywrightErrors;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The cookies and headers that a session's settings add to its requests. */
public final class RequestSettings {
    private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern HEADER_VALUE = Pattern.compile("[^\\r\\n\\x00]*");

    private final List<com.microsoft.playwright.options.Cookie> cookies = new ArrayList<>();
    private final Map<String, String> headers = new LinkedHashMap<>();

    /** Reads and checks the settings, so that a bad one is refused before a browser starts. */
    public RequestSettings(DriverContext context) {
        SessionOptions options = context.options();
        for (Cookie cookie : options.get(Settings.COOKIES).orElse(List.of())) {
            cookies.add(new com.microsoft.playwright.options.Cookie(cookie.name(), context.reveal(cookie.value()))
                    .setUrl(originOf(cookie, options) + "/"));
        }
        options.get(Settings.HEADERS).orElse(Map.of()).forEach((name, value) -> addHeader(name, context.reveal(value)));
    }

    public void applyTo(BrowserContext browser) {
        if (!headers.isEmpty()) {
            browser.setExtraHTTPHeaders(headers);
        }
        try {
            if (!cookies.isEmpty()) {
                browser.addCookies(cookies);
            }
        } catch (PlaywrightException e) {
            if (PlaywrightErrors.reason(e).startsWith("Invalid cookie")) {
                throw invalid(Settings.COOKIES, "the browser refused the name or value of a cookie");
            }
            throw e;
        }
    }

    private void addHeader(String name, String value) {
        if (!HEADER_NAME.matcher(name).matches() || !HEADER_VALUE.matcher(value).matches()) {
            throw invalid(Settings.HEADERS, "the name or value of " + Json.of(name) + " cannot be sent in HTTP");
        }
        headers.put(name, value);
    }

    private static String originOf(Cookie cookie, SessionOptions options) {
        return Optional.ofNullable(cookie.url())
                .or(() -> options.get(Settings.BASE_URL).map(URI::toString))
                .flatMap(Origin::of)
                .orElseThrow(() -> invalid(
                        Settings.COOKIES,
                        "the cookie " + Json.of(cookie.name()) + " needs an HTTP URL of its own, or a base URL"));
    }

    private static A3sException invalid(Setting<?> setting, String problem) {
        return Failure.spec("option_invalid", "The setting " + setting + " is not valid: " + problem)
                .exception();
    }
}
