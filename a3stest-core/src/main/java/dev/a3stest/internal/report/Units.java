package dev.a3stest.internal.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;

/** Quantities as text, the same in every locale. */
final class Units {
    private Units() {}

    static String time(Duration time) {
        return time(time.toMillis());
    }

    static String time(long millis) {
        if (millis < 1000) {
            return millis + " ms";
        }
        return millis < 60_000
                ? number(millis / 1000.0, millis < 10_000 ? 2 : 1) + " s"
                : millis / 60_000 + " min " + millis % 60_000 / 1000 + " s";
    }

    static String size(long bytes) {
        if (bytes < 1 << 10) {
            return bytes + " B";
        }
        return bytes < 1 << 20 ? number(bytes / 1024.0, 0) + " KiB" : number(bytes / 1024.0 / 1024, 1) + " MiB";
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** A part of a whole as an SVG length, from 0% to 100%. */
    static String percent(double part, double whole) {
        return number(whole > 0 ? Math.max(0, Math.min(100, 100 * part / whole)) : 0, 3) + "%";
    }

    static String number(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
