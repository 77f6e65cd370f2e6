package dev.a3stest.distributed;

import dev.a3stest.distributed.internal.inventory.Survey;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a worker on this machine can run, as {@code a3s-test worker inventory} prints it. Immutable. */
public final class Inventory implements Json.Convertible {
    private static final int MAX_PARALLEL_SCENARIOS = 64;

    private final List<String> surfaces;
    private final int maxParallelScenarios;
    private final Json.Obj json;

    private Inventory(List<String> surfaces, int maxParallelScenarios, Json.Obj json) {
        this.surfaces = surfaces;
        this.maxParallelScenarios = maxParallelScenarios;
        this.json = json;
    }

    /**
     * Tries each surface on this machine. No program to test has to be named.
     *
     * @param maxParallelScenarios 1 to 64, and 1 with {@code gui}
     * @throws A3sException with the remedy, if a surface does not work here
     */
    public static Inventory probe(
            Drivers drivers, SessionOptions options, Set<String> surfaces, int maxParallelScenarios) {
        if (surfaces.isEmpty()) {
            throw invalid("A worker needs at least one surface");
        } else if (maxParallelScenarios < 1 || maxParallelScenarios > MAX_PARALLEL_SCENARIOS) {
            throw invalid("1 to " + MAX_PARALLEL_SCENARIOS + " scenarios can run at once, not " + maxParallelScenarios);
        } else if (surfaces.contains("gui") && maxParallelScenarios != 1) {
            throw invalid("A desktop worker runs one scenario at a time, not " + maxParallelScenarios
                    + ". Start more workers instead");
        }
        List<String> ordered = Survey.inOrder(surfaces);
        return new Inventory(
                ordered, maxParallelScenarios, new Survey(drivers, options).of(ordered, maxParallelScenarios));
    }

    /** {@code web}, {@code gui} and {@code tui} in that order, and then any others by name. */
    public List<String> surfaces() {
        return surfaces;
    }

    /** How many scenarios run at once. */
    public int maxParallelScenarios() {
        return maxParallelScenarios;
    }

    /** What {@code inventory_digest} pins: the SHA-256 of the compact JSON. A restart does not change it. */
    public String digest() {
        return Survey.digestOf(json);
    }

    /** What {@code host_permission_digest} pins; empty without the {@code gui} surface. */
    public Optional<String> hostPermissionDigest() {
        return json.get("surfaces").asList().stream()
                .map(surface -> surface.get("desktop").get("host_permission_digest"))
                .filter(digest -> !digest.isNull())
                .map(Json::asString)
                .findFirst();
    }

    /** In the format {@code a3s.test.worker-capabilities/2}. */
    @Override
    public Json.Obj toJson() {
        return json;
    }

    @Override
    public String toString() {
        return String.join(", ", surfaces) + "; " + maxParallelScenarios + " at once";
    }

    private static A3sException invalid(String message) {
        return Failure.spec("option_invalid", message).exception();
    }
}
