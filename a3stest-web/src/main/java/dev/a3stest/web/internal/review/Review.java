package dev.a3stest.web.internal.review;

import dev.a3stest.json.Json;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.web.internal.dom.Numbering;
import dev.a3stest.web.internal.tab.OpenTab;
import dev.a3stest.web.internal.tab.Tabs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The review overlay in all of a session's tabs. Until it is begun, it does nothing. Use it on the owner thread. */
public final class Review {
    private final Tabs tabs;
    private final Numbering numbering;
    private final DriverContext context;
    private final Map<OpenTab, Doorway> doorways = new HashMap<>();
    private boolean begun;
    private @Nullable Json state;

    public Review(Tabs tabs, Numbering numbering, DriverContext context) {
        this.tabs = tabs;
        this.numbering = numbering;
        this.context = context;
    }

    /** The executor runs work on the owner thread, once the present call has ended. */
    public void begin(boolean shown, boolean trustsPage, Consumer<Mail> mailbox, Executor later) {
        if (begun) {
            throw new IllegalStateException("This session is being reviewed already");
        }
        begun = true;
        Doorway.Terms terms = new Doorway.Terms(
                shown, trustsPage, mailbox, later, numbering, context, new Shelf(), doorways.values());
        tabs.all().forEach(tab -> doorwayOf(tab, terms).open());
        tabs.onOpened(tab -> later.execute(doorwayOf(tab, terms)::open));
    }

    public void show(Json state) {
        this.state = state;
        List.copyOf(doorways.values()).forEach(doorway -> doorway.show(state));
    }

    /** Runs input while the tab's overlay, if it has one, is hidden and deaf. */
    public <T> T unseen(OpenTab tab, Supplier<T> work) {
        return aside(tab, "input", work);
    }

    /** Takes a picture while the overlay is only hidden, since a person may be typing in it. */
    public <T> T unpictured(OpenTab tab, Supplier<T> work) {
        return aside(tab, "picture", work);
    }

    private <T> T aside(OpenTab tab, String reason, Supplier<T> work) {
        Doorway doorway = doorways.get(tab);
        return doorway == null ? work.get() : doorway.unseen(reason, work);
    }

    private Doorway doorwayOf(OpenTab tab, Doorway.Terms terms) {
        Doorway doorway = new Doorway(tab, terms, state);
        doorways.put(tab, doorway);
        tab.page().onClose(page -> doorways.remove(tab));
        tab.dom().shareWorld(doorway::world);
        return doorway;
    }
}
