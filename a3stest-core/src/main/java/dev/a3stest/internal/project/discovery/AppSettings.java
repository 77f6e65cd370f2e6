package dev.a3stest.internal.project.discovery;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.project.ProjectFault;
import dev.a3stest.internal.project.ServerUrl;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a Spring Boot or Quarkus application would read: its files, then the environment, then its command line. */
public final class AppSettings {
    // Each list runs from the weakest to the strongest.
    private static final List<String> FOLDERS =
            List.of("src/main/resources", "src/main/resources/config", ".", "config");
    private static final List<String> EXTENSIONS = List.of(".yaml", ".yml", ".properties");
    private static final String ACTIVE = "spring.profiles.active";
    private static final Pattern ARGUMENT = Pattern.compile("(?:--|-D)(\\w+\\.[\\w.-]+|spring-boot[\\w.]+)=(\\S*)");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([\\w.-]+)(?::([^${}]*))?}");
    private static final int MAX_NESTING = 4;

    private final Path module;
    private final Framework framework;
    private final Map<String, String> values = new HashMap<>();
    private final List<String> profiles;

    public AppSettings(
            JavaModule module, Framework framework, List<String> arguments, Map<String, String> environment) {
        this.module = module.folder();
        this.framework = framework;
        Map<String, String> outside = new HashMap<>(keyed(environment));
        arguments.stream()
                .flatMap(it -> ARGUMENT.matcher(it).results())
                .forEach(
                        it -> outside.put(keyOf(it.group(1).replace("spring-boot.run.profiles", ACTIVE)), it.group(2)));
        load("application", List.of());
        values.putAll(outside);
        this.profiles = framework == Framework.QUARKUS
                ? List.of("dev")
                : words(get(ACTIVE).orElse(""));
        load("application", profiles);
        profiles.forEach(profile -> load("application-" + profile, profiles));
        values.putAll(outside);
    }

    /** A value with its placeholders filled in. */
    public Optional<String> get(String name) {
        String value = values.get(keyOf(name));
        for (int depth = 0; value != null && depth < MAX_NESTING; depth++) {
            value = PLACEHOLDER
                    .matcher(value)
                    .replaceAll(it -> Matcher.quoteReplacement(
                            values.getOrDefault(keyOf(it.group(1)), it.group(2) == null ? it.group() : it.group(2))));
        }
        return Optional.ofNullable(value).map(String::strip);
    }

    public boolean is(String name, String value) {
        return get(name).filter(value::equalsIgnoreCase).isPresent();
    }

    /** The active profiles. */
    public List<String> profiles() {
        return profiles;
    }

    /** Where it serves its pages. Refuses to guess a port that is chosen at start, or by the build. */
    public URI url() {
        boolean spring = framework == Framework.SPRING_BOOT;
        String key = spring ? "server.port" : "quarkus.http.port";
        String port = get(key).orElse("8080");
        List<String> parts = spring
                ? List.of("server.servlet.context-path", "spring.mvc.servlet.path", "spring.webflux.base-path")
                : List.of("quarkus.http.root-path");
        String path = ("/"
                        + String.join(
                                "/",
                                parts.stream().flatMap(it -> get(it).stream()).toList()) + "/")
                .replaceAll("/+", "/");
        if (!port.matches("[1-9]\\d{0,4}") || !path.matches("[\\p{L}\\p{N}/._~%-]+")) {
            throw ProjectFault.PORT_UNKNOWN.refusal("The settings give no fixed address: " + key + " is "
                    + Wording.quote(port) + ", and the path " + Wording.quote(path) + ". Name one with --url");
        }
        return ServerUrl.parse((spring && usesTls() ? "https" : "http") + "://127.0.0.1:" + port + path);
    }

    /** Whether there are settings for this profile. */
    boolean knowsProfile(String profile) {
        return documents("application-" + profile).findAny().isPresent()
                || documents("application").anyMatch(it -> onlyFor(keyed(it)).contains(profile));
    }

    private boolean usesTls() {
        return !is("server.ssl.enabled", "false")
                && Stream.of("key-store", "bundle", "certificate")
                        .anyMatch(it -> get("server.ssl." + it).isPresent());
    }

    private void load(String name, List<String> active) {
        documents(name).forEach(document -> {
            Map<String, String> plain = keyed(document);
            if (onlyFor(plain).isEmpty() || onlyFor(plain).stream().anyMatch(active::contains)) {
                values.putAll(plain);
            }
            // Quarkus writes %dev,test.key for what holds in those profiles.
            document.forEach((key, value) -> {
                String[] parts = key.split("\\.", 2);
                if (key.startsWith("%")
                        && parts.length == 2
                        && words(parts[0].substring(1)).stream().anyMatch(active::contains)) {
                    values.put(keyOf(parts[1]), value);
                }
            });
        });
    }

    private Stream<Map<String, String>> documents(String name) {
        return FOLDERS.stream()
                .flatMap(folder ->
                        EXTENSIONS.stream().map(it -> module.resolve(folder).resolve(name + it)))
                .filter(Files::isRegularFile)
                .flatMap(file -> Stream.of(BuildFiles.text(file).split("(?m)^(?:[#!]---|---(?:[ \\t]+#.*)?)\\s*$", -1))
                        .map(text -> file.toString().endsWith(".properties")
                                ? properties(file, text)
                                : FlatYaml.read(text)));
    }

    private static Map<String, String> properties(Path file, String text) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw BuildFiles.invalid(file, String.valueOf(e.getMessage()));
        }
        Map<String, String> values = new HashMap<>();
        properties.forEach((key, value) -> values.put(key.toString(), value.toString()));
        return values;
    }

    private static List<String> onlyFor(Map<String, String> document) {
        return words(document.getOrDefault(keyOf("spring.config.activate.on-profile"), ""));
    }

    private static List<String> words(String list) {
        return Stream.of(list.split("[,|]", -1))
                .map(String::strip)
                .filter(it -> !it.isEmpty())
                .toList();
    }

    private static Map<String, String> keyed(Map<String, String> values) {
        Map<String, String> keyed = new HashMap<>();
        values.forEach((name, value) -> keyed.put(keyOf(name), value));
        return keyed;
    }

    /** Both frameworks take context-path, contextPath and CONTEXT_PATH for one name. */
    private static String keyOf(String name) {
        return JavaModule.bare(name);
    }
}
