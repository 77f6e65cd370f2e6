package dev.a3stest.distributed.internal.temporal;

/** The task queues of one pool. Their names hold the version of the messages, so that strangers never meet. */
public record Queues(String pool) {
    /** Every worker polls it, to host the workflows of runs. */
    public String runs() {
        return named("runs");
    }

    /** The workers that serve this surface poll it. */
    public String surface(String surface) {
        return named("surface/" + surface);
    }

    /** Only this worker polls it, to say that it is there. */
    public String worker(String instance) {
        return named("worker/" + instance);
    }

    private String named(String name) {
        return "a3stest-1/" + pool + "/" + name;
    }
}
