package dev.a3stest.provider.llm;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** What a model charges, in US dollars per million tokens, which is also micro-dollars per token. */
public record Prices(double inputUsdPerMillion, double outputUsdPerMillion) {
    /** The highest price that can be stated. */
    public static final int MAX = 1_000_000;

    /** Throws {@link IllegalArgumentException} for a price outside 0 to {@link #MAX}. */
    public Prices {
        if (!isPrice(inputUsdPerMillion) || !isPrice(outputUsdPerMillion)) {
            throw new IllegalArgumentException("A price is 0 to " + MAX + " US dollars per million tokens");
        }
    }

    /** The cost of these tokens in micro-dollars, rounded up. */
    public long costOf(long inputTokens, long outputTokens) {
        return BigDecimal.valueOf(inputUsdPerMillion)
                .multiply(BigDecimal.valueOf(inputTokens))
                .add(BigDecimal.valueOf(outputUsdPerMillion).multiply(BigDecimal.valueOf(outputTokens)))
                .setScale(0, RoundingMode.CEILING)
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue();
    }

    private static boolean isPrice(double price) {
        return price >= 0 && price <= MAX;
    }
}
