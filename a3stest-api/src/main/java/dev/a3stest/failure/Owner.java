package dev.a3stest.failure;

/** Who has to act on a failure. No constants will be added. */
public enum Owner {
    /** The test is wrong: bad syntax, a bad selector, a step that the surface cannot do. */
    SPEC,
    /** The application did not do what the test expects. JUnit shows a failure; every other owner is an error. */
    PRODUCT,
    /** The driver or what it drives broke, so nothing is known about the product. */
    DRIVER,
    /** The run was cut short or could not be set up: a deadline, a cancellation, an unwritable folder. */
    RUN
}
