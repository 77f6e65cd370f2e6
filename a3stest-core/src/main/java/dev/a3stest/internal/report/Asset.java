package dev.a3stest.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;

/** The page's own style and script, which are all that its content security policy lets run. */
enum Asset {
    COLORS("colors.css"),
    PAGE_STYLE("page.css"),
    SCENARIO_STYLE("scenario.css"),
    FIGURE_STYLE("figures.css"),
    FINDING_STYLE("findings.css"),
    SCRIPT("search.js");

    private final String text;

    Asset(String name) {
        try (InputStream bytes = requireNonNull(Asset.class.getResourceAsStream(name), name)) {
            // A browser hashes the text after it has normalised the line ends.
            text = new String(bytes.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String text() {
        return text;
    }

    /** The source expression that admits exactly this text. */
    String hash() {
        return "'sha256-" + Base64.getEncoder().encodeToString(Digests.sha256().digest(text.getBytes(UTF_8))) + "'";
    }
}
