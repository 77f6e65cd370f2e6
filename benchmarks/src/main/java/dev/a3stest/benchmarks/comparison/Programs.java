package dev.a3stest.benchmarks.comparison;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts programs and times them. */
final class Programs {
    private Programs() {}

    /** A JVM with its defaults, whose class path has the benchmarks and those of this JVM's jars that are named. */
    static List<String> java(Class<?> main, List<String> artifacts, String... arguments) {
        List<String> entries = List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
        Pattern jar = Pattern.compile("(" + String.join("|", artifacts) + ")-[0-9.]+\\.jar");
        String classPath = Stream.concat(
                        Stream.of(entries.get(0)),
                        entries.stream()
                                .filter(it ->
                                        jar.matcher(new File(it).getName()).matches()))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(Stream.of(java, "-cp", classPath, main.getName()), Stream.of(arguments))
                .toList();
    }

    /** Runs a program to its end, which must be a success. */
    static Timed run(List<String> command, Path folder) {
        long start = System.nanoTime();
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
                String first = out.readLine();
                Duration toFirstLine = Duration.ofNanos(System.nanoTime() - start);
                String rest = out.lines().collect(Collectors.joining("\n"));
                if (process.waitFor() != 0 || first == null) {
                    throw new IllegalStateException(command + " failed: " + first + "\n" + rest);
                }
                return new Timed(toFirstLine, Duration.ofNanos(System.nanoTime() - start));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    record Timed(Duration toFirstLine, Duration toExit) {}
}
