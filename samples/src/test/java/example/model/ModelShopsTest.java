package example.model;

import static dev.a3stest.expect.Expectations.renderedText;
import static dev.a3stest.target.Targets.testId;
import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Workspace;
import dev.a3stest.pilot.Mission;
import dev.a3stest.pilot.MissionResult;
import dev.a3stest.pilot.Pilot;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.RateLimitException;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.TokenUsage;
import example.shop.ShopApplication;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;

/** A model shops, and an expectation decides. The model here is a script; pass a real one in its place. */
@SpringBootTest(classes = ShopApplication.class, webEnvironment = RANDOM_PORT)
class ModelShopsTest {
    @LocalServerPort
    int port;

    @Test
    void aModelUsesTheCoupon(@TempDir Path folder) {
        ScriptedModel model = new ScriptedModel();
        Goal goal = Goal.of("Put tomato seeds in the cart, and use the coupon SPRING", "The total is 18.00");
        Mission mission = Mission.web("http://localhost:" + port, goal)
                .allowing("click", "fill", "screenshot")
                .verifiedBy(renderedText(testId("total"), "18.00"));

        try (Workspace workspace = Workspace.at(folder)) {
            MissionResult report = Pilot.of(
                            workspace, new ChatModelProvider(new ProviderIdentity("sample", "script"), model))
                    .run(mission);

            report.requireSuccess();
            assertThat(report.usage().totalTokens()).isEqualTo(6 * 1050);
        }
        assertThat(model.heard.get(model.heard.size() - 1).contents()).last().isInstanceOf(ImageContent.class);
    }

    /** Is rate limited once, and then plays its script. */
    private static final class ScriptedModel implements ChatModel {
        private static final List<String> SCRIPT = """
                {"type":"act","action":{"type":"click","target":{"type":"css","selector":"[data-name*=Tomato] button"}}}
                {"type":"act","action":{"type":"click","target":{"type":"role","role":"link","name":"Cart (1)"}}}
                {"type":"act","action":{"type":"fill","target":{"type":"label","value":"Coupon"},"value":"SPRING"}}
                {"type":"act","action":{"type":"click","target":{"type":"role","role":"button","name":"Apply"}}}
                {"type":"act","action":{"type":"screenshot","path":"cart.png"}}
                That looks right. {"type":"finish","summary":"The coupon is applied"}
                """.lines().toList();

        final List<UserMessage> heard = new CopyOnWriteArrayList<>();

        @Override
        public ChatResponse doChat(ChatRequest request) {
            heard.add((UserMessage) request.messages().get(1));
            if (heard.size() == 1) {
                throw new RateLimitException("Slow down");
            }
            return ChatResponse.builder()
                    .aiMessage(AiMessage.from(SCRIPT.get(heard.size() - 2)))
                    .tokenUsage(new TokenUsage(1000, 50))
                    .build();
        }
    }
}
