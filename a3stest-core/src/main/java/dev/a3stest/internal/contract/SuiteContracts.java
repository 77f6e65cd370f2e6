package dev.a3stest.internal.contract;

import dev.a3stest.action.Action;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Contracts;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Diagnostic;
import dev.a3stest.suite.Location;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Step;
import dev.a3stest.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The contracts that one suite names, loaded and checked before anything opens. */
public final class SuiteContracts {
    private static final Setting<SuiteContracts> LOADED = Setting.of("suiteContracts", text -> {
        throw new IllegalArgumentException("only a suite can give it");
    });

    private final Path folder;
    private final String folderName;
    private final Map<String, Optional<Contract>> byPath = new HashMap<>();
    private final List<Diagnostic> errors = new ArrayList<>();

    private SuiteContracts(Suite suite, Path folder) {
        // Errors name a contract as the user named its suite, and not by a copy in a build folder or a jar.
        String source = suite.source();
        this.folderName = source.substring(0, Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
        this.folder = folder;
    }

    /** From the folder of the suite's file; if its source is no file, from the working directory. */
    public static SuiteContracts load(Suite suite) {
        Path folder = Path.of("");
        try {
            Path file = Path.of(suite.source());
            return load(suite, Files.isRegularFile(file) ? file.resolveSibling(folder) : folder);
        } catch (InvalidPathException notAFile) {
            return load(suite, folder);
        }
    }

    /** Throws a {@link AclRefusedException} with the errors of the contracts, and of the steps that name them. */
    public static SuiteContracts load(Suite suite, Path folder) {
        SuiteContracts contracts = new SuiteContracts(suite, folder);
        for (Scenario scenario : suite.scenarios()) {
            for (Step step : scenario.steps()) {
                if (step.action() instanceof Action.VerifyContract action) {
                    String path = String.join(
                            ".", "suite", suite.name(), "scenario", scenario.id(), action.kind(), step.id());
                    contracts.admit(action, path, step.location());
                }
            }
        }
        if (!contracts.errors.isEmpty()) {
            throw new AclRefusedException(
                    contracts.errors.stream().limit(Acl.MAX_ERRORS).toList());
        }
        return contracts;
    }

    /** The options of a session whose steps find these contracts by the paths that the suite gives them. */
    public SessionOptions addTo(SessionOptions options) {
        return byPath.isEmpty() ? options : options.with(LOADED, this);
    }

    /** The contract that a step of the suite names by this path. */
    public Optional<Contract> contract(String path) {
        return byPath.getOrDefault(path, Optional.empty());
    }

    static Optional<Contract> loaded(SessionOptions options, String path) {
        return options.get(LOADED).flatMap(it -> it.contract(path));
    }

    private void admit(Action.VerifyContract action, String path, Location location) {
        try {
            byPath.computeIfAbsent(action.contract(), this::read)
                    .ifPresent(contract -> ContractCheck.variantOf(contract, action));
        } catch (A3sException e) {
            Failure failure = e.failure();
            String atFault = path + "." + failure.attribute().orElse("contract");
            errors.add(new Diagnostic(failure.code(), atFault, failure.message(), location));
        }
    }

    /** Empty if the contract has errors of its own, which are noted once however many steps name it. */
    private Optional<Contract> read(String name) {
        Path file = ArtifactPaths.inside(
                folder,
                name,
                problem -> Failure.spec(
                                "contract_path_invalid", "The contract path " + Wording.quote(name) + " " + problem)
                        .exception());
        if (!Files.exists(file)) {
            String message = "There is no contract " + Wording.quote(name) + " in the suite's folder" + hint(file);
            throw Failure.of("test.run.contract_missing", Owner.SPEC, message).exception();
        }
        try {
            return Optional.of(Contracts.load(folderName + name, file));
        } catch (AclRefusedException refused) {
            errors.addAll(refused.diagnostics());
            return Optional.empty();
        }
    }

    private static String hint(Path missing) {
        try (Stream<Path> siblings = Files.list(missing.resolveSibling("."))) {
            List<String> names = siblings.map(it -> String.valueOf(it.getFileName()))
                    .sorted()
                    .toList();
            return Wording.suggestion(String.valueOf(missing.getFileName()), names);
        } catch (IOException noSuchFolder) {
            return "";
        }
    }
}
