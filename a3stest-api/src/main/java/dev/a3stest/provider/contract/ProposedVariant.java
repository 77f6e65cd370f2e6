package dev.a3stest.provider.contract;

import dev.a3stest.json.Json;

/** The elements that a source asks for in one state of the surface. Immutable. */
public final class ProposedVariant implements Json.Convertible {
    private final Json.Obj json;

    private ProposedVariant(Json.Obj json) {
        this.json = json;
    }

    public static ProposedVariant of(String id, String state) {
        return new ProposedVariant(Json.object().with("id", id).with("state", state));
    }

    public ProposedVariant with(ProposedElement element) {
        return new ProposedVariant(Lists.appended(json, "elements", element));
    }

    public ProposedVariant withMinWidth(int pixels) {
        return new ProposedVariant(json.with("min_width", pixels));
    }

    public ProposedVariant withMaxWidth(int pixels) {
        return new ProposedVariant(json.with("max_width", pixels));
    }

    /** {@code light}, {@code dark} or {@code unknown}. */
    public ProposedVariant withTheme(String theme) {
        return new ProposedVariant(json.with("theme", theme));
    }

    public ProposedVariant withLanguage(String language) {
        return new ProposedVariant(json.with("language", language));
    }

    @Override
    public Json.Obj toJson() {
        return json;
    }
}
