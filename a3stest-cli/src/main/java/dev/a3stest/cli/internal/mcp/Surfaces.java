package dev.a3stest.cli.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.a3stest.agent.Launch;
import dev.a3stest.cli.internal.command.RepairFlags;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.session.UserInfo;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.DriverProvider;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the server's flags let a session open. No argument of a tool widens it. */
final class Surfaces {
    private static final String WEB = "web";
    private static final Duration COMMAND_TIMEOUT = Duration.ofSeconds(30);

    private final Map<String, Launch> launches = new TreeMap<>();
    private final SessionOptions options;
    private final Duration idleTimeout;
    private final RepairFlags repairFlags;
    private final @Nullable String home;
    private final @Nullable Path artifactsRoot;

    Surfaces(
            Drivers drivers,
            SessionOptions given,
            @Nullable String webUrl,
            Duration idleTimeout,
            @Nullable Path artifactsRoot,
            RepairFlags repairFlags) {
        this.repairFlags = repairFlags;
        this.options = given.withDefault(Settings.COMMAND_TIMEOUT, COMMAND_TIMEOUT);
        this.idleTimeout = idleTimeout;
        this.artifactsRoot = artifactsRoot;
        home = webUrl != null
                ? webUrl
                : given.get(Settings.BASE_URL).map(URI::toString).orElse(null);
        for (DriverProvider provider : drivers.providers()) {
            String name = provider.surface();
            if (name.equals(WEB) && home != null) {
                launches.put(name, Launch.web(home).withIdleTimeout(idleTimeout));
            } else if (!name.equals(WEB) && isConfigured(provider)) {
                launches.put(name, Launch.on(name).withIdleTimeout(idleTimeout));
            }
        }
        if (launches.isEmpty()) {
            throw misconfigured("Name something to test: --web-url, --tui-executable or --gui-executable");
        }
    }

    static A3sException misconfigured(String message) {
        return Failure.of("test.session.config_invalid", Owner.SPEC, message).exception();
    }

    List<String> names() {
        return List.copyOf(launches.keySet());
    }

    Launch launch(String session, String surface, @Nullable String url) {
        Launch launch = launches.get(surface);
        if (launch == null) {
            String message = "This server has no surface " + Wording.quote(surface) + ". Its flags enable "
                    + Wording.anyOf(names());
            throw Failure.of("test.session.driver_missing", Owner.SPEC, message).exception();
        } else if (url != null && !surface.equals(WEB)) {
            throw misconfigured("A url is for Web sessions, and this one is " + surface);
        }
        SessionOptions own = surface.equals(WEB) ? webOptions() : options;
        if (url != null) {
            launch = Launch.web(allowed(url, own)).withIdleTimeout(idleTimeout);
        }
        launch = surface.equals(WEB) ? repairFlags.applyTo(launch) : launch;
        return launch.withOptions(withArtifacts(own, session)).reusingId();
    }

    /** Wherever a session starts, it has the same origins, and its cookies go to the same host. */
    private SessionOptions webOptions() {
        SessionOptions based = options.withDefault(Settings.BASE_URL, Settings.BASE_URL.parse(homeOrigin()));
        List<String> origins =
                new ArrayList<>(options.get(Settings.ALLOWED_ORIGINS).orElse(List.of()));
        origins.add(homeOrigin());
        Origin.of(based.get(Settings.BASE_URL).orElseThrow().toString()).ifPresent(origins::add);
        return based.with(Settings.ALLOWED_ORIGINS, origins.stream().distinct().toList());
    }

    private String allowed(String url, SessionOptions web) {
        String absolute = url.startsWith("/") && !url.startsWith("//") ? homeOrigin() + url : url;
        List<String> origins = web.get(Settings.ALLOWED_ORIGINS).orElseThrow();
        if (Origin.of(absolute).filter(origins::contains).isEmpty()) {
            String message = "A session cannot start at " + Wording.quote(UserInfo.masked(url))
                    + ". Give a path that begins with /, or a URL in " + Wording.anyOf(origins);
            throw Failure.of("test.driver.web.navigation_origin_denied", Owner.SPEC, message)
                    .exception();
        }
        return absolute;
    }

    private String homeOrigin() {
        return Origin.of(requireNonNull(home)).orElseThrow();
    }

    private SessionOptions withArtifacts(SessionOptions own, String session) {
        // What is no file name is no id either, and the workspace will say so.
        if (artifactsRoot == null || !session.matches("[\\w-]+")) {
            return own;
        }
        Path folder = artifactsRoot.resolve(session);
        // An earlier session of this id keeps its evidence, to which its log points.
        for (int use = 2; Files.exists(folder, LinkOption.NOFOLLOW_LINKS); use++) {
            folder = artifactsRoot.resolve(session + "~" + use);
        }
        return own.withArtifactsDirectory(folder);
    }

    private boolean isConfigured(DriverProvider provider) {
        try {
            provider.requireUsable(options);
            return true;
        } catch (A3sException noProgram) {
            return false;
        }
    }
}
