package dev.a3stest.internal.process;

import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Ownership;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** The processes and temporary folders of one session, or of the whole JVM. */
public final class Owned implements Ownership {
    private static final Duration TIME_TO_EXIT = Duration.ofMillis(500);
    private static final Duration POLL = Duration.ofMillis(10);
    private static final Owned JVM = new Owned();

    private final Marker marker = Marker.unique();
    private final Set<ProcessHandle> processes = ConcurrentHashMap.newKeySet();
    private final List<Path> folders = new CopyOnWriteArrayList<>();
    private volatile boolean marked;

    /** Whether the variable marks a process as some run's own, so that its children should inherit it. */
    public static boolean isMarker(String variable) {
        return variable.startsWith(Marker.PREFIX);
    }

    /** Kills what any session still owns, at once. For a JVM that is about to halt. */
    public static void killEverything() {
        ProcessHandle.current()
                .descendants()
                .filter(process -> !Reaper.is(process))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public Map<String, String> marker() {
        marked = true;
        Reaper.watch(JVM.marker);
        Map<String, String> variables = new HashMap<>(JVM.marker.variable());
        variables.putAll(marker.variable());
        return variables;
    }

    @Override
    public void own(ProcessHandle process) {
        processes.removeIf(earlier -> !earlier.isAlive());
        processes.add(process);
    }

    @Override
    public Path tempDirectory() {
        Reaper.watch(JVM.marker);
        Path folder = TempFolders.create();
        folders.add(folder);
        return folder;
    }

    @Override
    public Ownership shared() {
        return JVM;
    }

    /** Notes the descendants while their parents live: one that clears its environment can be found in no other way. */
    public void noteDescendants() {
        processes.addAll(processes.stream().flatMap(ProcessHandle::descendants).toList());
    }

    /** Ends every process and deletes every folder. Returns what could not be, in words. */
    public List<String> end(Deadline deadline) {
        List<ProcessHandle> left = running();
        left.forEach(ProcessHandle::destroy);
        // These are real processes, so the time is the real clock's.
        Deadline polite = Deadline.after(TIME_TO_EXIT);
        Deadline last = Deadline.after(deadline.remaining().plus(Deadline.GRACE));
        while (!left.isEmpty() && !last.isExpired()) {
            if (polite.isExpired()) {
                left.forEach(ProcessHandle::destroyForcibly);
            }
            last.pause(POLL);
            left = running();
        }
        return Stream.concat(
                        left.stream().map(process -> "process " + process.pid() + " is still running"),
                        folders.stream()
                                .filter(folder -> !TempFolders.delete(folder))
                                .map(folder -> folder + " is still there"))
                .toList();
    }

    /** The owned processes that have not ended. */
    public List<ProcessHandle> running() {
        noteDescendants();
        if (marked) {
            processes.addAll(marker.carriers());
        }
        return processes.stream()
                .filter(process -> process.isAlive() && !Marker.isZombie(process))
                .toList();
    }
}
