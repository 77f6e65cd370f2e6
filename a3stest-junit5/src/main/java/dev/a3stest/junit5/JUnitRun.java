package dev.a3stest.junit5;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.run.RunLog;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionContext;

/** All the tests of one JUnit execution, as one run with one folder and one report. */
@SuppressWarnings("deprecation") // Jupiter before 5.13 closes only a CloseableResource
final class JUnitRun implements AutoCloseable, ExtensionContext.Store.CloseableResource {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(JUnitRun.class);

    private final RunLog log;
    private final List<ScenarioResult> results = new ArrayList<>();

    private JUnitRun(ExtensionContext root) {
        log = new RunLog(TestOptions.fromOutside(root));
    }

    static JUnitRun of(ExtensionContext context) {
        ExtensionContext root = context.getRoot();
        return root.getStore(NAMESPACE).getOrComputeIfAbsent(JUnitRun.class, key -> new JUnitRun(root), JUnitRun.class);
    }

    Path folderFor(ExtensionContext context, TestCase test) {
        return log.folderFor(context.getRequiredTestClass().getSimpleName(), test.id());
    }

    Path htmlReport() {
        return log.htmlReport();
    }

    synchronized void add(ScenarioResult result) {
        results.add(result);
    }

    @Override
    public synchronized void close() {
        Failure unwritten = log.finish(results, null).reportFailure();
        if (unwritten != null) {
            throw unwritten.exception();
        }
    }
}
