package dev.a3stest.spi.internal;

import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import java.util.function.Consumer;

/** A driver that can show a person the review overlay. The overlay is no part of what its other calls see or touch. */
public interface Reviewer {
    /**
     * Starts to take mail, before the first navigation. The mailbox may be called from any thread, and never blocks.
     *
     * @param shown whether every document gets the overlay; otherwise only one whose app asks for it
     * @param trustsPage whether the page's own scripts may work the overlay
     */
    void review(boolean shown, boolean trustsPage, Consumer<Mail> mailbox, Deadline deadline);

    /** Replaces what the overlay lists, in every document that has one or gets one later. It leaves refs alone. */
    void show(Json state, Deadline deadline);

    /** Has the listener called, from any thread, when the last window is gone. The listener never blocks. */
    default void whenWindowsClose(Runnable listener) {}
}
