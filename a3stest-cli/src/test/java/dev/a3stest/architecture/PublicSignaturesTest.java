package dev.a3stest.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static dev.a3stest.architecture.ArchitectureTest.PRODUCT;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import dev.a3stest.spi.DriverProvider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a release freezes: the signatures of the public types outside {@code internal} packages. */
class PublicSignaturesTest {
    /** The libraries that a package exists to plug into, and so may show. */
    private static final Map<String, String> HOSTS = Map.of(
            "dev.a3stest.failure", "org.opentest4j",
            "dev.a3stest.junit5.tck", "org.junit.jupiter.api",
            "dev.a3stest.thymeleaf", "org.thymeleaf");

    private static final List<JavaClass> API =
            PRODUCT.stream().filter(PublicSignaturesTest::isApi).toList();

    @Test
    void theyShowOnlyTheApiAndTheJdk() {
        assertThat(API).isNotEmpty();
        assertThat(API.stream()
                        .flatMap(type -> shownBy(type)
                                .filter(shown -> !mayShow(type, shown.getBaseComponentType()))
                                .map(shown -> type.getName() + " shows " + shown.getName())))
                .isEmpty();
    }

    @Test
    void aClassIsOpenedByAFactorySoThatItCanGrow() {
        // A driver's provider is made by ServiceLoader.
        assertThat(API.stream()
                        .filter(type -> !type.isRecord()
                                && !type.isAssignableTo(Throwable.class)
                                && !type.isAssignableTo(DriverProvider.class))
                        .flatMap(type -> type.getConstructors().stream())
                        .filter(constructor -> constructor.getModifiers().contains(PUBLIC))
                        .map(JavaConstructor::getFullName))
                .isEmpty();
    }

    @Test
    void noCallerHasToWrapAnArgumentInAnOptional() {
        assertThat(API.stream()
                        .flatMap(type -> type.getCodeUnits().stream())
                        .filter(PublicSignaturesTest::isVisible)
                        .filter(unit -> unit.getRawParameterTypes().stream()
                                .anyMatch(type -> type.isEquivalentTo(Optional.class)))
                        .map(JavaCodeUnit::getFullName))
                .isEmpty();
    }

    private static Stream<JavaClass> shownBy(JavaClass type) {
        return Stream.concat(
                Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
                        .flatMap(parent -> parent.getAllInvolvedRawTypes().stream()),
                type.getMembers().stream()
                        .filter(PublicSignaturesTest::isVisible)
                        .map(JavaMember::getAllInvolvedRawTypes)
                        .flatMap(types -> types.stream()));
    }

    private static boolean mayShow(JavaClass type, JavaClass shown) {
        return shown.isPrimitive()
                || isApi(shown)
                || shown.getName().startsWith("java.")
                || shown.getName().startsWith(HOSTS.getOrDefault(type.getPackageName(), "java") + ".");
    }

    private static boolean isApi(JavaClass type) {
        return resideInAPackage("dev.a3stest..").test(type)
                && !resideInAPackage("..internal..").test(type)
                && isVisible(type)
                && type.getEnclosingClass().map(PublicSignaturesTest::isApi).orElse(true);
    }

    private static boolean isVisible(HasModifiers it) {
        return (it.getModifiers().contains(PUBLIC) || it.getModifiers().contains(PROTECTED))
                && !it.getModifiers().contains(SYNTHETIC);
    }
}
