package dev.a3stest.internal.acl;

import dev.a3stest.internal.acl.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the syntax tree by recursive descent, which the nesting limit keeps off the end of the stack. */
final class Parser {
    private static final String EXPECTED = "acl.parse.expected_token";
    private static final String UNEXPECTED = "acl.parse.unexpected_token";

    private final SyntaxErrors errors = new SyntaxErrors();
    private final Deque<Token> openBrackets = new ArrayDeque<>();
    private final Lexer lexer;
    private Token next;

    /** The first block whose closing brace stands left of it, and so probably belongs to its parent. */
    private @Nullable Token probablyUnclosed;

    private Parser(String text) {
        lexer = new Lexer(text, errors);
        next = lexer.next();
    }

    static Body parse(String text) {
        Parser parser = new Parser(text);
        Body document = parser.document();
        parser.errors.throwIfAny();
        return document;
    }

    private Body document() {
        Members members = new Members();
        while (next.kind() != Kind.END) {
            if (next.is('}')) {
                throw errors.fatal(UNEXPECTED, "This \"}\" closes nothing", next.position());
            }
            member(members);
        }
        return members.toBody();
    }

    private void member(Members members) {
        requireRoom(members.size());
        Token name = name("an attribute or a block");
        if (isAssignment()) {
            attribute(name, members);
        } else {
            members.blocks.add(block(name));
        }
    }

    private Block block(Token type) {
        List<String> labels = new ArrayList<>();
        while (next.kind() == Kind.STRING && next.line() == type.line()) {
            requireRoom(labels.size());
            labels.add(take().text());
        }
        if (!next.is('{')) {
            String wanted = labels.isEmpty() ? "\"=\", a label or \"{\"" : "\"{\"";
            String where = next.kind() == Kind.STRING ? " on the line of " : " after ";
            throw expected(EXPECTED, wanted + where + type.describe());
        }
        open();
        Members members = new Members();
        while (hasItemBefore('}')) {
            member(members);
        }
        Token brace = close();
        if (probablyUnclosed == null
                && brace.position().column() < type.position().column()) {
            probablyUnclosed = type;
        }
        return new Block(type.text(), labels, members.toBody(), type.position());
    }

    private void attribute(Token name, Members members) {
        if (!isAssignment() || next.line() != name.line()) {
            throw expected(EXPECTED, "\"=\" on the line of " + name.describe());
        }
        Attribute earlier = members.attributes.get(name.text());
        if (earlier != null) {
            errors.add(
                    "acl.parse.duplicate_attribute",
                    name.describe() + " is already set on line "
                            + earlier.position().line(),
                    name.position());
        }
        take();
        members.attributes.putIfAbsent(name.text(), new Attribute(name.text(), value(), name.position()));
    }

    private Expr value() {
        Position at = next.position();
        return switch (next.kind()) {
            case STRING -> new Expr.Str(take().text(), at);
            case NUMBER -> new Expr.Num(Double.parseDouble(take().text()), at);
            case KEYWORD -> keyword(take().text(), at);
            case NAME -> wordOrCall(take().text(), at);
            case PUNCTUATION, END -> collection(at);
        };
    }

    private static Expr keyword(String word, Position at) {
        return word.equals("null") ? new Expr.Null(at) : new Expr.Bool(word.equals("true"), at);
    }

    private Expr wordOrCall(String name, Position at) {
        if (!next.is('(')) {
            return new Expr.Str(name, at);
        }
        open();
        List<Expr> arguments = new ArrayList<>();
        while (!next.is(')')) {
            requireRoom(arguments.size());
            arguments.add(value());
            if (next.is(',')) {
                take();
            } else if (!next.is(')')) {
                throw expected(EXPECTED, "\",\" or \")\"");
            }
        }
        close();
        return new Expr.Call(name, arguments, at);
    }

    private Expr collection(Position at) {
        if (next.is('[')) {
            return list(at);
        } else if (next.is('{')) {
            return object(at);
        }
        throw expected(UNEXPECTED, "a value");
    }

    private Expr list(Position at) {
        open();
        List<Expr> items = new ArrayList<>();
        while (hasItemBefore(']')) {
            requireRoom(items.size());
            if (next.is('}') || next.is(')')) {
                throw expected(EXPECTED, "a value or \"]\"");
            }
            items.add(value());
        }
        close();
        return new Expr.Arr(items, at);
    }

    private Expr object(Position at) {
        open();
        Members members = new Members();
        while (hasItemBefore('}')) {
            requireRoom(members.size());
            attribute(name("an attribute"), members);
        }
        close();
        return new Expr.Obj(members.toBody().attributes(), at);
    }

    private Token name(String wanted) {
        if (next.kind() != Kind.NAME) {
            throw expected(UNEXPECTED, wanted);
        }
        return take();
    }

    private boolean isAssignment() {
        return next.is('=') || next.is(':');
    }

    /** Skips commas, which between the items of a body, list or object are optional. */
    private boolean hasItemBefore(char closer) {
        while (next.is(',')) {
            take();
        }
        return !next.is(closer);
    }

    private void open() {
        if (openBrackets.size() == Limits.NESTING_DEPTH) {
            throw errors.fatal(
                    "acl.limit.nesting_depth",
                    "Brackets are nested more than " + Limits.NESTING_DEPTH + " deep",
                    next.position());
        }
        openBrackets.push(take());
    }

    private Token close() {
        openBrackets.pop();
        return take();
    }

    private Token take() {
        Token taken = next;
        next = lexer.next();
        return taken;
    }

    private void requireRoom(int items) {
        if (items == Limits.COLLECTION_ITEMS) {
            throw errors.fatal(
                    "acl.limit.collection_items",
                    "More than " + Limits.COLLECTION_ITEMS + " items stand side by side here",
                    next.position());
        }
    }

    private AclSyntaxException expected(String code, String wanted) {
        Token bracket = openBrackets.peek();
        if (next.kind() == Kind.END && bracket != null) {
            String hint = probablyUnclosed == null || !bracket.is('{')
                    ? ""
                    : ". By the indentation, " + probablyUnclosed.describe() + " on line " + probablyUnclosed.line()
                            + " lacks its \"}\"";
            return errors.fatal(
                    "acl.parse.unexpected_eof",
                    "This " + bracket.describe() + " is never closed" + hint,
                    bracket.position());
        }
        return errors.fatal(
                next.kind() == Kind.END ? "acl.parse.unexpected_eof" : code,
                "Expected " + wanted + " but found " + next.describe(),
                next.position());
    }

    /** A body while it is being read. */
    private static final class Members {
        final Map<String, Attribute> attributes = new LinkedHashMap<>();
        final List<Block> blocks = new ArrayList<>();

        int size() {
            return attributes.size() + blocks.size();
        }

        Body toBody() {
            return new Body(List.copyOf(attributes.values()), blocks);
        }
    }
}
