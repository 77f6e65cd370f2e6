package dev.a3stest.internal.session;

import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.testing.Failures.failureOf;
import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.expect.BaselineOptions;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Timing;
import dev.a3stest.failure.Failure;
import dev.a3stest.geometry.Rect;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Reading;
import dev.a3stest.testing.Samples;
import dev.a3stest.testing.ScriptedDriver;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Baselines on a surface that has only screenshots and boxes: a window of 10 by 10, drawn at twice that size. */
class BaselineTest {
    private static final BaselineOptions PLAIN = BaselineOptions.defaults();
    private static final BaselineOptions MASKED = PLAIN.withMasks(testId("clock"));
    private static final Rect WINDOW = new Rect(0, 0, 10, 10);

    @TempDir
    Path folder;

    private Rig rig;
    private Path baseline;
    private Supplier<byte[]> screen = () -> png(20, 0, 0);
    private List<Rect> clocks = List.of();

    @BeforeEach
    void acceptAPlainPicture() throws IOException {
        rig = new Rig(folder.resolve("run"));
        rig.options = SessionOptions.defaults().withEnvironment(Map.of()).withBaselinesDirectory(folder);
        baseline = Files.write(folder.resolve("window.png"), png(20, 0, 0));
    }

    @Test
    void aMismatchSaysHowMuchAndWhereAndLeavesThreePictures() throws IOException {
        screen = () -> png(20, 4, 0xFF);

        Failure failure = failureOf(() -> check(PLAIN));

        assertThat(failure.toString().replace(folder + "/run/", "")).startsWith("""
                [test.assert.baseline] The picture should match the baseline "window.png"
                  expected: a picture of 20x20 in which no pixel differs
                  actual:   1% of the pixels differ (4 of 400), within 4x1 at (0, 0)
                  accept:   if the change is meant, run again with --update-baselines, or -Da3stest.updateBaselines
                  pictures: baseline-window.expected.png
                            baseline-window.actual.png
                            baseline-window.diff.png
                """);
        assertThat(failure.data().get("diff_percent").asDouble()).isEqualTo(1);
        BufferedImage diff = ImageIO.read(failure.evidence().get(2).path().toFile());
        assertThat(diff.getRGB(3, 0)).isEqualTo(0xFFFF0000);
        assertThat(diff.getRGB(4, 0)).isNotEqualTo(0xFFFF0000);
        assertThat(failureOf(() -> check(PLAIN)).evidence().get(1).name()).isEqualTo("baseline-window-2.actual.png");
    }

    @Test
    void theSampleThatChromiumDrewIsStillReadPixelForPixel() throws IOException {
        Files.copy(Samples.path("baseline.png"), baseline, StandardCopyOption.REPLACE_EXISTING);
        check(PLAIN);

        screen = () -> png(20, 1, 0xFF);
        assertThat(codeOf(PLAIN)).isEqualTo("test.assert.baseline");
    }

    @Test
    void theToleranceAndTheColourThresholdAreExact() {
        screen = () -> png(20, 4, 0xFF);
        check(PLAIN.withMaxDiffPercent(1));
        assertThat(codeOf(PLAIN.withMaxDiffPercent(0.99))).isEqualTo("test.assert.baseline");

        screen = () -> png(20, 400, 0x84);
        check(PLAIN);
        screen = () -> png(20, 1, 0x85);
        assertThat(codeOf(PLAIN)).isEqualTo("test.assert.baseline");
    }

    @Test
    void noToleranceCoversAnotherSize() {
        screen = () -> png(21, 0, 0);

        assertThat(failureOf(() -> check(PLAIN.withMaxDiffPercent(99))).message())
                .contains("the size differs: the picture is 21x20, not 20x20");
    }

    @Test
    void aMaskIsScaledToThePictureAndHidesNoMoreThanItsMatches() {
        screen = () -> png(20, 4, 0xFF);
        assertThat(codeOf(MASKED)).isEqualTo("test.assert.baseline");
        clocks = List.of(new Rect(0, 0, 1.5, 1));
        assertThat(codeOf(MASKED)).isEqualTo("test.assert.baseline");
        clocks = List.of(new Rect(-3, 0, 4, 1), new Rect(1, 0, 1, 1), new Rect(50, 50, 5, 5));
        assertThat(check(MASKED).data().get("masked_pixels").asInt()).isEqualTo(8);
    }

    @Test
    void maskingEverythingNeitherPassesNorIsAccepted() throws IOException {
        clocks = List.of(WINDOW);
        assertThat(codeOf(MASKED)).isEqualTo("test.spec.baseline_all_masked");

        Files.delete(baseline);
        updating();
        assertThat(codeOf(MASKED)).isEqualTo("test.spec.baseline_all_masked");
        assertThat(baseline).doesNotExist();
    }

    @Test
    void aPictureThatKeepsChangingFailsEvenIfSomeShotsMatch() {
        int[] shots = {0};
        screen = () -> png(20, shots[0]++ % 2, 0xFF);

        assertThat(codeOf(PLAIN)).isEqualTo("test.assert.baseline_unsettled");
    }

