package dev.a3stest.thymeleaf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.thymeleaf.context.Context;
import org.thymeleaf.dialect.IDialect;
import org.thymeleaf.spring6.SpringTemplateEngine;
import org.thymeleaf.spring6.templateresolver.SpringResourceTemplateResolver;

class AutoConfigurationTest {
    private static final String CLASS_PATH = "classpath:/templates/hello.html";
    private static final String PLAIN = "<p>Hello</p>";

    @EnableAutoConfiguration
    static class Application {}

    @TempDir
    Path folder;

    private ClassLoader classPath = getClass().getClassLoader();

    @Test
    void onlyTrueTurnsItOn() {
        assertThat(render(CLASS_PATH, Map.of())).isEqualTo(PLAIN);
        assertThat(render(CLASS_PATH, Map.of("enabled", ""))).isEqualTo(PLAIN);
        assertThat(render(CLASS_PATH, Map.of("enabled", "true")))
                .contains("source=\"src/test/resources/templates/hello.html:1:1\"");
    }

    @Test
    void findsTheModuleOfALargerProject() {
        assertThat(render(CLASS_PATH, Map.of("enabled", "true", "project-root", "..")))
                .contains("source=\"a3stest-thymeleaf/src/test/resources/templates/hello.html:1:1\"");
    }

    @Test
    void namesAFileThatIsReadInPlace() throws IOException {
        Path file = Files.writeString(folder.resolve("my page.html"), PLAIN);
        Map<String, String> inFolder = Map.of("enabled", "true", "project-root", folder.toString());

        assertThat(render("file:src/test/resources/templates/hello.html", Map.of("enabled", "true")))
                .contains("source=\"src/test/resources/templates/hello.html:1:1\"");
        assertThat(render(file.toUri().toString(), inFolder)).contains("source=\"my page.html:1:1\"");
        assertThat(render("file:" + file, inFolder)).contains("source=\"my page.html:1:1\"");
        assertThat(render("file:" + file, Map.of("enabled", "true")))
                .contains("source=\"" + file.toString().replace('\\', '/') + ":1:1\"");
    }

    @Test
    void aDeployedJarIsNotMarkedUnlessItsSourceFolderIsNamed() throws IOException {
        Path jar = folder.resolve("app.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("templates/deployed.html"));
            zip.write(PLAIN.getBytes(UTF_8));
        }
        String template = "classpath:/templates/deployed.html";

        try (URLClassLoader deployed = new URLClassLoader(new URL[] {jar.toUri().toURL()}, classPath)) {
            classPath = deployed;
            assertThat(render(template, Map.of("enabled", "true"))).isEqualTo(PLAIN);
            assertThat(render(template, Map.of("enabled", "true", "source-directory", "web\\src")))
                    .contains("source=\"web/src/templates/deployed.html:1:1\"");
        }
    }

    private String render(String template, Map<String, String> settings) {
        Map<String, Object> properties = new HashMap<>();
        settings.forEach((name, value) -> properties.put("a3stest.thymeleaf." + name, value));
        try (AnnotationConfigApplicationContext spring = new AnnotationConfigApplicationContext()) {
            spring.setClassLoader(classPath);
            spring.getEnvironment().getPropertySources().addFirst(new MapPropertySource("test", properties));
            spring.register(Application.class);
            spring.refresh();
            SpringResourceTemplateResolver resolver = new SpringResourceTemplateResolver();
            resolver.setApplicationContext(spring);
            SpringTemplateEngine engine = new SpringTemplateEngine();
            engine.setTemplateResolver(resolver);
            spring.getBeansOfType(IDialect.class).values().forEach(engine::addDialect);
            return engine.process(template, new Context()).strip();
        }
    }
}
