package dev.a3stest.repair.internal;

import static dev.a3stest.internal.context.Shape.ANY;
import static dev.a3stest.internal.context.Shape.FLAG;
import static dev.a3stest.internal.context.Shape.list;
import static dev.a3stest.internal.context.Shape.number;
import static dev.a3stest.internal.context.Shape.object;
import static dev.a3stest.internal.context.Shape.optional;
import static dev.a3stest.internal.context.Shape.tagged;
import static dev.a3stest.internal.context.Shape.text;
import static dev.a3stest.internal.context.Shape.that;
import static dev.a3stest.internal.context.Shape.whole;
import static dev.a3stest.internal.context.Shape.word;

import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.codec.Nesting;
import dev.a3stest.internal.context.Flaw;
import dev.a3stest.internal.context.Shape;
import dev.a3stest.json.Json;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the ledger takes in, with its limits. No refusal quotes a value, which may be the page's, huge or secret. */
final class Admission {
    static final int MOST_IN_BATCH = 100;
    static final int LONGEST_ID = 128;

    private static final int MOST_FINDING_BYTES = 2 << 20;
    private static final int MOST_ACL_BYTES = 1 << 20;
    private static final int MOST_NODES = 5_000;
    private static final int DEEPEST = 64;
    private static final int SMALLEST_BOX = 8;
    private static final long FARTHEST = (long) Rect.MAX_MAGNITUDE;

    // An id names a folder, so it cannot be "." or "..".
    private static final Pattern ID_FORM = Pattern.compile("(?!\\.+$)[A-Za-z0-9._-]{1," + LONGEST_ID + "}");

    static final Shape ID = that(
            "1 to 128 letters, digits, dots, dashes and underscores, and not dots alone",
            value -> value instanceof Json.Str it && ID_FORM.matcher(it.value()).matches());

    private static final Shape PROSE =
            text(1, 8_192).and(value -> Flaw.unless(!value.asString().isBlank(), "", "is blank"));
    private static final Shape TIME = text(1, 64).and(that("an ISO 8601 time", Admission::isTime));
    private static final Shape.Fields POINT = object("x y", number(-FARTHEST, FARTHEST));
    private static final Shape REGION = POINT.with("width height", number(0, FARTHEST));
    private static final Shape BOX = POINT.with("width height", number(SMALLEST_BOX, FARTHEST));

    private static final Shape LAYOUT = tagged(
            "kind",
            Map.of(
                    "placement",
                    object("kind", ANY)
                            .with("componentType", characters(128))
                            .with("canvas", word("page wireframe"))
                            .with("purpose?", PROSE),
                    "rearrange",
                    object("kind", ANY).with("originalRegion", REGION).with("purpose?", PROSE)));

    private static final Shape TARGET = object("kind", word("node text region drawing"))
            .with("nodeIds", list(MOST_NODES, Shape.ID))
            .with("selectedText?", characters(4_096))
            .with("region?", REGION)
            .with("regionScroll?", POINT)
            .with("drawing?", list(2_000, POINT))
            .with("layout?", LAYOUT)
            .and(Admission::requireMark);

    private static final Shape NODE = node -> Shape.ID.check("id", node.get("id"));
    private static final Shape RECORD = that("an object", Json.Obj.class::isInstance);

    private static final Shape CONTEXT = object("documentId? route? title?", Shape.TEXT)
            .with("viewport? component? facts? ui?", RECORD)
            .with("nodes", list(MOST_NODES, NODE))
            .with("nearbyNodes?", list(20, NODE))
            .with("untrusted", that("true", Json.of(true)::equals));

    private static final Shape FINDING = object("id batchId", ID)
            .with("instruction successCriteria? url", PROSE)
            .with("intent", word("fix change question approve"))
            .with("severity", word("blocking important suggestion"))
            .with("target", TARGET)
            .with("createdAt submittedAt", TIME)
            .with("designReference?", RECORD)
            .with("relations?", list(100, object("kind", word("conflicts_with")).with("findingId", ID)))
            .with("pageId", Shape.TEXT)
            .with("contextRevision", whole(0, 1L << 53))
            .with("context", CONTEXT)
            .with("status", word("queued"));

    private static final Shape ACTION = object("requestId findingId", ID)
            .with("action", word("reply accept dismiss reopen"))
            .with("timestamp?", TIME)
            .with("message?", PROSE);

    private static final Shape FILE = text(1, 4_096)
            .and(filled(NextStep.FILE_BLANK, "each file that you edited, by its path from the workspace"))
            .and(file -> {
                Optional<String> problem = ArtifactPaths.problem(file.asString());
                Flaw.unless(problem.isEmpty(), "", problem.orElse(""));
            });

