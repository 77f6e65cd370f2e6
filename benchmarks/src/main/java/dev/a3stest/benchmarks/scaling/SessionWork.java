package dev.a3stest.benchmarks.scaling;

import static dev.a3stest.benchmarks.scaling.Workload.require;

import dev.a3stest.action.Action;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.SessionStatus;
import dev.a3stest.agent.Turn;
import dev.a3stest.agent.Workspace;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Timing;
import dev.a3stest.export.ExportFormat;
import dev.a3stest.export.Exporter;
import dev.a3stest.json.Json;
import dev.a3stest.session.Drivers;
import dev.a3stest.target.Targets;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.util.List;

/** An agent session's event log. Its turns observe, fill, click and expect, round and round. */
final class SessionWork {
    static final List<Workload> ALL = List.of(
            new Workload("event log: take turns", 200, "turns", SessionWork::write),
            new Workload("event log: read it back", 200, "turns", SessionWork::read),
            new Workload("event log: export it", 200, "turns", SessionWork::export));

    private static final String ID = "shop";
    private static final Drivers DRIVERS = Drivers.of(new InstantPage());
    private static final List<Action> ACTIONS = List.of(
            new Action.Fill(Targets.label("Coupon"), Value.of("SPRING")),
            new Action.Click(Targets.role("button", "Apply")),
            new Action.Assert(Expectations.renderedText(Targets.testId("total"), "18.00"), Timing.present()));

    private SessionWork() {}

    private static void write(int size, Path folder, Meter meter) {
        meter.measure(() -> explored(size, folder));
    }

    private static void read(int size, Path folder, Meter meter) {
        Workspace workspace = explored(size, folder);
        meter.measure(() -> {
            List<Json.Obj> events = workspace.events(ID);
            require(events.size() == size + 2, events.size() + " events");
            return events;
        });
    }

    private static void export(int size, Path folder, Meter meter) {
        Exporter exporter = Exporter.of(explored(size, folder));
        meter.measure(() -> exporter.export(ID, ExportFormat.ACL, Path.of("shop.acl")));
    }

    private static Workspace explored(int turns, Path folder) {
        try (Workspace workspace = Workspace.at(folder, DRIVERS)) {
            AgentSession session =
                    workspace.start(ID, Goal.of("Use a coupon", "The total falls"), Launch.web("http://shop.test/"));
            for (int i = 0; i < turns; i++) {
                Turn turn = i % 4 == 0 ? session.observe() : session.act(ACTIONS.get(i % 4 - 1));
                require(turn.failure().isEmpty(), turn.failure());
            }
            session.finish(SessionStatus.PASSED, "It does");
            return workspace;
        }
    }
}
