package dev.a3stest.internal.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.context.Detail;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.Limit;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.UnaryOperator;

/** How a page looks before a repair, or after it. */
public final class PageEvidence {
    // It is stored with every finding, and the finding has its own reading of the marked nodes.
    private static final InspectOptions SUMMARY = InspectOptions.defaults()
            .withDetail(Detail.SUMMARY)
            .withUi(false)
            .withLimit(200)
            .withLimit(Limit.ENCODED_BYTES, 64 << 10);

    private static final int MOST_MESSAGES = 50;

    private PageEvidence() {}

    /**
     * The ledger's evidence record, with secrets masked. Beside the counts {@code consoleErrors} and {@code pageErrors},
     * which run from when the session's logs were last cleared, it has the newest distinct {@code consoleMessages} and
     * {@code pageErrorMessages}.
     *
     * @param screenshot where the picture goes, among the session's artifacts
     */
    public static Json.Obj capture(Consultation page, String screenshot) {
        return capture(page, screenshot, page::mask);
    }

    /** The same in a browser that does not know all the secrets itself. */
    static Json.Obj capture(Consultation page, String screenshot, UnaryOperator<Json> mask) {
        Json context = mask.apply(page.pages().page(SUMMARY, page.deadline()).toJson());
        Evidence picture = page.screenshot(screenshot).evidence().get(0);
        Json logs = mask.apply(page.errorLogs());
        List<Json> console = logs.get("console").asList();
        List<Json> thrown = logs.get("page_errors").asList();
        return Json.object()
                .with("capturedAtMs", System.currentTimeMillis())
                .with("contextRevision", context.get("revision"))
                .with("contextSha256", sha256(context.toString().getBytes(UTF_8)))
                .with("context", context)
                .with("consoleErrors", console.size())
                .with("pageErrors", thrown.size())
                .with("consoleMessages", newest(console, "text"))
                .with("pageErrorMessages", newest(thrown, "message"))
                .with("screenshot", picture)
                .with("screenshotSha256", sha256(read(picture)));
    }

    private static String sha256(byte[] bytes) {
        return Digests.of(bytes).substring("sha256:".length());
    }

    private static List<Json> newest(List<Json> entries, String field) {
        List<Json> distinct =
                entries.stream().map(it -> it.get(field)).distinct().toList();
        return distinct.subList(Math.max(0, distinct.size() - MOST_MESSAGES), distinct.size());
    }

    private static byte[] read(Evidence picture) {
        try {
            return Files.readAllBytes(picture.path());
        } catch (IOException e) {
            String message = "The screenshot " + picture.path() + " cannot be read back: " + Disk.reason(e);
            throw Failure.of("test.driver.web.repair_evidence_invalid", Owner.DRIVER, message)
                    .exception(e);
        }
    }
}
