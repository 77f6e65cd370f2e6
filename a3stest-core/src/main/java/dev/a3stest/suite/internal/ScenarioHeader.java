package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a {@code scenario} block.
 *
 * @param name null if the scenario goes by its id
 * @param within what its expectations inherit as {@code within_ms}
 */
public record ScenarioHeader(
        @Nullable String name,
        String surface,
        Duration timeout,
        @Nullable Duration within) {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(1);

    /** What reads the attributes of a block whose surface is one of these. It throws a {@link Refusal}. */
    public static Function<Block, ScenarioHeader> reader(Collection<String> surfaces) {
        Shape shape = shape(surfaces);
        return block -> (ScenarioHeader) Attributes.read(block, shape);
    }

    public List<Attribute> toAcl() {
        return shape(List.of(surface)).toAcl(this);
    }

    static Shape shape(Collection<String> surfaces) {
        return Form.form(
                ScenarioHeader.class,
                Field.optional("name", Scalars.STRING),
                Field.required("surface", Scalars.word("surface", surfaces)),
                Field.defaulted("timeout_ms", Scalars.POSITIVE_MILLIS, DEFAULT_TIMEOUT),
                TimingAttributes.WITHIN);
    }
}
