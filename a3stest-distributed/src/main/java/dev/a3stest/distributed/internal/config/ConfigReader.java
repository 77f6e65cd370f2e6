package dev.a3stest.distributed.internal.config;

import static java.util.Objects.requireNonNull;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.distributed.internal.plan.Quarantine;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.config.ConfigBlock;
import dev.a3stest.internal.config.ConfigFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a config's values. What is wrong is noted in its {@link ConfigFile}, and reads as some harmless value. */
public final class ConfigReader {
    public static final String ROOT = "distributed_run";

    private static final Pattern SCHEME = Pattern.compile("(?s)[A-Za-z][A-Za-z0-9+.-]+:.*");
    private static final Pattern STORE_URL = Pattern.compile("s3://[A-Za-z0-9._-]+(/[^?#]*)?|file:///.+");

    private ConfigReader() {}

    /** Everything but the cluster. The folder is the config's own. */
    public static ConfigData read(ConfigBlock root, Path folder) {
        String id = root.id();
        root.require("manifest");
        Path inputRoot = root.string("input_root")
                .flatMap(path -> place(root, "input_root", folder, path))
                .orElse(folder);
        String history = root.string("history_root")
                // A bad id has its own error.
                .orElse(".a3s-test/distributed/" + id.replaceAll("[^\\w-]", "_"));
        String manifest = root.string("manifest").orElse("");
        if (!manifest.isEmpty()) {
            place(root, "manifest", inputRoot, manifest);
        }
        List<String> inputs = root.strings("additional_inputs").orElse(List.of());
        inputs.forEach(path -> place(root, "additional_inputs", inputRoot, path));
        // These tuned 1.0's own transport. They are checked, and have no effect.
        Setting.POLL_INTERVAL_MS.time(root);
        Setting.HTTP_TIMEOUT_MS.time(root);
        return new ConfigData(
                id,
                inputRoot,
                place(root, "history_root", folder, history).orElse(folder),
                manifest,
                inputs,
                Setting.HISTORY_WINDOW.count(root),
                Setting.HISTORY_MAX_RUNS.count(root),
                Setting.HISTORY_MAX_AGE_MS.time(root),
                Setting.JOB_TIMEOUT_MS.time(root),
                Setting.LEASE_MS.time(root),
                Setting.WORKER_WAIT_MS.time(root),
                WorkerBlocks.read(root),
                quarantines(root));
    }

    /** The {@code url} of a {@code store} block, with a folder made absolute. */
    public static Optional<String> storeUrl(ConfigBlock store, Path folder) {
        store.require("url");
        return store.string("url").flatMap(url -> store.checked("url", () -> located(url, folder)));
    }

    private static String located(String url, Path folder) {
        if (STORE_URL.matcher(url).matches()) {
            return url;
        }
        // The URL is not quoted, since a wrong one may hold credentials.
        Failure refusal = Failure.spec(
                "option_invalid",
                "A store is s3://bucket/prefix, file:///folder or a folder. The server and credentials of S3 come from"
                        + " AWS_ENDPOINT_URL, AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
        if (SCHEME.matcher(url).matches()) {
            throw refusal.exception();
        }
        try {
            return folder.resolve(url).normalize().toString();
        } catch (InvalidPathException e) {
            throw refusal.exception(e);
        }
    }

    private static List<Quarantine> quarantines(ConfigBlock root) {
        Map<String, Quarantine> found = new TreeMap<>();
        for (ConfigBlock block : root.blocks("quarantine")) {
            String id = block.id();
            block.require("reason", "owner", "issue", "expires_at_ms");
            Quarantine quarantine = new Quarantine(
                    id,
                    block.string("reason").orElse(""),
                    block.string("owner").orElse(""),
                    block.string("issue").orElse(""),
                    Instant.ofEpochMilli(
                            block.integer("expires_at_ms", 0, Fields.LARGEST).orElse(0L)),
                    block.location());
            if (!id.isEmpty() && found.putIfAbsent(id, quarantine) != null) {
                block.reject(Failure.of(
                        "test.distributed.quarantine_duplicate",
                        Owner.SPEC,
                        "The scenario " + Wording.quote(id) + " is in quarantine already. Keep one of the blocks"));
            }
        }
        return List.copyOf(found.values());
    }

    /** A file or folder under {@code folder}, which it leaves neither by its names nor through a link. */
    private static Optional<Path> place(ConfigBlock block, String name, Path folder, String path) {
        Function<String, A3sException> refusal =
                problem -> Failure.spec("path_invalid", name + " " + Wording.quote(path) + " " + problem)
                        .exception();
        // The rule is one for files, so it is asked about a file inside the place.
        return block.checked(
                name,
                () -> requireNonNull(
                        ArtifactPaths.inside(folder, path + "/.lock", refusal).getParent()));
    }
}
