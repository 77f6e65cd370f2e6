package dev.a3stest.provider.contract;

import dev.a3stest.json.Json;

/** The elements that a source asks for in one state of the surface. Immutable. */
public final class ProposedVariant implements Json.Convertible {
    private final Json.Obj json;

    private ProposedVariant(Json.Obj json) {
        this.json = json;
    }

    /** A variant without elements, for a state of the surface such as {@code empty}. */
    public static ProposedVariant of(String id, String state) {
        return new ProposedVariant(Json.object().with("id", id).with("state", state));
    }

    /** Adds an element. */
    public ProposedVariant with(ProposedElement element) {
        return new ProposedVariant(Lists.appended(json, "elements", element));
    }

    /** The narrowest viewport that it is for, in CSS pixels. */
    public ProposedVariant withMinWidth(int pixels) {
        return new ProposedVariant(json.with("min_width", pixels));
    }

    /** The widest viewport that it is for, in CSS pixels. */
    public ProposedVariant withMaxWidth(int pixels) {
        return new ProposedVariant(json.with("max_width", pixels));
    }

    /** {@code light}, {@code dark} or {@code unknown}. */
    public ProposedVariant withTheme(String theme) {
        return new ProposedVariant(json.with("theme", theme));
    }

    /** The page's language, as a tag such as {@code de}. */
    public ProposedVariant withLanguage(String language) {
        return new ProposedVariant(json.with("language", language));
    }

    @Override
    public Json.Obj toJson() {
        return json;
    }
}
