package dev.a3stest.internal.project.discovery;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.project.Command;
import dev.a3stest.internal.project.ProjectFault;
import dev.a3stest.internal.project.ProjectFolder;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the application in a folder: that of Maven, else of Gradle, else of {@code package.json}. */
public final class Discovery {
    private static final String NODE = "node";
    private static final List<String> BUILDS = List.of(MavenBuild.TOOL, GradleBuild.TOOL, NODE);

    private final ProjectFolder project;
    private final Hints hints;
    private final Map<String, String> environment;

    public Discovery(ProjectFolder project, Hints hints, Map<String, String> environment) {
        this.project = project;
        this.hints = hints;
        this.environment = environment;
    }

    public Proposal propose() {
        List<String> builds = builds();
        return builds.stream()
                .flatMap(build -> proposalOf(build).stream())
                .findFirst()
                .orElseThrow(() -> ProjectFault.BUILD_MISSING.refusal("Found no application in " + project.root()
                        + ". Looked for: "
                        + String.join(
                                "; ", builds.stream().map(Discovery::sought).toList())
                        + ". Give the project's folder with --root, or write the profile by hand"));
    }

    private List<String> builds() {
        hints.build().filter(it -> !BUILDS.contains(it)).ifPresent(it -> {
            throw Failure.spec("usage", Wording.unknown("build", it, BUILDS)).exception();
        });
        List<String> builds = BUILDS.stream()
                .filter(it -> hints.build().orElse(it).equals(it))
                .filter(it -> (it.equals(NODE) ? hints.module() : hints.script()).isEmpty())
                .toList();
        if (builds.isEmpty()) {
            throw Failure.spec("usage", "--script is for package.json, and --module for Maven or Gradle")
                    .exception();
        }
        return builds;
    }

    private Optional<Proposal> proposalOf(String build) {
        return build.equals(NODE)
                ? PackageJson.in(project.root()).map(it -> new NodeProject(it).propose(hints))
                : JavaBuild.in(project.root(), build)
                        .flatMap(it -> application(it).map(module -> propose(it, module)));
    }

    private Optional<JavaModule> application(JavaBuild build) {
        List<JavaModule> found =
                build.modules().stream().filter(JavaModule::isApplication).toList();
        if (hints.module().isPresent() && !found.isEmpty()) {
            String asked = hints.module().get();
            return Optional.of(found.stream()
                    .filter(it -> project.folder(asked).equals(Optional.of(it.folder())))
                    .findFirst()
                    .orElseThrow(() -> ProjectFault.BUILD_MISSING.refusal(
                            Wording.unknown("application module", asked, pathsOf(found)))));
        }
        // A Quarkus library differs from an application only in lacking the plugin.
        boolean pluginTells = found.stream().anyMatch(JavaModule::declaresQuarkusPlugin);
        List<JavaModule> likely = found.stream()
                .filter(it -> !pluginTells
                        || it.declaresQuarkusPlugin()
                        || it.framework().orElseThrow() != Framework.QUARKUS)
                .toList();
        if (likely.size() > 1) {
            throw ProjectFault.BUILD_AMBIGUOUS.refusal(
                    "Several modules are applications. Choose " + Wording.anyOf(pathsOf(likely)) + " with --module");
        }
        return likely.stream().findFirst();
    }

    private Proposal propose(JavaBuild build, JavaModule module) {
        Framework framework = module.framework().orElseThrow();
        AppSettings usual = new AppSettings(module, framework, List.of(), environment);
        Command server = build.server(module, framework, usual.profiles().isEmpty() && usual.knowsProfile("dev"));
        return new Proposal(
                build.name(),
                Json.of(framework).asString(),
                build.tool(),
                build.task(module, framework),
                server,
                hints.url().orElseGet(() -> new AppSettings(module, framework, server.arguments(), environment).url()),
                Optional.of(build.tests()),
                false,
                build.preparations(module));
    }

    private static String sought(String build) {
        return build.equals(NODE) ? "a package.json" : "a Spring Boot or Quarkus application that " + build + " builds";
    }

    private static List<String> pathsOf(List<JavaModule> modules) {
        return modules.stream().map(JavaModule::path).toList();
    }
}
