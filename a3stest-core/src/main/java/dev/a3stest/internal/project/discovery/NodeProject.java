package dev.a3stest.internal.project.discovery;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.project.Command;
import dev.a3stest.internal.project.ProjectFault;
import dev.a3stest.internal.project.ServerUrl;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A project that a script of its {@code package.json} serves. */
final class NodeProject {
    private static final List<String> FRAMEWORKS = List.of("@rspress/core", "next", "vite", "react-scripts");
    private static final Pattern SCRIPT_PORT = Pattern.compile("(?:^|\\s)(?:(?:--port|-p)(?:=|\\s+)|PORT=)(\\d+)\\b");

    private final PackageJson json;
    private final String manager;

    NodeProject(PackageJson json) {
        this.json = json;
        this.manager = json.manager();
    }

    Proposal propose(Hints hints) {
        String script = script(hints.script());
        String line = json.script(script).orElse("");
        String framework = FRAMEWORKS.stream()
                .filter(json.dependencies()::contains)
                .map(it -> it.equals("@rspress/core") ? "rspress" : it.replace('-', '_'))
                .findFirst()
                .orElse("unknown");
        URI url = hints.url().orElseGet(() -> ServerUrl.parse("http://127.0.0.1:" + port(framework, line) + "/"));
        // Vite listens on the first address of "localhost", which on many machines is ::1.
        boolean pinsHost = url.getHost().equals("127.0.0.1")
                && line.matches("vite( [^&|;]*)?")
                && !line.contains("--host")
                && !ViteServer.in(json.folder()).namesHost();
        return new Proposal(
                json.name(),
                framework,
                manager,
                script,
                run(script, pinsHost ? List.of("--host", "127.0.0.1") : List.of()),
                url,
                tests(),
                json.testKit().isPresent(),
                List.of());
    }

    private String script(Optional<String> asked) {
        List<String> wanted = asked.map(List::of).orElse(List.of("dev", "start"));
        return wanted.stream()
                .filter(it -> json.script(it).isPresent())
                .findFirst()
                .orElseThrow(() -> ProjectFault.SCRIPT_MISSING.refusal("package.json has no script "
                        + Wording.anyOf(wanted.stream().map(Wording::quote).toList())
                        + (json.scripts().isEmpty()
                                ? ". Add one that starts the server"
                                : ". Choose " + Wording.anyOf(json.scripts()) + " with --script")));
    }

    private String port(String framework, String line) {
        return firstGroup(SCRIPT_PORT, line)
                .orElseGet(() -> framework.equals("vite")
                        ? ViteServer.in(json.folder()).port().orElse("5173")
                        : "3000");
    }

    /** The first script that ends by itself and says something. Building a Next app would disturb its running server. */
    private Optional<Command> tests() {
        return Stream.of("test", "build", "lint")
                .filter(name -> json.script(name)
                        .filter(it -> !it.matches("(?s).*(no test specified|--watch|react-scripts test|next build).*"))
                        .isPresent())
                .findFirst()
                .map(name -> run(name, List.of()));
    }

    private Command run(String script, List<String> flags) {
        List<String> arguments = new ArrayList<>(List.of("run", script));
        if (manager.equals("npm") && !flags.isEmpty()) {
            arguments.add("--");
        }
        arguments.addAll(flags);
        return new Command(manager, List.copyOf(arguments), json.folder());
    }

    private static Optional<String> firstGroup(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(it -> it.group(1)).findFirst();
    }
}
