package dev.a3stest.junit5;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.contract.SuiteContracts;
import dev.a3stest.internal.run.SuiteSetup;
import dev.a3stest.internal.suite.SuiteSelection;
import dev.a3stest.json.Json;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Loads the suites of an {@link AclSuite} method. One that is refused fails the method before any surface opens. */
final class AclSuiteExtension implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return AnnotationSupport.isAnnotated(context.getTestMethod(), AclSuite.class);
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        AclSuite annotation = AnnotationSupport.findAnnotation(context.getTestMethod(), AclSuite.class)
                .orElseThrow();
        Class<?> declaring = context.getRequiredTestMethod().getDeclaringClass();
        SuiteLoader loader = SuiteLoader.of(Drivers.installed().surfaces());
        List<Found> found = Arrays.stream(annotation.value())
                .distinct()
                .flatMap(name -> load(loader, declaring, name).stream())
                .toList();
        List<String> named = List.of(annotation.scenarios());
        // This refuses an id that no suite has.
        SuiteSelection.only(found.stream().map(it -> it.setup().suite()).toList(), named);
        return found.stream()
                .flatMap(it -> it.setup().suite().scenarios().stream()
                        .filter(scenario -> named.isEmpty() || named.contains(scenario.id()))
                        .map(scenario -> new SuiteScenario(it.setup(), scenario, it.source())));
    }

    /** A suite with its contracts, and the file that people edit if there is one. */
    private record Found(SuiteSetup setup, @Nullable Path source) {
        static Found of(Suite suite, Path file, @Nullable Path source) {
            return new Found(
                    new SuiteSetup(
                            suite,
                            SuiteContracts.load(suite, file.toAbsolutePath().resolveSibling(""))),
                    source);
        }
    }

    private static List<Found> load(SuiteLoader loader, Class<?> testClass, String name) {
        URL resource = Stream.of(name, "/" + name)
                .map(testClass::getResource)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        try {
            if (resource == null) {
                return fromWorkingDirectory(testClass, name).stream()
                        .map(file -> Found.of(loader.load(file), file, file))
                        .toList();
            } else if (!resource.getProtocol().equals("file")) {
                return List.of(packed(read(loader, name, resource), resource));
            }
            // Named as the annotation names it: the copy in the build folder is not the file that anyone edits.
            Path path = Path.of(resource.toURI());
            List<Found> suites = new ArrayList<>();
            for (Path file : SuiteSelection.files(List.of(path))) {
                String named = Path.of(name).resolve(path.relativize(file)).toString();
                Path source = SuiteSources.find(file, testClass, named).orElse(null);
                suites.add(Found.of(read(loader, named, file.toUri().toURL()), file, source));
            }
            return suites;
        } catch (IOException | URISyntaxException e) {
            throw Failure.spec("file_unreadable", "Cannot read " + resource + ": " + e.getMessage())
                    .exception(e);
        }
    }

    /** A suite in a jar finds its contracts in that jar. */
    private static Found packed(Suite suite, URL resource) throws IOException, URISyntaxException {
        if (resource.openConnection() instanceof JarURLConnection entry
                && entry.getJarFileURL().getProtocol().equals("file")) {
            try (FileSystem jar =
                    FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                return Found.of(suite, jar.getPath("/", entry.getEntryName()), null);
            }
        }
        return new Found(new SuiteSetup(suite, SuiteContracts.load(suite)), null);
    }

    private static List<Path> fromWorkingDirectory(Class<?> testClass, String name) {
        if (!Files.exists(Path.of(name))) {
            String message = "There is no suite " + Json.of(name) + " on the class path, beside " + testClass.getName()
                    + " or at its root, nor in " + Path.of("").toAbsolutePath();
            throw Failure.spec("suite_not_found", message).exception();
        }
        return SuiteSelection.files(List.of(Path.of(name)));
    }

    private static Suite read(SuiteLoader loader, String source, URL url) throws IOException {
        try (InputStream bytes = url.openStream()) {
            return loader.parse(source, bytes.readAllBytes());
        }
    }
}
