package dev.a3stest.distributed.internal.config;

import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.distributed.internal.store.Sha256;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.config.ConfigBlock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the {@code worker} blocks as pins, and recognises those written for A3S Test 1.0. */
final class WorkerBlocks {
    private static final List<String> RETIRED = List.of("endpoint", "authorization_env");

    private WorkerBlocks() {}

    static List<Pin> read(ConfigBlock root) {
        Map<String, Pin> pins = new LinkedHashMap<>();
        List<String> removals = new ArrayList<>();
        List<ConfigBlock> outdated = new ArrayList<>();
        for (ConfigBlock block : root.blocks("worker")) {
            Optional<String> label = block.label();
            String instance = label.orElse("");
            Pin pin = new Pin(
                    instance,
                    digest(block, "image_digest"),
                    digest(block, "inventory_digest"),
                    digest(block, "host_permission_digest"),
                    Setting.MAX_PARALLEL_SCENARIOS.count(block));
            if (label.isPresent() && instance.isBlank()) {
                block.reject("string_empty", "A worker's label is its instance name, and cannot be blank");
            } else if (label.isPresent() && pins.putIfAbsent(instance, pin) != null) {
                block.reject(
                        "block_duplicate", "There is a block for the worker " + Wording.quote(instance) + " already");
            }
            List<String> retired = RETIRED.stream().filter(block::has).toList();
            if (!retired.isEmpty()) {
                outdated.add(block);
                removals.add(String.join(" and ", retired) + " from worker " + Wording.quote(instance) + " (line "
                        + block.location().line() + ")");
            }
        }
        if (!outdated.isEmpty()) {
            outdated.get(0).reject(outdated(root, removals));
        }
        return List.copyOf(pins.values());
    }

    private static Failure outdated(ConfigBlock root, List<String> removals) {
        List<String> lines = new ArrayList<>();
        lines.add(
                "This config is for A3S Test 1.0, which called each worker. Here workers take their work from Temporal.");
        removals.forEach(it -> lines.add("Remove " + it + "."));
        if (!root.hasBlock("temporal")) {
            lines.add("Add temporal { address = \"HOST:7233\" } and store { url = \"s3://BUCKET/PREFIX\" },"
                    + " or add neither and run with --local-workers N.");
        }
        lines.add("The worker blocks that remain let only those workers serve. Remove them all to let any serve.");
        return Failure.of("test.distributed.config_outdated", Owner.SPEC, String.join("\n    ", lines));
    }

    private static @Nullable String digest(ConfigBlock block, String name) {
        String digest = block.string(name).orElse(null);
        if (digest != null && !Sha256.isDigest(digest)) {
            block.reject(
                    name,
                    "digest_invalid",
                    name + " is sha256: and 64 lower-case hex digits, not " + Wording.quote(digest));
        }
        return digest;
    }
}
