package dev.a3stest.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Holds docs/errors.md to the source, both ways. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ErrorCodesTest {
    private static final String LIKE_A_SUFFIX =
            "\"([a-z][a-z_.]*_(?:required|duplicate|unknown|invalid|unexpected|range"
                    + "|mismatch|unsupported|unreadable|denied|exceeded|failed|missing|found|unavailable|expired|stale))\"";

    /** Statuses, JSON fields and the like, which only look like the end of a code. */
    private static final Set<String> NOT_CODES = Set.of(
            "form_required",
            "infrastructure_failed",
            "page_context_required",
            "proof_failed",
            "quarantined_failed",
            "reset_required",
            "snapshot_required",
            "test_failed",
            "testkit_required",
            "value_unknown");

    private final Map<String, String> sources = new TreeMap<>();
    private SourceCodes made;

    @BeforeAll
    void readTheSource() throws IOException {
        try (Stream<Path> folders = Files.list(Manual.ROOT)) {
            folders.map(it -> it.getFileName().toString())
                    .filter(it -> it.startsWith("a3stest-") && Files.isDirectory(Manual.ROOT.resolve(it + "/src/main")))
                    .flatMap(it -> Manual.filesUnder(it + "/src/main"))
                    .filter(it -> it.endsWith(".java") || it.endsWith(".js"))
                    .forEach(it -> sources.put(it, onOneLine(Manual.read(it))));
        }
        Manual.filesUnder("a3stest-cli/src/archive").forEach(launcher -> sources.put(launcher, Manual.read(launcher)));
        Map<String, String> code = new TreeMap<>(sources);
        code.keySet().removeIf(it -> it.endsWith(".js")); // A script only passes on codes that Java makes.
        made = new SourceCodes(code);
    }

    @Test
    void thePageHasEveryCodeWithItsOwnerAndNoOther() {
        Set<String> inTheSource = new TreeSet<>();
        made.owners().forEach((code, owners) -> owners.forEach(owner -> inTheSource.add(code + " " + owner)));
        List<String> onThePage = documented();

        assertThat(inTheSource.stream().filter(it -> !onThePage.contains(it)))
                .as("codes and owners to add to docs/errors.md")
                .isEmpty();
        assertThat(onThePage.stream().filter(it -> !inTheSource.contains(it)))
                .as("codes and owners in docs/errors.md that the source does not make")
                .isEmpty();
        assertThat(onThePage).doesNotHaveDuplicates();
    }

    @Test
    void everyCodeThatJavaOrJavaScriptSpellsOutIsOneThatIsMade() {
        assertThat(found("\"(test\\.[a-z]+\\.[a-z_.]*[a-z])\"", sources.values()))
                .isNotEmpty()
                .allMatch(made::has);
    }

    @Test
    void everyCodeThatThePagesSpellOutIsOneThatIsMade() {
        List<String> pages = Manual.pages().stream().map(Manual::read).toList();

        assertThat(found("[`\\[\"](test\\.[a-z]+\\.[a-z_.<>]*[a-z])[`\\]\"]", pages))
                .isNotEmpty()
                .allMatch(made::has);
    }

    /** Finds the codes of a new helper, which {@link SourceCodes} does not know yet. */
    @Test
    void whatLooksLikeTheEndOfACodeIsOne() {
        List<String> java = sources.keySet().stream()
                .filter(it -> it.endsWith(".java"))
                .map(sources::get)
                .toList();

        assertThat(found(LIKE_A_SUFFIX, java).stream()
                        .filter(it -> !it.startsWith("test.") && !NOT_CODES.contains(it))
                        .filter(it -> made.owners().keySet().stream().noneMatch(code -> code.endsWith(it))))
                .as("suffixes that need a Maker in SourceCodes, or a place in NOT_CODES")
                .isEmpty();
    }

    /** Each code with each of its owners. The heading of a table's first column is the prefix of its codes. */
    private static List<String> documented() {
        Stream.Builder<String> codes = Stream.builder();
        String prefix = "";
        for (String row : Manual.read("docs/errors.md")
                .lines()
                .filter(it -> it.startsWith("| `"))
                .toList()) {
            List<String> cells = Manual.cellsOf(row);
            assertThat(cells).as("code, owner, cause and remedy").hasSize(4).doesNotContain("");
            String names = cells.get(0).replace("`", "");
            if (cells.get(1).equals("Owner")) {
                prefix = names;
                continue;
            }
            for (String name : names.split(", ", -1)) {
                for (String owner : cells.get(1).split(", ", -1)) {
                    codes.add(prefix + name + " " + owner);
                }
            }
        }
        return codes.build().toList();
    }

    private static Set<String> found(String regex, Collection<String> texts) {
        Pattern pattern = Pattern.compile(regex);
        Set<String> found = new TreeSet<>();
        texts.forEach(text -> pattern.matcher(text).results().forEach(it -> found.add(it.group(1))));
        return found;
    }

    /** Undoes the formatter's line breaks. */
    private static String onOneLine(String source) {
        return source.replaceAll("\\s+", " ").replace("( ", "(").replace(" .", ".");
    }
}
