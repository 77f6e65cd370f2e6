package dev.a3stest.internal.project.discovery;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.project.ProjectFault;
import dev.a3stest.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The {@code package.json} of a folder. */
public record PackageJson(Path folder, Json.Obj content) {
    public static final List<String> MANAGERS = List.of("npm", "pnpm", "yarn", "bun");
    public static final String TEST_KIT = "@a3stest/testkit";

    private static final Map<String, String> LOCKFILES = Map.of(
            "package-lock.json", "npm",
            "npm-shrinkwrap.json", "npm",
            "pnpm-lock.yaml", "pnpm",
            "yarn.lock", "yarn",
            "bun.lock", "bun",
            "bun.lockb", "bun");

    public static Optional<PackageJson> in(Path folder) {
        return BuildFiles.first(folder, "package.json").map(file -> {
            try {
                if (JsonParser.parse(BuildFiles.text(file)) instanceof Json.Obj content) {
                    return new PackageJson(folder, content);
                }
            } catch (IllegalArgumentException e) {
                throw BuildFiles.invalid(file, String.valueOf(e.getMessage()));
            }
            throw BuildFiles.invalid(file, "it is not a JSON object");
        });
    }

    public String name() {
        return textOf(content.get("name")).orElse("");
    }

    public String version() {
        return textOf(content.get("version")).orElse("");
    }

    public Set<String> scripts() {
        return namesIn("scripts");
    }

    public Optional<String> script(String name) {
        return textOf(content.get("scripts").get(name));
    }

    /** Those for development too. */
    public List<String> dependencies() {
        return Stream.of("dependencies", "devDependencies")
                .flatMap(field -> namesIn(field).stream())
                .toList();
    }

    /** The name under which it depends on the Test Kit: ours, or that of A3S Test. */
    public Optional<String> testKit() {
        return Stream.of(TEST_KIT, "@a3s-lab/testkit")
                .filter(dependencies()::contains)
                .findFirst();
    }

    /** A package as Node would find it from here. */
    public Optional<PackageJson> installed(String name) {
        return upwards()
                .flatMap(it -> in(it.resolve("node_modules").resolve(name)).stream())
                .findFirst();
    }

    /** Whether Yarn keeps the packages in archives, and not in {@code node_modules}. */
    public boolean usesPlugAndPlay() {
        return upwards().anyMatch(it -> Files.exists(it.resolve(".pnp.cjs")));
    }

    String manager() {
        Optional<String> named = textOf(content.get("packageManager")).map(it -> it.split("@", 2)[0]);
        if (named.isPresent() && !MANAGERS.contains(named.get())) {
            throw BuildFiles.invalid(
                    folder.resolve("package.json"), Wording.unknown("packageManager", named.get(), MANAGERS));
        }
        return named.orElseGet(this::managerOfLockfile);
    }

    private String managerOfLockfile() {
        List<String> files = LOCKFILES.keySet().stream()
                .filter(it -> Files.exists(folder.resolve(it)))
                .sorted()
                .toList();
        List<String> managers = files.stream().map(LOCKFILES::get).distinct().toList();
        if (managers.size() > 1) {
            throw ProjectFault.BUILD_AMBIGUOUS.refusal("These lockfiles are of different package managers: "
                    + String.join(", ", files) + ". Delete the stale one, or set packageManager in package.json");
        }
        return managers.isEmpty() ? "npm" : managers.get(0);
    }

    private Stream<Path> upwards() {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent);
    }

    private Set<String> namesIn(String field) {
        return content.get(field) instanceof Json.Obj object ? object.fields().keySet() : Set.of();
    }

    private static Optional<String> textOf(Json json) {
        return json instanceof Json.Str text ? Optional.of(text.value()) : Optional.empty();
    }
}
