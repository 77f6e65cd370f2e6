package dev.a3stest.web.internal.dom;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * One of our ES modules, as Prettier lays it out, taken apart. It is read without regular expressions, which would cost
 * a new JVM a fifth of a second before its first look at a page.
 *
 * @param lines what is left without imports, types and export keywords
 */
record JsModule(List<Import> imports, List<String> exports, List<String> lines) {
    private static final String PACKAGE = "/META-INF/resources/a3stest/";
    private static final List<String> DECLARATIONS =
            List.of("function ", "function* ", "async function ", "async function* ", "const ", "class ");

    /** @param names with their braces */
    record Import(String names, String path) {}

    /** @param path in the npm package */
    static JsModule at(String path) {
        try (InputStream in = JsModule.class.getResourceAsStream(PACKAGE + path)) {
            return parse(new String(requireNonNull(in, path).readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static JsModule parse(String source) {
        JsModule module = new JsModule(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int start = 0; start < source.length(); ) {
            int text = start;
            while (source.startsWith(" ", text)) {
                text++;
            }
            if (source.startsWith("/**", text)) {
                start = source.indexOf("*/", text) + 2;
            } else if (source.startsWith("import {", start)) {
                int brace = source.indexOf('}', start);
                int quote = source.indexOf('"', brace);
                int end = source.indexOf("\";", quote);
                String names = source.substring(start + "import ".length(), brace + 1);
                module.imports.add(new Import(names, source.substring(quote + 1, end)));
                start = end + 2;
            } else {
                int end = source.indexOf('\n', start) < 0 ? source.length() : source.indexOf('\n', start);
                module.add(source.substring(start, end));
                start = end + 1;
            }
        }
        return module;
    }

    String body() {
        return String.join("\n", lines);
    }

    /** Without indentation and comments. Only for modules whose strings of several lines are lists of words. */
    String compactBody() {
        StringBuilder body = new StringBuilder();
        for (String line : lines) {
            String code = line.trim();
            if (!code.isEmpty() && !code.startsWith("//")) {
                body.append(ascii(code)).append('\n');
            }
        }
        return body.toString();
    }

    /** Where the word that begins at this index ends. */
    static int endOfWord(String code, int start) {
        int end = start;
        while (end < code.length() && (Character.isLetterOrDigit(code.charAt(end)) || code.charAt(end) == '_')) {
            end++;
        }
        return end;
    }

    // One character beyond Latin-1 doubles the size of the whole script, in every process that it passes through.
    private static String ascii(String code) {
        if (code.getBytes(StandardCharsets.UTF_8).length == code.length()) {
            return code;
        }
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            escaped.append(c < 0x80 ? String.valueOf(c) : "\\u" + HexFormat.of().toHexDigits(c));
        }
        return escaped.toString();
    }

    private void add(String line) {
        if (line.startsWith("export default ")) {
            lines.add(line.substring("export default ".length()));
        } else if (line.startsWith("export ")) {
            String code = line.substring("export ".length());
            for (String keywords : DECLARATIONS) {
                if (code.startsWith(keywords)) {
                    exports.add(code.substring(keywords.length(), endOfWord(code, keywords.length())));
                }
            }
            lines.add(code);
        } else {
            lines.add(line);
        }
    }
}
