package dev.a3stest.thymeleaf;

import static java.util.Objects.requireNonNull;

import dev.a3stest.thymeleaf.internal.SourceFiles;
import dev.a3stest.thymeleaf.internal.Stamper;
import dev.a3stest.thymeleaf.internal.Templates;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.dialect.IExecutionAttributeDialect;
import org.thymeleaf.dialect.IPreProcessorDialect;
import org.thymeleaf.preprocessor.IPreProcessor;
import org.thymeleaf.preprocessor.PreProcessor;
import org.thymeleaf.templatemode.TemplateMode;

/**
 * Marks each element of an HTML template with {@code data-a3s-source="file:line:column"}, and the roots of templates
 * and fragments with {@code data-a3s-component}. Anyone who can load a page can read them, so add it in development only.
 *
 * <pre>{@code
 * if (development) {
 *     engine.addDialect(SourceDialect.forDevelopment());
 * }
 * }</pre>
 *
 * <p>With Spring Boot, set {@code a3stest.thymeleaf.enabled=true} instead. A packaged template is left alone unless its
 * source is found in the project or {@link #withSourceDirectory} says where it is.
 */
public final class SourceDialect implements IPreProcessorDialect, IExecutionAttributeDialect {
    // Before any other pre-processor, while the elements are as they were written.
    private static final int PRECEDENCE = 0;

    private final Path projectRoot;
    private final @Nullable String sourceFolder;

    private SourceDialect(Path projectRoot, @Nullable String sourceFolder) {
        this.projectRoot = projectRoot.toAbsolutePath().normalize();
        this.sourceFolder = sourceFolder;
    }

    /** The dialect for a project whose root is the working directory. */
    public static SourceDialect forDevelopment() {
        return new SourceDialect(Path.of(""), null);
    }

    /** A copy whose paths are relative to this folder. */
    public SourceDialect withProjectRoot(Path root) {
        return new SourceDialect(root, sourceFolder);
    }

    /**
     * A copy that takes this folder of the project, such as {@code src/main/resources}, for the home of the packaged
     * templates whose source it cannot find. The folder need not exist on this machine.
     */
    public SourceDialect withSourceDirectory(String folder) {
        return new SourceDialect(projectRoot, requireNonNull(folder, "folder"));
    }

    @Override
    public String getName() {
        return "a3stest source";
    }

    @Override
    public int getDialectPreProcessorPrecedence() {
        return PRECEDENCE;
    }

    @Override
    public Set<IPreProcessor> getPreProcessors() {
        return Set.of(new PreProcessor(TemplateMode.HTML, Stamper.class, PRECEDENCE));
    }

    @Override
    public Map<String, Object> getExecutionAttributes() {
        return Map.of(Templates.KEY, new Templates(new SourceFiles(projectRoot, sourceFolder)));
    }
}
