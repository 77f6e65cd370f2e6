package dev.a3stest.internal.export;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.export.script.Script;
import dev.a3stest.internal.project.Command;
import dev.a3stest.suite.Step;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.suite.internal.Steps;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a script as a suite that a person would keep: with comments, and a step to a line where it fits. */
public final class AclSource {
    private static final int LINE_WIDTH = 120;
    private static final String STEP_INDENT = "    ";

    /** These come after the claim. */
    private static final List<String> TIMES = List.of("within_ms", "stable_for_ms", "sample_interval_ms");

    private AclSource() {}

    /** The file's text, which begins with the preface as a comment. */
    public static String write(Script script, List<String> preface, @Nullable String baseUrl) {
        List<String> out = new ArrayList<>();
        preface.forEach(text -> Script.commentLines(text).forEach(line -> out.add("# " + line)));
        out.add("suite " + quoted(script.session()) + " {");
        if (baseUrl != null) {
            out.add("  base_url = " + quoted(baseUrl));
            out.add("");
        }
        script.remarks().forEach(line -> out.add(("  # " + line).stripTrailing()));
        out.add("  scenario " + quoted(script.session()) + " {");
        out.add("    name       = " + quoted(script.title()));
        out.add("    surface    = " + quoted(script.surface()));
        out.add("    timeout_ms = " + script.timeout().toMillis());
        out.add("");
        script.lines().forEach(line -> out.add(step(line)));
        out.add("  }");
        out.add("}");
        return String.join("\n", out) + "\n";
    }

    /** Admits the text as {@code run} would from the file, and refuses it unless it says what the script does. */
    public static Suite readBack(Script script, String text, Path file, SuiteLoader loader) {
        Suite suite = loader.parse(file.toString(), text.getBytes(StandardCharsets.UTF_8));
        List<Step> steps = suite.scenarios().get(0).steps();
        for (int i = 0; i < steps.size(); i++) {
            Script.Line line = script.lines().get(i);
            if (!line.action().equals(steps.get(i).action())) {
                throw javaOnly(line, "ACL cannot hold its text");
            }
        }
        return suite;
    }

    /** The words as a POSIX shell takes them. */
    public static String commandLine(List<String> words) {
        return words.stream().map(Command::shellWord).collect(Collectors.joining(" "));
    }

    private static String step(Script.Line line) {
        Block block;
        try {
            block = Steps.toAcl(line.id(), line.action());
        } catch (A3sException e) {
            throw javaOnly(line, e.failure().message());
        }
        List<String> attributes = block.body().attributes().stream()
                .sorted(Comparator.comparingInt(it -> TIMES.indexOf(it.name())))
                .map(AclSource::attribute)
                .toList();
        String head = STEP_INDENT + block.type() + " " + quoted(line.id()) + " {";
        String oneLine = attributes.isEmpty() ? head + "}" : head + " " + String.join(" ", attributes) + " }";
        if (oneLine.length() <= LINE_WIDTH) {
            return oneLine;
        }
        return attributes.stream()
                .map(it -> STEP_INDENT + "  " + it + "\n")
                .collect(Collectors.joining("", head + "\n", STEP_INDENT + "}"));
    }

    private static String attribute(Attribute attribute) {
        return Acl.canonical(new Body(List.of(attribute), List.of())).strip();
    }

    private static String quoted(String text) {
        return attribute(new Attribute("x", new Expr.Str(text))).substring("x = ".length());
    }

    private static A3sException javaOnly(Script.Line line, String why) {
        return Failure.spec("java_only", "The step " + line.id() + " needs the junit format: " + why)
                .exception();
    }
}
