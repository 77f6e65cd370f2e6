package dev.a3stest.distributed.internal.bundle;

import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectation;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.contract.SuiteContracts;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Step;
import dev.a3stest.text.Value;
import java.util.ArrayList;
import java.util.List;

/** The files that one scenario's steps name, as paths from the input root. */
final class Uses {
    private final List<Use> files = new ArrayList<>();
    private boolean open;

    /** One file. A baseline need not be there: its step then fails, with the picture that could become it. */
    record Use(String path, Step step, boolean required) {}

    Uses(Scenario scenario, String manifest, SuiteContracts contracts) {
        String beside = folderOf(manifest);
        for (Step step : scenario.steps()) {
            if (step.action() instanceof Action.Upload upload) {
                upload.paths().forEach(path -> add("", path, step, true));
            } else if (step.action() instanceof Action.Assert check
                    && check.expectation() instanceof Expectation.Baseline baseline) {
                add(beside, baseline.file(), step, false);
            } else if (step.action() instanceof Action.VerifyContract verify) {
                String folder = folderOf(ArtifactPaths.shortest(beside + verify.contract()));
                add(beside, Value.of(verify.contract()), step, true);
                contracts.contract(verify.contract()).stream()
                        .flatMap(contract -> contract.provenance().stream())
                        .forEach(source -> add(folder, Value.of(source.uri()), step, true));
            }
        }
    }

    List<Use> files() {
        return files;
    }

    /** Whether a variable names a file, which may then be any of the bundle's. */
    boolean isOpen() {
        return open;
    }

    private void add(String folder, Value path, Step step, boolean required) {
        if (path instanceof Value.Literal) {
            files.add(new Use(ArtifactPaths.shortest(folder + path.text()), step, required));
        } else {
            open = true;
        }
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
