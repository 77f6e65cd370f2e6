package dev.a3stest.junit5.tck;

import dev.a3stest.Session;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.spi.DriverProvider;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.Isolated;

/**
 * Holds a driver to the SPI's contract. A driver's test extends it, names a fixture program, and gives an example of
 * everything that the driver declares. Checks will be added.
 *
 * <p>The checks share one session and run in order: those that only look, the examples as they were given, then the
 * other rules that every driver keeps.
 *
 * <p>A check that fails leaves the next a new session. {@code @BeforeEach} and {@code @AfterEach} methods run once,
 * around them all. No other test runs meanwhile, so that a process left behind can only be the driver's.
 */
@Isolated
@Execution(ExecutionMode.SAME_THREAD)
public abstract class DriverTck {
    /** For the driver's test class, which JUnit creates. */
    protected DriverTck() {}

    /** The driver under test. It need not be installed. */
    protected abstract DriverProvider provider();

    /**
     * The options that open the fixture. The command and expectation timeouts are 20 s unless they are set here. The
     * command timeout is also how far past a deadline a call may run, to allow for a busy machine.
     */
    protected abstract SessionOptions options();

    /** Adds the examples. */
    protected abstract void examples(Examples examples);

    /**
     * Puts the fixture in its starting state. It runs before a check if the session is new or has been sent an action. By
     * default, examples must not disturb each other.
     */
    protected void reset(Session session) {}

    /** One test for each example and each rule. */
    @TestFactory
    protected final Stream<DynamicTest> conformance() {
        DriverProvider provider = provider();
        Examples examples = new Examples();
        examples(examples);
        Fixture fixture = new Fixture(provider, options(), this::reset);
        Coverage coverage = new Coverage(provider.capabilities(), examples);
        return Stream.of(
                        DeclarationChecks.all(provider),
                        new ExplorationChecks(provider.capabilities(), examples).all(),
                        examples.checks(),
                        coverage.gaps(),
                        new TargetChecks(provider.capabilities(), examples).all(),
                        ArtifactChecks.all(examples),
                        new TimeChecks(provider.capabilities(), examples).all(),
                        LifecycleChecks.all())
                .flatMap(List::stream)
                .map(check -> check.asTest(fixture))
                .onClose(fixture::end);
    }
}
