package dev.a3stest.option;

import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a viewport, in CSS pixels. */
public record ViewportSize(int width, int height) {
    /** Refuses a side below 1. */
    public ViewportSize {
        if (width < 1 || height < 1) {
            throw Failure.spec("option_invalid", "A viewport cannot be " + width + "x" + height)
                    .exception();
        }
    }

    /** Reads a size such as {@code 1280x720}. */
    public static ViewportSize parse(String text) {
        Matcher size = Pattern.compile("([0-9]{1,5}) ?[xX×] ?([0-9]{1,5})").matcher(text);
        if (!size.matches()) {
            throw new IllegalArgumentException("expected a size such as 1280x720, not " + Json.of(text));
        }
        return new ViewportSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }
}
