package dev.a3stest.cli.internal.project;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.project.ProjectFolder;
import dev.a3stest.internal.project.ServerUrl;
import dev.a3stest.internal.project.discovery.Discovery;
import dev.a3stest.internal.project.discovery.Hints;
import dev.a3stest.internal.project.discovery.ProfileWriter;
import dev.a3stest.internal.project.discovery.Proposal;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code a3s-test init}. */
@Command(
        name = "init",
        description = "Writes the profile of a Maven, Gradle or package.json project. Runs nothing.",
        footer = {"  a3s-test init", "  a3s-test init --script dev:web --url http://127.0.0.1:4317 --force"})
public final class InitCommand implements Callable<Integer> {
    private static final List<String> TEST_KIT = List.of("required", "optional");

    private final Caller caller;

    @Mixin
    private final ProjectFlags project = new ProjectFlags();

    @Mixin
    private final JsonFlag json = new JsonFlag();

    @Option(names = "--url", paramLabel = "URL", description = "Where the server answers. Default: from its settings.")
    private @Nullable String url;

    @Option(
            names = "--build",
            paramLabel = "NAME",
            description = "maven, gradle or node. Default: the first that fits.")
    private @Nullable String build;

    @Option(names = "--module", paramLabel = "DIR", description = "The Maven or Gradle module, if several could run.")
    private @Nullable String module;

    @Option(names = "--script", paramLabel = "NAME", description = "Of package.json. Default: dev, else start.")
    private @Nullable String script;

    @Option(
            names = "--testkit",
            paramLabel = "MODE",
            description = "required (the default) or optional: whether a declared Test Kit must be installed.")
    private String testKit = "required";

    @Option(names = "--force", description = "Replace an existing profile.")
    private boolean force;

    public InitCommand(Caller caller) {
        this.caller = caller;
    }

    public CommandSpec spec() {
        return CommandSpec.forAnnotatedObject(this);
    }

    @Override
    public Integer call() {
        if (!TEST_KIT.contains(testKit)) {
            throw Failure.spec("usage", Wording.unknown("--testkit", testKit, TEST_KIT))
                    .exception();
        }
        Hints hints = new Hints(
                Optional.ofNullable(build),
                Optional.ofNullable(module),
                Optional.ofNullable(script),
                Optional.ofNullable(url).map(ServerUrl::parse));
        ProjectFolder folder = project.folder(caller);
        ProfileWriter writer = new ProfileWriter(folder, project.config(), force);
        Proposal found = new Discovery(folder, hints, caller.options().environment()).propose();
        Path file = writer.write(found, requiresTestKit());
        List<String> next = Stream.concat(
                        found.preparations().stream().map(Object::toString),
                        Stream.of("doctor", "dev").map(project::commandLine))
                .toList();
        caller.out()
                .println(
                        json.wanted()
                                ? toJson(found, folder, file, next).pretty()
                                : Caller.printable(toText(found, folder.nameOf(file), next)));
        return ExitCode.PASSED;
    }

    private boolean requiresTestKit() {
        return testKit.equals("required");
    }

    private Json toJson(Proposal found, ProjectFolder folder, Path file, List<String> next) {
        Json.Obj described = Json.object()
                .with("id", found.id())
                .with("root", folder.root().toString())
                .with("framework", found.framework())
                .with("package_manager", found.tool())
                .with("script", found.script())
                .with("url", found.url().toString())
                .with("testkit_required", requiresTestKit())
                .with("testkit_declared", found.declaresTestKit());
        return Json.object()
                .with("protocol", "a3s.test.project-init/1")
                .with("status", "initialized")
                .with("config_path", file.toString())
                .with("project", described)
                .with("next", next);
    }

    private static String toText(Proposal found, String file, List<String> next) {
        return """
                Wrote %s for %s
                  server: %s
                  url:    %s
                  check:  %s
                Next:
                  %s""".formatted(
                        file,
                        found.id(),
                        found.server(),
                        found.url(),
                        found.tests().map(Object::toString).orElse("none found; add a verification block"),
                        String.join("\n  ", next));
    }
}
