package dev.a3stest.internal.acl;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Turns bytes into text. It never guesses an encoding, since a wrong guess would change what a test looks for. */
final class Decoder {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Decoder() {}

    static String decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(in, out, true);
        String text = withoutByteOrderMark(out.flip().toString());
        if (result.isError()) {
            String message = String.format(
                    "The byte 0x%02X is not valid %s. Save the file as UTF-8", bytes[in.position()], charset);
            throw new AclSyntaxException(List.of(new SyntaxError("acl.parse.invalid_encoding", message, endOf(text))));
        }
        return text;
    }

    static String withoutByteOrderMark(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    private static Charset charsetOf(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        return switch (mark) {
            case 0xFEFF -> StandardCharsets.UTF_16BE;
            case 0xFFFE -> StandardCharsets.UTF_16LE;
            default -> StandardCharsets.UTF_8;
        };
    }

    private static Position endOf(String text) {
        Cursor cursor = new Cursor(text);
        cursor.skipWhile(c -> true);
        return cursor.position();
    }
}
