package dev.a3stest.gui;

import dev.a3stest.option.Setting;
import dev.a3stest.option.ViewportSize;
import java.nio.file.Path;
import java.time.Duration;

/** The desktop's settings, besides {@code Settings.GUI_EXECUTABLE}, {@code GUI_ARGUMENTS} and {@code HEADED}. */
public final class GuiSettings {
    /** The running process to test, on the user's desktop. It is never ended. */
    public static final Setting<Integer> ATTACH_PID = Setting.number("guiAttachPid", 1, Integer.MAX_VALUE);

    /** Whether to launch or attach. By default, a process id means attach. */
    public static final Setting<TargetMode> TARGET_MODE = Setting.choice("guiTargetMode", TargetMode.class);

    /** The folder in which a launched program starts: the JVM's. */
    public static final Setting<Path> WORKING_DIRECTORY = Setting.of("guiWorkingDirectory", Path::of);

    /** How long the program may take to show its window: 30 s. */
    public static final Setting<Duration> START_TIMEOUT = Setting.millis("guiStartTimeoutMs", 1);

    /** The whole title of the window to begin in, instead of the first one. */
    public static final Setting<String> WINDOW_TITLE = Setting.of("guiWindowTitle", text -> text);

    /** The automation id of the window to begin in. */
    public static final Setting<String> WINDOW_AUTOMATION_ID = Setting.of("guiWindowAutomationId", text -> text);

    /** The size of a private desktop. Written {@code 1600x1000}, which is the default. */
    public static final Setting<ViewportSize> SCREEN = Setting.of("guiScreen", ViewportSize::parse);

    /** Clicks with the pointer and fills with keys, even where there is an accessible action. */
    public static final Setting<Boolean> REAL_INPUT = Setting.flag("guiRealInput");

    /** What an observation holds: the tree. */
    public static final Setting<Profile> PROFILE = Setting.choice("guiProfile", Profile.class);

    /** Also looks for text in the window's pixels, with tesseract. */
    public static final Setting<Boolean> OCR = Setting.flag("guiOcr");

    /** Tesseract's languages, such as {@code eng+deu}: {@code eng}. */
    public static final Setting<String> OCR_LANGUAGE = Setting.of("guiOcrLanguage", text -> text);

    /** The CUA driver's shared library, to use in place of the native back end. */
    public static final Setting<Path> CUA_LIBRARY = Setting.of("cuaLibrary", Path::of);

    /** The {@code cua-driver} executable. On macOS and Windows, the default is the one on the {@code PATH}. */
    public static final Setting<String> CUA_EXECUTABLE = Setting.of("cuaProxyExecutable", text -> text);

    /** The socket of a CUA daemon that the executable should forward to. */
    public static final Setting<Path> CUA_SOCKET = Setting.of("cuaEmbeddedSocket", Path::of);

    /** A policy file for the CUA driver to enforce. */
    public static final Setting<Path> POLICY_FILE = Setting.of("guiPolicyFile", Path::of);

    /** The macOS application that the CUA driver launches or attaches to. */
    public static final Setting<String> MACOS_BUNDLE_ID = Setting.of("guiMacosBundleId", text -> text);

    private GuiSettings() {}

    /** How a session gets its program. No constants will be added. */
    public enum TargetMode {
        /** It starts the executable, and ends it when it closes. */
        LAUNCH,
        /** It joins a program that is running, and leaves it so. */
        ATTACH
    }

    /** What an observation holds. New constants will come. */
    public enum Profile {
        /** The accessibility tree. */
        SEMANTIC,
        /** The tree, and a picture of the window to choose visual points from. */
        WINDOW_VISION
    }
}
