package dev.a3stest.distributed.internal.artifacts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.StoredFile;
import dev.a3stest.internal.Digests;
import dev.a3stest.json.Json;
import dev.a3stest.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProtocolTest {
    private static final String DIGEST = Digests.of("b/c.txt".getBytes(UTF_8));
    private static final Json.Obj JOB =
            Json.object().with("job_id", "r1").with("dispatch_id", "r1").with("expected_request_digest", Runs.PLAN);
    private static final Json.Obj LIST = JOB.with("operation", "list_artifacts");
    private static final Json.Obj FILE =
            Json.object().with("kind", "evidence").with("sha256", DIGEST).with("path", "b/c.txt");
    private static final Json.Obj READ = JOB.with("operation", "read").with("artifact", FILE);

    @TempDir
    Path folder;

    private Runs runs;
    private Protocol protocol;

    @BeforeEach
    void addRuns() {
        runs = new Runs(folder);
        runs.add("r1", "failed", Instant.ofEpochMilli(1000), "b/c.txt", "a.txt");
        runs.add("r2", "passed", Instant.ofEpochMilli(2000));
        runs.add("r3", "passed", Instant.ofEpochMilli(2000));
        protocol = new Protocol(runs.store, runs.index, Runs.USUAL);
    }

    @Test
    void reportsAreFilteredAndPagedNewestFirstWhileRunsArrive() {
        Json first = ask(reports(Json.object().with("limit", 1))).get("page");
        runs.add("r4", "passed", Instant.ofEpochMilli(3000));
        Json.Obj next = Json.object().with("cursor", first.get("next_cursor"));

        assertThat(first.get("reports").asList()).hasSize(1);
        assertThat(ids(next)).containsExactly("r3", "r1");
        assertThat(ask(reports(next.with("limit", 2)))
                        .get("page")
                        .get("next_cursor")
                        .isNull())
                .isTrue();
        assertThat(ids(Json.object().with("states", List.of("failed")))).containsExactly("r1");
        assertThat(ids(Json.object().with("run_id", "r2"))).containsExactly("r2");
        assertThat(ids(Json.object().with("suite", "other"))).isEmpty();
        assertThat(ids(Json.object().with("finished_after_ms", 1000).with("finished_before_ms", 3000)))
                .containsExactly("r2", "r3");
        assertFault("cursor_mismatch", reports(next.with("suite", "shop")), LIST.withAll(next));
    }

    @Test
    void theSampleOfAStoreIsServedUnlessItIsNewer(@TempDir Path store) {
        Runs stored = new Runs(Samples.copy("store", store));
        protocol = new Protocol(stored.store, stored.index, Runs.USUAL);

        assertThat(ids(Json.object().with("states", List.of("failed")).with("suite", "shop")))
                .containsExactly("r1");
        assertThat(ask(LIST).get("page").get("artifacts").asList()).hasSize(3);
        assertThat(Base64.getDecoder()
                        .decode(ask(READ).get("chunk").get("contents_base64").asString()))
                .asString(UTF_8)
                .isEqualTo("b/c.txt");

        Samples.replace(store.resolve("index/r1.json"), "artifact-index/1", "artifact-index/2");
        assertThat(new ArtifactIndex(stored.store).list().unreadable()).containsExactly("r1");
    }

    @Test
    void filesArePagedAndReadInChunks() {
        Json first = ask(LIST.with("limit", 2)).get("page");
        Json second = ask(LIST.with("cursor", first.get("next_cursor"))).get("page");
        Json middle = ask(READ.with("offset", 2).with("max_bytes", 3)).get("chunk");
        Json report = ask(READ.with("artifact", Map.of("kind", "report", "sha256", Digests.of(Runs.REPORT))))
                .get("chunk");

        assertThat(first.get("artifacts").asList())
                .extracting(it -> it.get("path").toString())
                .containsExactly("null", "\"a.txt\"");
        assertThat(second.get("artifacts").asList())
                .containsExactly(FILE.with("bytes", 7).with("media_type", "text/plain"));
        assertThat(second.get("next_cursor").isNull()).isTrue();
        assertThat(second.get("request_digest").asString()).isEqualTo(Runs.PLAN);
        assertThat(middle.get("contents_base64").asString())
                .asBase64Decoded()
                .asString()
                .isEqualTo("c.t");
        assertThat(middle.get("eof").asBoolean()).isFalse();
        assertThat(report.get("contents_base64").asString()).asBase64Decoded().isEqualTo(Runs.REPORT);
        assertThat(report.get("eof").asBoolean()).isTrue();
    }

    @Test
    void eachMistakeHasItsCode() {
        assertFault("job_not_found", LIST.with("job_id", "r9"), READ.with("job_id", "../index/r1"));
        assertFault("dispatch_mismatch", LIST.with("dispatch_id", "r2"));
        assertFault("request_mismatch", READ.with("expected_request_digest", DIGEST));
        assertFault("not_found", READ.with("artifact", FILE.with("path", "z.txt")));
        assertFault("digest_mismatch", READ.with("artifact", FILE.with("path", "a.txt")));
        assertFault(
                "path_invalid",
                READ.with("artifact", FILE.with("path", "../a.txt")),
                READ.with("artifact", FILE.with("path", null)),
                READ.with("artifact", FILE.with("kind", "report")));
        assertFault(
                "chunk_invalid",
                READ.with("offset", 8),
                READ.with("offset", -1),
                READ.with("max_bytes", 0),
                READ.with("max_bytes", (1 << 20) + 1));
        assertFault(
                "query_invalid",
                LIST.with("limit", 257),
                reports(Map.of("limit", 101)),
                reports(Map.of("states", List.of("running"))),
                reports(Map.of("suit", "shop")),
                reports(Map.of("finished_after_ms", 2, "finished_before_ms", 1)));
        assertFault("cursor_invalid", LIST.with("cursor", "!"), reports(Map.of("cursor", "abcd")));
        assertFault("request_invalid", JOB.with("operation", "delete"), LIST.with("job_id", 1));
    }

    @Test
    void bytesThatAreDamagedOrGoneAreNotServed() throws IOException {
        Path blob = folder.resolve("runs/r1/sha256").resolve(DIGEST.substring("sha256:".length()));
        Files.writeString(blob, "b/c.txT");
        assertFault("digest_mismatch", READ.with("max_bytes", 1));

        Files.delete(blob);
        assertFault("not_found", READ);

        runs.index.write(runs.index.find("r1").orElseThrow().pruned());
        assertFault("payload_pruned", READ, LIST);
    }

    @Test
    void evidencePastTheCapIsCounted() {
        Blob blob = Blob.of(Runs.REPORT);
        List<StoredFile> files = IntStream.range(0, 7)
                .mapToObj(it -> new StoredFile("f" + it, blob, "text/plain"))
                .toList();
        new ArtifactIndex(runs.store, 5)
                .add(new IndexedRun("r1", "shop", Runs.PLAN, "failed", Instant.now(), blob, files));

        Json listed = ask(reports(Map.of())).get("page").get("reports").asList().get(0);

        assertThat(listed.get("artifact_count").asInt()).isEqualTo(5);
        assertThat(listed.get("omitted_count").asInt()).isEqualTo(3);
    }

    private void assertFault(String suffix, Json... commands) {
        for (Json command : commands) {
            assertThat(ask(command).get("error").get("code"))
                    .as("%s", command)
                    .isEqualTo(Json.of("test.worker.artifact." + suffix));
        }
    }

    private List<String> ids(Json query) {
        return ask(reports(query)).get("page").get("reports").asList().stream()
                .map(it -> it.get("job").get("job_id").asString())
                .toList();
    }

    @Test
    void aQueryMayBeLeftOut() {
        assertThat(ask(reports(Json.none())).get("type").asString()).isEqualTo("reports");
    }

    private static Json reports(Object query) {
        return Json.object().with("operation", "list_reports").with("query", query);
    }

    private Json ask(Json command) {
        Json request =
                Json.of(Map.of("protocol", "a3s.test.remote-artifacts/1", "request_id", "q", "command", command));
        Json reply = protocol.answer(request.toString()).body();
        assertThat(reply.get("request_id").asString()).isEqualTo("q");
        return reply.get("outcome");
    }
}
