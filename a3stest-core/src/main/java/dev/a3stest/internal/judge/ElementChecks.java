package dev.a3stest.internal.judge;

import static dev.a3stest.internal.judge.Checks.about;
import static dev.a3stest.internal.judge.Checks.probe;

import dev.a3stest.expect.Comparison;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.State;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.spi.Reading;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import dev.a3stest.text.Whitespace;
import java.util.List;

/** Claims about the presence, state and text of elements. */
final class ElementChecks {
    private ElementChecks() {}

    static Check visible(Expectation.Visible it) {
        return new Check(
                it.kind(), it.target() + " should be visible", probe(it.target(), new Property.Presence()), seen -> {
                    boolean visible = seen.count() > 0;
                    return Finding.inWords(visible, "visible", visibility(seen), presence(seen));
                });
    }

    static Check hidden(Expectation.Hidden it) {
        return new Check(
                        it.kind(),
                        it.target() + " should be hidden",
                        probe(it.target(), new Property.Presence()),
                        seen -> {
                            boolean visible = seen.count() > 0;
                            Json.Obj data = about(it.target())
                                    .with("expected", "hidden")
                                    .with("visible", visible);
                            // Hidden is the inverse of visible, and its data says how that check came out.
                            Json.Obj noMatch = Json.object()
                                    .with("code", "test.assert.visible")
                                    .with("message", "no visible match");
                            data = visible ? data.with("probe", presence(seen)) : data.with("probe_error", noMatch);
                            return Finding.inWords(!visible, "hidden", visibility(seen), data);
                        })
                .asAbsence(true);
    }

    static Check state(Expectation.InState it) {
        String verb = it.state() == State.FOCUS_WITHIN ? " should have " : " should be ";
        String claim = it.target() + verb + it.kind().replace('_', ' ');
        return new Check(it.kind(), claim, probe(it.target(), new Property.Is(it.state())), seen -> {
            boolean actual = seen.one(Reading.Flag.class).value();
            Json.Obj data = about(it.target())
                    .with("state", it.state())
                    .with("expected", it.expected())
                    .with("actual", actual);
            return Finding.inWords(
                    actual == it.expected(), it.kind(), it.state().word(actual), data);
        });
    }

    static Check value(Expectation.LiveValue it) {
        return new Check(
                it.kind(),
                it.target() + " should have the value " + it.value(),
                probe(it.target(), new Property.LiveValue()),
                seen -> Finding.ofText(
                        new TextMatch.Exact(it.value()),
                        seen.one(Reading.Text.class).text(),
                        about(it.target())));
    }

    static Check selectedValues(Expectation.SelectedValues it) {
        return new Check(
                it.kind(),
                it.target() + " should have selected " + it.values(),
                probe(it.target(), new Property.SelectedValues()),
                seen -> {
                    List<String> expected =
                            it.values().stream().map(Value::text).sorted().toList();
                    // Two options may share a value, and the claim is about the set.
                    List<String> actual = seen.one(Reading.Texts.class).texts().stream()
                            .distinct()
                            .sorted()
                            .toList();
                    return Finding.ofTexts(expected, actual, about(it.target()));
                });
    }

    static Check text(Expectation.RenderedText it) {
        String claim = it.target() + " should have " + (it.text() instanceof TextMatch.Exact ? "the text " : "text ")
                + it.text();
        return new Check(
                it.kind(),
                claim,
                probe(it.target(), new Property.RenderedText()),
                seen -> Finding.ofText(
                        normalized(it.text()), textOf(seen.one(Reading.Text.class)), about(it.target())));
    }

    static Check texts(Expectation.RenderedTexts it) {
        return new Check(it.kind(), it.target() + " should have these texts, in order", allTexts(it.target()), seen -> {
                    List<String> expected = it.texts().stream()
                            .map(text -> Whitespace.normalize(text.text()))
                            .toList();
                    List<String> actual = textsOf(seen);
                    return Finding.ofTexts(expected, actual, about(it.target()).with("count", actual.size()));
                })
                .asAbsence(it.texts().isEmpty());
    }

    static Check count(Expectation.VisibleCount it) {
        String expected = (it.comparison() == Comparison.EQUAL ? "" : Checks.words(it.comparison()) + " ") + it.count();
        String claim =
                it.target() + " should have " + expected + (it.count() == 1 ? " visible match" : " visible matches");
        return new Check(it.kind(), claim, countOf(it.target()), seen -> {
                    Json.Obj data =
                            about(it.target()).with("expected", it.count()).with("actual", seen.count());
                    return Finding.inWords(
                            it.comparison().holds(seen.count(), (double) it.count()), expected, seen.count(), data);
                })
                .asAbsence(it.comparison().holds(0, (double) it.count()));
    }

    static Check attribute(Expectation.Attribute it) {
        TextMatch match = it.value();
        String claim = it.target() + " should have the attribute " + it.name() + (match == null ? "" : " " + match);
        return new Check(it.kind(), claim, probe(it.target(), new Property.Attribute(it.name())), seen -> {
            Json.Obj data = about(it.target()).with("attribute", it.name());
            String actual = seen.attribute().orElse(null);
            if (match != null && actual != null) {
                return Finding.ofText(match, actual, data);
            }
            Finding.Shown expected = match == null ? Finding.Shown.words("present") : Finding.Shown.match(match);
            return new Finding(
                    actual != null,
                    expected,
                    Finding.Shown.words(actual == null ? "absent" : "present"),
                    data.with("expected", expected.raw()).with("actual", actual));
        });
    }

    static Probe allTexts(Target target) {
        return new Probe.Elements(target, new Property.RenderedText(), Expectation.RenderedTexts.LIMIT);
    }

    static Probe countOf(Target target) {
        return new Probe.Elements(target, new Property.Presence(), 0);
    }

    static List<String> textsOf(Sighting seen) {
        return seen.all(Reading.Text.class).stream().map(ElementChecks::textOf).toList();
    }

    static String textOf(Reading.Text reading) {
        return Whitespace.normalize(reading.text());
    }

    private static String visibility(Sighting seen) {
        return seen.count() == 0 ? "no visible match" : "visible: " + String.join(", ", seen.descriptions());
    }

    private static Json.Obj presence(Sighting seen) {
        return Json.object().with("visible", seen.count() > 0).with("count", seen.count());
    }

    private static TextMatch normalized(TextMatch match) {
        if (match instanceof TextMatch.Exact exact) {
            return TextMatch.exactly(Whitespace.normalize(exact.value().text()));
        }
        return match instanceof TextMatch.Contains part
                ? TextMatch.containing(Whitespace.normalize(part.value().text()))
                : match;
    }
}
