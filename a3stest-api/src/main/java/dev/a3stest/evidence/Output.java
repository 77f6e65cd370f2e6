package dev.a3stest.evidence;

import dev.a3stest.json.Json;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a step reports.
 *
 * @param summary a short phrase, such as {@code clicked button "Pay"}
 * @param data the step's own fields, or JSON null
 * @param evidence the files it saved
 * @param pageContext of an observation or an inspection: {@code present}, {@code protocol}, {@code sdk_version},
 *     {@code revision} and perhaps a {@code snapshot}; else JSON null
 */
public record Output(String summary, Json data, List<Evidence> evidence, Json pageContext) implements Json.Convertible {
    /** Copies the list of files. */
    public Output {
        evidence = List.copyOf(evidence);
    }

    /** An output without a page context. */
    public Output(String summary, Json data, List<Evidence> evidence) {
        this(summary, data, evidence, Json.none());
    }

    /** An output that has no data and no files. */
    public static Output of(String summary) {
        return of(summary, Json.none());
    }

    /** An output that has no files. */
    public static Output of(String summary, Json data) {
        return new Output(summary, data, List.of());
    }

    /** A copy with one more file. */
    public Output with(Evidence file) {
        return new Output(
                summary, data, Stream.concat(evidence.stream(), Stream.of(file)).toList(), pageContext);
    }

    /** A copy with this page context in the place of its own. */
    public Output withPageContext(Json pageContext) {
        return new Output(summary, data, evidence, pageContext);
    }

    @Override
    public Json toJson() {
        Json.Obj json =
                Json.object().with("summary", summary).with("data", data).with("evidence", evidence);
        return pageContext.isNull() ? json : json.with("page_context", pageContext);
    }
}
