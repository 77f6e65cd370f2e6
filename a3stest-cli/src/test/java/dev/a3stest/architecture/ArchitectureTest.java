package dev.a3stest.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules of the whole product. They live here because only this module sees all the others. */
class ArchitectureTest {
    static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("dev/a3stest/testing/"))
            .importPackages("dev.a3stest");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT)
                .allSatisfy(type -> assertThat(type.getPackage().isAnnotatedWith(NullMarked.class))
                        .as(type.getPackageName())
                        .isTrue());
    }

    @Test
    void onlyTheWebDriverKnowsPlaywrightAndNothingKnowsTheWebDriver() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.a3stest.web..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.a3stest.web..", "com.microsoft.playwright..")
                .check(PRODUCT);
    }

    @Test
    void aDriverUsesNothingOfCore() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.a3stest.web..", "dev.a3stest.tui..", "dev.a3stest.gui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.a3stest.internal.*..")
                .check(PRODUCT);
    }

    @Test
    void nothingPrintsBehindTheCommandsBack() {
        noClasses().should(ACCESS_STANDARD_STREAMS).check(PRODUCT);
    }

    @Test
    void sessionsShareNoMutableConfiguration() {
        classes()
                .that()
                .resideInAPackage("dev.a3stest.option")
                .should()
                .haveOnlyFinalFields()
                .check(PRODUCT);
    }
}
