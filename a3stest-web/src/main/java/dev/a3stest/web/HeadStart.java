package dev.a3stest.web;

import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectation;
import dev.a3stest.json.Json;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.Facts;
import dev.a3stest.web.internal.dom.ProbeScript;
import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Loads what a JVM's first steps need, on the thread that waits for its first browser. It changes no state. */
final class HeadStart {
    private final Set<Class<?>> seen = new HashSet<>();

    private HeadStart() {}

    static void take(DriverContext context) {
        ProbeScript.load();
        // The first comparison of two records links the code behind all of them.
        Json sample = Json.object().with("items", List.of("text", 1, true));
        boolean unused = context.parseJson(sample.toString()).equals(sample);
        List.of(WebDriver.class, Action.class, Expectation.class, Facts.class).forEach(new HeadStart()::load);
    }

    /** Our class, its cases and the classes of its fields. Reflection links a class, and does not initialise it. */
    private void load(Class<?> type) {
        if (type.getName().startsWith("dev.a3stest.") && seen.add(type)) {
            for (Field field : type.getDeclaredFields()) {
                load(field.getType());
            }
            if (type.isSealed()) {
                List.of(type.getPermittedSubclasses()).forEach(this::load);
            }
        }
    }
}
