package dev.a3stest.gui.internal.scene;

import dev.a3stest.geometry.Rect;
import dev.a3stest.gui.internal.backend.Node;
import dev.a3stest.gui.internal.backend.Roles;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Clue;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Inquiry;
import dev.a3stest.target.Target;
import dev.a3stest.target.Targets;
import dev.a3stest.text.TextMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the current window can tell about a step that has failed. */
public final class Clues {
    private static final int MATCHES = 5;
    private static final int NODES = 10_000;

    private final Windows windows;
    private final Finder finder;

    public Clues(Windows windows, Finder finder) {
        this.windows = windows;
        this.finder = finder;
    }

    public List<Clue> answer(Inquiry inquiry, Deadline deadline) {
        if (windows.isFrozen()) {
            // The failure's picture has just waited for it in vain, and so would each question.
            return List.of();
        } else if (inquiry instanceof Inquiry.Matches it) {
            return matches(it.target(), windows.view(deadline), deadline);
        } else if (inquiry instanceof Inquiry.Lookalikes it) {
            return windows.view(deadline)
                    .elements()
                    .filter(Element::isVisible)
                    .flatMap(element -> describedAlike(element, it.target()).stream())
                    .<Clue>map(Clue.Lookalike::new)
                    .toList();
        } else if (inquiry instanceof Inquiry.Scene) {
            View view = windows.view(deadline);
            String tree = new Outline(view.roots(), false, view::isCovered)
                    .lines().stream()
                            .limit(NODES)
                            .map(line -> line.withoutRef().node().line())
                            .collect(Collectors.joining("\n"));
            return List.of(new Clue.Attachment(
                    "tree.txt", "text/plain", Json.of(view.current().title()) + "\n\n" + tree + "\n"));
        }
        return List.of();
    }

    private List<Clue> matches(Target target, View view, Deadline deadline) {
        List<Element> all = finder.all(target, view, deadline);
        List<Clue> clues = new ArrayList<>();
        Rect picture = view.area();
        for (Element match :
                all.stream().filter(Element::isVisible).limit(MATCHES).toList()) {
            Rect box = match.shownBox()
                    .map(it -> new Rect(it.x() - picture.x(), it.y() - picture.y(), it.width(), it.height()))
                    .orElse(null);
            clues.add(new Clue.Match(match.toString(), null, box));
        }
        if (clues.isEmpty()) {
            all.stream().limit(MATCHES).forEach(it -> clues.add(new Clue.Hidden(it.toString(), whyHidden(it))));
        }
        if (all.stream().anyMatch(it -> it.node().has(Node.Flag.PASSWORD))) {
            clues.add(new Clue.Password());
        }
        return clues;
    }

    private static String whyHidden(Element element) {
        return element.ancestors()
                .takeWhile(it -> !it.isVisible())
                .reduce((inner, outer) -> outer)
                .map(outermost -> "it is inside " + outermost + ", which is not showing")
                .orElse("it is not showing");
    }

    /** The target that describes the element in the way in which the asked one describes what it wants. */
    private static Optional<Target> describedAlike(Element element, Target asked) {
        Node node = element.node();
        Optional<String> name = Optional.of(node.name()).filter(it -> !it.isEmpty());
        if (asked instanceof Target.Role) {
            return name.map(it -> Targets.role(node.role(), it));
        } else if (asked instanceof Target.Label) {
            return node.trait(Node.Trait.LABEL)
                    .or(() -> name.filter(it -> Roles.FIELDS.contains(node.role())))
                    .map(Targets::label);
        } else if (asked instanceof Target.Placeholder) {
            return node.trait(Node.Trait.PLACEHOLDER).map(Targets::placeholder);
        } else if (asked instanceof Target.Text text) {
            return Optional.of(element.ownText())
                    .filter(it -> !it.isEmpty())
                    .map(text.text() instanceof TextMatch.Exact ? Targets::exactText : Targets::text);
        }
        return node.trait(Node.Trait.AUTOMATION_ID).map(Targets::automationId);
    }
}
