package example.files;

import dev.a3stest.action.Action;
import dev.a3stest.option.Setting;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.DriverOption;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.target.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Declares the {@code files} surface, and opens it. */
public final class FilesProvider implements DriverProvider {
    public static final String SURFACE = "files";
    public static final Setting<Path> FOLDER = Setting.of("filesFolder", Path::of);

    @Override
    public String surface() {
        return SURFACE;
    }

    @Override
    public Capabilities capabilities() {
        return Capabilities.none()
                .withActions(List.of(Action.Fill.class))
                .withCustomActions("create")
                .withTargets(List.of(Target.Role.class))
                .withProbes(List.of(Probe.Elements.class))
                .withProperties(List.of(Property.LiveValue.class));
    }

    @Override
    public List<DriverOption> options() {
        return List.of(new DriverOption(FOLDER, "DIR", "The folder to test. Default: a new, empty one."));
    }

    @Override
    public Driver open(DriverContext context, Deadline deadline) {
        Path folder = context.options().get(FOLDER).orElseGet(context.ownership()::tempDirectory);
        if (!Files.isDirectory(folder)) {
            throw DriverFault.CONFIG_INVALID
                    .on(SURFACE, folder + " is not a folder")
                    .exception();
        }
        return new FilesDriver(folder);
    }
}
