package dev.a3stest.thymeleaf.internal;

import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.templateresource.FileTemplateResource;
import org.thymeleaf.templateresource.ITemplateResource;

/** Finds the file that a person would edit to change a template. That is seldom the copy that Thymeleaf reads. */
public final class SourceFiles {
    private static final List<String> USUAL_FOLDERS =
            List.of("src/main/resources", "src/main/webapp", "src/test/resources");

    /** How Spring describes a resource, such as {@code class path resource [templates/cart.html]}. */
    private static final Pattern SPRING = Pattern.compile("([A-Za-z ]+) \\[(.+)]");

    /** From a build's output, such as {@code build/resources/main}, up to its module. */
    private static final int MAX_OUTPUT_DEPTH = 3;

    private final Path projectRoot;
    private final @Nullable String sourceFolder;

    public SourceFiles(Path projectRoot, @Nullable String sourceFolder) {
        this.projectRoot = projectRoot;
        this.sourceFolder = sourceFolder;
    }

    /** The path from the project's root, with forward slashes; an absolute one for a file outside the project. */
    Optional<String> find(ITemplateResource resource) {
        String description = String.valueOf(resource.getDescription());
        Matcher spring = SPRING.matcher(description);
        boolean ofSpring = spring.matches();
        String location = ofSpring ? spring.group(2) : description;
        try {
            if (location.startsWith("file:")) {
                return Optional.of(show(pathOfUrl(location)));
            }
            if (resource instanceof FileTemplateResource
                    || (ofSpring && spring.group(1).matches("file|path"))) {
                return Optional.of(show(Path.of(location)));
            }
            return location.contains(":") ? Optional.empty() : findPackaged(location.replaceFirst("^/+", ""));
        } catch (InvalidPathException notAFile) {
            return Optional.empty();
        }
    }

    private Optional<String> findPackaged(String name) {
        Optional<Path> configured = Optional.ofNullable(sourceFolder)
                .map(folder -> projectRoot.resolve(folder.replace('\\', '/')).resolve(name));
        Stream<Path> usual = Stream.concat(modulesThatBuilt(name), Stream.of(projectRoot))
                .flatMap(module ->
                        USUAL_FOLDERS.stream().map(it -> module.resolve(it).resolve(name)));
        return Stream.concat(configured.stream(), usual)
                .filter(Files::isRegularFile)
                .findFirst()
                .or(() -> configured)
                .map(this::show);
    }

    /** The folders above the build output that holds the resource, nearest first. */
    private static Stream<Path> modulesThatBuilt(String name) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        URL copy = loader == null ? null : loader.getResource(name);
        if (copy == null || !copy.getProtocol().equals("file")) {
            return Stream.empty();
        }
        return Stream.iterate(pathOfUrl(copy.toString()), it -> it != null, Path::getParent)
                .skip(Path.of(name).normalize().getNameCount() + 1L)
                .limit(MAX_OUTPUT_DEPTH);
    }

    // People write file:templates/ and leave spaces as they are, so this is not always a valid URI.
    private static Path pathOfUrl(String url) {
        String path;
        try {
            path = new URI(url).getSchemeSpecificPart();
        } catch (URISyntaxException notEncoded) {
            path = url.substring("file:".length());
        }
        return new File(path).toPath();
    }

    private String show(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path shown = absolute.startsWith(projectRoot) ? projectRoot.relativize(absolute) : absolute;
        return shown.toString().replace(File.separatorChar, '/');
    }
}
