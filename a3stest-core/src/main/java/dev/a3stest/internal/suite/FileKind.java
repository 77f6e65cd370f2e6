package dev.a3stest.internal.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.a3stest.internal.acl.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What an ACL file is meant to be. Its first word tells, so that a file with errors is refused as what it is. */
enum FileKind {
    SUITE,
    CONTRACT,
    /** What a command that asks a provider reads, or {@code contract review} or {@code distributed}; or a project's profile. */
    CONFIG;

    private static final List<String> CONFIGS = List.of(
            "agent_run",
            "visual_grounding",
            "design_audit",
            "contract_generation",
            "contract_review",
            "project",
            "distributed_run");
    private static final int BYTES_READ = 64 * 1024;

    static FileKind of(Path file) {
        String word = firstWord(file);
        if (CONFIGS.contains(word)) {
            return CONFIG;
        }
        return Wording.nearest(word, List.of("surface_contract")).isPresent() ? CONTRACT : SUITE;
    }

    private static String firstWord(Path file) {
        // Opening a pipe or a device could block for ever.
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            // The words are ASCII, so dropping byte order marks and the zeros of UTF-16 is all the decoding they need.
            return new String(in.readNBytes(BYTES_READ), ISO_8859_1)
                    .replaceAll("[^\\x01-\\x7f]", "")
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith("//"))
                    .map(line -> line.split("\\W", 2)[0])
                    .findFirst()
                    .orElse("");
        } catch (IOException leftToTheLoader) {
            return "";
        }
    }
}
