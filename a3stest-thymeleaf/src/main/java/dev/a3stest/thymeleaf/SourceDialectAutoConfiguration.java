package dev.a3stest.thymeleaf;

import java.lang.System.Logger.Level;
import java.nio.file.Path;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;

/** Adds the {@link SourceDialect} to a Spring Boot application that sets {@code a3stest.thymeleaf.enabled=true}. */
@AutoConfiguration
@ConditionalOnClass(name = "org.thymeleaf.TemplateEngine")
@ConditionalOnProperty(name = "a3stest.thymeleaf.enabled", havingValue = "true")
public final class SourceDialectAutoConfiguration {
    SourceDialectAutoConfiguration() {}

    @Bean
    @ConditionalOnMissingBean
    SourceDialect a3stestSourceDialect(Environment settings) {
        System.getLogger(SourceDialect.class.getName())
                .log(
                        Level.WARNING,
                        "Pages show the paths of their templates. Set a3stest.thymeleaf.enabled in development only.");
        SourceDialect dialect = SourceDialect.forDevelopment()
                .withProjectRoot(Path.of(settings.getProperty("a3stest.thymeleaf.project-root", "")));
        String folder = settings.getProperty("a3stest.thymeleaf.source-directory", "");
        return folder.isBlank() ? dialect : dialect.withSourceDirectory(folder);
    }
}
