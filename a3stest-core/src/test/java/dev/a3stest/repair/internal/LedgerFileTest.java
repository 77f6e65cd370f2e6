package dev.a3stest.repair.internal;

import static dev.a3stest.repair.internal.Bench.action;
import static dev.a3stest.repair.internal.Bench.claim;
import static dev.a3stest.repair.internal.Bench.finding;
import static dev.a3stest.repair.internal.Bench.queue;
import static dev.a3stest.repair.internal.Bench.refusal;
import static dev.a3stest.repair.internal.Bench.rivalOf;
import static dev.a3stest.repair.internal.Bench.step;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.json.Json;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairStatus;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerFileTest {
    private final Bench bench;
    private final Ledger ledger;

    LedgerFileTest(@TempDir Path workspace) {
        bench = new Bench(workspace);
        ledger = bench.open("s");
    }

    @Test
    void aWriteOfSeveralLinesThatIsCutAnywhereIsSetAsideWhole() throws IOException {
        queue(ledger, "f");
        List<Repair> acknowledged = ledger.all();
        int start = (int) ledger.bytes();
        ledger.submit(List.of(finding("g"), rivalOf("f", finding("h"))));
        byte[] whole = Files.readAllBytes(ledger.file());

        for (int end = start + 1; end < whole.length; end++) {
            // Around each newline, inside each character of two bytes, and now and then.
            if (whole[end] != '\n' && whole[end - 1] != '\n' && whole[end] >= 0 && end % 97 != 0) {
                continue;
            }
            Files.write(ledger.file(), Arrays.copyOf(whole, end));
            assertThat(bench.read("s").all()).isEqualTo(acknowledged);
            assertThat(ledger.file()).hasSize(end);

            Ledger recovered = bench.open("s");

            assertThat(recovered.all()).isEqualTo(acknowledged);
            assertThat(bench.folder("s").resolve("repairs.jsonl.torn"))
                    .hasBinaryContent(Arrays.copyOfRange(whole, start, end));
            recovered.submit(List.of(finding("g")));
            assertThat(bench.read("s").all()).extracting(Repair::id).containsExactly("f", "g");
        }
        assertThat(bench.read("s").loopRecord("f").get("warnings").toString()).contains("repairs.jsonl.torn");
        assertThat(Ledger.inbox("s", List.of("s"), bench::read, 1, false)
                        .get("warnings")
                        .asList())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "sequence":2          | "sequence":3          | on line 4, event.sequence is not 2
            "status":"cancelled"  | "status":"resolved"   | on line 4, event is no move from claimed
            "actor":"human"       | "actor":"agent"       | on line 5, event is no move from cancelled
            "schema_version":1    | "schema_version":0    | on line 1, schema_version is not 1
            "id":"f"              | "id":"f; ls"          | on line 1, finding.id is not
            "trigger":"claim"     | "trigger":"steal"     | line 3 is damaged
            {"schema_version":1,"kind":"before_evidence" | [ | line 2 is damaged
            "session":"s"         | "session":"t"         | repair_session_mismatch
            """)
    void aDamagedLineIsNamedAndNothingIsRewritten(String good, String bad, String message) throws IOException {
        claim(ledger, "f");
        ledger.cancel("f", step("f", "x"));
        ledger.act(action("h", "f", HumanAction.Kind.REOPEN));
        String damaged = Files.readString(ledger.file()).replace(good, bad) + "{\"half";
        Files.writeString(ledger.file(), damaged);

        assertThat(failureOf(() -> bench.open("s")).toString()).contains(message);
        assertThat(ledger.file()).content(StandardCharsets.UTF_8).isEqualTo(damaged);
    }

    @Test
    void aFileThatIsTooLargeOrALinkIsRefusedUnread() throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(ledger.file().toFile(), "rw")) {
            sparse.setLength(LedgerFile.MOST_BYTES + 1);
        }
        assertThat(failureOf(() -> bench.read("s")).message()).endsWith("it is larger than 64 MiB");

        Files.createSymbolicLink(bench.open("t").file(), ledger.file());
        assertThat(failureOf(() -> bench.read("t")).message()).endsWith("it is not a regular file");
    }

    @Test
    void aClaimThatCannotBeStoredLeavesTheSlotFree() throws IOException {
        queue(ledger, "f");
        Files.delete(ledger.file());

        assertThat(refusal(() -> ledger.claim("f", RepairRequest.of("c")))).isEqualTo("ledger_invalid");
        assertThat(ledger.get("f").status()).isEqualTo(RepairStatus.QUEUED);
        assertThat(bench.slot()).doesNotExist();
    }

    @Test
    void aFullFileStillTakesTheEndOfAnAttempt() {
        LedgerFile file = new LedgerFile(bench.folder("s"));
        List<Json.Obj> line = List.of(Json.object());
        file.append(Collections.nCopies(LedgerFile.MOST_LINES - 200, Json.object()), false);

        assertThat(refusal(() -> file.append(line, false))).isEqualTo("sequence_exhausted");
        assertThat(file.append(line, true)).hasSize(1);
    }
}