    @Test
    void itRetriesOnlyAsLongAsItsTimingSays() {
        screen = () -> png(20, rig.clock.millis() < 3000 ? 1 : 0, 0xFF);

        assertThat(codeOf(PLAIN)).isEqualTo("test.assert.baseline");
        assertThat(failureOf(() -> check(PLAIN, Timing.present())).code()).isEqualTo("test.assert.baseline");
        updating();
        assertThat(check(PLAIN, Timing.sessionDefault())
                        .data()
                        .get("baseline_written")
                        .asBoolean())
                .isFalse();
    }

    @Test
    void aMissingBaselineIsWrittenOnlyOnRequestAndNeverPassesInCi() throws IOException {
        Files.delete(baseline);
        Failure missing = failureOf(() -> check(PLAIN));
        assertThat(missing.toString()).contains("test.spec.baseline_missing", "--update-baselines");
        assertThat(missing.evidence()).map(Evidence::name).contains("baseline-window.actual.png");
        assertThat(baseline).doesNotExist();

        updating();
        assertThat(check(PLAIN).summary()).isEqualTo("wrote the baseline " + baseline);

        Files.delete(baseline);
        rig.options = rig.options.withEnvironment(Map.of("CI", "true"));
        assertThat(failureOf(() -> check(PLAIN)).toString()).contains("baseline_missing", "has now been written");
        assertThat(baseline).isNotEmptyFile();
    }

    @Test
    void aFileThatIsNoUsablePictureIsRefusedUntilItIsUpdated() throws IOException {
        byte[] good = png(20, 0, 0);
        Map<String, byte[]> files = Map.of(
                "is not a PNG", new byte[0],
                "is a Git LFS pointer", "version https://git-lfs.github.com/spec/v1".getBytes(StandardCharsets.UTF_8),
                "is a damaged PNG", Arrays.copyOf(good, 50),
                "is 90000x90000",
                        ByteBuffer.wrap(good.clone())
                                .putInt(16, 90_000)
                                .putInt(20, 90_000)
                                .array(),
                "is larger than 32 MiB", Arrays.copyOf(good, 33 << 20));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(baseline, file.getValue());
            assertThat(failureOf(() -> check(PLAIN)).toString()).contains("test.spec.baseline_invalid", file.getKey());
        }

        updating();
        assertThat(check(PLAIN).data().get("baseline_written").asBoolean()).isTrue();
    }

    @Test
    void aBaselineThatWasOptimisedToGreyStillMatches() throws IOException {
        BufferedImage grey = new BufferedImage(20, 20, BufferedImage.TYPE_BYTE_GRAY);
        int[] samples = new int[400];
        Arrays.fill(samples, 0x80);
        grey.getRaster().setSamples(0, 0, 20, 20, 0, samples);
        ImageIO.write(grey, "png", baseline.toFile());

        assertThat(check(PLAIN).data().get("different_pixels").asInt()).isZero();
    }

    @Test
    void noPathLeavesTheFolder(@TempDir Path outside) throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), outside);
        updating();
        try (Session session = rig.session(new Window())) {
            for (String path : List.of("../a.png", outside + "/a.png", "link/a.png", "suite.acl")) {
                assertThat(failureOf(() -> session.expectPage().toMatchBaseline(path))
                                .code())
                        .isEqualTo("test.spec.baseline_path_invalid");
            }
        }
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void withoutBoxesThereAreBaselinesButNoMasks() {
        Window plain = new Window() {
            @Override
            public Capabilities capabilities() {
                return Capabilities.none().withActions(List.of(Action.Screenshot.class));
            }
        };
        try (Session session = rig.session(plain)) {
            session.expectPage().toMatchBaseline("window.png");
            assertThat(failureOf(() -> session.expectPage().toMatchBaseline("window.png", MASKED))
                            .toString())
                    .startsWith("[test.driver.gui.action_unsupported] The gui surface cannot place a mask");
        }
        assertThat(folder.resolve("run")).isEmptyDirectory();
    }

    private void updating() {
        rig.options = rig.options.with(Settings.UPDATE_BASELINES, true);
    }

    private String codeOf(BaselineOptions options) {
        return failureOf(() -> check(options)).code();
    }

    private Output check(BaselineOptions options) {
        return check(options, Timing.within(ZERO));
    }

    private Output check(BaselineOptions options, Timing timing) {
        try (Session session = rig.session(new Window())) {
            return session.perform(new Action.Assert(Expectations.baseline("window.png", options), timing));
        }
    }

    /** A grey picture, 20 high, whose first pixels have this much blue. */
    private static byte[] png(int width, int changed, int blue) {
        BufferedImage image = new BufferedImage(width, 20, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * 20; i++) {
            image.setRGB(i % width, i / width, 0x808000 | (i < changed ? blue : 0x80));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private class Window extends ScriptedDriver {
        Window() {
            super("gui");
            answering(probe -> matches(
                    clocks.stream().map(box -> new Reading.Box(box, WINDOW)).toArray(Reading[]::new)));
        }

        @Override
        public Output perform(Action action, Deadline deadline) {
            if (!(action instanceof Action.Screenshot shot)) {
                return super.perform(action, deadline);
            }
            Evidence file = context().artifact(shot.path().text(), "image/png");
            try {
                Files.write(file.path(), screen.get());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return Output.of("saved").with(file);
        }
    }
}
