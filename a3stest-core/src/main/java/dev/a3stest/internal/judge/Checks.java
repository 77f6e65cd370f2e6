package dev.a3stest.internal.judge;

import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.records.Records;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.suite.ActionJson;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import dev.a3stest.text.Whitespace;
import java.util.stream.Stream;

/** The check behind each expectation. */
final class Checks {
    private Checks() {}

    static Check of(Expectation expectation) {
        // As when env() names an empty variable.
        Stream<Value> sought = expectation instanceof Expectation.TextVisible it
                ? Stream.of(it.text())
                : Records.find(expectation, TextMatch.Contains.class).stream().map(TextMatch.Contains::value);
        if (sought.anyMatch(text -> Whitespace.normalize(text.text()).isEmpty())) {
            throw Failure.spec("text_empty", "Every text contains an empty one, so this would check nothing")
                    .exception();
        }
        return forKind(expectation);
    }

    private static Check forKind(Expectation expectation) {
        if (expectation instanceof Expectation.TextVisible it) {
            return PageChecks.text(it.kind(), new TextMatch.Contains(it.text()));
        } else if (expectation instanceof Expectation.Regex it) {
            return PageChecks.text(it.kind(), new TextMatch.Regex(it.pattern(), 0));
        } else if (expectation instanceof Expectation.ExitCode it) {
            return PageChecks.exitCode(it);
        } else if (expectation instanceof Expectation.Url it) {
            return PageChecks.url(it);
        } else if (expectation instanceof Expectation.Title it) {
            return PageChecks.title(it);
        } else if (expectation instanceof Expectation.NoPageErrors it) {
            return PageChecks.noErrors(it);
        } else if (expectation instanceof Expectation.Visible it) {
            return ElementChecks.visible(it);
        } else if (expectation instanceof Expectation.Hidden it) {
            return ElementChecks.hidden(it);
        } else if (expectation instanceof Expectation.InState it) {
            return ElementChecks.state(it);
        } else if (expectation instanceof Expectation.LiveValue it) {
            return ElementChecks.value(it);
        } else if (expectation instanceof Expectation.SelectedValues it) {
            return ElementChecks.selectedValues(it);
        } else if (expectation instanceof Expectation.RenderedText it) {
            return ElementChecks.text(it);
        } else if (expectation instanceof Expectation.RenderedTexts it) {
            return ElementChecks.texts(it);
        } else if (expectation instanceof Expectation.VisibleCount it) {
            return ElementChecks.count(it);
        } else if (expectation instanceof Expectation.Attribute it) {
            return ElementChecks.attribute(it);
        } else if (expectation instanceof Expectation.InViewport it) {
            return GeometryChecks.inViewport(it);
        } else if (expectation instanceof Expectation.ViewportCoverage it) {
            return GeometryChecks.coverage(it);
        } else if (expectation instanceof Expectation.PointerReachable it) {
            return GeometryChecks.pointerReachable(it);
        } else if (expectation instanceof Expectation.Layout it) {
            return GeometryChecks.layout(it);
        }
        throw new IllegalArgumentException("No check for " + expectation);
    }

    /** A probe for a target that should have one match, with room to list several if it has not. */
    static Probe.Elements probe(Target target, Property property) {
        return new Probe.Elements(target, property, 5);
    }

    /** The start of a check's data. */
    static Json.Obj about(Target target) {
        return Json.object().with("target", ActionJson.write(target));
    }

    /** An enum constant as words, such as {@code at least}. */
    static String words(Enum<?> constant) {
        return Kinds.of(constant).replace('_', ' ');
    }
}
