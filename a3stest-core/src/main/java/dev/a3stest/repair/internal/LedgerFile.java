package dev.a3stest.repair.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.artifact.Journal;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.codec.StoredFormat;
import dev.a3stest.internal.context.Flaw;
import dev.a3stest.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * {@code repairs.jsonl}. The lines of one write count together or not at all: each but the last says that {@code more}
 * follow.
 */
final class LedgerFile {
    static final long MOST_BYTES = 64 << 20;
    static final int MOST_LINES = 100_000;

    private static final StoredFormat FORMAT = StoredFormat.SCHEMA_VERSION_1;
    // Room that only the end of an attempt may use, so that a full ledger does not hold the workspace.
    private static final long SPARE_BYTES = 64 << 10;
    private static final int SPARE_LINES = 200;

    private final Journal journal;
    private long bytes;
    private int lines;

    LedgerFile(Path folder) {
        journal = new Journal(folder.resolve("repairs.jsonl"));
    }

    Path path() {
        return journal.file();
    }

    long bytes() {
        return bytes;
    }

    /** Hands on each line of the finished writes. A writer also moves an unfinished one aside. */
    void replay(boolean writer, Consumer<Json.Obj> reader) {
        List<Json.Obj> all = read();
        lines = all.size();
        while (lines > 0 && all.get(lines - 1).get("more").equals(Json.of(true))) {
            lines--;
        }
        for (int i = 0; i < lines; i++) {
            try {
                Flaw.unless(
                        FORMAT.admits(all.get(i), "The ledger " + path()), FORMAT.field(), "is not " + FORMAT.value());
                reader.accept(all.get(i));
            } catch (Flaw flaw) {
                throw unreadable("on line " + (i + 1) + ", " + flaw.getMessage());
            } catch (IllegalArgumentException | IllegalStateException e) {
                throw unreadable("line " + (i + 1) + " is damaged");
            }
        }
        try {
            if (writer && journal.repair(all.size() - lines)) {
                bytes = size();
            }
        } catch (A3sException e) {
            throw RepairFault.STORAGE_FAILED.refusal(e.failure().message());
        }
    }

    /** Gives the lines as a replay will read them. */
    List<Json.Obj> append(List<Json.Obj> entries, boolean endsAttempt) {
        List<Json.Obj> stored = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (Json.Obj entry : entries) {
            Json.Obj versioned = FORMAT.begin().withAll(entry);
            String line = (stored.size() < entries.size() - 1 ? versioned.with("more", true) : versioned).toString();
            stored.add(readBack(line));
            text.append(line).append('\n');
        }
        byte[] encoded = text.toString().getBytes(UTF_8);
        if (lines + entries.size() > MOST_LINES - (endsAttempt ? 0 : SPARE_LINES)) {
            throw RepairFault.SEQUENCE_EXHAUSTED.refusal(
                    path() + " is full, at 100,000 lines. Start a session with another id");
        } else if (bytes + encoded.length > MOST_BYTES - (endsAttempt ? 0 : SPARE_BYTES)) {
            throw RepairFault.STORAGE_FAILED.refusal(path() + " is full, at 64 MiB. Start a session with another id");
        } else if (size() != bytes) {
            throw unreadable("something else has changed it. Start a session with another id");
        }
        try {
            journal.append(encoded);
        } catch (A3sException e) {
            throw RepairFault.STORAGE_FAILED.refusal(e.failure().message());
        }
        bytes += encoded.length;
        lines += entries.size();
        return stored;
    }

    Optional<String> recovery() {
        return Optional.of(journal.tornFile())
                .filter(Files::exists)
                .map(torn -> "A half-written repair event, which was never acknowledged, was moved to " + torn);
    }

    private List<Json.Obj> read() {
        bytes = size();
        if (bytes > MOST_BYTES) {
            throw unreadable("it is larger than 64 MiB");
        }
        try {
            List<Json.Obj> all = journal.read();
            if (all.size() > MOST_LINES) {
                throw unreadable("it has more than 100,000 lines");
            }
            return all;
        } catch (IllegalArgumentException e) {
            throw unreadable(String.valueOf(e.getMessage()));
        }
    }

    private long size() {
        try {
            BasicFileAttributes file =
                    Files.readAttributes(path(), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (!file.isRegularFile()) {
                throw unreadable("it is not a regular file");
            }
            return file.size();
        } catch (NoSuchFileException none) {
            return 0;
        } catch (IOException e) {
            throw unreadable(Disk.reason(e));
        }
    }

    // One line that the parser refuses, as for a huge field name, would lose the whole ledger.
    private static Json.Obj readBack(String line) {
        try {
            return JsonParser.parse(line).asObject();
        } catch (IllegalArgumentException e) {
            throw RepairFault.INVALID.refusal(
                    "It cannot be stored: a name in it is too long, or it is nested too deep");
        }
    }

    private A3sException unreadable(String why) {
        return RepairFault.LEDGER_INVALID.refusal("Cannot use " + path() + ": " + why);
    }
}
