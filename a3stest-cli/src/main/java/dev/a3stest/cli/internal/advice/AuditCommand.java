package dev.a3stest.cli.internal.advice;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Audit;
import dev.a3stest.agent.Auditor;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.internal.advice.AdviceProtocols;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.DesignDimension;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code a3s-test agent audit}. */
@Command(
        name = "audit",
        description = "Asks a model for advice on the design. It passes or fails nothing.",
        footer = "  a3s-test agent audit --config audit.acl --session pay --observation 1")
public final class AuditCommand extends AdviceCommand {
    @Option(
            names = "--dimension",
            split = ",",
            paramLabel = "NAME",
            description = "visual-hierarchy, layout-composition, spacing-rhythm, typography, color-use, consistency,"
                    + " interaction-clarity, content-clarity or responsive-composition. Default: all.")
    private List<String> names = new ArrayList<>();

    public AuditCommand(Caller caller) {
        super(caller);
    }

    @Override
    public Integer call() {
        List<DesignDimension> dimensions = names.isEmpty()
                ? List.of(DesignDimension.values())
                : names.stream()
                        .map(it -> named("dimension", it.strip(), DesignDimension.values()))
                        .toList();
        Auditor auditor = config().auditor();
        AgentSession session = session();
        Audit audit = auditor.audit(session, observation(), dimensions);
        Json projected = audit.turn()
                .output()
                .map(it -> it.data().get("projected_to_review"))
                .orElse(Json.none());
        Json.Obj head = Json.object()
                .with("protocol", AdviceProtocols.AUDIT.id())
                .with("report_protocol", AdviceProtocols.REPORT)
                .with("projected_to_review", projected.equals(Json.of(true)));
        return answer(session, audit.turn(), head, () -> AdviceText.of(audit));
    }
}
