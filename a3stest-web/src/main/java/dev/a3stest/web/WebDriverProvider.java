package dev.a3stest.web;

import static dev.a3stest.web.internal.fault.WebFault.SURFACE;

import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.action.Action;
import dev.a3stest.expect.State;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import dev.a3stest.web.internal.dom.PageDom;
import dev.a3stest.web.internal.install.Host;
import dev.a3stest.web.internal.network.RequestSettings;
import dev.a3stest.web.internal.pool.BrowserPool;
import dev.a3stest.web.internal.pool.ContextSpec;
import dev.a3stest.web.internal.pool.LaunchSpec;
import dev.a3stest.web.internal.pool.Lease;
import dev.a3stest.web.internal.pool.Overrun;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens Web sessions in Chromium, Chrome or Edge. All instances share the JVM's browsers. */
public final class WebDriverProvider implements DriverProvider {
    private static final Duration TIME_TO_UNDO = Duration.ofSeconds(5);

    private static final Capabilities CAPABILITIES = Capabilities.none()
            .withActions(PageDom.ACTIONS)
            .withActions(Browsing.ACTIONS)
            .withTargets(casesOf(Target.class, Set.of(Target.AutomationId.class, Target.VisualPoint.class)))
            .withProbes(List.of(
                    Probe.Elements.class,
                    Probe.Pair.class,
                    Probe.Text.class,
                    Probe.Page.class,
                    Probe.Errors.class,
                    Probe.Network.class))
            .withProperties(List.of(
                    Property.RenderedText.class,
                    Property.LiveValue.class,
                    Property.SelectedValues.class,
                    Property.Attribute.class,
                    Property.Box.class,
                    Property.Hits.class))
            .withStates(List.of(State.values()))
            .withFeatures(Capabilities.SETTLING, Capabilities.TEXT_WAITS, Capabilities.SCOPED_OBSERVATIONS)
            .withFeatures(Capabilities.PAGE_CONTEXT)
            .withFeatures(
                    "accessibility",
                    "console",
                    "context_clicks",
                    "dialogs",
                    "domain_containment",
                    "downloads",
                    "drag_and_drop",
                    "element_interactions",
                    "exact_origin_containment",
                    "form_controls",
                    "frames",
                    "har",
                    "mouse_wheel",
                    "network_routes",
                    "page_errors",
                    "screenshots",
                    "synthetic_microphone",
                    "tabs",
                    "trace",
                    "uploads",
                    "video",
                    "viewport");

    private static final Host HOST = Host.current();
    private static volatile @Nullable BrowserPool sharedPool;

    /** For {@link java.util.ServiceLoader}. */
    public WebDriverProvider() {}

    @Override
    public String surface() {
        return SURFACE;
    }

    @Override
    public Capabilities capabilities() {
        return CAPABILITIES;
    }

    @Override
    public Driver open(DriverContext context, Deadline deadline) {
        return start(context, deadline);
    }

    @Override
    public Json.Obj diagnose(DriverContext context, Deadline deadline) {
        WebDriver driver = start(context, deadline);
        Json.Obj found = driver.describe();
        driver.close(deadline);
        return found;
    }

    private static WebDriver start(DriverContext context, Deadline deadline) {
        SessionOptions options = context.options();
        RequestSettings requests = new RequestSettings(context);
        BrowserPool pool = pool(context);
        Lease lease = pool.lease(
                LaunchSpec.of(options, HOST),
                ContextSpec.of(context),
                options,
                deadline,
                () -> HeadStart.take(context));
        try {
            Browsing browsing = lease.call(
                    () -> {
                        requests.applyTo(lease.fresh().context());
                        return new Browsing(lease.fresh(), pool.ffmpeg(), context);
                    },
                    deadline);
            WebDriver driver = new WebDriver(lease, browsing);
            options.get(Settings.STORAGE_STATE)
                    .ifPresent(path -> driver.perform(new Action.StorageState.Load(Value.of(path)), deadline));
            return driver;
        } catch (RuntimeException e) {
            lease.release(deadline.atMost(TIME_TO_UNDO));
            if (e instanceof PlaywrightException || e instanceof Overrun) {
                throw DriverFault.COMMAND_UNAVAILABLE
                        .on(SURFACE, "The browser stopped answering while the session was being opened")
                        .asRetryable()
                        .exception(e);
            }
            throw e;
        }
    }

    @Override
    public void releaseIdleResources() {
        Optional.ofNullable(sharedPool).ifPresent(BrowserPool::releaseIdle);
    }

    private static synchronized BrowserPool pool(DriverContext context) {
        if (sharedPool == null) {
            sharedPool = new BrowserPool(HOST, context.ownership().shared());
        }
        return sharedPool;
    }

    private static <T> List<Class<? extends T>> casesOf(Class<T> sealed, Set<Class<? extends T>> except) {
        return Stream.of(sealed.getPermittedSubclasses())
                .<Class<? extends T>>map(type -> type.asSubclass(sealed))
                .filter(type -> !except.contains(type))
                .toList();
    }
}
