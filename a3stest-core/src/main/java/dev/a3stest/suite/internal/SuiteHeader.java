package dev.a3stest.suite.internal;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.option.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a {@code suite} block.
 *
 * @param version the author's own, which means nothing to a run
 * @param schemaVersion that of the language
 * @param within what its expectations inherit as {@code within_ms}
 */
public record SuiteHeader(
        long version,
        long schemaVersion,
        @Nullable Duration within,
        @Nullable URI baseUrl) {
    private static final Type<URI> URL = Type.plain(
            "URL",
            Scalars.STRING.schema(),
            URI.create("http://localhost"),
            Scalars.STRING.fromAcl().andThen(SuiteHeader::url),
            url -> new Expr.Str(url.toString()));

    static final Shape SHAPE = Form.form(
            SuiteHeader.class,
            Field.defaulted("version", Scalars.POSITIVE, 1L),
            Field.defaulted("schema_version", Scalars.POSITIVE, 1L),
            TimingAttributes.WITHIN,
            Field.optional("base_url", URL));

    /** Reads the block's attributes, or throws a {@link Refusal}. */
    public static SuiteHeader of(Block block) {
        return (SuiteHeader) Attributes.read(block, SHAPE);
    }

    public List<Attribute> toAcl() {
        return SHAPE.toAcl(this);
    }

    private static URI url(String text) {
        try {
            return Settings.BASE_URL.parse(text);
        } catch (A3sException e) {
            throw Refusal.of("url_invalid", "Expected a URL such as http://localhost:8080, not " + Wording.quote(text));
        }
    }
}
