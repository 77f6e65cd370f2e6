package dev.a3stest.junit5;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test its own {@link dev.a3stest.Session}, as a parameter, and closes it afterwards. The test's
 * {@code @BeforeEach} and {@code @AfterEach} methods get the same one.
 *
 * <p>A setting comes from an {@link Options} or {@link BaseUrl} member, else from this annotation (a method's, then its
 * class's, then an enclosing class's), else from a JUnit parameter or system property such as {@code a3stest.headed},
 * else from the environment.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@ExtendWith(SessionExtension.class)
public @interface A3sTest {
    /** What relative URLs resolve against. */
    String baseUrl() default "";

    /** Such as {@code 390x844}. */
    String viewport() default "";

    /** Such as {@code de-DE}. */
    String locale() default "";

    /** Such as {@code Europe/Berlin}. */
    String timeZone() default "";

    /** {@code light} or {@code dark}. */
    String colorScheme() default "";

    /** If there are any, the only origins that the browser reaches besides the base URL's. */
    String[] allowedOrigins() default {};

    /** How long an action or a wait may take. */
    long commandTimeoutMs() default -1;

    /** How long a Java expectation retries. */
    long expectTimeoutMs() default -1;

    /**
     * A saved login to start from. A session of {@code @BeforeAll} starts without it, so that it can log in and save.
     */
    String storageState() default "";

    /**
     * {@code true} fails a test whose page throws an uncaught error. It is an array only so that it can be left unset.
     */
    boolean[] failOnPageErrors() default {};
}
