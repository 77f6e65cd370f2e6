package dev.a3stest.suite;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.a3stest.action.Action;

/** Wraps steps in a suite, so that they start at line 2, column 1. */
final class Suites {
    private Suites() {}

    static String around(String steps) {
        return "suite \"shop\" { scenario \"pay\" { surface = web\n" + steps + "\n} }";
    }

    static Action actionOf(String step) {
        return firstAction(SuiteLoader.defaults().parse("shop.acl", around(step)));
    }

    static Action firstAction(Suite suite) {
        return suite.scenarios().get(0).steps().get(0).action();
    }

    static AclRefusedException refusalOf(String text) {
        return catchThrowableOfType(
                AclRefusedException.class, () -> SuiteLoader.defaults().parse("shop.acl", text));
    }
}
