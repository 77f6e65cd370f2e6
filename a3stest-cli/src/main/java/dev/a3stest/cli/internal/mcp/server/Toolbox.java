package dev.a3stest.cli.internal.mcp.server;

import dev.a3stest.cli.internal.mcp.tool.Answer;
import dev.a3stest.cli.internal.mcp.tool.Arguments;
import dev.a3stest.cli.internal.mcp.tool.Tool;
import dev.a3stest.cli.internal.mcp.tool.Tool.Trait;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.ImageContent;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code tools/list} and {@code tools/call}, in the SDK's types. */
final class Toolbox {
    private static final TypeRef<Map<String, Object>> FIELDS = new TypeRef<>() {};

    private final Offer offer;
    private final McpJsonMapper mapper;

    Toolbox(Offer offer, McpJsonMapper mapper) {
        this.offer = offer;
        this.mapper = mapper;
    }

    List<McpSchema.Tool> list() {
        return offer.tools().stream()
                .map(tool -> McpSchema.Tool.builder(tool.name(), plain(tool.inputSchema()))
                        .description(tool.description())
                        .annotations(ToolAnnotations.builder()
                                .readOnlyHint(tool.is(Trait.READ_ONLY))
                                .destructiveHint(tool.is(Trait.DESTRUCTIVE))
                                .build())
                        .build())
                .toList();
    }

    /** Runs the tool on this thread. Throws an {@link McpError} for what the version makes an error of the protocol. */
    CallToolResult call(Map<?, ?> params, String version) {
        Object name = params.get("name");
        Tool tool = offer.tool(name).orElseThrow(() -> unknown(name));
        if (!(Json.of(Objects.requireNonNullElse(params.get("arguments"), Map.of())) instanceof Json.Obj given)) {
            throw invalidParams("arguments is an object").build();
        }
        Arguments arguments;
        try {
            arguments = tool.read(given);
        } catch (A3sException e) {
            if (version.equals(ProtocolVersions.MCP_2025_06_18)) {
                throw invalidParams(e.failure().toString())
                        .data(plain(e.failure().toJson()))
                        .build();
            }
            // Later versions want it in a result, which the model sees and can learn from.
            return resultOf(Answer.of(e.failure()));
        }
        return resultOf(answer(tool, arguments));
    }

    private static Answer answer(Tool tool, Arguments arguments) {
        try {
            return tool.work().apply(arguments);
        } catch (A3sException e) {
            return Answer.of(e.failure());
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            return Answer.of(Failure.run("internal_error", "a3s-test broke: " + e));
        }
    }

    private CallToolResult resultOf(Answer answer) {
        CallToolResult.Builder result =
                CallToolResult.builder().isError(answer.failed()).addTextContent(answer.text());
        answer.pictures()
                .forEach(png ->
                        result.addContent(ImageContent.builder(png, "image/png").build()));
        if (offer.structured()) {
            result.structuredContent(plain(offer.common().withAll(answer.fields())));
        }
        return result.build();
    }

    private McpError unknown(@Nullable Object name) {
        List<String> names = offer.tools().stream().map(Tool::name).toList();
        return invalidParams(Wording.unknown("tool", Objects.toString(name, ""), names))
                .build();
    }

    private static McpError.Builder invalidParams(String message) {
        return McpError.builder(ErrorCodes.INVALID_PARAMS).message(message);
    }

    private Map<String, Object> plain(Json.Obj json) {
        try {
            return mapper.readValue(json.toString(), FIELDS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
