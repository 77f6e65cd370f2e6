package dev.a3stest.junit5;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the surface of a {@link dev.a3stest.Session} parameter. Without it, that is the scenario's, or else the Web.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.ANNOTATION_TYPE})
public @interface Surface {
    /** The name that an installed driver declares. */
    String value();
}
