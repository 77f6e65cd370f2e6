package dev.a3stest.internal.session;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.internal.context.PageReader;
import dev.a3stest.internal.contract.ContractCheck;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Variant;
import dev.a3stest.internal.judge.StepBudget;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.text.Value;
import java.time.Duration;
import java.util.Optional;

/** What an adviser may do during its turn: look, and never send input. */
public final class Consultation {
    private final Engine engine;
    private final StepBudget budget;

    Consultation(Engine engine, StepBudget budget) {
        this.engine = engine;
        this.budget = budget;
    }

    /** Raw snapshots, whose secrets are not masked. */
    public PageReader pages() {
        return engine.pages();
    }

    /** The deadline of a command that starts now. */
    public Deadline deadline() {
        return budget.command();
    }

    /** Saves a PNG of the viewport at this path in the artifact folder. It is the output's only evidence. */
    public Output screenshot(String path) {
        return engine.perform(new Action.Screenshot(Value.of(path), null, false), budget);
    }

    /** Waits until nothing has loaded or changed for the quiet time, but no longer than the limit. */
    public void settle(Duration quiet, Duration limit) {
        engine.driver().settle(quiet, budget.limit().atMost(limit));
    }

    /** The newest errors of the {@code console}, and the {@code page_errors}: up to 500 of each. */
    public Json errorLogs() {
        return engine.perform(new Action.GetLogs(false, 500), budget).data();
    }

    /** Saves the cookies and storage at this path in the state folder. */
    public Output saveLogin(String path) {
        return engine.perform(new Action.StorageState.Save(Value.of(path)), budget);
    }

    /** Gives the report, or throws the failure that has the report as its data. */
    public Output compare(Contract contract, Variant variant) {
        engine.subject().settleAfterInput(budget.limit());
        return ContractCheck.verify(contract, variant, engine.pages(), budget);
    }

    /** The observation's {@code @cN} of the node with this private id, if it has one. */
    public Optional<String> refOf(String nodeId) {
        return engine.refs().refOf(nodeId);
    }

    /** Throws {@code page_context_changed} if a {@code @cN} of the observation no longer holds. */
    public void requireUnchanged() {
        engine.refs().requireAll(budget.command());
    }

    public boolean knowsSecrets() {
        return engine.secrets().anyKnown();
    }

    public String mask(String text) {
        return engine.secrets().mask(text);
    }

    /** Masks the session's secrets. The turn's output is masked anyway. */
    public Json mask(Json json) {
        return engine.secrets().mask(json);
    }
}
