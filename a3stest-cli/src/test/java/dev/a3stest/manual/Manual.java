package dev.a3stest.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pages of the manual, by their paths from the root of the checkout. */
final class Manual {
    static final Path ROOT = Path.of("..");

    private static final Pattern FENCE = Pattern.compile("(?ms)^ *```(\\w*)([^\n]*)\n(.*?)^ *```");

    private Manual() {}

    /** A fenced block. {@code note} is what follows the language on its first line. */
    record Block(String page, int line, String language, String note, String text) {
        @Override
        public String toString() {
            return page + ":" + line;
        }
    }

    static List<String> pages() {
        return Stream.of("README.md", "docs", "skills")
                .flatMap(Manual::filesUnder)
                .filter(it -> it.endsWith(".md"))
                .toList();
    }

    static List<Block> blocks(String language) {
        return blocks().stream().filter(it -> it.language().equals(language)).toList();
    }

    static List<Block> blocks() {
        return pages().stream().flatMap(Manual::blocksOf).toList();
    }

    /** A page without its fenced blocks. */
    static String prose(String page) {
        return FENCE.matcher(read(page)).replaceAll("");
    }

    /** The cells of each row of the first table whose first column has this heading. */
    static Stream<List<String>> rowsUnder(String page, String heading) {
        return read(page)
                .lines()
                .dropWhile(line -> !line.startsWith("| " + heading + " |"))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .map(Manual::cellsOf);
    }

    static List<String> cellsOf(String row) {
        return Stream.of(row.substring(1).split("(?<!\\\\)\\|"))
                .map(String::strip)
                .toList();
    }

    static Stream<String> filesUnder(String folder) {
        try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
            return files
                    .filter(Files::isRegularFile)
                    .map(it -> ROOT.relativize(it).toString().replace('\\', '/'))
                    .sorted()
                    .toList()
                    .stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String read(String file) {
        try {
            return Files.readString(ROOT.resolve(file)).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<Block> blocksOf(String page) {
        String text = read(page);
        return FENCE.matcher(text).results().map(it -> {
            int line = (int) text.substring(0, it.start()).lines().count() + 1;
            return new Block(page, line, it.group(1), it.group(2).strip(), it.group(3));
        });
    }
}
