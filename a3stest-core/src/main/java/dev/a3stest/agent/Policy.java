package dev.a3stest.agent;

import dev.a3stest.action.Action;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.session.UserInfo;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** What an agent may not do although a test may: leave its origins, or hand out files from outside its workspace. */
final class Policy {
    private static final Duration COMMAND_TIMEOUT = Duration.ofSeconds(25);
    private static final int MAX_ALLOWED = 64;

    private Policy() {}

    /** The launch's options, with its files in the workspace and a browser's origins always named. */
    static SessionOptions confine(Launch launch, SessionFolder folder) {
        SessionOptions given = UserInfo.outOfBaseUrl(launch.options);
        Path artifacts =
                given.get(Settings.ARTIFACTS_DIRECTORY).orElse(folder.path().resolve("artifacts"));
        Path logins = given.get(Settings.STATE_DIRECTORY).orElse(Path.of(".a3s-test", "state"));
        SessionOptions options = given.withDefault(Settings.COMMAND_TIMEOUT, COMMAND_TIMEOUT)
                .with(
                        Settings.ARTIFACTS_DIRECTORY,
                        folder.workspace.resolve(artifacts).normalize())
                .with(Settings.STATE_DIRECTORY, folder.workspace.resolve(logins).normalize());
        if (launch.url == null) {
            if (launch.review || launch.allowPageRepairs || launch.repairEndpoint) {
                throw SessionFault.CONFIG_INVALID.refusal(
                        "Review and repairs are for Web sessions, and this one is " + launch.surface);
            }
            return options;
        }
        options = options.withDefault(
                Settings.BASE_URL, Settings.BASE_URL.parse(Origin.of(launch.url).orElseThrow()));
        List<String> origins = Stream.concat(
                        Stream.of(
                                launch.url,
                                options.get(Settings.BASE_URL).orElseThrow().toString()),
                        options.get(Settings.ALLOWED_ORIGINS).orElse(List.of()).stream())
                .flatMap(url -> Origin.of(url).stream())
                .distinct()
                .sorted()
                .toList();
        if (Math.max(
                        origins.size(),
                        options.get(Settings.ALLOWED_DOMAINS).orElse(List.of()).size())
                > MAX_ALLOWED) {
            throw SessionFault.CONFIG_INVALID.refusal(
                    "A session allows at most " + MAX_ALLOWED + " origins, and as many domains");
        }
        return options.with(Settings.ALLOWED_ORIGINS, origins);
    }

    static void requireInteractive(Action action) {
        if (action instanceof Action.Snapshot) {
            throw SessionFault.RUNNER_ACTION_DENIED.refusal("snapshot is no action of a session: observe instead");
        } else if (action instanceof Action.VerifyContract || action instanceof Action.StartWatch) {
            throw SessionFault.RUNNER_ACTION_DENIED.refusal(action.kind() + " runs in suites and Java tests only");
        }
    }

    /** The action with the real paths of its uploads, which must lie in the workspace. Its values must have been read. */
    static Action contained(Action action, Path workspace, SessionOptions options) {
        if (!(action instanceof Action.Upload upload)) {
            return action;
        }
        Path logins = options.get(Settings.STATE_DIRECTORY).orElseThrow();
        return new Action.Upload(
                upload.target(),
                upload.paths().stream()
                        .map(it -> contained(it, workspace, logins))
                        .toList());
    }

    private static Value contained(Value path, Path workspace, Path logins) {
        try {
            Path named = workspace.resolve(path.text());
            Path file = named.toRealPath();
            if (file.startsWith(logins)) {
                throw SessionFault.UPLOAD_DENIED.refusal(path + " is a saved login, which is never uploaded");
            } else if (file.startsWith(workspace) && Files.isRegularFile(file)) {
                return Value.of(file.toString());
            }
        } catch (IOException | InvalidPathException missing) {
            // One answer for both, so that it does not tell which files exist elsewhere.
        }
        throw SessionFault.UPLOAD_DENIED.refusal(path + " is not a file inside the workspace " + workspace);
    }
}
