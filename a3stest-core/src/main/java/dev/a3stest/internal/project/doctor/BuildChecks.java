package dev.a3stest.internal.project.doctor;

import java.util.List;

/**
 * The checks that depend on how the project is built.
 *
 * @param ofCommand {@code package.metadata}, {@code dev.script} and {@code dev.maven}
 * @param ofApplication those of the Test Kit, and of the application's settings
 */
record BuildChecks(List<Diagnosis> ofCommand, List<Diagnosis> ofApplication) {
    static final String METADATA = "package.metadata";
    static final String SCRIPT = "dev.script";
    static final String TEST_KIT = "testkit.dependency";

    static final Diagnosis NO_KIT_NEEDED =
            Diagnosis.passed(TEST_KIT, "None is needed: the kit and the review overlay are injected into the page");

    static BuildChecks withoutMetadata(String summary, String fix) {
        return new BuildChecks(List.of(Diagnosis.failed(METADATA, summary, fix)), List.of());
    }

    static BuildChecks missing(String file, Object folder) {
        return withoutMetadata(
                "There is no " + file + " in " + folder,
                "Set dev_server.working_directory to its folder, or run: a3s-test init --force");
    }
}
