package dev.a3stest.repair.internal;

import static dev.a3stest.repair.HumanAction.Kind.ACCEPT;
import static dev.a3stest.repair.HumanAction.Kind.DISMISS;
import static dev.a3stest.repair.HumanAction.Kind.REOPEN;
import static dev.a3stest.repair.HumanAction.Kind.REPLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.internal.Kinds;
import dev.a3stest.repair.RepairStatus;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the manual, and what a person is offered, to the table. */
class MoveTest {
    private static final Path MANUAL = Path.of("../docs/repairs.md");

    @Test
    void theManualHasTheTable() {
        String table = Move.TABLE.stream()
                .map(move -> "| %s | `%s` | %s | %s |\n"
                        .formatted(
                                move.trigger().actor.word,
                                Kinds.of(move.trigger()),
                                move.from().stream().map(MoveTest::code).collect(Collectors.joining(", ")),
                                Optional.ofNullable(move.to())
                                        .map(MoveTest::code)
                                        .orElse("the same")))
                .collect(Collectors.joining("", "|---|---|---|---|\n", "\n"));

        assertThat(MANUAL).content(StandardCharsets.UTF_8).contains(table);
    }

    @Test
    void aPersonIsOfferedWhatTheTableAllows() {
        assertThat(Move.humanActions(RepairStatus.NEEDS_INPUT)).containsExactly(REPLY);
        assertThat(Move.humanActions(RepairStatus.REVIEW_READY)).containsExactly(ACCEPT, DISMISS, REOPEN);
        assertThat(Move.humanActions(RepairStatus.VERIFICATION_FAILED)).containsExactly(REOPEN);
        assertThat(Move.humanActions(RepairStatus.REPAIRING)).isEmpty();
    }

    private static String code(RepairStatus status) {
        return "`" + Kinds.of(status) + "`";
    }
}
