package dev.a3stest.web.internal.dom;

import com.microsoft.playwright.FileChooser;
import com.microsoft.playwright.Page;
import dev.a3stest.action.Action;
import dev.a3stest.action.MouseButton;
import dev.a3stest.evidence.Output;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Gives files to a file input, or to the chooser that a click opens. */
final class Uploads {
    private final Page page;
    private final Frames frames;
    private final Devices devices;
    private final Pointer pointer;
    private final Attempts attempts;

    Uploads(Page page, Frames frames, Devices devices, Pointer pointer, Attempts attempts) {
        this.page = page;
        this.frames = frames;
        this.devices = devices;
        this.pointer = pointer;
        this.attempts = attempts;
    }

    Output upload(Action.Upload upload, Deadline deadline) {
        List<Path> files = upload.paths().stream().map(Uploads::readableFile).toList();
        Json control = attempts.untilReady(upload.target(), deadline, () -> fillIfInput(upload.target(), files));
        String description = control.get("description").asString();
        if (!control.get("isInput").asBoolean()) {
            FileChooser chooser = openChooser(upload.target(), description, deadline);
            if (files.size() > 1 && !chooser.isMultiple()) {
                throw Faults.of(DriverFault.INPUT_INVALID, description + " takes one file, not " + files.size());
            }
            chooser.setFiles(files.toArray(Path[]::new));
        }
        return Output.of("gave " + files.size() + (files.size() == 1 ? " file to " : " files to ") + description);
    }

    private Json fillIfInput(Target target, List<Path> files) {
        World world = frames.worldOf(target);
        Json control = world.call("findFileInput", Frames.request(target).with("count", files.size()));
        if (control.get("isInput").asBoolean()) {
            devices.setInputSent(true);
            List<String> paths = files.stream().map(Path::toString).toList();
            world.sendAboutHeld(
                    "subject", "DOM.setFileInputFiles", Json.object().with("files", paths));
        }
        return control;
    }

    private FileChooser openChooser(Target target, String description, Deadline deadline) {
        List<FileChooser> opened = new ArrayList<>();
        Consumer<FileChooser> listener = opened::add;
        page.onFileChooser(listener);
        try {
            pointer.click(target, MouseButton.LEFT, 1, deadline);
            if (!attempts.awaitEvent(deadline, () -> !opened.isEmpty())) {
                throw Faults.of(
                        DriverFault.TARGET_UNSUPPORTED,
                        description + " is not a file input, and clicking it opened no file chooser");
            }
            return opened.get(0);
        } finally {
            // This waits for no reply.
            page.offFileChooser(listener);
        }
    }

    private static Path readableFile(Value path) {
        try {
            Path file = Path.of(path.text()).toAbsolutePath().normalize();
            if (Files.isRegularFile(file) && Files.isReadable(file)) {
                return file;
            }
            throw Faults.of(DriverFault.INPUT_INVALID, "There is no readable file to upload at " + file);
        } catch (InvalidPathException e) {
            throw Faults.of(DriverFault.INPUT_INVALID, path + " is not a path: " + e.getReason());
        }
    }
}
