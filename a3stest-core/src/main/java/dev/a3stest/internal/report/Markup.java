package dev.a3stest.internal.report;

import org.jspecify.annotations.Nullable;

/**
 * Builds HTML, SVG or XML in which every text and attribute value is escaped.
 *
 * <p>A tag is a literal such as {@code "span.chip.failed"}: a name, then classes. Attributes are pairs of a literal
 * name and a value, and one whose value is null is left out.
 */
final class Markup {
    private static final int CONTROL_PICTURES = 0x2400;
    private static final int REPLACEMENT = 0xFFFD;

    private final StringBuilder out;

    Markup(String prolog) {
        out = new StringBuilder(prolog);
    }

    /** An element whose content the caller adds. */
    void in(String tag, Runnable content) {
        open(tag);
        content.run();
        close(tag);
    }

    /** An element that holds only text. */
    void leaf(String tag, String text, @Nullable Object... attributes) {
        open(tag, attributes);
        text(text);
        close(tag);
    }

    /** An element without content: a void one of HTML, or any of SVG and XML. */
    void empty(String tag, @Nullable Object... attributes) {
        start(tag, attributes);
        out.append("/>");
    }

    /** Starts an element with attributes; its content and its end follow by {@link Element#around}. */
    Element with(String tag, @Nullable Object... attributes) {
        open(tag, attributes);
        return content -> {
            content.run();
            close(tag);
        };
    }

    void text(String text) {
        escape(text, false);
    }

    /** The one way past escaping, which takes only the library's own files. */
    void asset(String tag, Asset asset) {
        in(tag, () -> out.append(asset.text()));
    }

    @Override
    public String toString() {
        return out.toString();
    }

    private void open(String tag, @Nullable Object... attributes) {
        start(tag, attributes);
        out.append('>');
    }

    private void close(String tag) {
        out.append("</").append(nameOf(tag)).append('>');
    }

    private void start(String tag, @Nullable Object[] attributes) {
        String name = nameOf(tag);
        out.append('<').append(name);
        if (name.length() < tag.length()) {
            attribute("class", tag.substring(name.length() + 1).replace('.', ' '));
        }
        for (int i = 0; i < attributes.length; i += 2) {
            attribute(String.valueOf(attributes[i]), attributes[i + 1]);
        }
    }

    private void attribute(String name, @Nullable Object value) {
        if (value != null) {
            out.append(' ').append(name).append("=\"");
            escape(value.toString(), true);
            out.append('"');
        }
    }

    private void escape(String text, boolean inAttribute) {
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append(inAttribute ? "&quot;" : "\"");
                case '\n', '\t' -> out.append(inAttribute ? "&#" + c + ";" : Character.toString(c));
                case '\r' -> out.append("&#13;");
                default -> out.appendCodePoint(harmless(c));
            }
        }
    }

    /** XML cannot hold these even escaped, and a page would hide them or let them reverse the text that follows. */
    private static int harmless(int c) {
        if (c < ' ') {
            return CONTROL_PICTURES + c;
        }
        boolean illegal = Character.getType(c) == Character.SURROGATE || c == 0xFFFE || c == 0xFFFF;
        boolean reverses = c == 0x202D || c == 0x202E;
        return illegal || reverses || Character.isISOControl(c) ? REPLACEMENT : c;
    }

    private static String nameOf(String tag) {
        int dot = tag.indexOf('.');
        return dot < 0 ? tag : tag.substring(0, dot);
    }

    /** An element that has been started. */
    interface Element {
        void around(Runnable content);
    }
}
