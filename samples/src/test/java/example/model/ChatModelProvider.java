package example.model;

import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.ProviderBusyException;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.provider.llm.Usage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.RetriableException;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import java.util.ArrayList;
import java.util.List;

/** Lets any LangChain4j chat model drive a run. Copy it into your tests. */
public record ChatModelProvider(ProviderIdentity identity, ChatModel model) implements LlmProvider {
    @Override
    public LlmResponse complete(LlmRequest request) {
        List<Content> contents = new ArrayList<>(List.of(TextContent.from(request.userText())));
        request.images().forEach(image -> contents.add(ImageContent.from(image.base64(), image.mediaType())));
        try {
            ChatResponse reply = model.chat(SystemMessage.from(request.systemText()), UserMessage.from(contents));
            LlmResponse response = LlmResponse.ofText(reply.aiMessage().text()).withUsage(usage(reply.tokenUsage()));
            return reply.finishReason() == FinishReason.LENGTH ? response.asCutOff() : response;
        } catch (RetriableException e) {
            throw new ProviderBusyException(e);
        }
    }

    /** The run estimates what a model does not count. */
    private static Usage usage(TokenUsage tokens) {
        return tokens == null || tokens.inputTokenCount() == null || tokens.outputTokenCount() == null
                ? Usage.NONE
                : Usage.ofTokens(tokens.inputTokenCount(), tokens.outputTokenCount());
    }
}
