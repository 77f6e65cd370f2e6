package dev.a3stest.internal.report;

import dev.a3stest.result.ScenarioResult;

/** A scenario on the page. Its anchor comes from its place in the run, never from a name. */
record Entry(String anchor, ScenarioResult result) {
    Outcome outcome() {
        return Outcome.of(result);
    }

    String link() {
        return "#" + anchor;
    }
}
