package dev.a3stest.gui.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.a3stest.gui.internal.backend.Backend;
import dev.a3stest.gui.internal.backend.GuiFault;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Inquiry;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CluesTest {
    @Test
    void aProgramThatHasJustBeenFoundFrozenIsNotWaitedForAgain() {
        List<String> calls = new ArrayList<>();
        Backend frozen = (Backend) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Backend.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    throw GuiFault.APPLICATION_FROZEN.because("It has stopped answering");
                });
        Windows windows = new Windows(frozen);
        Clues clues = new Clues(windows, new Finder(new Refs(), new ScreenText(frozen, Optional.empty())));
        Deadline deadline = Deadline.after(Duration.ofSeconds(5));
        assertThatThrownBy(() -> windows.view(deadline)).hasMessageContaining("application_frozen");

        assertThat(clues.answer(new Inquiry.Scene(), deadline)).isEmpty();
        assertThat(calls).containsExactly("windows");
    }
}
