package dev.a3stest.cli.internal.capabilities;

import dev.a3stest.cli.internal.command.Refusal;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.capability.Inventory;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Capabilities;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether one surface works on this machine, and what it can do.
 *
 * @param problem why it is not available, with the remedy
 * @param found what its driver learnt of the machine
 * @param abilities lists of names, by heading
 */
record SurfaceReport(
        String surface,
        Availability status,
        @Nullable Failure problem,
        Json.Obj found,
        Map<String, List<String>> abilities)
        implements Json.Convertible {

    enum Availability {
        AVAILABLE,
        /** Its driver is there, and the machine lacks something. */
        UNAVAILABLE,
        /** No driver for it is on the class path. */
        NOT_BUILT;

        String inWords() {
            return Kinds.of(this).replace('_', ' ');
        }
    }

    static SurfaceReport of(Drivers drivers, String surface, SessionOptions options) {
        Capabilities declared;
        try {
            declared = drivers.provider(surface).capabilities();
        } catch (A3sException missing) {
            Map<String, List<String>> none = new LinkedHashMap<>(abilitiesOf(Capabilities.none()));
            none.replaceAll((heading, names) -> List.of());
            return new SurfaceReport(surface, Availability.NOT_BUILT, missing.failure(), Json.object(), none);
        }
        try {
            Json.Obj found = drivers.diagnose(surface, options);
            return new SurfaceReport(surface, Availability.AVAILABLE, null, found, abilitiesOf(declared));
        } catch (A3sException e) {
            if (Thread.currentThread().isInterrupted()) {
                // Being cancelled says nothing about the machine.
                throw e;
            }
            return new SurfaceReport(
                    surface, Availability.UNAVAILABLE, e.failure(), Json.object(), abilitiesOf(declared));
        }
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("surface", surface)
                .with("status", status)
                .with("error", problem == null ? null : Refusal.errorOf(problem))
                .with("found", found)
                .withAll(Json.of(abilities).asObject());
    }

    private static Map<String, List<String>> abilitiesOf(Capabilities declared) {
        return new Inventory(declared).abilities();
    }
}
