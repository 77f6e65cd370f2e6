package dev.a3stest.agent;

import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectation;
import dev.a3stest.text.Value;
import java.util.Optional;

/** The text that a step puts into a field or a prompt, or expects a field to hold. */
final class EnteredText {
    private EnteredText() {}

    static Optional<Value> of(Action action) {
        if (action instanceof Action.Fill it) {
            return Optional.of(it.value());
        } else if (action instanceof Action.Type it) {
            return Optional.of(it.value());
        } else if (action instanceof Action.InsertText it) {
            return Optional.of(it.value());
        } else if (action instanceof Action.TerminalPaste it) {
            return Optional.of(it.text());
        } else if (action instanceof Action.Dialog.Accept it) {
            return Optional.ofNullable(it.text());
        } else if (action instanceof Action.Assert it && it.expectation() instanceof Expectation.LiveValue field) {
            return Optional.of(field.value());
        }
        return Optional.empty();
    }

    /** The step with this text in the place of its own, if it has one. */
    static Action with(Action action, Value text) {
        if (action instanceof Action.Fill it) {
            return new Action.Fill(it.target(), text);
        } else if (action instanceof Action.Type it) {
            return new Action.Type(it.target(), text);
        } else if (action instanceof Action.InsertText) {
            return new Action.InsertText(text);
        } else if (action instanceof Action.TerminalPaste) {
            return new Action.TerminalPaste(text);
        } else if (action instanceof Action.Dialog.Accept) {
            return new Action.Dialog.Accept(text);
        } else if (action instanceof Action.Assert it && it.expectation() instanceof Expectation.LiveValue field) {
            return new Action.Assert(new Expectation.LiveValue(field.target(), text), it.timing());
        }
        return action;
    }
}
