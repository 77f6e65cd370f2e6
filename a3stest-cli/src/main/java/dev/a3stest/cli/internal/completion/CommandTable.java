package dev.a3stest.cli.internal.completion;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Every command as a function that bash and zsh both read. Given a command's words, it sets {@code subcommands} and
 * {@code flags} to entries of the form {@code name:description}, and {@code valued} to the flags that take a value.
 */
final class CommandTable {
    private CommandTable() {}

    static String of(CommandSpec root) {
        StringBuilder function = new StringBuilder("_a3s_test_table() {\n  case $1 in\n");
        addCases(function, root.name(), root);
        return function.append("    *) return 1 ;;\n  esac\n}\n").toString();
    }

    private static void addCases(StringBuilder function, String words, CommandSpec command) {
        List<OptionSpec> options =
                command.options().stream().filter(it -> !it.hidden()).toList();
        Stream<String> commands = command.subcommands().entrySet().stream()
                .map(it -> entry(
                        it.getKey(),
                        it.getValue().getCommandSpec().usageMessage().description()));
        Stream<String> flags = options.stream().map(it -> entry(it.longestName(), it.description()));
        Stream<String> valued =
                options.stream().filter(it -> it.arity().min() > 0).map(OptionSpec::longestName);

        function.append("    " + quoted(words) + ")\n")
                .append(array("subcommands", commands))
                .append(array("flags", flags))
                .append(array("valued", valued))
                .append("      ;;\n");
        command.subcommands().forEach((name, it) -> addCases(function, words + " " + name, it.getCommandSpec()));
    }

    private static String entry(String name, String[] description) {
        return name + ":" + (description.length == 0 ? "" : description[0]);
    }

    private static String array(String name, Stream<String> items) {
        return items.map(CommandTable::quoted).collect(Collectors.joining(" ", "      " + name + "=(", ")\n"));
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
