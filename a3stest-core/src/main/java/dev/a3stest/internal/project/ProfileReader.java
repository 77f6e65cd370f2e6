package dev.a3stest.internal.project;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.config.ConfigBlock;
import dev.a3stest.internal.config.ConfigFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a profile. A wrong value is noted and stood in for, so that one reading finds every error. */
final class ProfileReader {
    private static final int MAX_BYTES = 256 << 10;
    private static final int MAX_ARGUMENTS = 64;
    private static final int MAX_CHECKS = 50;
    private static final int MAX_PREFIXES = 32;

    private final ProjectFolder project;
    private final Path file;

    ProfileReader(ProjectFolder project, Path config) {
        this.project = project;
        this.file = project.profile(config);
    }

    Profile read() {
        if (Files.notExists(file)) {
            throw ProjectFault.PROFILE_MISSING.refusal("There is no profile at " + file + ". Run: a3s-test init");
        } else if (file.toFile().length() > MAX_BYTES) {
            throw ProjectFault.CONFIG_INVALID.refusal("A profile is at most 256 KiB, and " + file + " is larger");
        }
        ConfigFile config = new ConfigFile(file, "project");
        ConfigBlock block = config.root();
        String id = block.id();
        block.require("version", "root");

        block.string("root").ifPresent(root -> requireOurRoot(block, root));
        Optional<Profile.Server> server = block.block("dev_server").flatMap(this::server);
        Optional<Profile.Browser> browser = block.block("browser").map(ProfileReader::browser);
        boolean testKit =
                block.block("testkit").flatMap(it -> it.flag("required")).orElse(true);
        List<Check> checks =
                block.optionalBlock("verification").map(this::checks).orElse(List.of());
        config.requireValid();
        return new Profile(id, project.root(), file, server.orElseThrow(), browser.orElseThrow(), testKit, checks);
    }

    private void requireOurRoot(ConfigBlock block, String root) {
        Path folder = requireNonNull(file.getParent());
        if (!ProjectFolder.realFolder(folder, root).equals(Optional.of(project.root()))) {
            String right = Wording.quote(ProjectFolder.pathFrom(folder, project.root()));
            block.reject(
                    "root",
                    "value_invalid",
                    "root must lead from this file's folder to " + project.root() + ", as " + right + " does");
        }
    }

    private Optional<Profile.Server> server(ConfigBlock block) {
        Command command = command(block);
        block.require("url");
        Duration startup = millis(block, "startup_timeout_ms", 120_000, 600_000);
        Duration cleanup = cleanupTimeout(block);
        return block.string("url")
                .flatMap(url -> block.checked("url", () -> ServerUrl.parse(url)))
                .map(url -> new Profile.Server(command, url, startup, cleanup));
    }

    private static Profile.Browser browser(ConfigBlock block) {
        block.require("driver", "session");
        var unused = choice(block, "driver", List.of("a3s", "standalone"));
        String session = block.string("session").orElse("dev");
        if (!session.matches("[A-Za-z0-9_-]{1,48}")) {
            block.reject("session", "identifier_invalid", "session is 1 to 48 of A-Z, a-z, 0-9, _ and -");
        }
        return new Profile.Browser(
                block.string("executable").orElse(null),
                session,
                block.flag("headed").orElse(true),
                millis(block, "command_timeout_ms", 25_000, 600_000),
                millis(block, "idle_timeout_ms", 300_000, 3_600_000));
    }

    private List<Check> checks(ConfigBlock verification) {
        List<Check> checks = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (ConfigBlock block : verification.blocks("check")) {
            Check check = check(block);
            if (!check.id().isEmpty() && !ids.add(check.id())) {
                block.reject("block_duplicate", "An earlier check has the id " + Wording.quote(check.id()));
            }
            checks.add(check);
        }
        if (checks.size() > MAX_CHECKS) {
            verification.reject("value_invalid", "There are at most " + MAX_CHECKS + " checks, not " + checks.size());
        }
        return List.copyOf(checks);
    }

    private Check check(ConfigBlock block) {
        String id = block.id();
        block.require("tier");
        Optional<Check.Tier> tier = choice(block, "tier", List.of("focused", "regression"))
                .map(it -> it.equals("focused") ? Check.Tier.FOCUSED : Check.Tier.REGRESSION);
        if (tier.equals(Optional.of(Check.Tier.FOCUSED))) {
            block.require("file_prefixes");
        }
        Optional<List<String>> prefixes = block.strings("file_prefixes");
        prefixes.ifPresent(given -> tier.ifPresent(it -> requireSuitable(block, it, given)));
        return new Check(
                id,
                tier.orElse(Check.Tier.REGRESSION),
                command(block),
                prefixes.orElse(List.of()),
                millis(block, "timeout_ms", 120_000, 600_000),
                cleanupTimeout(block));
    }

    private static void requireSuitable(ConfigBlock block, Check.Tier tier, List<String> prefixes) {
        List<String> problems = new ArrayList<>();
        if (tier == Check.Tier.REGRESSION && !prefixes.isEmpty()) {
            problems.add("A regression check covers every file, and takes no file_prefixes");
        } else if (tier == Check.Tier.FOCUSED && (prefixes.isEmpty() || prefixes.size() > MAX_PREFIXES)) {
            problems.add("A focused check has 1 to " + MAX_PREFIXES + " file_prefixes, not " + prefixes.size());
        }
        prefixes.stream()
                .filter(it -> it.matches("(?s)([/\\\\]|[A-Za-z]:).*")
                        || Check.segments(it).contains(".."))
                .forEach(it -> problems.add(Wording.quote(it) + " is not a path from the project's root"));
        problems.forEach(it -> block.reject("file_prefixes", "value_invalid", it));
    }

    private Command command(ConfigBlock block) {
        block.require("executable", "args", "working_directory");
        List<String> arguments = block.anyStrings("args").orElse(List.of());
        if (arguments.size() > MAX_ARGUMENTS) {
            block.reject(
                    "args", "value_invalid", "There are at most " + MAX_ARGUMENTS + " args, not " + arguments.size());
        }
        String named = block.string("working_directory").orElse(".");
        Optional<Path> directory = project.folder(named);
        if (directory.isEmpty()) {
            block.reject(
                    "working_directory",
                    "value_invalid",
                    Wording.quote(named) + " is not a folder inside " + project.root());
        }
        return new Command(block.string("executable").orElse(""), arguments, directory.orElse(project.root()));
    }

    private static Optional<String> choice(ConfigBlock block, String name, List<String> known) {
        Optional<String> word = block.string(name);
        word.filter(it -> !known.contains(it))
                .ifPresent(it -> block.reject(name, "value_invalid", Wording.unknown(name, it, known)));
        return word.filter(known::contains);
    }

    private static Duration cleanupTimeout(ConfigBlock block) {
        return millis(block, "cleanup_timeout_ms", 10_000, 60_000);
    }

    private static Duration millis(ConfigBlock block, String name, long usual, long most) {
        return Duration.ofMillis(block.integer(name, 1, most).orElse(usual));
    }
}
