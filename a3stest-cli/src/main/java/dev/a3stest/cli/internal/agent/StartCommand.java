package dev.a3stest.cli.internal.agent;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.RepairFlags;
import dev.a3stest.cli.internal.command.Replies;
import dev.a3stest.cli.internal.command.SettingFlags;
import dev.a3stest.failure.Failure;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code a3s-test agent start}. */
@Command(
        name = "start",
        aliases = "open",
        description = "Opens a page, a terminal program or a desktop program in a new session.",
        footer = {
            "  a3s-test agent start http://localhost:8080 --session pay \\",
            "      --goal 'Pay for the cart' --success 'A receipt shows'",
            "  a3s-test agent start --surface tui --tui-executable ./todo --session add \\",
            "      --goal 'Add a task' --success 'It is listed'"
        })
final class StartCommand extends SessionCommand {
    private static final String WEB = "web";

    private final SettingFlags flags;

    @Parameters(
            arity = "0..1",
            paramLabel = "URL",
            description = "Where a Web session starts. It stays in this origin.")
    private @Nullable String url;

    @Option(names = "--goal", required = true, paramLabel = "TEXT", description = "What the session is to achieve.")
    private String goal = "";

    @Option(names = "--success", required = true, paramLabel = "TEXT", description = "What would show it. Repeats.")
    private List<String> criteria = new ArrayList<>();

    @Option(names = "--surface", paramLabel = "NAME", description = "web (the default), tui or gui.")
    private String surface = WEB;

    @Option(names = "--auto-resolve-repairs", description = "Resolve a verified repair without a person's review.")
    private boolean autoResolveRepairs;

    @Option(names = "--review", description = "Show the review overlay on every page. A person also needs --headed.")
    private boolean review;

    @Mixin
    private RepairFlags repairFlags = new RepairFlags();

    StartCommand(Caller caller) {
        super(caller);
        this.flags = SettingFlags.forAgentSessions(caller.drivers());
    }

    CommandSpec spec() {
        return flags.addTo(CommandSpec.forAnnotatedObject(this));
    }

    @Override
    public Integer call() {
        var unused = caller.drivers().provider(surface);
        flags.requireSurface(surface);
        SessionOptions options = flags.applyTo(caller.options());
        Launch launch = repairFlags
                .applyTo(launch())
                .withOptions(options)
                .withReview(review)
                .withAutoResolveRepairs(autoResolveRepairs);
        launch = options.get(Settings.IDLE_TIMEOUT).map(launch::withIdleTimeout).orElse(launch);
        AgentSession session = caller.workspace().start(id(), new Goal(goal, criteria), launch);
        String next = next(OptionalLong.empty());
        print(Replies.started(session).with("next", next), () -> SessionText.started(session, next));
        return ExitCode.PASSED;
    }

    private Launch launch() {
        if (surface.equals(WEB) == (url == null)) {
            String message = url == null
                    ? "A Web session needs a URL to start at. For a program, give --surface tui or --surface gui"
                    : "A URL is for Web sessions, and this one is " + surface;
            throw Failure.spec("usage", message).exception();
        }
        return url == null ? Launch.on(surface) : Launch.web(url);
    }
}
