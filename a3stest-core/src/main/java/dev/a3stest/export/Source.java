package dev.a3stest.export;

import dev.a3stest.agent.Workspace;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.export.Links;
import dev.a3stest.internal.export.Transcript;
import dev.a3stest.internal.export.script.Script;
import dev.a3stest.internal.export.script.Setup;
import dev.a3stest.internal.session.UserInfo;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.DriverProvider;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a session gives to its export.
 *
 * @param options those that open a surface for the test
 * @param base what the session's relative URLs resolved against, if it had URLs
 * @param warnings about what the script leaves out
 */
record Source(
        Script script,
        SessionOptions options,
        DriverProvider provider,
        Path workspace,
        Optional<URI> base,
        List<Failure> warnings) {
    private static final Duration SUITE_COMMAND_TIMEOUT = Duration.ofSeconds(30);

    static Source read(Workspace workspace, Drivers drivers, String session, SessionOptions asked) {
        SessionOptions given = UserInfo.outOfBaseUrl(asked);
        Json state = workspace.show(session);
        SessionOptions options = workspace.replayOptions(session, given);
        if (state.get("browser").get("command_timeout_ms") instanceof Json.Num millis
                && millis.value() > SUITE_COMMAND_TIMEOUT.toMillis()) {
            // Whoever raised it had a slow product.
            options = options.withDefault(Settings.COMMAND_TIMEOUT, Duration.ofMillis((long) millis.value()));
        }
        Optional<URI> base = state.get("settings").get(Settings.BASE_URL.name()) instanceof Json.Str url
                ? Optional.of(Settings.BASE_URL.parse(url.value()))
                : Optional.empty();
        Optional<URI> site = given.get(Settings.BASE_URL);
        if (base.isPresent() && site.isPresent()) {
            options = movedOrigin(options, base.get(), site.get());
        }
        List<Json.Obj> events = workspace.events(session);
        Script script = Transcript.read(state, events, options.get(Settings.COMMAND_TIMEOUT));
        return new Source(
                script,
                options,
                drivers.provider(script.surface()),
                workspace.root(),
                base,
                Transcript.droppedExpectations(events));
    }

    /** The script with the URLs of the session's site as paths. */
    Script scriptWithPaths() {
        return base.map(url -> script.withActions(new Links(url)::respell)).orElse(script);
    }

    Setup setup() {
        return Setup.of(options, provider, workspace);
    }

    /** Those that the steps read, and those of the settings that are never written down. */
    List<String> variables() {
        Stream<String> unwritten = base.isPresent() ? Setup.unwritten(options).stream() : Stream.empty();
        return Stream.concat(script.variables().stream(), unwritten).toList();
    }

    private static SessionOptions movedOrigin(SessionOptions options, URI from, URI to) {
        String old = Origin.of(from.toString()).orElse("");
        List<String> origins = options.get(Settings.ALLOWED_ORIGINS).orElse(List.of()).stream()
                .map(it -> it.equals(old) ? Origin.of(to.toString()).orElse(old) : it)
                .distinct()
                .toList();
        return options.with(Settings.ALLOWED_ORIGINS, origins);
    }
}
