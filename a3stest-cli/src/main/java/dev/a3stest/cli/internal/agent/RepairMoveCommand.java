package dev.a3stest.cli.internal.agent;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.RepairMove;
import dev.a3stest.repair.RepairRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code a3s-test agent repair-claim}, and the other commands of a {@link RepairMove}. */
@Command
final class RepairMoveCommand extends FindingCommand {
    private final RepairMove move;

    @Option(
            names = "--lease-ms",
            paramLabel = "MS",
            description = "A lease from now, up to 900000. Claim and renew default to 300000.")
    private @Nullable Long lease;

    @Option(names = "--lease-expires-at-ms", paramLabel = "TIME", description = "Or its end, in ms since the epoch.")
    private @Nullable Long leaseEnd;

    @Option(names = "--summary", paramLabel = "TEXT", description = "One line for the finding's thread.")
    private @Nullable String summary;

    @Option(names = "--message", paramLabel = "TEXT", description = "A longer text for the person.")
    private @Nullable String message;

    @Option(
            names = "--changed-file",
            paramLabel = "PATH",
            description = "An edited file, relative to the workspace. Repeats.")
    private List<String> changedFiles = new ArrayList<>();

    @Option(
            names = "--acl-candidate",
            paramLabel = "ACL",
            description = "The regression suite to run on the unfixed page, or - for stdin. Default: a generated one.")
    private @Nullable String acl;

    RepairMoveCommand(Caller caller, RepairMove move) {
        super(caller);
        this.move = move;
    }

    CommandSpec spec() {
        CommandSpec spec = CommandSpec.forAnnotatedObject(this).name("repair-" + move.verb());
        String example = switch (move) {
            case CLAIM -> "";
            case REPLY -> " --message 'Which label is right?'";
            case COMPLETE -> " --changed-file src/cart.html";
            case FAIL, CANCEL -> " --summary 'It is in a library'";
            case PROGRESS, RENEW -> " --lease-ms 600000";
        };
        spec.usageMessage()
                .description(move.description())
                .footer("  a3s-test agent " + spec.name() + " f1 --session dev --request-id "
                        + (move == RepairMove.CLAIM ? "c1" : "r2 \\%n      --attempt-id attempt-c1") + example);
        if (move != RepairMove.CLAIM) {
            spec.remove(spec.findOption("--acl-candidate"));
        }
        if (move != RepairMove.COMPLETE) {
            spec.remove(spec.findOption("--changed-file"));
        }
        if (!move.takesLease()) {
            spec.remove(spec.findOption("--lease-ms")).remove(spec.findOption("--lease-expires-at-ms"));
        }
        return spec;
    }

    @Override
    public Integer call() {
        RepairRequest request = RepairRequest.of(requestId);
        request = attemptId == null ? request : request.withAttemptId(attemptId);
        request = lease == null ? request : request.withLease(Duration.ofMillis(lease));
        request = leaseEnd == null ? request : request.withLeaseUntil(Instant.ofEpochMilli(leaseEnd));
        request = summary == null ? request : request.withSummary(summary);
        request = message == null ? request : request.withMessage(message);
        request = acl == null ? request : request.withAclCandidate(candidate(acl));
        request = move == RepairMove.COMPLETE ? request.withChangedFiles(changedFiles) : request;
        return answer(move.apply(session().repairs(), finding, request));
    }
}
