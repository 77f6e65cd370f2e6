package dev.a3stest.internal.export.junit;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.export.script.Refusals;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * The name of a test class.
 *
 * @param packageName empty for the unnamed package
 */
public record ClassName(String packageName, String simpleName) {
    private static final Path SOURCE_ROOT = Path.of("src", "test", "java");
    /** Not keywords, but no name for a class; and the one class that the code uses without importing it. */
    private static final Set<String> RESERVED = Set.of("var", "yield", "record", "sealed", "permits", "String");

    /** The class of this file: in the given package, or else in that of its folder below {@code src/test/java}. */
    public static ClassName of(Path file, @Nullable String packageName) {
        String fileName = String.valueOf(file.getFileName());
        String name = fileName.replaceFirst("\\.java$", "");
        if (name.equals(fileName) || name.contains(".") || !isName(name) || RESERVED.contains(name)) {
            throw Refusals.of(
                    "name_invalid",
                    "A Java class is named after its file, and " + Wording.quote(fileName)
                            + " cannot name one. Choose a name such as CheckoutTest.java");
        }
        String place = packageName == null ? packageOf(file.toAbsolutePath().normalize()) : packageName;
        if (!place.isEmpty() && !isName(place)) {
            throw Refusals.of("name_invalid", Wording.quote(place) + " is not the name of a Java package");
        }
        return new ClassName(place, name);
    }

    @Override
    public String toString() {
        return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
    }

    private static boolean isName(String text) {
        return SourceVersion.isName(text) && text.codePoints().noneMatch(Character::isIdentifierIgnorable);
    }

    private static String packageOf(Path file) {
        Deque<String> folders = new ArrayDeque<>();
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (folder.endsWith(SOURCE_ROOT)) {
                return String.join(".", folders);
            }
            folders.addFirst(String.valueOf(folder.getFileName()));
        }
        return "";
    }
}
