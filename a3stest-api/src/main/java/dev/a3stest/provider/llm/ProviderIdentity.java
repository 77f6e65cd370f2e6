package dev.a3stest.provider.llm;

import dev.a3stest.json.Json;

/** Who serves a model, such as {@code openai}, and the model's name there. */
public record ProviderIdentity(String provider, String model) implements Json.Convertible {
    /** Throws {@link IllegalArgumentException} for a blank name. */
    public ProviderIdentity {
        if (provider.isBlank() || model.isBlank()) {
            throw new IllegalArgumentException("A provider and its model each need a name");
        }
    }

    @Override
    public Json.Obj toJson() {
        return Json.object().with("provider", provider).with("model", model);
    }
}
