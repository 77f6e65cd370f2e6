package dev.a3stest.internal.project;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Daemons;
import dev.a3stest.internal.process.Owned;
import dev.a3stest.spi.Deadline;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A running command, with every process that it starts. */
final class Program {
    private static final Duration POLL = Duration.ofMillis(20);

    private final Owned owned;
    private final Process process;
    private final CompletableFuture<Boolean> allRead = new CompletableFuture<>();

    private Program(Owned owned, Process process) {
        this.owned = owned;
        this.process = process;
    }

    /** Starts it with these variables and no others. Its stdout and stderr come as they are printed, on another thread. */
    static Program start(Command command, Map<String, String> environment, Consumer<String> output) {
        Path file =
                command.locate(environment).orElseThrow(() -> ProjectFault.START_FAILED.refusal(command.whyMissing()));
        List<String> line = new ArrayList<>(List.of(file.toString()));
        line.addAll(command.arguments());
        ProcessBuilder builder =
                new ProcessBuilder(line).directory(command.directory().toFile()).redirectErrorStream(true);
        Owned owned = new Owned();
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().putAll(owned.marker());
        Program program;
        try {
            program = new Program(owned, builder.start());
        } catch (IOException e) {
            throw ProjectFault.START_FAILED.refusal(command.executable() + " cannot be started: " + e.getMessage());
        }
        owned.own(program.process.toHandle());
        Daemons.start("program-output", () -> program.relay(output));
        return program;
    }

    void closeInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException ended) {
            // It reads no more either way.
        }
    }

    /** Its exit code, if it ends within this time. An interrupt cancels the wait. */
    OptionalInt await(Duration time) {
        try {
            return process.waitFor(time.toNanos(), TimeUnit.NANOSECONDS)
                    ? OptionalInt.of(process.exitValue())
                    : OptionalInt.empty();
        } catch (InterruptedException e) {
            throw A3sException.cancelled();
        }
    }

    /** Remembers its descendants, which outside Linux cannot be found once their parent has gone. */
    void noteDescendants() {
        owned.noteDescendants();
    }

    /** Asks every process to end, and kills those that have not in time, even if cancelled. Says which are left. */
    List<String> stop(Duration patience) {
        // On a thread that nobody can interrupt.
        return CompletableFuture.supplyAsync(
                        () -> end(patience), work -> new Thread(work, "a3stest-program-stop").start())
                .join();
    }

    private List<String> end(Duration patience) {
        Deadline deadline = Deadline.after(patience);
        owned.running().forEach(ProcessHandle::destroy);
        while (!owned.running().isEmpty() && !deadline.isExpired()) {
            deadline.pause(POLL);
        }
        List<String> left = owned.end(Deadline.after(Deadline.GRACE));
        closeInput();
        // A process that escaped may hold the pipe open for ever.
        var unused = allRead.completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
        return left;
    }

    private void relay(Consumer<String> output) {
        char[] chunk = new char[8192];
        try (Reader printed = new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8)) {
            for (int length = printed.read(chunk); length >= 0; length = printed.read(chunk)) {
                output.accept(new String(chunk, 0, length));
            }
        } catch (IOException closed) {
            // That is its end too.
        } finally {
            allRead.complete(true);
        }
    }
}
