package dev.a3stest.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The Javadoc of all that is public outside {@code internal} packages. The sources are parsed, and not compiled. */
class PublicJavadocTest {
    private static final List<Comment> PACKAGES = new ArrayList<>();
    private static final List<Comment> DECLARATIONS = new ArrayList<>();

    /** A declaration's Javadoc on one line; empty if it has none. */
    private record Comment(String of, String text, boolean hasFixedCases) {}

    @BeforeAll
    static void parseTheSources() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources()));
            Trees trees = Trees.instance(task);
            for (CompilationUnitTree file : task.parse()) {
                TreePath root = new TreePath(file);
                String name = file.getPackageName().toString();
                if (file.getTypeDecls().isEmpty()) {
                    PACKAGES.add(new Comment(name, textOf(trees, new TreePath(root, file.getPackage())), false));
                }
                file.getTypeDecls().forEach(type -> collect(trees, new TreePath(root, type), name, false));
            }
        }
    }

    @Test
    void everyTypeAndMemberHasIt() {
        assertThat(DECLARATIONS)
                .isNotEmpty()
                .filteredOn(it -> it.text().isEmpty())
                .extracting(Comment::of)
                .isEmpty();
    }

    @Test
    void everyEnumAndSealedTypeSaysWhetherItWillGrow() {
        assertThat(DECLARATIONS)
                .filteredOn(Comment::hasFixedCases)
                .isNotEmpty()
                .allSatisfy(it -> assertThat(it.text())
                        .as(it.of())
                        .containsPattern("New (cases|constants) will come|No (cases|constants) will be added"));
    }

    @Test
    void everyPackageLinksToWhereToStart() {
        assertThat(PACKAGES)
                .isNotEmpty()
                .allSatisfy(it -> assertThat(it.text()).as(it.of()).contains("{@link "));
    }

    private static void collect(Trees trees, TreePath path, String parent, boolean inInterface) {
        Tree tree = path.getLeaf();
        if (tree instanceof ClassTree type && needsComment(type.getModifiers(), inInterface)) {
            String name = parent + "." + type.getSimpleName();
            boolean hasFixedCases = type.getKind() == Tree.Kind.ENUM
                    || type.getModifiers().getFlags().contains(Modifier.SEALED);
            DECLARATIONS.add(new Comment(name, textOf(trees, path), hasFixedCases));
            boolean isInterface = type.getKind() == Tree.Kind.INTERFACE || type.getKind() == Tree.Kind.ANNOTATION_TYPE;
            type.getMembers().forEach(member -> collect(trees, new TreePath(path, member), name, isInterface));
        } else if (tree instanceof MethodTree method && needsComment(method.getModifiers(), inInterface)) {
            String name = parent + "." + method.getName() + "(" + method.getParameters() + ")";
            DECLARATIONS.add(new Comment(name, textOf(trees, path), false));
        } else if (tree instanceof VariableTree field && needsComment(field.getModifiers(), inInterface)) {
            DECLARATIONS.add(new Comment(parent + "." + field.getName(), textOf(trees, path), false));
        }
    }

    private static boolean needsComment(ModifiersTree modifiers, boolean inInterface) {
        Set<Modifier> flags = modifiers.getFlags();
        boolean visible = inInterface
                ? !flags.contains(Modifier.PRIVATE)
                : flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED);
        return visible
                && modifiers.getAnnotations().stream()
                        .noneMatch(it -> it.getAnnotationType().toString().equals("Override"));
    }

    private static String textOf(Trees trees, TreePath path) {
        return Objects.toString(trees.getDocComment(path), "").strip().replaceAll("\\s+", " ");
    }

    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        try (DirectoryStream<Path> modules = Files.newDirectoryStream(Path.of(".."), "a3stest-*")) {
            for (Path module : modules) {
                try (Stream<Path> files = Files.walk(module.resolve("src/main/java"))) {
                    files.filter(file -> file.toString().endsWith(".java") && !isInternal(file))
                            .forEach(sources::add);
                }
            }
        }
        return sources;
    }

    private static boolean isInternal(Path file) {
        return file.toString().replace('\\', '/').contains("/internal/");
    }
}
