package dev.a3stest.benchmarks.scaling;

import dev.a3stest.benchmarks.scaling.Meter.Cost;
import dev.a3stest.internal.artifact.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Does each workload at its usual size and at ten times that, and prints how much more the larger one cost. */
public final class Scaling {
    private static final int FACTOR = 10;
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 5;
    private static final long LEAST_KEPT_BYTES = 50_000;
    private static final String ROW = "%-36s %-16s %-22s %-22s %s%n";

    private Scaling() {}

    /** With an argument, only the workloads whose names hold it. */
    public static void main(String[] arguments) throws IOException {
        System.out.printf(ROW, "work", "usual size", "processor ms", "allocated MB", "kept MB");
        for (Workload workload : Stream.of(RunWork.ALL, SessionWork.ALL, LedgerWork.ALL)
                .flatMap(List::stream)
                .toList()) {
            if (arguments.length == 0 || workload.name().contains(arguments[0])) {
                compare(workload);
            }
        }
    }

    private static void compare(Workload workload) throws IOException {
        List<Cost> usual = new ArrayList<>();
        List<Cost> larger = new ArrayList<>();
        while (usual.size() < WARM_UP_ROUNDS + ROUNDS) {
            larger.add(costOf(workload, workload.usualSize() * FACTOR));
            usual.add(costOf(workload, workload.usualSize()));
        }
        System.out.printf(
                ROW,
                workload.name(),
                workload.usualSize() + " " + workload.unit(),
                growth(usual, larger, Cost::cpuNanos),
                growth(usual, larger, Cost::allocated),
                median(larger, Cost::kept) < LEAST_KEPT_BYTES ? "next to nothing" : growth(usual, larger, Cost::kept));
    }

    private static Cost costOf(Workload workload, int size) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target").toRealPath(), "scaling-");
        try {
            Meter meter = new Meter();
            workload.work().perform(size, folder, meter);
            return meter.total();
        } finally {
            Disk.deleteTree(folder);
        }
    }

    private static String growth(List<Cost> usual, List<Cost> larger, ToLongFunction<Cost> part) {
        double from = median(usual, part) / 1e6;
        double to = median(larger, part) / 1e6;
        return String.format(Locale.ROOT, "%.2f, then x%.1f", from, to / from);
    }

    private static long median(List<Cost> rounds, ToLongFunction<Cost> part) {
        return rounds.stream().skip(WARM_UP_ROUNDS).mapToLong(part).sorted().toArray()[ROUNDS / 2];
    }
}
