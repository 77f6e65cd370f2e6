package dev.a3stest.cli.internal.suite;

import dev.a3stest.internal.contract.SuiteContracts;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Contracts;
import dev.a3stest.internal.suite.SuiteSelection;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Diagnostic;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Parameters;

/** The files and folders that a command names. */
final class SuiteArguments {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A file, or a folder to search for .acl files.")
    private List<Path> paths = List.of();

    /** What was admitted. The contracts are those that the paths hold, by their files. */
    record Loaded(List<Suite> suites, Map<Path, Contract> contracts) {}

    boolean isOneFile() {
        return paths.size() == 1 && !Files.isDirectory(paths.get(0));
    }

    /** Every suite, or else a refusal with the errors of all of them and of the contracts that they name. */
    List<Suite> loadSuites(Drivers drivers) {
        return load(drivers, SuiteSelection.files(paths), List.of()).suites();
    }

    /** Also the contracts that no suite names. */
    Loaded loadAll(Drivers drivers) {
        List<Path> contracts = SuiteSelection.contracts(paths);
        List<Path> withSuites = paths.stream()
                .filter(path -> SuiteSelection.contracts(List.of(path)).isEmpty() || SuiteSelection.holdsSuite(path))
                .toList();
        return load(drivers, SuiteSelection.files(withSuites), contracts);
    }

    private static Loaded load(Drivers drivers, List<Path> suiteFiles, List<Path> contractFiles) {
        SuiteLoader loader = SuiteLoader.of(drivers.surfaces());
        Loaded loaded = new Loaded(new ArrayList<>(), new LinkedHashMap<>());
        // A contract that several suites name has its errors told once.
        Set<Diagnostic> errors = new LinkedHashSet<>();
        for (Path file : suiteFiles) {
            noting(errors, () -> {
                Suite suite = loader.load(file);
                SuiteContracts.load(suite);
                loaded.suites().add(suite);
            });
        }
        contractFiles.forEach(file -> noting(errors, () -> loaded.contracts().put(file, Contracts.load(file))));
        if (!errors.isEmpty()) {
            throw new AclRefusedException(suiteFiles.isEmpty() ? "contract" : "suite", List.copyOf(errors));
        }
        return loaded;
    }

    private static void noting(Set<Diagnostic> errors, Runnable load) {
        try {
            load.run();
        } catch (AclRefusedException refused) {
            errors.addAll(refused.diagnostics());
        }
    }
}
