package dev.a3stest.internal.report;

/** Expected beside actual. If they are two versions of one text, the part that differs is marked. */
final class Comparison {
    private final int[] expected;
    private final int[] actual;
    private final int sameHead;
    private final int sameTail;

    Comparison(String expectedText, String actualText) {
        expected = expectedText.codePoints().toArray();
        actual = actualText.codePoints().toArray();
        int shorter = Math.min(expected.length, actual.length);
        int head = 0;
        while (head < shorter && expected[head] == actual[head]) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && expected[expected.length - 1 - tail] == actual[actual.length - 1 - tail]) {
            tail++;
        }
        sameHead = head;
        sameTail = tail;
    }

    void show(Markup html) {
        html.in("dl.comparison", () -> {
            side(html, "div.passed", "Expected", expected);
            side(html, "div.failed", "Actual", actual);
        });
    }

    private void side(Markup html, String tag, String label, int[] text) {
        int differing = text.length - sameHead - sameTail;
        html.in(tag, () -> {
            html.leaf("dt", label);
            html.in("dd", () -> {
                if (areAlike() && differing > 0) {
                    html.text(new String(text, 0, sameHead));
                    html.leaf("mark", new String(text, sameHead, differing));
                    html.text(new String(text, text.length - sameTail, sameTail));
                } else {
                    html.text(new String(text, 0, text.length));
                }
            });
        });
    }

    /** Unrelated texts can share a letter by chance. */
    private boolean areAlike() {
        return 2 * (sameHead + sameTail) >= Math.max(1, Math.min(expected.length, actual.length));
    }
}
