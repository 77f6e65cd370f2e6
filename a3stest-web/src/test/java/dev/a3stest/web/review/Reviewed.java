package dev.a3stest.web.review;

import static java.time.Duration.ofSeconds;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.json.Json;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.spi.internal.Reviewer;
import dev.a3stest.testing.Person;
import dev.a3stest.web.WebDriverProvider;
import dev.a3stest.web.WebFixture;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A session whose driver reviews, with the test in core's place: it reads the mail, and shows the state. */
public final class Reviewed {
    private final BlockingQueue<Mail> mailbox = new LinkedBlockingQueue<>();
    private final Session session;
    private Reviewer reviewer;

    public Reviewed(WebFixture web, boolean shown, boolean trustsPage) {
        session = web.open(new Keeper(), web.options().with(Settings.BROWSER_EXECUTABLE, Person.browser()));
        reviewer.review(shown, trustsPage, mailbox::add, Deadline.after(ofSeconds(20)));
    }

    public Session session() {
        return session;
    }

    /** Has the session load a page, and seats a person at it. */
    public Person personAt(String url) {
        session.navigate(url);
        return Person.at(url);
    }

    public Mail nextMail() throws InterruptedException {
        Mail mail = mailbox.poll(20, SECONDS);
        assertThat(mail).as("mail").isNotNull();
        return mail;
    }

    /** Shows a state that has these parts, and is otherwise empty. */
    public void show(Json.Obj parts) {
        Json.Obj state = Json.object().with("session", "test").with("allowPageRepairs", false);
        for (String list : List.of("findings", "batches", "offered", "suggestions", "refusals")) {
            state = state.with(list, List.of());
        }
        reviewer.show(state.withAll(parts), Deadline.after(ofSeconds(20)));
    }

    /** A finding of the mail, as a state lists it. */
    public static Json.Obj listed(Json finding, String status, int sequence, String... actions) {
        return finding.asObject()
                .with("status", status)
                .with("sequence", sequence)
                .with("anchors", List.of())
                .with("thread", List.of())
                .with("actions", List.of(actions));
    }

    private final class Keeper implements DriverProvider {
        private final DriverProvider web = new WebDriverProvider();

        @Override
        public String surface() {
            return web.surface();
        }

        @Override
        public Capabilities capabilities() {
            return web.capabilities();
        }

        @Override
        public Driver open(DriverContext context, Deadline deadline) {
            Driver driver = web.open(context, deadline);
            reviewer = (Reviewer) driver;
            return driver;
        }
    }
}
