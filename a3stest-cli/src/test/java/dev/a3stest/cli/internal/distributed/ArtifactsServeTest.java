package dev.a3stest.cli.internal.distributed;

import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ArtifactsServeTest {
    private static final String TOKEN = "0123456789abcdef";
    private static final String INSPECT = """
            {"protocol":"a3s.test.remote-artifacts/1","request_id":"1","command":{"operation":"inspect"}}""";

    @TempDir
    Path folder;

    @Test
    void itServesWithItsFlagsUntilItIsStopped() throws Exception {
        PipedReader printed = new PipedReader();
        FutureTask<Integer> command = new FutureTask<>(command(
                Map.of("A3S_TEST_ARTIFACTS_TOKEN", TOKEN),
                new PrintWriter(new PipedWriter(printed)),
                "--store=store --port=0 --json --retention-max-jobs=1 --retention-max-bytes=2"
                        + " --retention-max-age-ms=3000 --index-max-jobs=4 --index-max-age-ms=5000"));
        Thread serving = new Thread(command);
        serving.start();
        try {
            String uri = JsonParser.parse(new BufferedReader(printed).readLine())
                    .get("uri")
                    .asString();

            assertThat(ask(uri, INSPECT)
                            .get("service")
                            .get("retention")
                            .asObject()
                            .fields()
                            .values())
                    .extracting(Json::asInt)
                    .containsExactly(1, 2, 3000, 4, 5000);
            assertThat(ask(uri, requestOfTheManual()).get("type").asString()).isEqualTo("reports");
            assertThat(folder.resolve("store")).isDirectory();
        } finally {
            serving.interrupt();
        }
        assertThat(command.get()).isZero();
    }

    @Test
    void withoutATokenItDoesNotStart() {
        assertThat(failureOf(command(Map.of(), new PrintWriter(new StringWriter()), "--store=store")::call)
                        .toString())
                .startsWith("[test.spec.env_missing] Set A3S_TEST_ARTIFACTS_TOKEN");
    }

    private ArtifactsServeCommand command(Map<String, String> env, PrintWriter out, String flags) {
        Drivers drivers = Drivers.of();
        Caller caller = new Caller(
                drivers,
                SessionOptions.defaults().withEnvironment(env),
                folder,
                () -> Workspace.at(folder, drivers),
                InputStream.nullInputStream(),
                out,
                out,
                false);
        return CommandLine.populateCommand(new ArtifactsServeCommand(caller), flags.split(" ", -1));
    }

    private static String requestOfTheManual() throws IOException {
        return Pattern.compile("-d '([^']+)'")
                .matcher(Files.readString(Path.of("../docs/distributed.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static Json ask(String uri, String request) throws IOException {
        HttpURLConnection post = (HttpURLConnection) URI.create(uri).toURL().openConnection(Proxy.NO_PROXY);
        post.setRequestProperty("Authorization", "Bearer " + TOKEN);
        post.setDoOutput(true);
        post.getOutputStream().write(request.getBytes(UTF_8));
        try (InputStream reply = post.getInputStream()) {
            return JsonParser.parse(new String(reply.readAllBytes(), UTF_8)).get("outcome");
        }
    }
}
