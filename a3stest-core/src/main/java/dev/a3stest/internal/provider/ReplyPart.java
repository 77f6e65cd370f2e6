package dev.a3stest.internal.provider;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Shorten;
import dev.a3stest.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a part of a provider's response strictly. Whatever is wrong fails as {@code response_invalid}, with its path. */
public final class ReplyPart {
    private static final int LONGEST_QUOTE = 200;
    private static final long LARGEST_EXACT = 1L << 53;

    private final Protocol protocol;
    private final String path;
    private final Json json;

    private ReplyPart(Protocol protocol, String path, Json json) {
        this.protocol = protocol;
        this.path = path;
        this.json = json;
    }

    public static ReplyPart of(Protocol protocol, Json response) {
        return new ReplyPart(protocol, "response", response);
    }

    public Json json() {
        return json;
    }

    public boolean isAbsent() {
        return json.isNull();
    }

    public ReplyPart get(String name) {
        return new ReplyPart(protocol, path + "." + name, json.get(name));
    }

    /** This part, if it is an object with none but these fields. One that is missing fails when it is read. */
    public ReplyPart only(String... names) {
        require(json instanceof Json.Obj, "an object");
        for (String name : json.asObject().fields().keySet()) {
            if (!List.of(names).contains(name)) {
                throw invalid("has the unknown field " + brief(Json.of(name)));
            }
        }
        return this;
    }

    public List<ReplyPart> items(int most) {
        require(json instanceof Json.Arr, "a list");
        List<Json> items = json.asList();
        if (items.size() > most) {
            throw invalid("has " + items.size() + " items, and the limit is " + most);
        }
        return IntStream.range(0, items.size())
                .mapToObj(i -> new ReplyPart(protocol, path + "[" + i + "]", items.get(i)))
                .toList();
    }

    /** A string that is not blank. */
    public String text(int maxBytes) {
        require(json instanceof Json.Str text && !text.value().isBlank(), "a string that is not blank");
        int bytes = json.asString().getBytes(StandardCharsets.UTF_8).length;
        if (bytes > maxBytes) {
            throw invalid("has " + bytes + " bytes, and the limit is " + maxBytes);
        }
        return json.asString();
    }

    public String oneOf(List<String> names) {
        require(json instanceof Json.Str text && names.contains(text.value()), "one of " + String.join(", ", names));
        return json.asString();
    }

    public double number(double least, double most) {
        require(within(least, most), "a number from " + Json.of(least) + " to " + Json.of(most));
        return json.asDouble();
    }

    public long integer(long least, long most) {
        require(
                within((double) least, (double) most) && json.asDouble() == Math.rint(json.asDouble()),
                "a whole number from " + least + (most >= LARGEST_EXACT ? "" : " to " + most));
        return (long) json.asDouble();
    }

    public long count() {
        return integer(0, LARGEST_EXACT);
    }

    /** What to throw for a problem that completes a sentence about this part, such as "is outside the image". */
    public A3sException invalid(String problem) {
        return protocol.failure("response_invalid", path + " " + problem).exception();
    }

    static String brief(Json json) {
        return Shorten.after(LONGEST_QUOTE, json.toString(), "...");
    }

    private boolean within(double least, double most) {
        return json instanceof Json.Num number && number.value() >= least && number.value() <= most;
    }

    private void require(boolean holds, String wanted) {
        if (!holds) {
            throw invalid(isAbsent() ? "is missing" : "must be " + wanted + ", not " + brief(json));
        }
    }
}
