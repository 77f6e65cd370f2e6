package dev.a3stest.distributed.internal.bundle;

import dev.a3stest.action.Action;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.contract.SuiteContracts;
import dev.a3stest.internal.session.StepName;
import dev.a3stest.internal.suite.SuiteJson;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Step;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A suite with its uploads, baselines, contracts, their sources and any further inputs. Immutable. */
public final class Bundle {
    private final Archive archive;
    private final Path root;
    private final Suite suite;
    private final SuiteContracts contracts;

    private Bundle(Archive archive, Path root, Suite suite) {
        this.archive = archive;
        this.root = root;
        this.suite = suite;
        this.contracts =
                SuiteContracts.load(suite, root.resolve(archive.manifest()).resolveSibling(""));
    }

    /** Reads the files, or throws the errors of the suite, those of its contracts, or {@code bundle_invalid}. */
    public static Bundle collect(Path inputRoot, String manifest, List<String> additionalInputs) {
        return collect(inputRoot, manifest, additionalInputs, Drivers.installed());
    }

    /** The same for a suite that may use the surfaces and steps of these drivers. */
    public static Bundle collect(Path inputRoot, String manifest, List<String> additionalInputs, Drivers drivers) {
        InputRoot root = new InputRoot(inputRoot.toAbsolutePath().normalize());
        String name = ArtifactPaths.shortest(manifest);
        Contents contents = new Contents();
        root.read(name, contents);
        Path here = Path.of("").toAbsolutePath();
        Path file = root.locate(name);
        Suite suite = parse(file.startsWith(here) ? here.relativize(file) : file, drivers.surfaces(), name, contents);
        Bundle bundle = new Bundle(new Archive(name, surfacesOf(suite), contents), root.folder(), suite);
        for (Scenario scenario : suite.scenarios()) {
            for (Uses.Use use : bundle.usesOf(scenario).files()) {
                try {
                    if (use.required() || !root.lacks(use.path())) {
                        root.read(use.path(), contents);
                    }
                } catch (A3sException e) {
                    throw StepName.of(use.step()).locate(e.failure()).exception();
                }
            }
        }
        additionalInputs.forEach(path -> root.read(ArtifactPaths.shortest(path), contents));
        return bundle;
    }

    /** Fetches a bundle, and writes its files only once all of them and its suite have been checked. */
    public static Bundle unpack(Blobs blobs, Blob blob, Path emptyFolder) {
        if (blob.bytes() > Archive.MAX_BYTES) {
            throw Contents.refusal("The bundle has " + blob.bytes() + " bytes, more than any bundle can");
        }
        Archive archive = Archive.of(blobs.read(blob));
        InputRoot root = new InputRoot(emptyFolder.toAbsolutePath().normalize());
        Suite suite =
                parse(root.locate(archive.manifest()), archive.surfaces(), archive.manifest(), archive.contents());
        root.write(archive.contents());
        return new Bundle(archive, root.folder(), suite);
    }

    public Suite suite() {
        return suite;
    }

    public SuiteContracts contracts() {
        return contracts;
    }

    /** The folder that holds its files on this machine, absolute. */
    public Path root() {
        return root;
    }

    /** The suite's path from the root, with forward slashes. */
    public String manifest() {
        return archive.manifest();
    }

    /** The {@code suite_digest}: of which file is the manifest, and of every file's name and content. */
    public String digest() {
        return digestOf(manifest(), archive.contents().files().keySet().stream());
    }

    /** A digest of the scenario and of the files that it uses, which edits elsewhere in the suite leave as it is. */
    public String fingerprint(Scenario scenario) {
        Uses uses = usesOf(scenario);
        Stream<String> paths = uses.isOpen()
                ? archive.contents().files().keySet().stream().filter(path -> !path.equals(manifest()))
                : uses.files().stream().map(Uses.Use::path);
        return digestOf(
                SuiteJson.of(suite.withScenarios(List.of(scenario)))
                        .get("scenarios")
                        .toString(),
                paths);
    }

    public Blob upload(Blobs blobs) {
        return blobs.put(archive.toBytes());
    }

    private Uses usesOf(Scenario scenario) {
        return new Uses(scenario, manifest(), contracts);
    }

    private String digestOf(String head, Stream<String> paths) {
        List<String> parts = new ArrayList<>(List.of(head));
        paths.forEach(path -> {
            parts.add(path);
            parts.add(archive.contents().find(path).map(Contents.File::digest).orElse(""));
        });
        return "sha256:" + Digests.ofParts(parts.toArray(String[]::new));
    }

    private static Suite parse(Path source, Map<String, Set<String>> surfaces, String manifest, Contents contents) {
        return SuiteLoader.of(surfaces)
                .parse(source.toString(), contents.find(manifest).orElseThrow().bytes());
    }

    private static Map<String, Set<String>> surfacesOf(Suite suite) {
        Map<String, Set<String>> surfaces = new TreeMap<>();
        for (Scenario scenario : suite.scenarios()) {
            Set<String> kinds = surfaces.computeIfAbsent(scenario.surface(), unused -> new TreeSet<>());
            scenario.steps().stream()
                    .map(Step::action)
                    .filter(Action.Custom.class::isInstance)
                    .forEach(action -> kinds.add(action.kind()));
        }
        return surfaces;
    }
}
