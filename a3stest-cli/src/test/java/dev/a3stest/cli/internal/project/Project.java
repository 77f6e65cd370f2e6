package dev.a3stest.cli.internal.project;

import dev.a3stest.cli.Invocation;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.ScriptedDriver;
import dev.a3stest.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A project's folder, which a test fills and then runs commands in. They start no browser. */
record Project(Path root) {
    static final String BOOT_PARENT = "<parent><artifactId>spring-boot-starter-parent</artifactId></parent>";

    static String dependency(String artifact) {
        return "<dependencies><dependency><artifactId>" + artifact + "</artifactId></dependency></dependencies>";
    }

    Project with(String path, String content) {
        TestFiles.write(root.resolve(path), content);
        return this;
    }

    Project withProgram(String path, String script) {
        with(path, "#!/bin/sh\n" + script);
        root.resolve(path).toFile().setExecutable(true);
        return this;
    }

    Project withPom(String module, String artifact, String content) {
        return with(module + "/pom.xml", "<project><artifactId>" + artifact + "</artifactId>" + content + "</project>");
    }

    Project withSpringMain(String module) {
        return with(module + "/src/main/java/App.java", "@SpringBootApplication class App {}");
    }

    Project withSettings(String name, String content) {
        return with("src/main/resources/" + name, content);
    }

    Project edit(String path, String from, String to) throws IOException {
        return with(path, Files.readString(root.resolve(path)).replace(from, to));
    }

    Invocation run(Object... arguments) {
        SessionOptions options = SessionOptions.defaults()
                .withEnvironment(Map.of("PATH", root.resolve("bin").toString()));
        return Invocation.of(Drivers.of(new ScriptedDriver("web")), options, root, "", false, arguments);
    }
}
