package dev.a3stest.pilot;

import dev.a3stest.Observation;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Workspace;
import dev.a3stest.expect.Expectations;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.target.Targets;
import dev.a3stest.testing.ScriptedDriver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scripted model on a scripted page, whose status reads "Saved" once its button was clicked. */
final class Cockpit extends ScriptedDriver {
    static final String CLICK = act("{'type':'click','target':{'type':'test_id','value':'save'}}");
    static final String FINISH = json("{'type':'finish','summary':'Done'}");

    final List<LlmRequest> requests = new CopyOnWriteArrayList<>();
    final List<ObserveOptions> views = new CopyOnWriteArrayList<>();
    final Workspace workspace;

    Mission mission = Mission.web("http://shop.test/?key=k", Goal.of("Save", "It is saved"))
            .allowing("click", "fill", "navigate", "screenshot")
            .verifiedBy(Expectations.renderedText(Targets.testId("status"), "Saved"));
    Budget budget = Budget.defaults();
    String page = "button \"Save\" [ref=e1]";

    /** How an observation fails from a click until a step back. */
    @Nullable
    String lostAs;

    Cockpit(Path folder) {
        super("web");
        answering(probe -> showing(calls.contains("click") ? "Saved" : "Draft"));
        workspace = Workspace.at(folder, Drivers.of(this));
    }

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    static String act(String action) {
        return json("{'type':'act','action':" + action + "}");
    }

    /** The last reply repeats. */
    MissionResult run(String... replies) {
        return run(request -> LlmResponse.ofText(replies[Math.min(requests.size(), replies.length) - 1]));
    }

    MissionResult run(Function<LlmRequest, LlmResponse> model) {
        LlmProvider provider = LlmProvider.of(new ProviderIdentity("test", "script"), request -> {
            requests.add(request);
            return model.apply(request);
        });
        SessionOptions options = SessionOptions.defaults()
                .withExpectTimeout(Duration.ZERO)
                .withEnvironment(Map.of("PIN", "s3cret-pin", "HOME_TOWN", "Oslo"));
        return Pilot.of(workspace, provider)
                .withOptions(options)
                .withBudget(budget)
                .run(mission);
    }

    /** What the model was told, in this turn, of the one before. */
    Json lastHeardIn(int turn) {
        List<Json> history = requests.get(turn - 1).context().get("history").asList();
        return history.get(history.size() - 1);
    }

    @Override
    public Capabilities capabilities() {
        return super.capabilities()
                .withActions(List.of(Action.Back.class))
                .withFeatures(Capabilities.SETTLING, Capabilities.SCOPED_OBSERVATIONS);
    }

    @Override
    public Observation observe(ObserveOptions options, Deadline deadline) {
        views.add(options);
        if (lostAs != null && calls.contains("click") && !calls.contains("back")) {
            throw Failure.of("test.driver.web." + lostAs, Owner.SPEC, "Tab t1 has left. Try `navigate`.")
                    .exception();
        }
        if (options.cursor().filter("stale"::equals).isPresent()) {
            throw Failure.spec("cursor_invalid", "No such cursor").exception();
        }
        return new Observation(page, List.of(), Json.object(), "more");
    }
}
