package dev.a3stest.cli.internal.mcp.server;

import dev.a3stest.internal.ByteOrderMark;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Splits input into lines, and gets past one that it cannot take. */
final class LineReader {
    private static final int MAX_BYTES = 8 << 20;

    private final InputStream in;

    LineReader(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** The next line, or null at the end. Throws a {@link Rejection} for one that is too long or not UTF-8. */
    @Nullable
    String next() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        long length = 0;
        int next;
        while ((next = in.read()) != '\n' && next >= 0) {
            if (++length <= MAX_BYTES) {
                line.write(next);
            }
        }
        if (length > MAX_BYTES) {
            throw new Rejection(null, ErrorCodes.INVALID_REQUEST, "A message is at most 8 MiB");
        }
        return next < 0 && length == 0 ? null : decode(line.toByteArray());
    }

    private static String decode(byte[] bytes) {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return ByteOrderMark.strip(text);
        } catch (CharacterCodingException e) {
            throw new Rejection(null, ErrorCodes.PARSE_ERROR, "The line is not UTF-8");
        }
    }
}
