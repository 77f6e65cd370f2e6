package dev.a3stest.internal.review;

import dev.a3stest.spi.internal.Mail;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Reads mail in the order it came, whether or not anyone watches. */
final class Clerk {
    /** A script can post faster than mail is read. A person's is never dropped. */
    private static final int MOST_WAITING = 200;

    private final Consumer<Mail> reader;
    private final Queue<Mail> waiting = new LinkedBlockingQueue<>();
    private final Chore round = new Chore("review-clerk", this::readAll);

    Clerk(Consumer<Mail> reader) {
        this.reader = reader;
    }

    /** Never blocks. */
    void post(Mail mail) {
        if (mail.fromPerson() || waiting.size() < MOST_WAITING) {
            waiting.add(mail);
            round.call();
        }
    }

    /** Reads what has come on the caller's thread, and nothing after that. */
    void close() {
        round.close();
        readAll();
    }

    private synchronized void readAll() {
        for (Mail mail = waiting.poll(); mail != null; mail = waiting.poll()) {
            reader.accept(mail);
        }
    }
}
