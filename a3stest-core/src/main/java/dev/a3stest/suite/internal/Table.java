package dev.a3stest.suite.internal;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cases of a sealed type, each under its ACL name and its JSON {@code type}. */
final class Table {
    private final String noun;
    private final String unknownSuffix;
    private final Map<String, Entry> byName = new LinkedHashMap<>();
    private final Map<String, Entry> byJsonName = new LinkedHashMap<>();

    /** One case. Several may share a JSON name, if any of them can read the JSON of all. */
    record Entry(String name, String jsonName, Shape shape) {}

    /** Starts a table whose messages call a case by the noun, and refuse an unknown one with the suffix. */
    Table(String noun, String unknownSuffix) {
        this.noun = noun;
        this.unknownSuffix = unknownSuffix;
    }

    Table add(String name, Shape shape) {
        return add(name, name, shape);
    }

    Table add(String name, String jsonName, Shape shape) {
        Entry entry = new Entry(name, jsonName, shape);
        byName.put(name, entry);
        byJsonName.putIfAbsent(jsonName, entry);
        return this;
    }

    String noun() {
        return noun;
    }

    Set<String> names() {
        return byName.keySet();
    }

    Collection<Entry> entries() {
        return byName.values();
    }

    /** The attributes of all cases. */
    List<String> attributes() {
        return entries().stream()
                .flatMap(it -> it.shape().attributes().stream())
                .distinct()
                .toList();
    }

    Entry named(String name) {
        return find(byName, name);
    }

    boolean accepts(@Nullable Object value) {
        return entries().stream().anyMatch(it -> it.shape().accepts(value));
    }

    /** The first case that accepts the value. */
    Entry entryFor(@Nullable Object value) {
        return entries().stream()
                .filter(it -> it.shape().accepts(value))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No " + noun + " is declared for " + value));
    }

    /** Reads the case that the tag field names. */
    Object fromJson(String tag, JsonFields in) {
        String name = in.required(tag, Scalars.STRING);
        Entry entry = Refusal.adjusting(() -> find(byJsonName, name), it -> it.under(tag));
        return requireNonNull(entry.shape().fromJson(in));
    }

    Json.Obj toJson(String tag, @Nullable Object value) {
        Entry entry = entryFor(value);
        return Json.object().with(tag, entry.jsonName()).withAll(entry.shape().toJson(value));
    }

    /** The object once for each JSON name, with that case's fields. */
    ObjectSchema describe(String tag, ObjectSchema object) {
        return byJsonName.values().stream()
                .map(it -> it.shape().describe(object.tag(tag, it.jsonName())))
                .reduce(ObjectSchema::or)
                .orElseThrow();
    }

    private Entry find(Map<String, Entry> entries, String name) {
        Entry entry = entries.get(name);
        if (entry == null) {
            throw Refusal.of(unknownSuffix, Wording.unknown(noun, name, entries.keySet()));
        }
        return entry;
    }
}
