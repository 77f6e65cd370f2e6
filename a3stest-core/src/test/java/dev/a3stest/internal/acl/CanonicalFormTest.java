package dev.a3stest.internal.acl;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanonicalFormTest {
    private static final List<String> NAMES = List.of("A", "_x", "a", "a_1", "b", "nullable");
    private static final int[] CHARACTERS =
            "an \"'\\\n\r\t#/{}é“\u00A0\0🌱".codePoints().toArray();

    @Test
    void sortsAttributesAndKeepsTheOrderOfBlocks() {
        Body document = Acl.parse("outer 'x' 'y' { z { } b = 1 # note\n\n m \"l\" { k: v } a_b = 2 Z = 3 aB = 4 }");

        assertThat(Acl.canonical(document)).isEqualTo("""
                outer "x" "y" {
                  Z = 3
                  aB = 4
                  a_b = 2
                  b = 1
                  z { }
                  m "l" {
                    k = "v"
                  }
                }
                """);
    }

    @Test
    void theDigestIsTheHashOfTheCanonicalBytes() {
        // printf 'a = 1\n' | sha256sum
        assertThat(Acl.digest(Acl.parse("a: 1.0 # one")))
                .isEqualTo("sha256:cb78bd8a17f7b751fe0d4663366dcbc257204033ef7ddd64b1f2969573b5b2e2");
    }

    @ParameterizedTest
    @CsvSource({
        "-0, 0",
        "0.1, 0.1",
        "-1.5e-7, -1.5e-7",
        "1e-6, 0.000001",
        "1e20, 100000000000000000000",
        "1e21, 1e+21",
        "2e23, 2e+23",
        "1e23, 1e+23",
        "2.82879384806159e17, 282879384806159000",
        "5.684341886080801487e-14, 5.684341886080802e-14",
        "0.30000000000000004, 0.30000000000000004",
        "4.9e-324, 5e-324",
        "1.7976931348623157e308, 1.7976931348623157e+308"
    })
    void printsNumbersAsEcmaScriptDoes(double number, String text) {
        assertThat(NumberText.of(number)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"größe = 1, unsupported_identifier", "a = é(), unsupported_identifier", "a = 1e999, non_finite_number"})
    void refusesWhatHasNoCanonicalForm(String text, String suffix) {
        assertThat(failureOf(() -> Acl.canonical(Acl.parse(text))).code()).isEqualTo("acl.canonical." + suffix);
    }

    @Test
    void anyTreeSurvivesWritingAndReading() {
        for (int seed = 0; seed < 500; seed++) {
            Body tree = body(new SplittableRandom(seed), 3);

            assertThat(Acl.parse(Acl.canonical(tree)))
                    .as("seed %d", seed)
                    .usingRecursiveComparison()
                    .ignoringFieldsOfTypes(Position.class)
                    .withStrictTypeChecking()
                    .isEqualTo(tree);
        }
    }

    private static Body body(SplittableRandom random, int depth) {
        Supplier<Block> block =
                () -> new Block(name(random), some(random, () -> text(random)), body(random, depth - 1), Position.NONE);
        return new Body(attributes(random, depth), depth == 0 ? List.of() : some(random, block));
    }

    private static List<Attribute> attributes(SplittableRandom random, int depth) {
        return NAMES.stream()
                .filter(name -> random.nextInt(4) == 0)
                .map(name -> new Attribute(name, value(random, depth)))
                .toList();
    }

    private static Expr value(SplittableRandom random, int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 8)) {
            case 0 -> new Expr.Str(text(random));
            case 1 -> new Expr.Num(random.nextInt());
            case 2 -> new Expr.Num(Math.scalb(random.nextDouble(-1, 1), random.nextInt(-1000, 1000)));
            case 3 -> new Expr.Bool(random.nextBoolean());
            case 4 -> new Expr.Null(Position.NONE);
            case 5 -> new Expr.Arr(some(random, () -> value(random, depth - 1)));
            case 6 -> new Expr.Obj(attributes(random, depth - 1), Position.NONE);
            default -> new Expr.Call(name(random), some(random, () -> value(random, depth - 1)));
        };
    }

    private static String name(SplittableRandom random) {
        return NAMES.get(random.nextInt(NAMES.size()));
    }

    private static String text(SplittableRandom random) {
        return random.ints(random.nextInt(6), 0, CHARACTERS.length)
                .mapToObj(i -> Character.toString(CHARACTERS[i]))
                .collect(Collectors.joining());
    }

    private static <T> List<T> some(SplittableRandom random, Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(3)).toList();
    }
}
