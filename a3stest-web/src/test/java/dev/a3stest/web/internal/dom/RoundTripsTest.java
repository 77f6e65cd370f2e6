package dev.a3stest.web.internal.dom;

import static dev.a3stest.target.Targets.label;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.a3stest.action.Action;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import dev.a3stest.web.WebFixture;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Speed comes from asking the browser little, which unlike time can be counted exactly. */
class RoundTripsTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    private final List<Object> commands = new ArrayList<>();

    @Test
    void aLookOrAFillAsksThePageOnce() {
        web.show("<label>Name <input></label><p>Hint").borrow(Page.class, page -> {
            DriverContext parser = proxy(
                    DriverContext.class,
                    (self, method, arguments) -> method.getName().equals("options")
                            ? web.options()
                            : JsonParser.parse((String) arguments[0]));
            PageDom dom = new PageDom(counting(Page.class, page), parser);
            Deadline deadline = Deadline.after(ofSeconds(20));
            assertThat(commands).isEmpty();
            dom.look(new Probe.Page(), deadline);
            page.reload();
            dom.documentReplaced();
            commands.clear();
            dom.look(new Probe.Page(), deadline);
            assertThat(commands)
                    .as("for a new document")
                    .containsExactly(
                            "Page.createIsolatedWorld",
                            "Runtime.addBinding",
                            "Runtime.addBinding",
                            "Runtime.evaluate",
                            "Runtime.callFunctionOn");
            Probe.Elements field = new Probe.Elements(label("Name"), new Property.Hits(), 2);

            for (Probe probe : List.of(
                    field,
                    new Probe.Pair(field, field),
                    new Probe.Text(TextMatch.containing("Hint")),
                    new Probe.Page())) {
                commands.clear();
                dom.look(probe, deadline);
                assertThat(commands).containsExactly("Runtime.callFunctionOn");
            }
            commands.clear();
            dom.perform(new Action.Fill(label("Name"), Value.of("Ada")), deadline);
            assertThat(commands).containsExactly("Runtime.callFunctionOn");
            assertThat(dom.inputSent()).isTrue();
            return null;
        });
    }

    /** The same object, noting the DevTools commands of the sessions that are opened through it. */
    private <T> T counting(Class<T> type, Object real) {
        return proxy(type, (self, method, arguments) -> switch (method.getName()) {
            case "context" -> counting(BrowserContext.class, method.invoke(real));
            case "newCDPSession" ->
                counting(
                        CDPSession.class,
                        method.invoke(real, ((BrowserContext) real).pages().get(0)));
            case "send" -> {
                commands.add(arguments[0]);
                yield method.invoke(real, arguments);
            }
            default -> method.invoke(real, arguments);
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
