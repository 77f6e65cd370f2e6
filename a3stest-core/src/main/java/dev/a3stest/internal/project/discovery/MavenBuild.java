package dev.a3stest.internal.project.discovery;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.project.Command;
import dev.a3stest.internal.project.ProjectFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@code pom.xml} and the modules that it lists. Parents in a repository are not read. */
final class MavenBuild implements JavaBuild {
    static final String TOOL = "maven";

    private static final String BOOT_PLUGIN = "spring-boot-maven-plugin";
    private static final String DEPENDENCIES = "dependencies/dependency/artifactId";
    private static final List<String> DECLARATIONS = List.of(
            "parent/artifactId",
            DEPENDENCIES,
            "profiles/profile/" + DEPENDENCIES,
            "build/plugins/plugin/artifactId",
            "build/pluginManagement/plugins/plugin/artifactId");

    private final ProjectFolder project;
    private final Map<JavaModule, Pom> poms = new LinkedHashMap<>();

    private MavenBuild(Path root) {
        this.project = new ProjectFolder(root);
        add(project.root(), "");
    }

    static Optional<JavaBuild> in(Path root) {
        return BuildFiles.first(root, "pom.xml").map(it -> new MavenBuild(root));
    }

    @Override
    public String tool() {
        return TOOL;
    }

    @Override
    public String name() {
        return artifactOf(modules().get(0));
    }

    @Override
    public List<JavaModule> modules() {
        return List.copyOf(poms.keySet());
    }

    @Override
    public String task(JavaModule application, Framework framework) {
        if (framework == Framework.QUARKUS) {
            return "quarkus:dev";
        }
        // Maven knows the short name only from a pom that names the plugin.
        return application.uses(BOOT_PLUGIN) || application.uses("spring-boot-starter-parent")
                ? "spring-boot:run"
                : "org.springframework.boot:" + BOOT_PLUGIN
                        + bootVersion().map(it -> ":" + it).orElse("") + ":run";
    }

    @Override
    public Command server(JavaModule application, Framework framework, boolean devProfile) {
        List<String> arguments = new ArrayList<>();
        if (!application.path().equals(".")) {
            // With -am, the goal would also run in the parent and in each library.
            arguments.addAll(List.of("-pl", application.path()));
        }
        arguments.add(task(application, framework));
        if (devProfile) {
            arguments.add(activating(List.of("dev")));
        }
        return maven(arguments);
    }

    @Override
    public String activating(List<String> profiles) {
        return "-Dspring-boot.run.profiles=" + String.join(",", profiles);
    }

    @Override
    public Optional<JavaModule> moduleRunBy(List<String> arguments) {
        String named = IntStream.range(1, arguments.size())
                .filter(i -> List.of("-pl", "--projects", "-f", "--file").contains(arguments.get(i - 1)))
                .mapToObj(i -> arguments.get(i).replaceFirst("/?pom\\.xml$", ""))
                .findFirst()
                .orElse(".");
        return modules().stream()
                .filter(it -> named.endsWith(":" + artifactOf(it))
                        || project.folder(named).equals(Optional.of(it.folder())))
                .findFirst();
    }

    @Override
    public Command tests() {
        return maven(List.of("-q", "test"));
    }

    /** Run alone, a module takes its siblings from the local repository. */
    @Override
    public List<Command> preparations(JavaModule application) {
        List<String> needed = pomOf(application).texts(DEPENDENCIES);
        return modules().stream().anyMatch(it -> needed.contains(artifactOf(it)))
                ? List.of(maven(List.of("-pl", application.path(), "-am", "install", "-DskipTests")))
                : List.of();
    }

    @Override
    public Optional<String> quarkusMavenPlugin() {
        return versionOf("quarkus-maven-plugin", "build/plugins/plugin", "build/pluginManagement/plugins/plugin");
    }

    @Override
    public String runtimeDependency(String group, String artifact, String version) {
        return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>runtime</scope></dependency>"
                .formatted(group, artifact, version);
    }

    private void add(Path folder, String inherited) {
        if (poms.keySet().stream().anyMatch(it -> it.folder().equals(folder))) {
            return;
        }
        Pom pom = Pom.read(folder.resolve("pom.xml"));
        String declared =
                DECLARATIONS.stream().flatMap(it -> pom.texts(it).stream()).collect(Collectors.joining(" ", "", " "));
        poms.put(new JavaModule(folder, project.nameOf(folder), declared, inherited), pom);
        Stream.of("modules/module", "subprojects/subproject")
                .flatMap(it -> pom.texts(it).stream())
                .flatMap(it -> project.folder(project.nameOf(folder) + "/" + it).stream())
                .filter(it -> BuildFiles.first(it, "pom.xml").isPresent())
                .forEach(it -> add(it, inherited + declared));
    }

    private Optional<String> bootVersion() {
        return versionOf("spring-boot-dependencies", "dependencyManagement/dependencies/dependency");
    }

    private Optional<String> versionOf(String artifact, String... declarations) {
        return poms.values().stream()
                .flatMap(pom -> Stream.of(declarations).flatMap(pom::all))
                .filter(it -> it.texts("artifactId").contains(artifact))
                .flatMap(it -> it.text("version").stream())
                .flatMap(it -> it.matches("\\$\\{.+}") ? property(it.substring(2, it.length() - 1)) : Stream.of(it))
                .filter(it -> it.matches("[\\w.-]+"))
                .findFirst();
    }

    private Stream<String> property(String name) {
        return poms.values().stream().flatMap(it -> it.text("properties/" + name).stream());
    }

    private String artifactOf(JavaModule module) {
        return pomOf(module).text("artifactId").orElse("");
    }

    private Pom pomOf(JavaModule module) {
        return requireNonNull(poms.get(module));
    }

    private Command maven(List<String> arguments) {
        return new Command(
                Wrapper.orInstalled(project.root(), "mvnw", "mvn", "pom.xml"),
                Stream.concat(Stream.of("-B"), arguments.stream()).toList(),
                project.root());
    }
}
