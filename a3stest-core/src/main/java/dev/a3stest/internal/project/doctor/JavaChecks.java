package dev.a3stest.internal.project.doctor;

import static dev.a3stest.internal.project.doctor.BuildChecks.METADATA;
import static dev.a3stest.internal.project.doctor.BuildChecks.SCRIPT;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.project.Command;
import dev.a3stest.internal.project.Profile;
import dev.a3stest.internal.project.discovery.AppSettings;
import dev.a3stest.internal.project.discovery.Framework;
import dev.a3stest.internal.project.discovery.JavaBuild;
import dev.a3stest.internal.project.discovery.JavaModule;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks a project whose server Maven or Gradle starts. */
final class JavaChecks {
    private static final String PORT = "dev.port";

    private final Profile profile;
    private final Command command;
    private final Map<String, String> environment;
    private final String version;

    JavaChecks(Profile profile, Map<String, String> environment, String version) {
        this.profile = profile;
        this.command = profile.server().command();
        this.environment = environment;
        this.version = version;
    }

    BuildChecks run(String tool) {
        return JavaBuild.in(command.directory(), tool)
                .map(this::check)
                .orElseGet(() -> BuildChecks.missing(tool + " build", command.directory()));
    }

    private BuildChecks check(JavaBuild build) {
        Optional<JavaModule> module = build.moduleRunBy(command.arguments());
        List<Diagnosis> application = new ArrayList<>(List.of(BuildChecks.NO_KIT_NEEDED));
        module.ifPresent(it -> it.framework().ifPresent(framework -> {
            AppSettings settings = new AppSettings(it, framework, command.arguments(), environment);
            if (framework == Framework.SPRING_BOOT && it.uses("thymeleaf")) {
                application.addAll(new TemplateChecks(profile, build, it, settings, version).run());
            }
            port(settings).ifPresent(application::add);
        }));
        Diagnosis metadata = Diagnosis.passed(METADATA, "Read the " + build.tool() + " build of " + build.name());
        List<Diagnosis> ofCommand = new ArrayList<>(List.of(metadata, task(build, module)));
        if (module.flatMap(JavaModule::framework).equals(Optional.of(Framework.QUARKUS))) {
            build.quarkusMavenPlugin()
                    .flatMap(quarkus -> MavenCheck.forQuarkus(quarkus, command, environment))
                    .ifPresent(ofCommand::add);
        }
        return new BuildChecks(ofCommand, application);
    }

    private Diagnosis task(JavaBuild build, Optional<JavaModule> module) {
        String again = "Correct dev_server.args, or run: a3s-test init --force";
        if (module.isEmpty()) {
            // A module may be included in ways that are not read, so this is no certain failure.
            return Diagnosis.warning(SCRIPT, command + " names a module that the build does not list", again);
        }
        Optional<String> task = module.get().framework().map(it -> build.task(module.get(), it));
        return task.filter(usual ->
                        command.arguments().stream().anyMatch(it -> lastPart(it).equals(lastPart(usual))))
                .map(it -> Diagnosis.passed(SCRIPT, command + " starts the application"))
                .orElseGet(() -> Diagnosis.warning(
                        SCRIPT,
                        command + task.map(it -> " does not run " + it).orElse(" runs neither Spring Boot nor Quarkus"),
                        "Run it once by hand, to see that it serves "
                                + profile.server().url()));
    }

    /** Nothing where the port is chosen at start: the profile's URL is then all there is to go by. */
    private Optional<Diagnosis> port(AppSettings settings) {
        URI served;
        try {
            served = settings.url();
        } catch (A3sException notFixed) {
            return Optional.empty();
        }
        URI url = profile.server().url();
        return Optional.of(
                served.getPort() == url.getPort()
                        ? Diagnosis.passed(PORT, "The application listens on " + url.getPort())
                        : Diagnosis.warning(
                                PORT,
                                "The application's settings give " + served + ", and the profile " + url,
                                "Unless a proxy joins the two, set dev_server.url to \"" + served + "\""));
    }

    private static String lastPart(String task) {
        return task.substring(task.lastIndexOf(':') + 1);
    }
}
