package dev.a3stest.cli.internal.distributed;

import dev.a3stest.json.Json;
import picocli.CommandLine.Option;

/** {@code --compact} and {@code --json}, for a command whose result is JSON without being asked. */
final class JsonStyle {
    @Option(names = "--compact", description = "Print JSON on one line.")
    private boolean compact;

    @Option(names = "--json", description = "Print the result, or the refusal, as one JSON document.")
    private boolean json;

    boolean isAskedFor() {
        return compact || json;
    }

    String text(Json document) {
        return compact ? document.toString() : document.pretty();
    }
}
