package dev.a3stest.session;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.session.Diagnosis;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.spi.DriverProvider;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The drivers that sessions and runs can use, by surface. */
public final class Drivers {
    // A provider may keep things warm between sessions, so there is one of each for as long as core is loaded.
    private static @Nullable Drivers installed;

    private final Map<String, DriverProvider> providers = new TreeMap<>();

    private Drivers(List<DriverProvider> all) {
        for (DriverProvider provider : all) {
            DriverProvider rival = providers.put(provider.surface(), provider);
            if (rival != null) {
                String message = "Both " + rival.getClass().getName() + " and "
                        + provider.getClass().getName() + " drive the surface " + Json.of(provider.surface())
                        + ". Take one off the class path.";
                throw Failure.run("driver_duplicate", message).exception();
            }
        }
    }

    /** Those that {@link ServiceLoader} finds on the class path. */
    public static synchronized Drivers installed() {
        if (installed == null) {
            try {
                installed = new Drivers(ServiceLoader.load(DriverProvider.class).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList());
            } catch (ServiceConfigurationError e) {
                throw Failure.run("driver_missing", "A driver on the class path cannot be loaded: " + e.getMessage())
                        .exception(e);
            }
        }
        return installed;
    }

    /** Exactly these, installed or not. Two for the same surface are refused. */
    public static Drivers of(DriverProvider... providers) {
        return new Drivers(List.of(providers));
    }

    /** All of them, ordered by surface. */
    public List<DriverProvider> providers() {
        return List.copyOf(providers.values());
    }

    /** The driver of a surface, or a {@code test.run.driver_missing} failure that says what to add. */
    public DriverProvider provider(String surface) {
        DriverProvider provider = providers.get(surface);
        if (provider == null) {
            String message = "No driver for the surface " + Json.of(surface) + ". Installed: "
                    + (providers.isEmpty() ? "none" : String.join(", ", providers.keySet()))
                    + ".\nAdd its driver, such as dev.a3stest:a3stest-" + surface
                    + ", to the class path; in a shaded jar, merge META-INF/services.";
            throw Failure.run("driver_missing", message).exception();
        }
        return provider;
    }

    /** Tries whether this machine can run a surface, and says what it found. A failure gives the remedy. */
    public Json.Obj diagnose(String surface, SessionOptions options) {
        return Diagnosis.of(provider(surface), options);
    }

    /** Each surface with its custom actions, which is what a suite loader needs to know. */
    public Map<String, Set<String>> surfaces() {
        return providers.values().stream()
                .collect(Collectors.toMap(
                        DriverProvider::surface, it -> it.capabilities().customActions()));
    }

    /** Ends what the drivers keep between sessions, such as warm browsers. They stay usable. */
    public void releaseIdleResources() {
        providers.values().forEach(DriverProvider::releaseIdleResources);
    }
}
