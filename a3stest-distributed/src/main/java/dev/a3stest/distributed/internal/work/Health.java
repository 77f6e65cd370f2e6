package dev.a3stest.distributed.internal.work;

import dev.a3stest.distributed.internal.job.JobRunner;
import dev.a3stest.distributed.internal.temporal.Fault;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Which of a worker's surfaces no longer open. Such a worker fails a scenario faster than others run one, and so would
 * take most of a run. Thread-safe.
 */
final class Health {
    private static final Duration PAUSE = Duration.ofSeconds(2);

    private final JobRunner runner;
    private final Map<String, String> broken = new ConcurrentHashMap<>();
    private Deadline nextTry = Deadline.after(Duration.ZERO);
    private @Nullable Thread trying;
    private boolean closed;

    Health(JobRunner runner) {
        this.runner = runner;
    }

    /** After a scenario's surface did not open: throws a retryable failure if it opens for no scenario. */
    void require(String surface) {
        Optional<String> trouble = examine(surface);
        if (trouble.isPresent()) {
            throw Failure.of("test.distributed.worker_unavailable", Owner.RUN, trouble.get())
                    .asRetryable()
                    .exception();
        }
    }

    /** The broken surfaces, each with the reason. Asking has them tried again, so an idle worker launches nothing. */
    synchronized Map<String, String> broken() {
        if (!broken.isEmpty() && !closed && nextTry.isExpired() && (trying == null || !trying.isAlive())) {
            nextTry = Deadline.after(PAUSE);
            trying = new Thread(() -> broken.keySet().forEach(this::examine), "a3stest-health");
            trying.start();
        }
        return Map.copyOf(broken);
    }

    void close(Duration time) {
        Thread last;
        synchronized (this) {
            closed = true;
            last = trying;
        }
        if (last != null) {
            last.interrupt();
            try {
                last.join(time.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Optional<String> examine(String surface) {
        Optional<String> trouble = runner.tryToOpen(surface)
                .filter(it -> it.owner() != Owner.PRODUCT)
                .map(it -> Fault.shorten("cannot open " + surface + ": " + it.code() + ": " + it.message()));
        trouble.ifPresentOrElse(it -> broken.put(surface, it), () -> broken.remove(surface));
        return trouble;
    }
}
