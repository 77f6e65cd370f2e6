package dev.a3stest.cli.internal.agent;

import dev.a3stest.action.Action;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.ByteOrderMark;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.context.LostRef;
import dev.a3stest.json.Json;
import dev.a3stest.suite.ActionJson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Action JSON from the command line or from stdin. */
final class JsonInput {
    private static final int MAX_BYTES = 1 << 20;

    private JsonInput() {}

    static Json read(String argument, InputStream stdin) {
        try {
            return JsonParser.parse(text("JSON", argument, stdin));
        } catch (IllegalArgumentException e) {
            throw Failure.spec("syntax", String.valueOf(e.getMessage())).exception();
        }
    }

    /** The argument, or stdin if it is a dash, without a byte order mark. */
    static String text(String what, String argument, InputStream stdin) {
        String text = argument.equals("-") ? textOf(what, stdin) : argument;
        return ByteOrderMark.strip(text);
    }

    static List<Action> actions(Json json) {
        if (!(json instanceof Json.Arr steps)) {
            throw Failure.spec("type", "A batch is a JSON array of actions").exception();
        }
        List<Action> actions = new ArrayList<>();
        for (Json step : steps.items()) {
            try {
                actions.add(action(step));
            } catch (A3sException e) {
                throw e.failure()
                        .withMessage("Step " + (actions.size() + 1) + ": "
                                + e.failure().message())
                        .exception();
            }
        }
        return actions;
    }

    /** A {@code @uN} has the code of any other ref that cannot be used. */
    static Action action(Json json) {
        try {
            return ActionJson.read(json);
        } catch (A3sException e) {
            throw LostRef.COMMAND_LINE.reword(e.failure()).exception();
        }
    }

    private static String textOf(String what, InputStream stdin) {
        try {
            byte[] bytes = stdin.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw Failure.spec("syntax", "The " + what + " on stdin is longer than 1 MiB")
                        .exception();
            }
            return charsetOf(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw Failure.spec("syntax", "The " + what + " on stdin is neither UTF-8 nor UTF-16 with a byte order mark")
                    .exception();
        } catch (IOException e) {
            throw Thread.currentThread().isInterrupted()
                    ? A3sException.cancelled()
                    : Failure.spec("file_unreadable", "stdin cannot be read: " + e.getMessage())
                            .exception();
        }
    }

    // Neither byte of UTF-16's mark occurs in UTF-8.
    private static Charset charsetOf(byte[] bytes) {
        return bytes.length > 0 && Byte.toUnsignedInt(bytes[0]) >= 0xFE
                ? StandardCharsets.UTF_16
                : StandardCharsets.UTF_8;
    }
}
