package dev.a3stest.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's links, and its lists of pages and settings. */
class PagesTest {
    static List<String> pages() {
        return Manual.pages();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(String page) {
        for (MatchResult link : found("]\\(([^):#]*)(?:#([^)]+))?\\)", Manual.prose(page))) {
            Path target =
                    link.group(1).isEmpty() ? Path.of(page) : Path.of(page).resolveSibling(link.group(1));
            assertThat(Manual.ROOT.resolve(target)).as(link.group()).exists();
            if (link.group(2) != null) {
                assertThat(anchorsOf(target.toString())).as(link.group()).containsOnlyOnce(link.group(2));
            }
        }
    }

    @Test
    void theReadmeLinksEveryPage() {
        assertThat(Manual.read("README.md"))
                .contains(Manual.filesUnder("docs")
                        .filter(it -> it.endsWith(".md"))
                        .map(it -> "](" + it + ")")
                        .toList());
    }

    /** Otherwise a block could escape the tests that run Java and ACL by a slip in its first line. */
    @Test
    void everyBlockIsInAKnownLanguage() {
        assertThat(Manual.blocks())
                .extracting(Manual.Block::language)
                .isSubsetOf(
                        "kotlin",
                        "",
                        "text",
                        "console",
                        "sh",
                        "java",
                        "acl",
                        "json",
                        "xml",
                        "toml",
                        "properties",
                        "html",
                        "js",
                        "jsx");
    }

    @Test
    void everySettingIsListed() throws IllegalAccessException {
        String page = Manual.read("docs/settings.md");
        for (Field field : Settings.class.getFields()) {
            if (field.get(null) instanceof Setting<?> setting) {
                assertThat(page).contains("`" + setting + "`");
            }
        }
        Drivers.installed().providers().stream()
                .flatMap(driver -> driver.options().stream())
                .forEach(option -> assertThat(page).contains("`" + option.setting() + "`"));
    }

    /** As GitHub makes them. */
    private static Stream<String> anchorsOf(String page) {
        return found("(?m)^#+ (.*)", Manual.prose(page)).stream()
                .map(it -> it.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'));
    }

    private static List<MatchResult> found(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }
}
