package dev.a3stest.provider;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.sun.net.httpserver.HttpHandler;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.provider.Endpoint.Api;
import dev.a3stest.provider.llm.Image;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.ProviderBusyException;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.provider.llm.Usage;
import dev.a3stest.testing.Site;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class HttpLlmTest {
    private static final ProviderIdentity WHO = new ProviderIdentity("local", "small");
    private static final String JSON = "application/json";
    private static final String HTTP = "test.agent.llm.http.";
    private static final String HEAD = "\"protocol\":\"a3s.test.llm-provider/1\"";
    private static final String COMPLETION = """
            {"id":"chatcmpl-1","choices":[{"finish_reason":"stop","message":{"content":"héllo","refusal":null}}],
             "usage":{"prompt_tokens":11,"completion_tokens":3,"total_tokens":14}}""";

    private final Site site = new Site();
    private final List<Json> bodies = new CopyOnWriteArrayList<>();

    @AfterEach
    void stop() {
        site.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            200 | text/html        | {}                                                  | protocol_invalid | false
            200 | application/json | {                                                   | protocol_invalid | false
            200 | application/json | {"status":"success","protocol":"x","response":{}}   | protocol_invalid | false
            200 | application/json | {"status":"success",HEAD,"response":{"decision":{}}} | protocol_invalid | false
            200 | application/json | {"status":"success",HEAD,"response":{"decision":{},"usage":{"input_tokens":-9,"output_tokens":1,"cost_microusd":0}}} | protocol_invalid | false
            200 | application/json | {"status":"success",HEAD,"response":{"decision":{},"more":1,"usage":{"input_tokens":9,"output_tokens":1,"cost_microusd":0}}} | protocol_invalid | false
            200 | application/json | {"status":"failure",HEAD,"error":{"code":"No Good","message":"m","retryable":true}} | protocol_invalid | false
            200 | application/json | {"status":"failure",HEAD,"error":{"code":"gpu.busy","message":"m","retryable":true}} | remote.gpu.busy | true
            401 | application/json | {} | transport_failed | false
            429 | application/json | {} | transport_failed | true
            503 | text/html        | no | transport_failed | true
            """)
    void aBadReplyHasItsCode(int status, String type, String body, String code, boolean retryable) {
        Failure failure = failure(answering(Api.A3S, status, type, body.replace("HEAD", HEAD)));
        assertThat(failure.code()).isEqualTo(HTTP + code);
        assertThat(failure.isRetryable()).isEqualTo(retryable);
    }

    @Test
    void aRedirectIsNotFollowed() {
        Failure failure = failure(serving(Api.A3S, exchange -> {
            exchange.getResponseHeaders().set("Location", site.url("/elsewhere"));
            Site.reply(exchange, 307, JSON, "");
        }));
        assertThat(failure.code()).isEqualTo(HTTP + "protocol_invalid");
        assertThat(site.requests()).doesNotContain("/elsewhere");
    }

    @Test
    void anEndlessReplyIsCutOffBySizeByTimeAndByAnInterrupt() {
        CompletableFuture<Void> hungUp = new CompletableFuture<>();
        Endpoint endless = serving(Api.A3S, exchange -> {
            exchange.getResponseHeaders().set("Content-Type", JSON);
            exchange.sendResponseHeaders(200, 0);
            try {
                while (true) {
                    exchange.getResponseBody().write(' ');
                    exchange.getResponseBody().flush();
                }
            } finally {
                hungUp.complete(null);
            }
        });
        Failure slow = failure(endless.withTimeout(Duration.ofMillis(300)));
        assertThat(slow.code()).isEqualTo(HTTP + "transport_failed");
        assertThat(slow.isRetryable()).isTrue();
        assertThat(failure(endless.withMaxReplyBytes(100)).message()).endsWith("is longer than 100 bytes");
        hungUp.join();
        assertThat(failureOf(() -> Providers.llm(endless).complete(request(100)))
                        .code())
                .isEqualTo(HTTP + "deadline_exceeded");
        Thread.currentThread().interrupt();
        assertThat(failure(endless).code()).isEqualTo("test.run.cancelled");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aKeyThatTheServerEchoesIsRedacted() {
        Endpoint endpoint = answering(Api.OPENAI, 401, JSON, "{\"error\":{\"message\":\"Wrong key: sk-12345678\"}}");
        assertThat(failure(endpoint.withAuthorization("Bearer sk-12345678")).message())
                .endsWith("answered HTTP 401 Wrong key: [REDACTED]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Retry-After    | 7                             | 7000
            retry-after-ms | 250                           | 250
            Retry-After    | Wed, 21 Oct 2015 07:28:00 GMT | 0
            Retry-After    | soon                          | 0
            """)
    void aRateLimitNamesItsPause(String header, String value, long millis) {
        LlmProvider provider = Providers.llm(serving(Api.OPENAI, exchange -> {
            exchange.getResponseHeaders().set(header, value);
            Site.reply(exchange, 429, JSON, "{\"error\":{\"code\":\"rate_limit_exceeded\"}}");
        }));
        assertThat(catchThrowableOfType(ProviderBusyException.class, () -> provider.complete(request(60_000)))
                        .retryAfter())
                .hasMillis(millis);
    }

    @Test
    void anExhaustedQuotaIsNotWorthARetry() {
        Failure failure = failure(
                answering(Api.OPENAI, 429, JSON, "{\"error\":{\"message\":\"Pay\",\"type\":\"insufficient_quota\"}}"));
        assertThat(failure.code()).isEqualTo(HTTP + "remote.insufficient_quota");
        assertThat(failure.isRetryable()).isFalse();
    }

    @Test
    void aChatRequestHasItsTextsItsPictureAndItsLimit() {
        LlmRequest request = request(60_000).withImages(List.of(Image.of("a.png", "image/png", new byte[] {1, 2, 3})));
        LlmResponse response =
                Providers.llm(answering(Api.OPENAI, 200, JSON, COMPLETION)).complete(request);

        assertThat(bodies).containsExactly(JsonParser.parse("""
                {"model":"small","max_completion_tokens":900,"response_format":{"type":"json_object"},"messages":[
                  {"role":"system","content":%s},
                  {"role":"user","content":[{"type":"text","text":%s},
                    {"type":"image_url","image_url":{"url":"data:image/png;base64,AQID"}}]}]}
                """.formatted(
                        Json.of(request.systemText()), Json.of(request.userText()))));
        assertThat(response.text()).isEqualTo("héllo");
        assertThat(response.usage()).isEqualTo(Usage.ofTokens(11, 3));
        assertThat(response.requestId()).contains("chatcmpl-1");
    }

    @Test
    void whatAServerTurnsDownIsNotSentAgain() {
        LlmProvider provider = Providers.llm(serving(Api.OPENAI, exchange -> {
            Json body = bodies.get(bodies.size() - 1);
            Optional<String> unknown = Stream.of("response_format", "max_completion_tokens")
                    .filter(name -> !body.get(name).isNull())
                    .findFirst();
            Site.reply(
                    exchange,
                    unknown.isPresent() ? 400 : 200,
                    JSON,
                    unknown.map(name -> "{\"error\":\"'" + name + "' is not supported\"}")
                            .orElse(COMPLETION));
        }));
        assertThat(provider.complete(request(60_000)).text()).isEqualTo("héllo");
        assertThat(provider.complete(request(60_000)).text()).isEqualTo("héllo");
        assertThat(bodies).hasSize(4);
        assertThat(bodies.get(3).asObject().fields()).containsOnlyKeys("model", "messages", "max_tokens");
    }

    @Test
    void aRefusalGivesUpAndACutOffReplySaysSo() {
        assertThat(chat(COMPLETION.replace("null", "\"No\"")).text())
                .isEqualTo("{\"type\":\"fail\",\"reason\":\"Refused: No\"}");
        assertThat(chat(COMPLETION.replace("stop", "content_filter")).text()).contains("\"fail\"", "content filter");
        assertThat(chat(COMPLETION.replace("stop", "length")).isCutOff()).isTrue();
        assertThat(failure(answering(Api.OPENAI, 200, JSON, "{\"choices\":[]}")).code())
                .isEqualTo(HTTP + "protocol_invalid");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://example.invalid/v1",
                "http://127.0.0.1.example.invalid/v1",
                "https://me:hunter2@example.invalid/v1",
                "https://example.invalid/v1?key=hunter2",
                "https://example.invalid/v1#hunter2",
                "ftp://localhost/",
                "hunter2 is no URL"
            })
    void anUnsafeEndpointIsRefusedWithoutBeingQuoted(String url) {
        Failure failure = failureOf(() -> Endpoint.of(Api.OPENAI, url, WHO));
        assertThat(failure.code()).isEqualTo("test.spec.provider_invalid");
        assertThat(failure.message()).doesNotContain("hunter2");
    }

    private LlmResponse chat(String completion) {
        return Providers.llm(answering(Api.OPENAI, 200, JSON, completion)).complete(request(60_000));
    }

    private Endpoint answering(Api api, int status, String type, String body) {
        return serving(api, exchange -> Site.reply(exchange, status, type, body));
    }

    private Endpoint serving(Api api, HttpHandler handler) {
        String url = site.handle("/" + UUID.randomUUID(), exchange -> {
            bodies.add(JsonParser.parse(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)));
            handler.handle(exchange);
        });
        return Endpoint.of(api, url, WHO);
    }

    private static Failure failure(Endpoint endpoint) {
        return failureOf(() -> Providers.llm(endpoint).complete(request(60_000)));
    }

    private static LlmRequest request(long millis) {
        Json remaining = Json.object().with("time_ms", millis).with("tokens", 900);
        return LlmRequest.of("Be brief", Json.object(), Json.object().with("remaining", remaining));
    }
}
