package dev.a3stest.agent;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.context.ScriptedKit;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.spi.internal.Reviewer;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The scripted cart with an overlay, for which a test posts the mail and reads the states. */
final class ReviewedShop extends ScriptedKit implements Reviewer {
    volatile Consumer<Action> reaction = action -> {};

    private final BlockingQueue<Json> states = new LinkedBlockingQueue<>();
    private volatile @Nullable Consumer<Mail> mailbox;

    /** A finding about the button Pay, in a batch of its own. */
    Json.Obj finding(String id) {
        Json page = snapshot.get("page");
        return Json.object()
                .with("id", id)
                .with("batchId", "batch-" + id)
                .with("instruction", "Call it Pay now")
                .with("intent", "fix")
                .with("severity", "important")
                .with("target", JsonParser.parse("{\"kind\":\"node\",\"nodeIds\":[\"n2\"]}"))
                .with("createdAt", "2026-01-01T00:00:00Z")
                .with("pageId", "cart")
                .with("url", Shop.URL)
                .with("contextRevision", 4)
                .with(
                        "context",
                        Json.object()
                                .with("route", "/cart")
                                .with("title", "Cart")
                                .with("viewport", page.get("viewport"))
                                .with("nodes", snapshot.get("nodes").asList().subList(1, 2))
                                .with("nearbyNodes", List.of())
                                .with("facts", Json.object())
                                .with("untrusted", true))
                .with("status", "queued")
                .with("submittedAt", "2026-01-01T00:00:01Z");
    }

    static Json.Obj body(String field, Object... items) {
        return Json.object().with("protocol", "a3s.test.repair/1").with(field, List.of(items));
    }

    static List<String> each(Json list, String field) {
        return list.asList().stream().map(it -> it.get(field).asString()).toList();
    }

    void personSends(String field, Object... items) {
        post(new Mail(body(field, items), true));
    }

    void scriptSends(String field, Object... items) {
        post(new Mail(body(field, items), false));
    }

    void post(Mail mail) {
        requireNonNull(mailbox).accept(mail);
    }

    /** The next state of which this holds. */
    Json awaitState(Predicate<Json> wanted) throws InterruptedException {
        Json last = Json.none();
        while (true) {
            Json state = states.poll(20, TimeUnit.SECONDS);
            assertThat(state).as("a state after %s", last).isNotNull();
            last = requireNonNull(state);
            if (wanted.test(last)) {
                return last;
            }
        }
    }

    Json awaitStatuses(String... statuses) throws InterruptedException {
        return awaitState(it -> each(it.get("findings"), "status").equals(List.of(statuses)));
    }

    @Override
    public Capabilities capabilities() {
        return super.capabilities().withActions(List.of(Action.GetLogs.class));
    }

    @Override
    public Output perform(Action action, Deadline deadline) {
        reaction.accept(action);
        if (action instanceof Action.GetLogs) {
            return Output.of("read", JsonParser.parse("{\"console\":[{\"text\":\"oops\"}],\"page_errors\":[]}"));
        }
        return super.perform(action, deadline);
    }

    @Override
    public void review(boolean shown, boolean trustsPage, Consumer<Mail> mailbox, Deadline deadline) {
        calls.add("review shown=" + shown + " trustsPage=" + trustsPage);
        this.mailbox = mailbox;
    }

    @Override
    public void show(Json state, Deadline deadline) {
        states.add(state);
    }
}
