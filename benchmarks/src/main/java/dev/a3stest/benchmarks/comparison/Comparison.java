package dev.a3stest.benchmarks.comparison;

import dev.a3stest.testing.Site;
import dev.a3stest.web.internal.install.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the contests that are named, or all. A missed goal is printed and fails nothing: a busy machine can cause it. */
public final class Comparison {
    private Comparison() {}

    @SuppressWarnings("ImmutableEnumChecker") // The references hold no state.
    private enum Contest {
        WARM(Contests::warm),
        SUITE(Contests::suite),
        LARGE(Contests::large),
        OBSERVE(Contests::observe),
        COLD(Contests::cold),
        CLI(Contests::cli);

        private final Consumer<Contests> work;

        Contest(Consumer<Contests> work) {
            this.work = work;
        }

        static Optional<Contest> named(String name) {
            return Stream.of(values())
                    .filter(it -> it.name().toLowerCase(Locale.ROOT).equals(name))
                    .findFirst();
        }
    }

    public static void main(String[] arguments) throws IOException {
        Set<Contest> chosen = EnumSet.noneOf(Contest.class);
        Path json = null;
        for (Deque<String> rest = new ArrayDeque<>(List.of(arguments)); !rest.isEmpty(); ) {
            String argument = rest.pop();
            if (argument.equals("--json") && !rest.isEmpty()) {
                json = Path.of(rest.pop());
            } else {
                Contest.named(argument).ifPresentOrElse(chosen::add, () -> refuse(argument));
            }
        }
        run(chosen.isEmpty() ? EnumSet.allOf(Contest.class) : chosen, json);
    }

    private static void run(Set<Contest> chosen, @Nullable Path json) throws IOException {
        Scoreboard board = new Scoreboard();
        // At once, so that a file that cannot be written costs no minutes.
        save(board, json);
        Path scratch = Files.createTempDirectory("a3stest-comparison");
        try (Site site = new Site()) {
            Contests contests = new Contests(site, scratch, board);
            System.out.printf(
                    "Java %s, %d cores, %s%n",
                    Runtime.version(), Runtime.getRuntime().availableProcessors(), contests.browser());
            board.begin();
            for (Contest contest : chosen) {
                contest.work.accept(contests);
                save(board, json);
            }
        } finally {
            Folders.discard(scratch);
        }
    }

    private static void save(Scoreboard board, @Nullable Path json) throws IOException {
        if (json != null) {
            Files.createDirectories(json.toAbsolutePath().getParent());
            Files.writeString(json, board.toJson() + "\n");
        }
    }

    private static void refuse(String argument) {
        System.err.println("Unknown or incomplete argument: " + argument + ". See scripts/bench --help.");
        System.exit(2);
    }
}
