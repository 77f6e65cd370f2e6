package dev.a3stest.internal.artifact;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Hands out names of which no two are alike, even where case is ignored. */
public final class UniqueNames {
    private final Set<String> taken = new HashSet<>();
    /** So that the thousandth of a name does not try all the earlier ones. */
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** The name itself, or else with -2, -3 and so on. */
    public String claim(String wanted) {
        String name = wanted;
        while (!taken.add(folded(name))) {
            name = wanted + "-" + (lastNumbers.merge(folded(wanted), 1, Integer::sum) + 1);
        }
        return name;
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
