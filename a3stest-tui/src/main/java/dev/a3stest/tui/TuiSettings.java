package dev.a3stest.tui;

import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.tui.internal.terminal.Limits;
import java.nio.file.Path;

/**
 * The terminal's settings. The program is named by {@link Settings#TUI_EXECUTABLE} and {@link Settings#TUI_ARGUMENTS}.
 */
public final class TuiSettings {
    /** Where the program starts: the JVM's working directory. */
    public static final Setting<Path> WORKING_DIRECTORY = Setting.of("tuiWorkingDirectory", Path::of);
    /** The width in cells: 80. */
    public static final Setting<Integer> COLUMNS = Setting.number("tuiColumns", 1, Limits.MAX_COLUMNS);
    /** The height in cells: 24. */
    public static final Setting<Integer> ROWS = Setting.number("tuiRows", 1, Limits.MAX_ROWS);
    /** How many rows are kept after they scroll off the screen: 2000. */
    public static final Setting<Integer> SCROLLBACK_ROWS =
            Setting.number("tuiScrollbackRows", 1, Limits.MAX_SCROLLBACK);
    /** How much of the newest output is kept for a recording: 4 MiB. */
    public static final Setting<Integer> MAX_OUTPUT_BYTES =
            Setting.number("tuiMaxOutputBytes", Limits.MIN_OUTPUT_BYTES, Limits.MAX_OUTPUT_BYTES);

    private TuiSettings() {}
}
