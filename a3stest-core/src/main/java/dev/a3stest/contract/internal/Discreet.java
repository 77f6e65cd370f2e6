package dev.a3stest.contract.internal;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.provider.Redaction;
import dev.a3stest.internal.provider.Transport;
import dev.a3stest.json.Json;
import dev.a3stest.provider.contract.ContractProvider;
import dev.a3stest.provider.contract.ContractRequest;
import dev.a3stest.provider.contract.ContractResponse;
import dev.a3stest.provider.contract.SourceFile;
import dev.a3stest.provider.llm.ProviderIdentity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Keeps an Authorization header that a server echoes out of drafts and messages. */
public record Discreet(ContractProvider provider, Transport transport) implements ContractProvider {
    /** Compared with what we sent, and never shown. */
    private static final Set<String> ECHOES = Set.of("identity", "source_digests", "context");

    @Override
    public ProviderIdentity identity() {
        return provider.identity();
    }

    @Override
    public ContractResponse generate(ContractRequest request) {
        try {
            return ContractResponse.to(
                    request,
                    hidden(provider.generate(request).toJson(), request).asObject());
        } catch (A3sException e) {
            throw e.failure()
                    .withMessage(hidden(e.failure().message(), request))
                    .exception();
        }
    }

    private Json hidden(Json json, ContractRequest request) {
        if (json instanceof Json.Obj object) {
            Map<String, Json> fields = new LinkedHashMap<>();
            object.fields()
                    .forEach((name, value) ->
                            fields.put(hidden(name, request), ECHOES.contains(name) ? value : hidden(value, request)));
            return new Json.Obj(fields);
        } else if (json instanceof Json.Arr list) {
            return Json.of(list.items().stream().map(it -> hidden(it, request)).toList());
        }
        return json instanceof Json.Str text ? Json.of(hidden(text.value(), request)) : json;
    }

    /** Other text keeps its URLs whole, and a document's own words stay as they are, since quotes must be exact. */
    private String hidden(String text, ContractRequest request) {
        String redacted = transport.redact(text);
        boolean leaks = redacted.contains(Redaction.STAND_IN)
                && request.sources().stream()
                        .noneMatch(it ->
                                it.kind() == SourceFile.Kind.PRD && it.text().contains(text));
        return leaks ? redacted : text;
    }
}
