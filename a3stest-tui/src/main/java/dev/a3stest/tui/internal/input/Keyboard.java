package dev.a3stest.tui.internal.input;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.text.Value;
import dev.a3stest.tui.internal.Tui;
import dev.a3stest.tui.internal.screen.Mode;
import dev.a3stest.tui.internal.terminal.Settling;
import dev.a3stest.tui.internal.terminal.Terminal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.regex.Pattern;

/** Presses keys, types and pastes. */
public final class Keyboard {
    private static final int MAX_BYTES = 1 << 20;
    private static final String PASTE_START = "\033[200~";
    private static final String PASTE_END = "\033[201~";
    // Besides the end marker: the keys that send a signal, which makes the system discard the start marker.
    private static final Pattern BREAKS_OUT = Pattern.compile("(?:\\e\\[|\\x9B)0*201[0-9;:]*~|[\\x03\\x1A\\x1C]");
    // Programs tell Escape from the start of another key's code by the pause after it.
    private static final Duration AFTER_ESCAPE = Duration.ofMillis(60);
    private static final Duration TIME_TO_REACT = Duration.ofSeconds(1);

    private final Terminal terminal;
    private final Passwords passwords;
    private boolean sentKeys;

    public Keyboard(DriverContext context, Terminal terminal) {
        this.terminal = terminal;
        passwords = new Passwords(context, terminal);
    }

    public Output press(Action.Press press, Deadline deadline) {
        if (press.target() != null) {
            throw Tui.fault(
                    DriverFault.TARGET_UNSUPPORTED, "A terminal has no focus to move, so press takes no target");
        }
        String key = press.key().text();
        String code = Chord.parse(key).encode(terminal.modes().contains(Mode.APPLICATION_CURSOR));
        boolean secret = passwords.takes(code);
        send(code, deadline);
        if (code.equals("\033")) {
            deadline.pause(AFTER_ESCAPE);
        }
        return secret
                ? Output.of(
                        "pressed a key of a password",
                        Tui.data().with("key", Value.MASK).with("password", true))
                : Output.of("pressed " + key, Tui.data().with("key", key));
    }

    /** Sends text as if it were typed, so a line break is the Enter key. */
    public Output type(String text, Deadline deadline) {
        passwords.hideIfAskedFor(text);
        int bytes = sizeOf(text);
        send(text.replace("\r\n", "\r").replace('\n', '\r'), deadline);
        return Output.of("inserted text", Tui.data().with("bytes", bytes));
    }

    public Output paste(String text, Deadline deadline) {
        if (sentKeys) {
            // Shells and editors turn brackets on and off in answer to keys, and the wrong form is read as commands.
            var unused = Settling.await(
                    terminal,
                    Duration.ZERO,
                    deadline.atMost(TIME_TO_REACT).atMost(deadline.remaining().dividedBy(2)));
        }
        passwords.hideIfAskedFor(text);
        int bytes = sizeOf(text);
        boolean bracketed = terminal.modes().contains(Mode.BRACKETED_PASTE);
        if (bracketed && BREAKS_OUT.matcher(text).find()) {
            throw Tui.fault(
                    DriverFault.INPUT_INVALID,
                    "The text holds the end marker of a bracketed paste, or a key that sends a signal, so the rest of"
                            + " it would be run as typed keys. Nothing was sent");
        }
        send(bracketed ? PASTE_START + text + PASTE_END : text, deadline);
        return Output.of("pasted text", Tui.data().with("bytes", bytes).with("bracketed", bracketed));
    }

    private void send(String text, Deadline deadline) {
        sentKeys = true;
        terminal.send(text.getBytes(StandardCharsets.UTF_8), deadline);
    }

    private static int sizeOf(String text) {
        int bytes = text.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MAX_BYTES) {
            throw Tui.fault(DriverFault.INPUT_INVALID, "One step sends at most " + MAX_BYTES + " bytes, not " + bytes);
        }
        return bytes;
    }
}
