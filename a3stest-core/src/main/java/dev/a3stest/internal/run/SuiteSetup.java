package dev.a3stest.internal.run;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.contract.SuiteContracts;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.suite.Suite;
import java.net.URI;
import java.util.List;

/** What a suite brings to the sessions of its scenarios. */
public record SuiteSetup(Suite suite, SuiteContracts contracts) {
    /** The options with the suite's contracts, and with its base URL unless they have one. */
    public SessionOptions addTo(SessionOptions given) {
        SessionOptions options = contracts.addTo(given);
        URI base = suite.baseUrl();
        if (base == null || options.get(Settings.BASE_URL).isPresent()) {
            return options;
        }
        // A base URL's origin is always allowed, and a file must not widen what its caller has confined.
        List<String> allowed = options.get(Settings.ALLOWED_ORIGINS).orElse(List.of());
        if (!allowed.isEmpty()
                && Origin.of(base.toString())
                        .filter(it -> !allowed.contains(it))
                        .isPresent()) {
            String message = "The suite's base_url " + base + " is outside the allowed origins, which are "
                    + String.join(", ", allowed) + ". Allow it, or pass --base-url";
            throw Failure.spec("base_url_denied", message).exception();
        }
        return options.with(Settings.BASE_URL, base);
    }
}
