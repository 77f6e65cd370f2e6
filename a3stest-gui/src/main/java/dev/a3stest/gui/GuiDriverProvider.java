package dev.a3stest.gui;

import dev.a3stest.action.Action;
import dev.a3stest.expect.State;
import dev.a3stest.gui.internal.backend.GuiFault;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverOption;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.target.Target;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** Opens the {@code gui} surface: one desktop program, launched or attached to. */
public final class GuiDriverProvider implements DriverProvider {
    private static final Capabilities CAPABILITIES = Capabilities.none()
            .withActions(List.of(
                    Action.Click.class,
                    Action.DoubleClick.class,
                    Action.ContextClick.class,
                    Action.ClickAt.class,
                    Action.Hover.class,
                    Action.Drag.class,
                    Action.Wheel.class,
                    Action.Focus.class,
                    Action.Fill.class,
                    Action.Type.class,
                    Action.Press.class,
                    Action.Check.class,
                    Action.Uncheck.class,
                    Action.Select.class,
                    Action.Invoke.class,
                    Action.Tab.ListAll.class,
                    Action.Tab.Switch.class,
                    Action.Tab.Close.class,
                    Action.Screenshot.class,
                    Action.Accessibility.class,
                    Action.GetText.class,
                    Action.GetPage.class,
                    Action.Extract.class))
            .withTargets(List.of(
                    Target.Role.class,
                    Target.Label.class,
                    Target.Placeholder.class,
                    Target.Text.class,
                    Target.Ref.class,
                    Target.AutomationId.class,
                    Target.VisualPoint.class,
                    Target.Within.class,
                    Target.HavingText.class,
                    Target.Nth.class))
            .withProbes(List.of(
                    Probe.Elements.class, Probe.Pair.class, Probe.Text.class, Probe.Page.class, Probe.Program.class))
            .withProperties(List.of(
                    Property.RenderedText.class,
                    Property.LiveValue.class,
                    Property.SelectedValues.class,
                    Property.Attribute.class,
                    Property.Box.class))
            .withStates(EnumSet.allOf(State.class))
            .withFeatures(Capabilities.SETTLING, Capabilities.SCOPED_OBSERVATIONS);

    /** For {@link java.util.ServiceLoader}. */
    public GuiDriverProvider() {}

    @Override
    public String surface() {
        return GuiFault.SURFACE;
    }

    @Override
    public Capabilities capabilities() {
        return CAPABILITIES;
    }

    @Override
    public List<DriverOption> options() {
        return List.of(
                new DriverOption(Settings.GUI_EXECUTABLE, "FILE", "The desktop program to launch."),
                new DriverOption(Settings.GUI_ARGUMENTS, "ARG", "One of its arguments. Repeats."),
                new DriverOption(GuiSettings.WORKING_DIRECTORY, "DIR", "Where it starts. Default: here."),
                new DriverOption(
                        GuiSettings.ATTACH_PID, "PID", "A running program to test instead; it is never ended."),
                new DriverOption(GuiSettings.TARGET_MODE, "MODE", "launch or attach. Default: attach if given a PID."),
                new DriverOption(GuiSettings.START_TIMEOUT, "MS", "Until its window must show. Default: 30000."),
                new DriverOption(GuiSettings.WINDOW_TITLE, "TITLE", "The window to begin in. Default: the first."),
                new DriverOption(GuiSettings.WINDOW_AUTOMATION_ID, "ID", "The same, by automation id."),
                new DriverOption(GuiSettings.SCREEN, "WxH", "The private desktop's size. Default: 1600x1000."),
                new DriverOption(GuiSettings.REAL_INPUT, "", "Click with the pointer and fill with keys, always."),
                new DriverOption(GuiSettings.PROFILE, "NAME", "semantic (the default), or window-vision for pictures."),
                new DriverOption(GuiSettings.OCR, "", "Also look for text in the pixels, with tesseract."),
                new DriverOption(GuiSettings.OCR_LANGUAGE, "LANG", "Tesseract's languages. Default: eng."),
                new DriverOption(GuiSettings.CUA_LIBRARY, "FILE", "Drive the desktop through this CUA library."),
                new DriverOption(GuiSettings.CUA_EXECUTABLE, "FILE", "Drive it through this cua-driver executable."),
                new DriverOption(GuiSettings.CUA_SOCKET, "FILE", "The socket of a CUA daemon for that executable."),
                new DriverOption(GuiSettings.POLICY_FILE, "FILE", "A policy for the CUA driver to enforce."),
                new DriverOption(GuiSettings.MACOS_BUNDLE_ID, "ID", "The macOS application, for the CUA driver."));
    }

    @Override
    public void requireUsable(SessionOptions options) {
        Startup.requireProgram(options);
    }

    @Override
    public Optional<String> exclusiveResource(SessionOptions options) {
        return Startup.sharedDesktop(options);
    }

    @Override
    public Driver open(DriverContext context, Deadline deadline) {
        return new Startup(context).open(deadline);
    }

    @Override
    public Json.Obj diagnose(DriverContext context, Deadline deadline) {
        return new Startup(context).diagnose(deadline);
    }
}