    private static final Shape CHECKS =
            list(50, object("command summary", PROSE).with("status", word("passed failed skipped")));

    private static final Shape EVIDENCE = RECORD.and(evidence -> {
        Stream.of("capturedAtMs", "contextRevision", "consoleErrors", "pageErrors")
                .forEach(name -> whole(0, 1L << 53).check(name, evidence.get(name)));
        Stream.of("contextSha256", "screenshotSha256").forEach(name -> Shape.ID.check(name, evidence.get(name)));
    });

    private Admission() {}

    static void finding(Json finding) {
        String what = finding.get("id") instanceof Json.Str id
                        && ID_FORM.matcher(id.value()).matches()
                ? "The finding " + id.value()
                : "A finding";
        Shape bounded = value -> {
            Flaw.unless(!Nesting.isDeeperThan(DEEPEST, value), "", "is nested deeper than " + DEEPEST);
            Flaw.unless(Shape.bytes(value) <= MOST_FINDING_BYTES, "", "is larger than 2 MiB");
        };
        require(RepairFault.INVALID, what, FINDING.and(bounded), finding);
    }

    static void action(Json action) {
        require(RepairFault.HUMAN_ACTION_INVALID, "The action", ACTION, action);
        if (action.get("action").equals(Json.of("reply"))
                && action.get("message").isNull()) {
            throw RepairFault.HUMAN_ACTION_INVALID.refusal("A reply needs a message");
        }
    }

    /** The fields of a {@code RepairRequest} or a {@code VerifyRequest}. */
    static void request(Json request) {
        field(RepairFault.INVALID, request, "request_id", ID);
        field(RepairFault.ATTEMPT_INVALID, request, "attempt_id", ID);
        field(RepairFault.INVALID, request, "summary", PROSE.and(filled(NextStep.SUMMARY_BLANK, "what you changed")));
        field(RepairFault.INVALID, request, "message", PROSE);
        field(RepairFault.CHANGE_INVALID, request, "changed_files", list(200, FILE));
        field(RepairFault.ACL_INVALID, request, "acl_candidate", text(1, MOST_ACL_BYTES));
        field(RepairFault.VERIFY_INVALID, request, "checks", CHECKS);
    }

    static void evidence(Json evidence) {
        require(RepairFault.EVIDENCE_INVALID, "The evidence", EVIDENCE, evidence);
    }

    static void verification(Json verification) {
        Shape verdict = it -> {
            ID.check("attemptId", it.get("attemptId"));
            FLAG.check("passed", it.get("passed"));
        };
        require(RepairFault.VERIFY_EVIDENCE_INVALID, "The verification", verdict, verification);
    }

    private static void field(RepairFault fault, Json request, String name, Shape shape) {
        require(fault, "The request", it -> optional(shape).check(name, it.get(name)), request);
    }

    private static void require(RepairFault fault, String what, Shape shape, Json value) {
        try {
            shape.check(value);
        } catch (Flaw flaw) {
            throw fault.refusal(
                    what + " is refused: " + String.valueOf(flaw.getMessage()).replaceFirst("^is ", "it is "));
        }
    }

    /** A suggested command has blanks for what only the agent knows, and one that is sent as it came would be stored as fact. */
    private static Shape filled(String blank, String wanted) {
        return value ->
                Flaw.unless(!value.equals(Json.of(blank)), "", "is still the blank " + blank + ". Give " + wanted);
    }

    private static Shape characters(int most) {
        return that(
                "a string of 1 to " + most + " characters",
                value -> value instanceof Json.Str it
                        && !it.value().isEmpty()
                        && it.value().codePointCount(0, it.value().length()) <= most);
    }

    private static void requireMark(Json target) {
        String kind = target.get("kind").asString();
        String mark = switch (kind) {
            case "node" -> "nodeIds";
            case "text" -> "selectedText";
            default -> kind;
        };
        Json given = target.get(mark);
        Flaw.unless(!given.isNull() && !given.equals(Json.of(List.of())), mark, "is needed for the kind " + kind);
        if (target.get("layout").get("kind") instanceof Json.Str layout) {
            String wanted = layout.value().equals("placement") ? "region" : "node";
            Flaw.unless(kind.equals(wanted), "kind", "must be " + wanted + " for this layout");
            BOX.check("region", target.get("region"));
        }
    }

    private static boolean isTime(Json text) {
        try {
            var unused = OffsetDateTime.parse(text.asString());
            return true;
        } catch (DateTimeParseException e) {
            return false;
        }
    }
}
