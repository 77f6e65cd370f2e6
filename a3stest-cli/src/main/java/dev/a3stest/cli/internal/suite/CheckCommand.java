package dev.a3stest.cli.internal.suite;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Element;
import dev.a3stest.internal.suite.SuiteJson;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code a3s-test check}. */
@Command(
        name = "check",
        description = "Reports every error in suites and contracts, without opening anything.",
        footer = {"  a3s-test check checkout.acl", "  a3s-test check suites/ --json"})
public final class CheckCommand implements Callable<Integer> {
    private final Caller caller;

    @Mixin
    private SuiteArguments arguments = new SuiteArguments();

    @Option(names = "--json", description = "Print the suite with its defaults filled in, or its errors, as JSON.")
    private boolean json;

    public CheckCommand(Caller caller) {
        this.caller = caller;
    }

    public CommandSpec spec() {
        return CommandSpec.forAnnotatedObject(this);
    }

    @Override
    public Integer call() {
        SuiteArguments.Loaded loaded = arguments.loadAll(caller.drivers());
        if (json) {
            caller.out().println(toJson(loaded).pretty());
        } else {
            loaded.suites().forEach(it -> valid(it.name(), it.scenarios().size(), "scenario"));
            loaded.contracts()
                    .values()
                    .forEach(it -> valid("contract " + it.name(), it.variants().size(), "variant"));
        }
        return ExitCode.PASSED;
    }

    private void valid(String name, int parts, String noun) {
        caller.out().println(Caller.printable("Valid: " + name + " (" + TextReport.count(parts, noun) + ")"));
    }

    private Json toJson(SuiteArguments.Loaded loaded) {
        List<Json.Obj> contracts = loaded.contracts().entrySet().stream()
                .map(it -> toJson(it.getValue()).with("file", it.getKey().toString()))
                .toList();
        if (arguments.isOneFile()) {
            return contracts.isEmpty() ? SuiteJson.of(loaded.suites().get(0)) : contracts.get(0);
        }
        List<Json.Obj> suites = loaded.suites().stream()
                .map(it -> SuiteJson.of(it).with("file", it.source()))
                .toList();
        return Json.object().with("suites", suites).with("contracts", contracts);
    }

    private static Json.Obj toJson(Contract contract) {
        List<Json.Obj> variants = contract.variants().stream()
                .map(it -> Json.object()
                        .with("id", it.id())
                        .with("state", it.state())
                        .with(
                                "elements",
                                it.elements().stream().map(Element::id).toList()))
                .toList();
        return Json.object()
                .with("contract", contract.name())
                .with("version", Contract.VERSION)
                .with("reviewed", contract.isReviewed())
                .with("variants", variants);
    }
}
