package dev.a3stest.benchmarks.comparison;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pages, and the steps that every tool takes on them. An assertion fails if any input before it was lost. */
final class Scenarios {
    /** Long enough that no step times out among 10,000 rows. */
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final int ROWS = 10_000;
    private static final List<String> TODOS = List.of("Milk", "Bread", "Tea", "Rice", "Salt", "Eggs");
    private static final List<Integer> EDITED_ORDERS = List.of(2_500, 9_999, 17, 7_000);

    private Scenarios() {}

    static String todosPage() {
        return resource("todos.html");
    }

    static String ordersPage() {
        String rows = IntStream.rangeClosed(1, ROWS)
                .mapToObj(row -> "<tr><td>Order " + row + "<td>Open<td><button>Edit " + row + "</button>")
                .collect(Collectors.joining());
        return resource("orders.html").replace("<!-- rows -->", rows);
    }

    /** One navigation, six fills, seven clicks and six assertions. */
    static void addTodos(Tool.Tab tab, String url) {
        tab.navigate(url);
        tab.clickButton("Clear");
        for (int i = 0; i < TODOS.size(); i++) {
            tab.fillByLabel("New todo", TODOS.get(i));
            tab.clickButton("Add");
            tab.expectStatus((i + 1) + " to do");
        }
    }

    /** Four fills, eight clicks and eight assertions, all by role, on a page that has loaded. */
    static void editOrders(Tool.SemanticTab tab) {
        for (int order : EDITED_ORDERS) {
            tab.clickButton("Edit " + order);
            tab.expectStatus("Editing Order " + order);
            tab.fillTextbox("Note", "Note " + order);
            tab.clickButton("Save");
            tab.expectStatus("Order " + order + ": Note " + order);
        }
    }

    private static String resource(String name) {
        try (InputStream in = Scenarios.class.getResourceAsStream(name)) {
            return new String(requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
