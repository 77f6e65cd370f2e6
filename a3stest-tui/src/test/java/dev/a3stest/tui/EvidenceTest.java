package dev.a3stest.tui;

import static dev.a3stest.target.Targets.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.testing.Samples;
import dev.a3stest.text.Value;
import dev.a3stest.tui.internal.screen.Palette;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class EvidenceTest extends TerminalTestBase {
    @Test
    void aScreenshotShowsColoursTheCursorAndWideCells() throws IOException {
        Session session = script("seq 30; printf '\\e[H\\e[48;2;1;2;3m紫\\e[m\\e[38;2;255;0;0m█\\e[m'" + STAY);
        session.expectPage().toContainText("█");

        BufferedImage screen = read(session.screenshot("screen.png"));
        BufferedImage wide = read(session.screenshot(text("紫"), "wide.png"));
        BufferedImage all = read(saved(session, new Action.Screenshot(Value.of("all.png"), null, true)));

        assertThat(List.of(screen.getWidth(), screen.getHeight())).containsExactly(80 * 9, 24 * 18);
        assertThat(List.of(wide.getWidth(), wide.getHeight())).containsExactly(2 * 9, 18);
        assertThat(all.getHeight()).isEqualTo(31 * 18);
        assertThat(wide.getRGB(17, 0) & 0xFFFFFF).isEqualTo(0x010203);
        assertThat(IntStream.of(2, 3, 4).map(column -> screen.getRGB(column * 9 + 4, 9) & 0xFFFFFF))
                .containsExactly(0xFF0000, Palette.FOREGROUND, Palette.BACKGROUND);
    }

    @Test
    void aRawRecordingIsTheNewestBytes() {
        Session session = script(options().with(TuiSettings.MAX_OUTPUT_BYTES, 1024), "seq 5000; printf '\\e[1mend'");
        session.expectPage().toHaveExitCode(0);
        String all =
                IntStream.rangeClosed(1, 5000).mapToObj(n -> n + "\r\n").collect(Collectors.joining()) + "\033[1mend";

        assertThat(saved(session, new Action.TerminalRecording(Value.of("raw.vt"))))
                .content()
                .isEqualTo(all.substring(all.length() - 1024));
    }

    @Test
    void aCastIsStillWrittenAsItsSample() throws IOException {
        assertThat(withoutTimes(Files.readString(greeting()))).isEqualTo(withoutTimes(Samples.text("recording.cast")));
    }

    Path greeting() {
        Session session = script("stty -echo; printf '\\e[1mname?'; read; printf ' \\xe7\\xb4\\xab'");
        session.expectPage().toContainText("name?");
        session.resize(60, 20);
        session.press("Enter");
        session.expectPage().toHaveExitCode(0);
        return saved(session, new Action.TerminalRecording(Value.of("greeting.cast")));
    }

    private static String withoutTimes(String cast) {
        return cast.replaceAll("(?m)^\\[[0-9.]+,", "[");
    }

    @Test
    void aCastIsValidAndMasksASecretThatArrivesInPieces() throws IOException {
        Session session = script("stty -echo; printf 'pin? '; read pin; printf '%s' ${pin:0:2}; sleep 0.05;"
                + " printf '%s \\xe7' ${pin:2}; sleep 0.05; printf '\\xb4\\xab'; read; printf ' 0'");
        session.expectPage().toContainText("pin?");
        session.insertText(Value.masked("4711"));
        session.press("Enter");
        session.expectPage().toContainText("紫");
        session.resize(60, 20);
        session.press("Enter");
        session.expectPage().toHaveExitCode(0);

        List<String> lines = Files.readAllLines(saved(session, new Action.TerminalRecording(Value.of("a.cast"))));

        assertThat(lines.get(0)).startsWith("{\"version\":2,\"width\":80,\"height\":24,");
        List<List<Json>> events = lines.stream()
                .skip(1)
                .map(line -> JsonParser.parse(line).asList())
                .toList();
        assertThat(events.stream().map(event -> event.get(0).asDouble()).toList())
                .isSorted();
        assertThat(events.stream()
                        .map(event -> event.get(1).asString().equals("o")
                                ? event.get(2).asString()
                                : "<" + event.get(2).asString() + ">")
                        .collect(Collectors.joining()))
                .isEqualTo("pin? *** 紫<60x20> 0");
    }

    private static Path saved(Session session, Action action) {
        return session.perform(action).evidence().get(0).path();
    }

    private static BufferedImage read(Path file) throws IOException {
        return ImageIO.read(file.toFile());
    }
}
