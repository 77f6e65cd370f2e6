package dev.a3stest.benchmarks.comparison;

import dev.a3stest.option.SessionOptions;
import java.nio.file.Path;

/** The programs of new JVMs. Each prints a line as soon as it has its result. */
final class FirstVerdict {
    private FirstVerdict() {}

    private static void reach(Tool tool, String url) {
        try (tool;
                Tool.Tab tab = tool.open()) {
            tab.navigate(url);
            tab.expectStatus("1 to do");
            System.out.println("passed");
        }
    }

    /** Takes a URL. */
    public static final class WithA3sTest {
        private WithA3sTest() {}

        public static void main(String[] arguments) {
            reach(new A3sTestTool(SessionOptions.defaults()), arguments[0]);
        }
    }

    /** Takes a URL and a browser. */
    public static final class WithPlaywright {
        private WithPlaywright() {}

        public static void main(String[] arguments) {
            reach(new PlaywrightTool(Path.of(arguments[1])), arguments[0]);
        }
    }

    /** The least that a JVM can do. */
    public static final class WithNothing {
        private WithNothing() {}

        public static void main(String[] arguments) {
            System.out.println("passed");
        }
    }
}
