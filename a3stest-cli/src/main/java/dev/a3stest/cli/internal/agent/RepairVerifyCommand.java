package dev.a3stest.cli.internal.agent;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.json.Json;
import dev.a3stest.repair.VerifyRequest;
import dev.a3stest.repair.internal.RepairFault;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code a3s-test agent repair-verify}. */
@Command(
        name = "repair-verify",
        description = "Judges a completed repair. It exits with 0 whatever the verdict, so read the status.",
        footer = {
            "  a3s-test agent repair-verify f1 --session dev --request-id v1 \\",
            "      --summary 'Renamed the label' --success-criteria-passed true"
        })
final class RepairVerifyCommand extends FindingCommand {
    private static final Set<String> CHECK_FIELDS = Set.of("command", "status", "summary");

    @Option(names = "--summary", required = true, paramLabel = "TEXT", description = "What was changed.")
    private String summary = "";

    @Option(
            names = "--changed-file",
            paramLabel = "PATH",
            description = "If given, those of repair-complete, in order. Repeats.")
    private List<String> changedFiles = new ArrayList<>();

    @Option(
            names = "--success-criteria-passed",
            arity = "1",
            paramLabel = "BOOL",
            description = "Your own judgement of the finding's criteria.")
    private @Nullable Boolean criteriaPassed;

    @Option(
            names = "--acl-candidate",
            paramLabel = "ACL",
            description = "The regression suite to prove, or - for stdin. Default: the claim's.")
    private @Nullable String acl;

    @Option(
            names = "--checks-json",
            paramLabel = "JSON",
            description =
                    "The checks that you ran, as [{command, status, summary}], or - for stdin. Default: the project's are run.")
    private @Nullable String checks;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The project's profile. Default: .a3s-test/project.acl.")
    private @Nullable Path config;

    RepairVerifyCommand(Caller caller) {
        super(caller);
    }

    @Override
    public Integer call() {
        if ("-".equals(acl) && "-".equals(checks)) {
            throw Given.misuse("Only one of --acl-candidate and --checks-json can read stdin");
        }
        VerifyRequest request = VerifyRequest.of(requestId, summary);
        request = attemptId == null ? request : request.withAttemptId(attemptId);
        request = changedFiles.isEmpty() ? request : request.withChangedFiles(changedFiles);
        request = criteriaPassed == null ? request : request.withSuccessCriteriaPassed(criteriaPassed);
        request = acl == null ? request : request.withAclCandidate(candidate(acl));
        request = checks == null ? request : request.withChecks(checksOf(JsonInput.read(checks, caller.in())));
        request = config == null ? request : request.withConfig(config);
        return answer(session().repairs().verify(finding, request));
    }

    private static List<VerifyRequest.Check> checksOf(Json given) {
        if (!(given instanceof Json.Arr list) || !list.items().stream().allMatch(RepairVerifyCommand::isCheck)) {
            throw RepairFault.VERIFY_INVALID.refusal("--checks-json is a list such as"
                    + " [{\"command\":\"mvn test\",\"status\":\"passed\",\"summary\":\"12 tests\"}]");
        }
        List<VerifyRequest.Check.Status> statuses = List.of(VerifyRequest.Check.Status.values());
        return list.items().stream()
                .map(it -> new VerifyRequest.Check(
                        it.get("command").asString(),
                        Given.choice("A check's status", it.get("status").asString(), statuses),
                        it.get("summary").asString()))
                .toList();
    }

    private static boolean isCheck(Json item) {
        return item instanceof Json.Obj check
                && check.fields().keySet().equals(CHECK_FIELDS)
                && check.fields().values().stream().allMatch(Json.Str.class::isInstance);
    }
}
