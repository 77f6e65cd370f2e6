package dev.a3stest.web.internal.pool;

import static dev.a3stest.web.internal.fault.WebFault.SURFACE;

import com.microsoft.playwright.BrowserType;
import dev.a3stest.option.Microphone;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.web.internal.install.BrowserFinder;
import dev.a3stest.web.internal.install.Host;
import dev.a3stest.web.internal.install.PlaywrightInstall;
import dev.a3stest.web.internal.origin.OriginPolicy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a browser starts. Sessions share a browser only if theirs are equal.
 *
 * @param confined whether its sessions have allowed origins, which WebRTC must not get around
 * @param display the X display of a headed browser, if there is one
 * @param sealed all the variables that the browser may have; null if it inherits the JVM's
 */
public record LaunchSpec(
        Path executable,
        boolean headed,
        Microphone microphone,
        boolean confined,
        @Nullable String display,
        @Nullable Map<String, String> sealed) {
    public static LaunchSpec of(SessionOptions options, Host host) {
        Path executable = new BrowserFinder(host).choose(options);
        Microphone microphone = options.get(Settings.MICROPHONE).orElse(Microphone.DISABLED);
        boolean confined = OriginPolicy.of(options).confines();
        Map<String, String> sealed = options.isSealed() ? Map.copyOf(options.environment()) : null;
        if (!options.get(Settings.HEADED).orElse(false)) {
            return new LaunchSpec(executable, false, microphone, confined, null, sealed);
        }
        Optional<String> display =
                options.variable("DISPLAY").filter(name -> !name.isEmpty()).or(() -> host.variable("DISPLAY"));
        if (host.os() == Host.Os.LINUX
                && display.or(() -> host.variable("WAYLAND_DISPLAY")).isEmpty()) {
            throw DriverFault.CAPABILITY_UNAVAILABLE
                    .on(
                            SURFACE,
                            "A headed browser needs a display, and DISPLAY is not set. Run headless, or under `xvfb-run`.")
                    .exception();
        }
        return new LaunchSpec(executable, true, microphone, confined, display.orElse(null), sealed);
    }

    /** What to lay over the JVM's variables for Playwright's Node, which inherits each: one can only be emptied. */
    Map<String, String> nodeVariables(Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>();
        if (sealed != null) {
            System.getenv().keySet().stream()
                    .filter(name -> !PlaywrightInstall.LOCATING_VARIABLES.contains(name))
                    .forEach(name -> environment.put(name, ""));
            environment.putAll(sealed);
        }
        environment.putAll(variables);
        return environment;
    }

    BrowserType.LaunchOptions toOptions(Map<String, String> variables, Duration timeout) {
        Map<String, String> environment = new HashMap<>(sealed == null ? System.getenv() : sealed);
        environment.putAll(variables);
        if (display != null) {
            environment.put("DISPLAY", display);
        }
        List<String> switches = new ArrayList<>(List.of(
                "--use-fake-device-for-media-stream",
                "--use-fake-ui-for-media-stream" + (microphone == Microphone.SYNTHETIC ? "" : "=deny")));
        if (confined) {
            // The full browser reads the first, and the headless shell the second.
            switches.add("--webrtc-ip-handling-policy=disable_non_proxied_udp");
            switches.add("--force-webrtc-ip-handling-policy=disable_non_proxied_udp");
        }
        return new BrowserType.LaunchOptions()
                .setExecutablePath(executable)
                .setHeadless(!headed)
                .setEnv(environment)
                // These add to Playwright's own switches, which turn background networking off.
                .setArgs(switches)
                // Ctrl+C reaches the whole process group, and whoever handles it still wants to close and report.
                .setHandleSIGINT(false)
                .setTimeout((double) Math.max(1, timeout.toMillis()));
    }
}
