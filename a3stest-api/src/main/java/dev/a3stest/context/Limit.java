package dev.a3stest.context;

/** A budget of one inspection. An app that installs the Test Kit may set other defaults. New constants will come. */
public enum Limit {
    /** The nodes in one page of the result. */
    NODES("nodes", 1, 5_000),
    /** The UTF-8 bytes of any one string. */
    STRING_BYTES("stringBytes", 32, 16_384),
    /** The bytes of the whole snapshot as JSON. */
    ENCODED_BYTES("encodedBytes", 1 << 10, 8 << 20),
    /** The elements that {@code ui} samples. */
    UI_NODES("uiNodes", 1, 1_000),
    /** The elements whose states {@code ui} compares. */
    UI_STATE_SAMPLES("uiStateSamples", 1, 1_000),
    /** The time that {@code ui} may take. */
    UI_DURATION_MS("uiDurationMs", 1, 100),
    /** The bytes of {@code ui} as JSON. */
    UI_ENCODED_BYTES("uiEncodedBytes", 8 << 10, 1 << 20);

    private final String key;
    private final int min;
    private final int max;

    Limit(String key, int min, int max) {
        this.key = key;
        this.min = min;
        this.max = max;
    }

    /** Its name in the {@code limits} of a request to the Test Kit. */
    public String key() {
        return key;
    }

    /** The least that it can be set to. */
    public int min() {
        return min;
    }

    /** The most that it can be set to. */
    public int max() {
        return max;
    }
}
