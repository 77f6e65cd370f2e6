package dev.a3stest.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.suite.SuiteLoader;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the manual to the code. */
class ManualTest {
    private static final Path ROOT = Path.of("..");

    @Test
    void theReadmesExampleIsATestOfTheSample() throws IOException {
        assertThat(ROOT.resolve("samples/src/test/java/example/shop/CheckoutTest.java"))
                .content(StandardCharsets.UTF_8)
                .contains(block("java"));
    }

    @Test
    void theReadmesSuiteIsAdmitted() throws IOException {
        assertThat(SuiteLoader.defaults().parse("README.md", block("acl")).scenarios())
                .hasSize(1);
    }

    @Test
    void everySettingIsListed() throws Exception {
        String page = read("docs/settings.md");
        for (Field setting : Settings.class.getFields()) {
            assertThat(page).contains("| `" + setting.get(null) + "` |");
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyDriverFaultIsListedWithItsOwner(DriverFault fault) throws IOException {
        Failure failure = fault.on("x", "");
        String suffix = "`" + failure.code().replace("test.driver.x.", "") + "`";

        assertThat(read("docs/failures.md").lines().filter(line -> line.contains(suffix)))
                .anyMatch(row -> row.contains("| " + Json.of(failure.owner()).asString() + " |"));
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(docs, Stream.of(ROOT.resolve("README.md")))
                    .filter(it -> it.toString().endsWith(".md"))
                    .toList()) {
                Pattern.compile("]\\(([^):#]+)[#)]")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                                .as("a link in %s", page)
                                .exists());
            }
        }
    }

    private static String block(String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(read("README.md"))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static String read(String file) throws IOException {
        return Files.readString(ROOT.resolve(file));
    }
}
