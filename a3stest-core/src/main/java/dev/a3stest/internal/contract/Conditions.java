package dev.a3stest.internal.contract;

import dev.a3stest.internal.contract.model.Variant;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Compares a page's viewport, theme and language with those that a variant is for. */
final class Conditions {
    private Conditions() {}

    static List<Finding> unmet(Variant variant, Json page) {
        List<Finding> findings = new ArrayList<>();
        double width = page.get("viewport").get("width").asDouble();
        Integer min = variant.minWidth();
        Integer max = variant.maxWidth();
        if ((min != null && width < min) || (max != null && width > max)) {
            String range = max == null ? "at least " + min : min == null ? "at most " + max : min + " to " + max;
            findings.add(Finding.ofPage(
                    "variant.viewport_width", "The viewport's width is not the variant's", range, width));
        }
        if (variant.theme() != null && !Json.of(variant.theme()).equals(page.get("theme"))) {
            findings.add(Finding.ofPage(
                    "variant.theme", "The page's theme is not the variant's", variant.theme(), page.get("theme")));
        }
        if (variant.language() != null && !covers(variant.language(), page.get("language"))) {
            findings.add(Finding.ofPage(
                    "variant.language",
                    "The page's language is not the variant's",
                    variant.language(),
                    page.get("language")));
        }
        return findings;
    }

    /** As in CSS's {@code :lang()}: case does not count, and {@code en} covers {@code en-GB}. */
    private static boolean covers(String range, Json language) {
        return language instanceof Json.Str tag
                && (tag.value() + "-").toLowerCase(Locale.ROOT).startsWith(range.toLowerCase(Locale.ROOT) + "-");
    }
}
