package dev.a3stest.internal.acl;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes the canonical form: sorted attributes, then blocks in their order, without comments or blank lines. */
final class CanonicalWriter {
    private static final Pattern ASCII_NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

    private final StringBuilder out = new StringBuilder();

    private CanonicalWriter() {}

    static String write(Body document) {
        CanonicalWriter writer = new CanonicalWriter();
        writer.body(document, "");
        return writer.out.isEmpty() ? "\n" : writer.out.toString();
    }

    private void body(Body body, String indent) {
        for (Attribute attribute : sorted(body.attributes())) {
            out.append(indent);
            attribute(attribute);
            out.append('\n');
        }
        for (Block block : body.blocks()) {
            block(block, indent);
        }
    }

    private void block(Block block, String indent) {
        out.append(indent);
        name(block.type());
        for (String label : block.labels()) {
            out.append(' ');
            string(label);
        }
        if (block.body().attributes().isEmpty() && block.body().blocks().isEmpty()) {
            out.append(" { }\n");
        } else {
            out.append(" {\n");
            body(block.body(), indent + "  ");
            out.append(indent).append("}\n");
        }
    }

    private void attribute(Attribute attribute) {
        name(attribute.name());
        out.append(" = ");
        value(attribute.value());
    }

    private void value(Expr value) {
        if (value instanceof Expr.Str text) {
            string(text.value());
        } else if (value instanceof Expr.Num number) {
            number(number.value());
        } else if (value instanceof Expr.Bool flag) {
            out.append(flag.value());
        } else if (value instanceof Expr.Arr list) {
            enclose('[', list.items(), ']', this::value);
        } else if (value instanceof Expr.Obj object) {
            enclose('{', sorted(object.attributes()), '}', this::attribute);
        } else if (value instanceof Expr.Call call) {
            name(call.name());
            enclose('(', call.arguments(), ')', this::value);
        } else {
            out.append("null");
        }
    }

    private <T> void enclose(char open, List<T> items, char close, Consumer<T> writer) {
        out.append(open);
        for (int i = 0; i < items.size(); i++) {
            out.append(i == 0 ? "" : ", ");
            writer.accept(items.get(i));
        }
        out.append(close);
    }

    private void name(String name) {
        if (!ASCII_NAME.matcher(name).matches() || Token.KEYWORDS.contains(name)) {
            throw refusal(
                    "unsupported_identifier",
                    Wording.quote(name)
                            + " cannot be a name in canonical ACL, which takes ASCII letters, digits and _");
        }
        out.append(name);
    }

    private void number(double number) {
        if (!Double.isFinite(number)) {
            throw refusal("non_finite_number", "Canonical ACL cannot hold the number " + number);
        }
        out.append(NumberText.of(number));
    }

    private void string(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '"' -> out.append("\\\"");
                case '\\' -> out.append("\\\\");
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> out.append(c);
            }
        }
        out.append('"');
    }

    /** Names are ASCII, for which the order of strings is the order of their bytes. */
    private static List<Attribute> sorted(List<Attribute> attributes) {
        return attributes.stream().sorted(Comparator.comparing(Attribute::name)).toList();
    }

    private static A3sException refusal(String suffix, String message) {
        return Failure.of("acl.canonical." + suffix, Owner.SPEC, message).exception();
    }
}
