package dev.a3stest.distributed.internal.bundle;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.json.Json;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files of a bundle. Both sides add theirs here, and so keep the same limits. */
final class Contents {
    static final int MAX_FILES = 1024;
    static final int MAX_FILE_BYTES = 16 << 20;
    static final int MAX_BYTES = 32 << 20;

    private static final int MAX_NAME_BYTES = 255;
    private static final Pattern UNPORTABLE = Pattern.compile(
            "|.*[\\\\:*?\"<>|\\p{Cs}].*|.*[. ]|(?i:con|prn|aux|nul|com[0-9]|lpt[0-9])(\\..*)?", Pattern.DOTALL);

    private final SortedMap<String, File> files = new TreeMap<>();
    /** Each file, and each folder with a slash at its end, by what a file system that ignores case would call it. */
    private final Map<String, String> spellings = new HashMap<>();

    private long bytes;

    @SuppressWarnings("ArrayRecordComponent") // never changed, and compared by its digest
    record File(byte[] bytes, String digest) {}

    static A3sException refusal(String message) {
        return Failure.of("test.distributed.bundle_invalid", Owner.SPEC, message)
                .exception();
    }

    static A3sException refusal(String path, String problem) {
        return refusal("The input " + Json.of(path) + " " + problem);
    }

    static void requirePortable(String path) {
        ArtifactPaths.problem(path).ifPresent(problem -> {
            throw refusal(path, problem + ". Every input lies below input_root");
        });
        for (String name : path.split("/", -1)) {
            if (UNPORTABLE.matcher(name).matches() || name.getBytes(StandardCharsets.UTF_8).length > MAX_NAME_BYTES) {
                throw refusal(path, "holds the name " + Json.of(name) + ", which not every system takes. Rename it");
            }
        }
    }

    /** Refuses a file by its size alone, before it is read. */
    void requireRoom(String path, long size) {
        if (size <= 0) {
            throw refusal(path, "is empty, and a bundle takes no empty file");
        } else if (size > MAX_FILE_BYTES) {
            throw refusal(path, "is larger than " + (MAX_FILE_BYTES >> 20) + " MiB");
        } else if (files.size() == MAX_FILES) {
            throw refusal(path, "is one too many: a bundle has at most " + MAX_FILES + " files");
        } else if (bytes + size > MAX_BYTES) {
            throw refusal(path, "takes the bundle past " + (MAX_BYTES >> 20) + " MiB");
        }
    }

    void add(String path, byte[] content) {
        requirePortable(path);
        requireRoom(path, content.length);
        if (files.containsKey(path)) {
            throw refusal(path, "is listed twice");
        }
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            claim(path, path.substring(0, slash), "/");
        }
        claim(path, path, "");
        files.put(path, new File(content, Digests.of(content)));
        bytes += content.length;
    }

    Optional<File> find(String path) {
        return Optional.ofNullable(files.get(path));
    }

    /** In the order of their names. */
    SortedMap<String, File> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    private void claim(String path, String part, String ending) {
        String folded = Normalizer.normalize(part, Normalizer.Form.NFC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        String rival = spellings.putIfAbsent(folded, part + ending);
        if (rival != null && !rival.equals(part + ending)) {
            throw refusal(path, "collides with " + Json.of(rival) + " where file names ignore case. Rename one");
        }
    }
}
