package dev.a3stest.benchmarks.scaling;

import java.nio.file.Path;

/**
 * Some work, which can be done at any size.
 *
 * @param unit what the size counts
 */
record Workload(String name, int usualSize, String unit, Work work) {
    interface Work {
        /** Prepares its input in an empty folder, and gives the part that counts to the meter. */
        void perform(int size, Path folder, Meter meter);
    }

    /** Work that did not come out as it should has measured something else. */
    static void require(boolean asExpected, Object found) {
        if (!asExpected) {
            throw new IllegalStateException("The work went wrong: " + found);
        }
    }
}
