package dev.a3stest.web.internal.capture;

import static dev.a3stest.target.Targets.role;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.text.Value;
import dev.a3stest.web.WebFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageLogsTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "throw new TypeError('no cart') | TypeError: no cart",
                "Promise.reject(new Error('no stock')) | Error: no stock",
                "setTimeout(() => { throw 'plain' }) | plain"
            })
    void theNextLookSeesAnErrorThatTheLastInputCaused(String script, String message) {
        Session session = web.show("<button onclick=\"" + script + "\">Pay</button>");
        session.expectPage().toHaveNoPageErrors();

        session.click(role("button", "Pay"));

        Failure failure =
                failureOf(() -> session.expectPage().within(Duration.ZERO).toHaveNoPageErrors());
        assertThat(failure.code()).isEqualTo("test.assert.no_page_errors");
        assertThat(failure.data().get("errors")).isEqualTo(Json.of(List.of(message)));
    }

    @Test
    void savesErrorsAndForgetsThemWhenAsked() throws IOException {
        Session session = web.show("<script>function pay() { throw new Error('no cart') } pay()</script>");

        Json error = saved(session, new Action.PageErrors(Value.of("errors.json"), true))
                .get("errors")
                .asList()
                .get(0);

        assertThat(error.get("message").asString()).isEqualTo("Error: no cart");
        assertThat(error.get("stack").asString()).startsWith("Error: no cart\n    at pay");
        session.expectPage().within(Duration.ZERO).toHaveNoPageErrors();
    }

    @Test
    void savesTheConsoleWithSecretsMasked() throws IOException {
        Session session = web.show(
                web.options().withHeader("X-Token", Value.masked("hunter2")),
                "<link rel=icon href=data:,><script>console.warn('token', 'hunter2')</script>");

        assertThat(saved(session, new Action.Console(Value.of("kept.json"), false))
                        .get("messages")
                        .asList())
                .extracting(
                        it -> it.get("type").asString(), it -> it.get("text").asString())
                .containsExactly(tuple("warning", "token ***"));
        assertThat(saved(session, new Action.Console(Value.of("cleared.json"), true))
                        .get("messages")
                        .asList())
                .hasSize(1);
        assertThat(saved(session, new Action.Console(Value.of("empty.json"), false))
                        .get("messages")
                        .asList())
                .isEmpty();
    }

    @Test
    void keepsOnlyTheLatestMessagesAndCountsTheRest() throws IOException {
        Session session =
                web.show("<link rel=icon href=data:,><script>for (let i = 1; i <= 1005; i++) console.log(i)</script>");

        Json log = saved(session, new Action.Console(Value.of("console.json"), false));

        assertThat(log.get("dropped").asInt()).isEqualTo(5);
        assertThat(log.get("messages").asList())
                .hasSize(1000)
                .first()
                .extracting(it -> it.get("text").asString())
                .isEqualTo("6");
    }

    private static Json saved(Session session, Action action) throws IOException {
        return JsonParser.parse(
                Files.readString(session.perform(action).evidence().get(0).path()));
    }
}
