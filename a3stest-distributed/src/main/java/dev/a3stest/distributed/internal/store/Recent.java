package dev.a3stest.distributed.internal.store;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers the few values that were last used. Thread-safe. */
public final class Recent<K, V> {
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
    private final int most;

    public Recent(int most) {
        this.most = most;
    }

    /** A value is made outside the lock, so that a slow one holds up no other. */
    public V get(K key, Supplier<V> make) {
        synchronized (values) {
            V known = values.get(key);
            if (known != null) {
                return known;
            }
        }
        V made = make.get();
        synchronized (values) {
            values.put(key, made);
            if (values.size() > most) {
                values.remove(values.keySet().iterator().next());
            }
        }
        return made;
    }
}
