package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Daemons;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.process.Owned;
import dev.a3stest.json.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What ties a local worker to the command that started it: its standard input. The first line holds the surface flags,
 * since a cookie or a header must not show in a list of processes. A second line stops the worker in good order. The
 * end of the input means that the command was killed.
 */
final class Tether {
    static final String FLAG = "--tethered";
    static final String STOP = "stop";

    private static final String REFUSED = "Refused: ";

    private Tether() {}

    static String opening(Map<String, List<String>> flags) {
        return Json.of(flags).toString();
    }

    /** The worker's end. Returns the flags of the {@link #opening}, and from then on follows the input. */
    static Map<String, List<String>> hold(InputStream input, Thread worker) {
        BufferedReader lines = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
        Map<String, List<String>> flags = new HashMap<>();
        JsonParser.parse(next(lines))
                .asObject()
                .fields()
                .forEach((name, values) -> flags.put(
                        name, values.asList().stream().map(Json::asString).toList()));
        Daemons.start("tether", () -> {
            while (next(lines).equals(STOP)) {
                worker.interrupt();
            }
        });
        return flags;
    }

    /** The line by which a worker says why it cannot start. */
    static String refusal(Failure failure) {
        return REFUSED
                + Json.object()
                        .with("code", failure.code())
                        .with("owner", failure.owner().name())
                        .with("message", failure.message());
    }

    static Optional<Failure> refusalIn(String line) {
        return Optional.of(line)
                .filter(it -> it.startsWith(REFUSED + "{"))
                .map(it -> JsonParser.parse(it.substring(REFUSED.length())))
                .map(it -> Failure.of(
                        it.get("code").asString(),
                        Owner.valueOf(it.get("owner").asString()),
                        it.get("message").asString()));
    }

    private static String next(BufferedReader lines) {
        try {
            String line = lines.readLine();
            return line == null ? die() : line;
        } catch (IOException e) {
            return die();
        }
    }

    // The server went with the command, so there is nobody to hand a scenario back to.
    private static String die() {
        Owned.killEverything();
        Runtime.getRuntime().halt(ExitCode.CANCELLED);
        throw new AssertionError();
    }
}
