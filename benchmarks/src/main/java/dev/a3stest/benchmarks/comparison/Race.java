package dev.a3stest.benchmarks.comparison;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Times several runners at the same work. They take turns, and each round begins with the next of them. */
final class Race {
    // What one runner leaves to the background, such as a last frame or a spare context, must not slow the next.
    private static final Duration BETWEEN_TURNS = Duration.ofMillis(250);

    private final Map<String, Supplier<Duration>> runners = new LinkedHashMap<>();

    Race with(String name, Runnable work) {
        return withTimed(name, () -> {
            long start = System.nanoTime();
            work.run();
            return Duration.ofNanos(System.nanoTime() - start);
        });
    }

    /** A runner that says itself how long its turn took. */
    Race withTimed(String name, Supplier<Duration> work) {
        runners.put(name, work);
        return this;
    }

    Result run(int warmUps, int rounds) {
        Map<String, List<Duration>> times = new LinkedHashMap<>();
        List<String> order = new ArrayList<>(runners.keySet());
        for (int round = -warmUps; round < rounds; round++) {
            for (String name : order) {
                LockSupport.parkNanos(BETWEEN_TURNS.toNanos());
                Duration time = requireNonNull(runners.get(name)).get();
                if (round >= 0) {
                    times.computeIfAbsent(name, it -> new ArrayList<>()).add(time);
                }
            }
            Collections.rotate(order, -1);
        }
        return name -> Times.of(requireNonNull(times.get(name), name));
    }

    interface Result {
        Times of(String runner);
    }

    /** Quartiles, in milliseconds. */
    record Times(int count, double lower, double median, double upper) {
        static Times of(List<Duration> times) {
            double[] sorted = times.stream()
                    .mapToDouble(it -> it.toNanos() / 1e6)
                    .sorted()
                    .toArray();
            return new Times(sorted.length, quantile(sorted, 0.25), quantile(sorted, 0.5), quantile(sorted, 0.75));
        }

        private static double quantile(double[] sorted, double share) {
            double place = share * (sorted.length - 1);
            double below = sorted[(int) Math.floor(place)];
            return below + (sorted[(int) Math.ceil(place)] - below) * (place - Math.floor(place));
        }
    }
}
