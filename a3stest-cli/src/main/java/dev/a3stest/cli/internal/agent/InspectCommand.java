package dev.a3stest.cli.internal.agent;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.Replies;
import dev.a3stest.context.Detail;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.Scope;
import dev.a3stest.failure.Failure;
import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.acl.Wording;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code a3s-test agent inspect}. */
@Command(
        name = "inspect",
        description = "Prints a page's elements with their boxes, locators, components and sources.",
        footer = {
            "  a3s-test agent inspect --scope 'role(\"button\", \"Pay\")' --session pay",
            "  a3s-test agent inspect --node @c3 --detail forensic --json --session pay",
            "  a3s-test agent inspect --since-revision 4 --session pay"
        })
final class InspectCommand extends SessionCommand {
    private static final Pattern REGION =
            Pattern.compile("(viewport|document),(-?\\d{1,9}),(-?\\d{1,9}),(\\d{1,9}),(\\d{1,9})");

    @Option(
            names = "--detail",
            paramLabel = "DETAIL",
            description = "summary, scoped, diff or forensic. Default: scoped, or diff with --since-revision.")
    private @Nullable String detail;

    @Option(names = "--node", paramLabel = "REF", description = "Only this node, such as @c3, and what it holds.")
    private @Nullable String node;

    @Option(names = "--component", paramLabel = "ID", description = "Only what this component holds.")
    private @Nullable String component;

    @Option(names = "--region", paramLabel = "viewport|document,X,Y,W,H", description = "Only what overlaps this box.")
    private @Nullable String region;

    @Option(names = "--scope", paramLabel = "TARGET", description = "Only this element and what it holds.")
    private @Nullable String target;

    @Option(names = "--cursor", paramLabel = "CURSOR", description = "Go on with an inspection, under its own flags.")
    private @Nullable String cursor;

    @Option(names = "--limit", paramLabel = "N", description = "The most nodes, 1 to 500. Default: 100.")
    private int limit = InspectOptions.DEFAULT_LIMIT;

    @Option(names = "--since-revision", paramLabel = "N", description = "What a diff compares with.")
    private @Nullable Long sinceRevision;

    @Option(
            names = "--wait-timeout-ms",
            paramLabel = "MS",
            description = "How long a diff waits for a change. Default: 0.")
    private long waitMs;

    @Option(names = "--no-ui", description = "Leave out the layout, styles, states and motion.")
    private boolean noUi;

    InspectCommand(Caller caller) {
        super(caller);
    }

    @Override
    public Integer call() {
        if (limit < 1 || limit > Replies.MOST_INSPECTED_NODES) {
            throw Failure.spec("number_range", "--limit is 1 to " + Replies.MOST_INSPECTED_NODES + ", not " + limit)
                    .exception();
        }
        InspectOptions options = InspectOptions.defaults()
                .withDetail(detail())
                .withScope(scope())
                .withLimit(limit)
                .withWait(Duration.ofMillis(waitMs))
                .withUi(!noUi);
        options = sinceRevision == null ? options : options.withSinceRevision(sinceRevision);
        options = cursor == null ? options : options.withCursor(cursor);
        AgentSession session = session();
        return answer(session, session.inspect(options));
    }

    private Detail detail() {
        if (detail == null) {
            return sinceRevision == null && waitMs == 0 ? Detail.SCOPED : Detail.DIFF;
        }
        List<Detail> details = List.of(Detail.values());
        List<String> words = details.stream().map(Kinds::of).toList();
        if (!words.contains(detail)) {
            throw Given.misuse(Wording.unknown("detail", detail, words));
        }
        return details.get(words.indexOf(detail));
    }

    private Scope scope() {
        if (Stream.of(node, component, region, target).filter(Objects::nonNull).count() > 1) {
            throw Given.misuse("Give at most one of --node, --component, --region and --scope");
        } else if (node != null) {
            return Scope.node(node);
        } else if (component != null) {
            return Scope.component(component);
        } else if (target != null) {
            return Scope.of(AclText.target(target, true));
        }
        return region == null ? Scope.page() : regionOf(region);
    }

    private static Scope regionOf(String text) {
        Matcher parts = REGION.matcher(text.replace(" ", ""));
        if (!parts.matches()) {
            throw Given.misuse("--region is viewport or document and four whole numbers, such as viewport,0,0,400,300");
        }
        double[] numbers = IntStream.rangeClosed(2, 5)
                .mapToDouble(i -> Integer.parseInt(parts.group(i)))
                .toArray();
        Rect box = new Rect(numbers[0], numbers[1], numbers[2], numbers[3]);
        return parts.group(1).equals("viewport") ? Scope.viewport(box) : Scope.document(box);
    }
}
