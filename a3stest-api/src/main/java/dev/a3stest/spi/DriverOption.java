package dev.a3stest.spi;

import dev.a3stest.internal.Kinds;
import dev.a3stest.option.Setting;

/**
 * A setting that a driver offers on the command line, where {@code tuiColumns} becomes {@code --tui-columns}.
 *
 * @param label what help calls its value, such as {@code N}; empty for a flag that takes none
 * @param description one line of help, with the default
 */
public record DriverOption(Setting<?> setting, String label, String description) {
    /** Its name on the command line, with the two dashes. */
    public String flag() {
        return "--" + Kinds.snakeCase(setting.name()).replace('_', '-');
    }
}
