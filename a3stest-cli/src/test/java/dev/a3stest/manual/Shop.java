package dev.a3stest.manual;

import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Needs;
import dev.a3stest.testing.Site;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/** What the manual's examples talk about: a shop, a scripted chat model, and the documents behind a contract. */
final class Shop implements AfterAllCallback, TestExecutionExceptionHandler {
    static final String RESOURCES = "a3stest-cli/src/test/resources/dev/a3stest/manual/";

    /** A model's draft of a contract from {@link #writeSources}, with one conflict and one open decision. */
    static final String DRAFT = """
            {"candidates":[
             {"source_id":"brief","decisions":[{"id":"limit","question":"How often may a loan be renewed?"}],
              "variants":[{"id":"wide","state":"overdue","elements":[
               {"element":{"id":"renew","role":"button","name":"Renew","description":"Renews the loan",
                           "required":true,"severity":"important"},
                "confidence":95,"quotes":[{"text":"a Renew button"}],"decision_ids":["limit"]}]}]},
             {"source_id":"mock","variants":[{"id":"wide","state":"overdue","elements":[
               {"element":{"id":"renew","role":"button","name":"%s","required":true,"severity":"important"},
                "confidence":70,"region":{"x":0.1,"y":0.5,"width":0.3,"height":0.2}}]}]}]}""";

    /** A model's answer that points at the page's heading. */
    static final String AT_THE_HEADING = """
            {"coordinate_space":"screenshot_pixels",
             "candidates":[{"geometry":{"kind":"point","x":30,"y":40},"confidence":0.9}]}""";

    private final Site site = new Site();

    Shop() {
        String page = Manual.read(RESOURCES + "shop.html");
        Stream.of("/", "/cart", "/shop").forEach(path -> site.serve(path, "text/html", page));
        site.page("/empty", "Your cart is empty.");
        site.page("/consent", """
                <button onclick="opener.document.querySelector('h1').textContent = 'Welcome'; window.close()">Allow</button>""");
        site.serve("/api/cart", "text/plain", "18.00");
    }

    /** Stands for {@code http://localhost:8080}, a port that a test cannot count on. */
    String url() {
        return site.url("");
    }

    Site site() {
        return site;
    }

    /** The URL of a Chat Completions endpoint that gives these answers in turn. */
    String chat(String... answers) {
        Iterator<String> script = List.of(answers).iterator();
        return site.handle("/v1/chat/completions", exchange -> {
            exchange.getRequestBody().readAllBytes();
            Json choice = Json.object().with("message", Json.object().with("content", script.next()));
            Site.reply(
                    exchange,
                    200,
                    "application/json",
                    Json.object().with("choices", List.of(choice)).toString());
        });
    }

    /** With the variables that the examples read, and the folder for their files. */
    SessionOptions options(Path folder) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        Stream.of("SHOP_PASSWORD", "STAGING_PASSWORD", "PIN", "A3S_TEST_SECRET_PASSWORD")
                .forEach(name -> environment.put(name, "s3cret-0f-the-shop"));
        environment.put("SHOP_USER", "ada@example.com");
        environment.put("A3S_TEST_PROVIDER_AUTHORIZATION_OPENAI", "Bearer scripted");
        environment.put("CI", "false"); // so that a new baseline passes
        return SessionOptions.defaults()
                .withEnvironment(environment)
                .withBaselinesDirectory(folder)
                .with(Settings.RUNS_DIRECTORY, folder.resolve("runs"));
    }

    static void writeSources(Path folder) throws IOException {
        Files.writeString(folder.resolve("brief.md"), "An overdue loan has a Renew button.\n");
        BufferedImage mock = new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(mock, "png", folder.resolve("mock.png").toFile());
    }

    @Override
    public void handleTestExecutionException(ExtensionContext test, Throwable thrown) throws Throwable {
        Needs.component(
                !thrown.toString().matches("(?s).*test\\.driver\\.\\w+\\.(capability_unavailable|spawn_failed).*"),
                thrown.toString());
        throw thrown;
    }

    @Override
    public void afterAll(ExtensionContext testClass) {
        if (testClass.getRequiredTestClass().getEnclosingClass() == null) { // not after each nested class
            site.close();
            Drivers.installed().releaseIdleResources();
        }
    }
}
