package dev.a3stest.internal.acl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SyntaxTest {
    static Stream<Arguments> values() {
        return Stream.of(
                arguments("web", "\"web\""),
                arguments("größe", "\"größe\""),
                arguments("\"a\\n\\r\\t\\\\\\\"\"", "\"a\\n\\r\\t\\\\\\\"\""),
                arguments("\"\\d+ \\u0041\"", "\"\\\\d+ \\\\u0041\""),
                arguments("'it\\'s \"\\n\\\\'", "\"it's \\\"\\\\n\\\\\\\\\""),
                arguments("\"# not // a comment\"", "\"# not // a comment\""),
                arguments("\"“curly”\u00A0text\"", "\"“curly”\u00A0text\""),
                arguments("[.5, 5., -2e3, 7.0, 1E-2, -.25]", "[0.5, 5, -2000, 7, 0.01, -0.25]"),
                arguments("[true false,, null,]", "[true, false, null]"),
                arguments("{b: 2, a = {}}", "{a = {}, b = 2}"),
                arguments("\n f // why\n (1,\n g(),)", "f(1, g())"));
    }

    @ParameterizedTest
    @MethodSource("values")
    void readsValues(String written, String canonical) {
        assertThat(Acl.canonical(Acl.parse("x = " + written))).isEqualTo("x = " + canonical + "\n");
    }

    @Test
    void positionsCountCodePointsAndEveryKindOfLineBreak() {
        Block block =
                Acl.parse("# one\r\n# two\r\tb \"🌱\" { k = [\n 7] }").blocks().get(0);
        Attribute attribute = block.body().attributes().get(0);

        assertThat(block.position()).isEqualTo(new Position(3, 2));
        assertThat(attribute.position()).isEqualTo(new Position(3, 10));
        assertThat(attribute.value())
                .isEqualTo(new Expr.Arr(List.of(new Expr.Num(7, new Position(4, 2))), new Position(3, 14)));
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments("a = 1\na = 2", "2:1: [acl.parse.duplicate_attribute] \"a\" is already set on line 1"),
                arguments("a = {k = 1 k = 2}", "1:12: [acl.parse.duplicate_attribute] \"k\" is already set on line 1"),
                arguments(
                        "a = \"open\nb = \"x\"",
                        "1:5: [acl.parse.unterminated_string] This string is not closed on its line"),
                arguments("a = 'open\\", "1:5: [acl.parse.unterminated_string] This string is not closed on its line"),
                arguments(
                        "a = \"Pay”",
                        "1:5: [acl.parse.unterminated_string] This string is not closed on its line. A curly quote does not close it"),
                arguments(
                        "a = “Pay now”",
                        "1:5: [acl.parse.unexpected_token] Found a curly quote (U+201C). Write a straight one: \""),
                arguments(
                        "a\u00A0= 1",
                        "1:2: [acl.parse.unexpected_token] Found a no-break space (U+00A0). Write an ordinary space"),
                arguments(
                        "a = \u200B1",
                        "1:5: [acl.parse.unexpected_token] Found an invisible character (U+200B). Remove it"),
                arguments(
                        "a = 5s",
                        "1:5: [acl.parse.invalid_number] \"5s\" is not a number. Write digits without a unit, or quotes for a string"),
                arguments(
                        "a = 1.2.3",
                        "1:5: [acl.parse.invalid_number] \"1.2.3\" is not a number. Write digits without a unit, or quotes for a string"),
                arguments("a = 1;", "1:6: [acl.parse.unexpected_token] Unexpected \";\""),
                arguments("a += 1", "1:3: [acl.parse.unexpected_token] Unexpected \"+\""),
                arguments(
                        "/* no */",
                        "1:1: [acl.parse.unexpected_token] Unexpected \"/\". A comment starts with # or //, and a URL needs quotes"),
                arguments(
                        "time-out = 1",
                        "1:1: [acl.parse.unexpected_token] A name cannot hold a hyphen. Use an underscore, or quotes for a string"),
                arguments(
                        "b { \"k\" = 1 }",
                        "1:5: [acl.parse.unexpected_token] Expected an attribute or a block but found the string \"k\""),
                arguments(
                        "true = 1",
                        "1:1: [acl.parse.unexpected_token] Expected an attribute or a block but found \"true\""),
                arguments("b { k = }", "1:9: [acl.parse.unexpected_token] Expected a value but found \"}\""),
                arguments("b { }\n}", "2:1: [acl.parse.unexpected_token] This \"}\" closes nothing"),
                arguments(
                        "b \"l\" k = 1", "1:7: [acl.parse.expected_token] Expected \"{\" after \"b\" but found \"k\""),
                arguments(
                        "a\n= 1",
                        "2:1: [acl.parse.expected_token] Expected \"=\" on the line of \"a\" but found \"=\""),
                arguments(
                        "b\n\"l\" { }",
                        "2:1: [acl.parse.expected_token] Expected \"=\", a label or \"{\" on the line of \"b\" but found the string \"l\""),
                arguments("a = f(1 2)", "1:9: [acl.parse.expected_token] Expected \",\" or \")\" but found \"2\""),
                arguments("b { a = [1 }", "1:12: [acl.parse.expected_token] Expected a value or \"]\" but found \"}\""),
                arguments("a =", "1:4: [acl.parse.unexpected_eof] Expected a value but found the end of the file"),
                arguments("a = f(1,", "1:6: [acl.parse.unexpected_eof] This \"(\" is never closed"),
                arguments(
                        "a {\n  b {\n    c {\n  }\n}\n",
                        "1:3: [acl.parse.unexpected_eof] This \"{\" is never closed. By the indentation, \"c\" on line 3 lacks its \"}\""));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void explainsAMistakeOnce(String text, String error) {
        assertThat(errorsOf(text)).singleElement().hasToString(error);
    }

    @Test
    void goesOnAfterSlipsUntilTheStructureIsInDoubt() {
        assertThat(errorsOf("a = 1;\na = 2px\nb = ]\nc = 3;"))
                .extracting(it -> it.position() + " " + it.code())
                .containsExactly(
                        "1:6 acl.parse.unexpected_token",
                        "2:1 acl.parse.duplicate_attribute",
                        "2:5 acl.parse.invalid_number",
                        "3:5 acl.parse.unexpected_token");
    }

    static List<SyntaxError> errorsOf(String text) {
        return catchThrowableOfType(AclSyntaxException.class, () -> Acl.parse(text))
                .errors();
    }
}
