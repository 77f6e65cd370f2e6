package dev.a3stest.pilot;

import dev.a3stest.action.Action;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.provider.Redaction;
import dev.a3stest.internal.records.Records;
import dev.a3stest.json.Json;
import dev.a3stest.suite.ActionJson;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.util.List;

/** Stops a run whose model oversteps its mission. That is no slip to correct: a page may have talked it into it. */
final class Permissions {
    private final Mission mission;
    private final Detour detour;

    Permissions(Mission mission, Detour detour) {
        this.mission = mission;
        this.detour = detour;
    }

    /** The types of action that are allowed in this turn. */
    List<String> actions() {
        return detour.withWayBack(mission.actions);
    }

    void require(Action action) {
        Json json = ActionJson.write(action);
        String type = json.get("type").asString();
        if (action instanceof Action.VerifyContract || action instanceof Action.StartWatch) {
            throw denied("runner_action_denied", "The model proposed " + type + ", which only a suite can run");
        } else if (!actions().contains(type)) {
            throw denied("action_denied", "The model proposed " + type + ", and may only " + Wording.anyOf(actions()));
        }
        long entered = Redaction.enteredIn(json)
                .filter(value -> value.get("type").equals(Json.of("secret")))
                .count();
        requireVariables(action, entered);
    }

    void require(Target scope) {
        requireVariables(scope, 0);
    }

    /** Throws if the session's refusal of this action is a matter of policy. */
    void review(Action action, Failure refusal) {
        Json json = ActionJson.write(action);
        Json url = json.get("url").isNull() ? json.get("operation").get("url") : json.get("url");
        String message = "The model proposed " + action.kind() + ", but " + refusal.message();
        if (refusal.code().endsWith(".navigation_origin_denied")) {
            boolean otherScheme = url instanceof Json.Str text
                    && !text.value().startsWith("//")
                    && Origin.of(text.value()).isEmpty();
            throw denied(otherScheme ? "navigation_denied" : "navigation_origin_denied", message);
        } else if (refusal.code().equals("test.spec.url_invalid") && !url.isNull()) {
            throw denied("navigation_url_invalid", message);
        } else if (refusal.code().equals("test.session.upload_denied")) {
            throw denied("upload_denied", message);
        }
    }

    private void requireVariables(Object holder, long enteredSecrets) {
        List<Value> values = Records.find(holder, Value.class);
        for (Value value : values) {
            if ((value instanceof Value.Env env && !mission.variables.contains(env.name()))
                    || (value instanceof Value.Secret secret && !mission.secrets.contains(secret.name()))) {
                throw denied("variable_denied", "The model named " + value + ", which the run does not allow");
            }
        }
        if (values.stream().filter(Value.Secret.class::isInstance).count() > enteredSecrets) {
            throw denied("variable_denied", "The model used a secret for something other than entering it");
        }
    }

    private static Stop denied(String suffix, String message) {
        return new Stop(MissionStatus.POLICY_DENIED, "policy." + suffix, message);
    }
}
