package dev.a3stest.cli.internal.project;

import static dev.a3stest.cli.internal.project.Project.BOOT_PARENT;
import static dev.a3stest.cli.internal.project.Project.dependency;
import static dev.a3stest.internal.project.Profile.USUAL_FILE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.cli.Invocation;
import dev.a3stest.json.Json;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorTest {
    private Project project;

    @BeforeEach
    void prepare(@TempDir Path folder) throws IOException {
        project = new Project(folder.toRealPath());
    }

    @Test
    void aProjectNeedsNoTestKit() {
        project.with("package.json", "{\"scripts\": {\"dev\": \"serve\"}}").withProgram("bin/npm", "");
        try (Site site = new Site()) {
            project.run("init", "--url", site.url("/"));
            Invocation connected = project.run("doctor", "--connect", "--strict", "--json");

            assertThat(connected.exit()).as(connected.out()).isZero();
            assertThat(connected.json().get("status").asString()).isEqualTo("passed");
            assertThat(connected.json().get("checks").asList())
                    .map(it -> it.get("id").asString())
                    .containsExactly(
                            "profile",
                            "package.metadata",
                            "dev.script",
                            "dev.executable",
                            "browser.executable",
                            "testkit.dependency",
                            "dev.url");
        }
        assertThat(project.run("doctor").exit()).isZero();
        assertThat(project.run("doctor", "--strict").exit()).isEqualTo(2);
        assertThat(project.run("doctor", "--connect").out()).contains("FAIL  dev.url: Nothing listens at");
    }

    @Test
    void eachFaultOfAPackageHasItsFix() throws IOException {
        assertThat(faults()).containsExactly("failed profile: Run: a3s-test init");
        project.with("package.json", """
                {"scripts": {"dev": "vite"}, "devDependencies": {"vite": "8", "@a3s-lab/testkit": "0.6"}}""");
        project.run("init");
        project.edit("package.json", "\"dev\"", "\"serve\"");
        assertThat(faults())
                .containsExactly(
                        "failed dev.script: Add it to package.json, or run: a3s-test init --script NAME --force",
                        "failed dev.executable: Install npm, or correct the executable of dev_server in the profile",
                        "failed testkit.installed: Run: npm install",
                        "warning dev.dependencies: Run: npm install");

        project.edit("package.json", "\"serve\"", "\"dev\"")
                .withProgram("bin/npm", "")
                .with("node_modules/vite/package.json", "{}")
                .edit(USUAL_FILE, "required = true", "required = false");
        assertThat(faults()).containsExactly("warning testkit.installed: Run: npm install");
        project.with("node_modules/@a3s-lab/testkit/package.json", "{\"name\": \"@a3s-lab/testkit\"}");
        assertThat(faults()).singleElement().asString().startsWith("warning testkit.installed: Install the tarball");
        project.edit("node_modules/@a3s-lab/testkit/package.json", "a3s-lab", "a3stest");
        assertThat(faults()).isEmpty();

        assertThat(Invocation.of(Drivers.of(), project.root(), false, "doctor").out())
                .contains("FAIL  browser.executable", "fix: No driver for the surface");
        project.with("package.json", "[]");
        assertThat(faults()).containsExactly("failed package.metadata: Correct that file");
        project.edit(USUAL_FILE, "headed", "heeded");
        assertThat(project.run("doctor").out()).contains("project.acl:17:5", "Did you mean headed?");
    }

    @Test
    void aThymeleafModuleIsToldHowToGetSourceLinesAndLiveEdits() throws IOException {
        project.withPom(".", "all", BOOT_PARENT + "<modules><module>web</module></modules>")
                .with("mvnw", "")
                .withPom("web", "web", dependency("spring-boot-starter-thymeleaf"))
                .withSpringMain("web");
        project.run("init");
        project.with("web/src/main/resources/application.properties", "server.port=81\nspring.profiles.active=h2");

        assertThat(project.run("doctor").out())
                .contains("""
                FAIL  dev.executable: ./mvnw is not executable
                      fix: Run: chmod +x ./mvnw
                """, """
                WARN  thymeleaf.sources: Findings will not lead to their template and line
                      fix: Add this dependency:
                             <dependency><groupId>dev.a3stest</groupId><artifactId>a3stest-thymeleaf</artifactId>""", """
                           Add to web/src/main/resources/application-dev.properties:
                             a3stest.thymeleaf.enabled=true
                             a3stest.thymeleaf.project-root=..
                           Put in dev_server.args: "-Dspring-boot.run.profiles=h2,dev"
                WARN  thymeleaf.reload: An edited template shows only after a restart, so its repair would fail verification
                      fix: Add to web/src/main/resources/application-dev.properties:
                             spring.thymeleaf.prefix=file:src/main/resources/templates/
                             spring.thymeleaf.cache=false
                """, "set dev_server.url to \"http://127.0.0.1:81/\"", "WARN  verification.checks");

        project.withProgram("mvnw", "")
                .withPom("web", "web", dependency("a3stest-thymeleaf"))
                .edit(USUAL_FILE, ":8080", ":81")
                .edit(USUAL_FILE, ":run\"", ":run\", \"-Dspring-boot.run.profiles=h2,dev\"")
                .with("web/src/main/resources/application-dev.properties", """
                        a3stest.thymeleaf.enabled=true
                        a3stest.thymeleaf.project-root=..
                        spring.thymeleaf.prefix=file:src/main/resources/templates/
                        spring.thymeleaf.cache=false""");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aMavenThatQuarkusWouldRefuseIsAFailure() throws IOException {
        project.withPom(".", "q", """
                        <properties><quarkus.platform.version>3.33.1</quarkus.platform.version></properties>
                        <build><plugins><plugin><artifactId>quarkus-maven-plugin</artifactId>
                        <version>${quarkus.platform.version}</version></plugin></plugins></build>""")
                .withSettings("application.properties", "")
                .withProgram("bin/mvn", "");
        project.run("init");
        assertThat(faults()).as("of an unknown version").isEmpty();

        project.with("lib/maven-core-3.x.jar", "");
        try (ZipOutputStream jar =
                new ZipOutputStream(Files.newOutputStream(project.root().resolve("lib/maven-core-3.x.jar")))) {
            jar.putNextEntry(new ZipEntry("META-INF/maven/org.apache.maven/maven-core/pom.properties"));
            jar.write("version=3.8.7".getBytes(UTF_8));
        }
        assertThat(project.run("doctor").out()).contains("""
                FAIL  dev.maven: Quarkus 3.33.1 needs Maven 3.9.0 or newer, and mvn is 3.8.7
                      fix: Install a newer Maven, or run: mvn wrapper:wrapper -Dmaven=3.9.0 && a3s-test init --force
                """);
        project.edit("pom.xml", "3.33.1", "3.15.1");
        assertThat(faults()).isEmpty();

        String wrapper = ".mvn/wrapper/maven-wrapper.properties";
        project.withProgram("mvnw", "").with(wrapper, "distributionUrl=https\\://m.test/apache-maven-3.8.1-bin.zip");
        project.run("init", "--force");
        assertThat(faults()).containsExactly("failed dev.maven: Run: ./mvnw wrapper:wrapper -Dmaven=3.8.6");
        project.edit(wrapper, "3.8.1", "3.10.0");
        assertThat(faults()).isEmpty();
    }

    /** Each check that did not pass, with its fix; but for the URL, which is not tried. */
    private List<String> faults() {
        return project.run("doctor", "--json").json().get("checks").asList().stream()
                .filter(it -> !it.get("status").equals(Json.of("passed"))
                        && !it.get("id").equals(Json.of("dev.url")))
                .map(it -> it.get("status").asString() + " " + it.get("id").asString() + ": "
                        + it.get("fix").asString())
                .toList();
    }
}
