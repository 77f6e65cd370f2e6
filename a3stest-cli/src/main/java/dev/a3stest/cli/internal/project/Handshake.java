package dev.a3stest.cli.internal.project;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Turn;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.project.discovery.PackageJson;
import dev.a3stest.json.Json;
import java.io.PrintWriter;
import java.util.List;

/** Tries the injected kit on the first page. It is of this build, so there is no version to agree on. */
final class Handshake {
    /** What A3S Test requires of a kit for reviews. */
    static final List<String> CAPABILITIES = List.of(
            "bounded_snapshot",
            "component_boundaries",
            "design_references",
            "geometry",
            "repair_queue",
            "revision_wait",
            "scoped_inspection");

    private Handshake() {}

    /** Null, with a warning, if the page cannot be read. Its server has answered, and the next page may do better. */
    static Json perform(AgentSession session, PrintWriter warnings) {
        Turn turn = session.inspect(InspectOptions.defaults().withLimit(1).withUi(false));
        if (turn.failure().isPresent()) {
            Failure failure = turn.failure().get();
            if (Thread.currentThread().isInterrupted()) {
                throw failure.exception();
            }
            warnings.println(Caller.printable("a3s-test: the first page could not be read: " + failure));
            return Json.none();
        }
        Json snapshot = turn.output().orElseThrow().pageContext().get("snapshot");
        return Json.object()
                .with("protocol", "a3s.test.testkit-handshake/1")
                .with("package_name", PackageJson.TEST_KIT)
                .with("sdk_version", snapshot.get("sdkVersion"))
                .with("page_context_protocol", snapshot.get("protocol"))
                .with("capabilities", CAPABILITIES)
                .with("review_overlay_mounted", true);
    }
}
