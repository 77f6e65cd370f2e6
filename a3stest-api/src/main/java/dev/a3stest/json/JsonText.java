package dev.a3stest.json;

import java.util.Collection;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes JSON text. Reading it is core's job, which has a parser. */
final class JsonText {
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");
    private static final double LARGEST_EXACT_INTEGER = 0x1p53;

    private final StringBuilder out = new StringBuilder();
    private final boolean indented;

    private JsonText(boolean indented) {
        this.indented = indented;
    }

    static String compact(Json json) {
        return new JsonText(false).write(json, 0).toString();
    }

    static String pretty(Json json) {
        return new JsonText(true).write(json, 0).toString();
    }

    static String number(double value) {
        if (!Double.isFinite(value)) {
            return "null";
        }
        boolean whole = value == Math.rint(value) && Math.abs(value) <= LARGEST_EXACT_INTEGER;
        return whole ? Long.toString((long) value) : Double.toString(value);
    }

    private StringBuilder write(Json json, int depth) {
        if (json instanceof Json.Str text) {
            quote(text.value());
        } else if (json instanceof Json.Arr array) {
            enclose('[', array.items(), ']', depth, item -> write(item, depth + 1));
        } else if (json instanceof Json.Obj object) {
            enclose('{', object.fields().entrySet(), '}', depth, field -> {
                // Jackson refuses a whole document for a lone surrogate in a name, even an escaped one.
                quote(LONE_SURROGATE.matcher(field.getKey()).replaceAll("\uFFFD"));
                out.append(indented ? ": " : ":");
                write(field.getValue(), depth + 1);
            });
        } else {
            out.append(json);
        }
        return out;
    }

    private <T> void enclose(char open, Collection<T> items, char close, int depth, Consumer<T> writer) {
        out.append(open);
        String separator = "";
        for (T item : items) {
            out.append(separator);
            breakLine(depth + 1);
            writer.accept(item);
            separator = ",";
        }
        if (!items.isEmpty()) {
            breakLine(depth);
        }
        out.append(close);
    }

    private void breakLine(int depth) {
        if (indented) {
            out.append('\n').append("  ".repeat(depth));
        }
    }

    private void quote(String text) {
        out.append('"');
        text.codePoints().forEach(c -> {
            switch (c) {
                case '"' -> out.append("\\\"");
                case '\\' -> out.append("\\\\");
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    // A lone surrogate has no UTF-8 form; a control character could drive the reader's terminal.
                    if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
                        out.append(String.format("\\u%04x", c));
                    } else {
                        out.appendCodePoint(c);
                    }
                }
            }
        });
        out.append('"');
    }
}
