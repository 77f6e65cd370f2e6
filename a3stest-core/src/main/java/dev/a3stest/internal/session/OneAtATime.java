package dev.a3stest.internal.session;

import static java.util.Objects.requireNonNull;

import dev.a3stest.spi.Driver;
import dev.a3stest.spi.FactStream;
import dev.a3stest.spi.internal.Reviewer;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the promise that a driver gets one call at a time, although a watch may sample it from another thread. */
record OneAtATime(Object target, Lock turn) implements InvocationHandler {
    static Driver guard(Driver driver) {
        Class<?>[] faces = Stream.of(Driver.class, Driver.Lender.class, Driver.Inspector.class, Reviewer.class)
                .filter(face -> face.isInstance(driver))
                .toArray(Class<?>[]::new);
        // Fair, so that a step that looks again and again cannot starve the watch.
        return (Driver) Proxy.newProxyInstance(
                Driver.class.getClassLoader(), faces, new OneAtATime(driver, new ReentrantLock(true)));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        turn.lock();
        try {
            Object result = method.invoke(target, arguments);
            return method.getReturnType() == FactStream.class
                    ? Proxy.newProxyInstance(
                            Driver.class.getClassLoader(),
                            new Class<?>[] {FactStream.class},
                            new OneAtATime(result, turn))
                    : result;
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        } finally {
            turn.unlock();
        }
    }
}
