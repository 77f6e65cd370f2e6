package dev.a3stest.junit5.tck;

import static java.util.Objects.requireNonNull;

import dev.a3stest.action.Action;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.spi.Ownership;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands between core and the driver under test, to count the calls and to learn of temporary folders. */
final class Tap implements DriverProvider {
    private final DriverProvider provider;
    private final Consumer<Path> folders;
    private final AtomicInteger calls = new AtomicInteger();
    private volatile @Nullable Driver driver;
    private volatile boolean failureExpected;
    private volatile boolean disturbed;

    Tap(DriverProvider provider, Consumer<Path> folders) {
        this.provider = provider;
        this.folders = folders;
    }

    /** The driver that was opened last. */
    Driver driver() {
        return requireNonNull(driver);
    }

    int calls() {
        return calls.get();
    }

    /** Whether the surface was opened, sent an action or lent out since {@link #markUndisturbed}. */
    boolean isDisturbed() {
        return disturbed;
    }

    void markUndisturbed() {
        disturbed = false;
    }

    /** Core takes a picture of each failure. The kit causes a great many, and pictures would be most of its time. */
    void expectFailure(boolean expected) {
        failureExpected = expected;
    }

    @Override
    public String surface() {
        return provider.surface();
    }

    @Override
    public Capabilities capabilities() {
        return provider.capabilities();
    }

    @Override
    public Driver open(DriverContext context, Deadline deadline) {
        Driver opened = provider.open(tapped(DriverContext.class, context), deadline);
        driver = opened;
        disturbed = true;
        return tapped(opened);
    }

    @Override
    public Json.Obj diagnose(DriverContext context, Deadline deadline) {
        return provider.diagnose(tapped(DriverContext.class, context), deadline);
    }

    @Override
    public void releaseIdleResources() {
        provider.releaseIdleResources();
    }

    private Driver tapped(Driver real) {
        // Its optional abilities are the interfaces nested in Driver.
        Class<?>[] types = Stream.concat(Stream.of(Driver.class), Stream.of(Driver.class.getClasses()))
                .filter(type -> type.isInterface() && type.isInstance(real))
                .toArray(Class<?>[]::new);
        return (Driver) proxy(types, (proxy, method, arguments) -> {
            if (failureExpected && arguments != null && isPictureOfFailure(arguments[0])) {
                throw DriverFault.ACTION_UNSUPPORTED
                        .on(surface(), "An expected failure needs no picture")
                        .exception();
            }
            calls.incrementAndGet();
            if (method.getName().equals("perform") || method.getDeclaringClass() == Driver.Lender.class) {
                disturbed = true;
            }
            return forward(real, method, arguments);
        });
    }

    /** A context or an ownership, which tells of each temporary folder that is made through it. */
    private <T> T tapped(Class<T> type, T real) {
        return type.cast(proxy(new Class<?>[] {type}, (proxy, method, arguments) -> {
            Object result = forward(real, method, arguments);
            if (result instanceof Path folder && method.getName().equals("tempDirectory")) {
                folders.accept(folder);
            }
            return result instanceof Ownership ownership ? tapped(Ownership.class, ownership) : result;
        }));
    }

    private static boolean isPictureOfFailure(Object argument) {
        return argument instanceof Action.Screenshot it && it.path().text().startsWith("failure-");
    }

    // A proxy also passes on the default methods that the SPI gains, where a wrapper would silently hide them.
    private static Object proxy(Class<?>[] types, InvocationHandler handler) {
        return Proxy.newProxyInstance(Driver.class.getClassLoader(), types, handler);
    }

    private static @Nullable Object forward(Object real, Method method, Object @Nullable [] arguments)
            throws Throwable {
        try {
            return method.invoke(real, arguments);
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }
}
