package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.distributed.Inventory;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code a3s-test worker inventory}. */
@Command(
        name = "inventory",
        description = "Tries this machine's surfaces, and prints what a worker here could run.",
        footer = {
            "  a3s-test worker inventory --surface web --max-parallel-scenarios 4",
            "",
            "Without --surface it lists the terminal, and each surface that a flag is for."
        })
final class InventoryCommand implements Callable<Integer> {
    private final Caller caller;
    private final WorkerFlags flags;

    @Option(names = "--surface", paramLabel = "NAME", description = "List only this surface. Repeats.")
    private List<String> named = new ArrayList<>();

    @Option(names = "--gui-host-profile", hidden = true)
    private @Nullable String hostProfile;

    @Mixin
    private JsonStyle style = new JsonStyle();

    InventoryCommand(Caller caller) {
        this.caller = caller;
        this.flags = new WorkerFlags(caller);
    }

    CommandSpec spec() {
        return flags.addTo(CommandSpec.forAnnotatedObject(this));
    }

    @Override
    public Integer call() {
        if (hostProfile != null) {
            throw WorkerFlags.usage("A desktop is described by the --gui-* and --cua-* flags, such as"
                    + " --gui-executable, and not by the file of --gui-host-profile");
        }
        try {
            Inventory inventory = Inventory.probe(caller.drivers(), flags.options(), surfaces(), flags.parallelism());
            caller.out().println(style.text(inventory.toJson()));
            return ExitCode.PASSED;
        } finally {
            caller.drivers().releaseIdleResources();
        }
    }

    private Set<String> surfaces() {
        if (!named.isEmpty()) {
            return Set.copyOf(named);
        }
        Set<String> surfaces = new TreeSet<>(flags.enabledSurfaces());
        surfaces.add("tui");
        if (flags.settings().values().keySet().stream().anyMatch(it -> it.startsWith("--browser-"))) {
            surfaces.add(WorkerFlags.WEB);
        }
        return surfaces;
    }
}
