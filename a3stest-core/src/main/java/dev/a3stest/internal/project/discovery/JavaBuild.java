package dev.a3stest.internal.project.discovery;

import dev.a3stest.internal.project.Command;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A Maven or Gradle build, as far as its files tell. */
public sealed interface JavaBuild permits MavenBuild, GradleBuild {
    /** The build of this tool, {@code maven} or {@code gradle}, if the folder has one. */
    static Optional<JavaBuild> in(Path root, String tool) {
        return tool.equals(MavenBuild.TOOL) ? MavenBuild.in(root) : GradleBuild.in(root);
    }

    /** The tool that a program of this name is. */
    static Optional<String> toolOf(String program) {
        return switch (program) {
            case "mvn", "mvnw", "mvnd" -> Optional.of(MavenBuild.TOOL);
            case "gradle", "gradlew" -> Optional.of(GradleBuild.TOOL);
            default -> Optional.empty();
        };
    }

    String tool();

    String name();

    /** The root is the first. */
    List<JavaModule> modules();

    /** The goal or task that runs a module. */
    String task(JavaModule application, Framework framework);

    /** Runs that task, with Spring's profile {@code dev} if asked. */
    Command server(JavaModule application, Framework framework, boolean devProfile);

    /** The argument of that command that activates Spring's profiles. */
    String activating(List<String> profiles);

    /** The module that a command with these arguments runs. Empty if they name one that is not there. */
    Optional<JavaModule> moduleRunBy(List<String> arguments);

    Command tests();

    /** What must have been run once before the module can be. */
    default List<Command> preparations(JavaModule application) {
        return List.of();
    }

    /** The version of the Quarkus plugin that Maven would run, if the build says. */
    default Optional<String> quarkusMavenPlugin() {
        return Optional.empty();
    }

    /** How its build file would declare a dependency that is needed only at run time. */
    String runtimeDependency(String group, String artifact, String version);
}
