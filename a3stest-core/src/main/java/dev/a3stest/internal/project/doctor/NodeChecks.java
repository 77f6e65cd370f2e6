package dev.a3stest.internal.project.doctor;

import static dev.a3stest.internal.project.doctor.BuildChecks.METADATA;
import static dev.a3stest.internal.project.doctor.BuildChecks.SCRIPT;
import static dev.a3stest.internal.project.doctor.BuildChecks.TEST_KIT;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.project.Command;
import dev.a3stest.internal.project.Profile;
import dev.a3stest.internal.project.discovery.PackageJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks a project whose server is a script of {@code package.json}, or a program that is run directly. */
final class NodeChecks {
    private static final String INSTALLED = "testkit.installed";
    private static final String PACKAGES = "dev.dependencies";

    private final Profile profile;
    private final Command command;
    private final boolean managed;

    NodeChecks(Profile profile) {
        this.profile = profile;
        this.command = profile.server().command();
        this.managed = PackageJson.MANAGERS.contains(command.program());
    }

    BuildChecks run() {
        Optional<PackageJson> json = PackageJson.in(command.directory()).or(() -> PackageJson.in(profile.root()));
        if (json.isPresent()) {
            Diagnosis metadata = Diagnosis.passed(METADATA, "Read package.json");
            return new BuildChecks(List.of(metadata, script(json.get())), packages(json.get()));
        } else if (managed) {
            return BuildChecks.missing("package.json", command.directory());
        }
        Diagnosis metadata = Diagnosis.passed(METADATA, "None is needed: " + command.program() + " is run directly");
        return new BuildChecks(List.of(metadata, unchecked()), List.of(BuildChecks.NO_KIT_NEEDED));
    }

    private Diagnosis script(PackageJson json) {
        List<String> arguments = command.arguments();
        if (arguments.size() < 2
                || !arguments.get(0).equals("run")
                || arguments.get(1).startsWith("-")) {
            return unchecked();
        }
        String name = arguments.get(1);
        return json.script(name)
                .map(line -> Diagnosis.passed(SCRIPT, "The script " + name + " runs " + Wording.quote(line)))
                .orElseGet(() -> Diagnosis.failed(
                        SCRIPT,
                        Wording.unknown("script", name, json.scripts()),
                        "Add it to package.json, or run: a3s-test init --script NAME --force"));
    }

    private Diagnosis unchecked() {
        return Diagnosis.warning(
                SCRIPT,
                command + " is not a script, goal or task that can be looked up",
                "Run it once by hand, to see that it serves " + profile.server().url());
    }

    private List<Diagnosis> packages(PackageJson json) {
        List<Diagnosis> found = new ArrayList<>();
        found.add(json.testKit()
                .map(name -> Diagnosis.passed(TEST_KIT, name + " is declared"))
                .orElse(BuildChecks.NO_KIT_NEEDED));
        // Under Plug'n'Play there is nothing to look at.
        if (!json.usesPlugAndPlay()) {
            json.testKit().ifPresent(name -> found.add(testKit(name, json.installed(name))));
            if (!json.dependencies().isEmpty()) {
                found.add(dependencies(json));
            }
        }
        return found;
    }

    private Diagnosis testKit(String name, Optional<PackageJson> installed) {
        if (installed.isEmpty()) {
            Diagnosis.Status status = profile.testKitRequired() ? Diagnosis.Status.FAILED : Diagnosis.Status.WARNING;
            return new Diagnosis(INSTALLED, status, name + " is declared, and not installed", install());
        }
        String found = installed.get().name() + " " + installed.get().version();
        return installed.get().name().equals(PackageJson.TEST_KIT)
                ? Diagnosis.passed(INSTALLED, found + " is installed")
                : Diagnosis.warning(
                        INSTALLED,
                        found + " is A3S Test's kit. Reviews work, but its components and sources are not read",
                        "Install the tarball of " + PackageJson.TEST_KIT
                                + " under that name, as docs/a3s-test.md shows");
    }

    private Diagnosis dependencies(PackageJson json) {
        return json.dependencies().stream()
                .filter(it -> !json.testKit().equals(Optional.of(it))
                        && json.installed(it).isEmpty())
                .findFirst()
                .map(it -> Diagnosis.warning(PACKAGES, it + " is not installed", install()))
                .orElse(Diagnosis.passed(PACKAGES, "The packages are installed"));
    }

    private String install() {
        return "Run: " + (managed ? command.program() : "npm") + " install";
    }
}
