package dev.a3stest.agent;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.internal.PngWriter;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.spi.Deadline;
import dev.a3stest.testing.ScriptedDriver;
import java.awt.image.BufferedImage;

/** A surface of 200x100 pixels and no page context, on which a test can paint. */
final class Easel extends ScriptedDriver {
    static final ProviderIdentity SCRIPT = new ProviderIdentity("test", "script");

    private final BufferedImage picture = new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB);

    Easel() {
        super("gui");
    }

    void paint(int left, int top, int width, int height) {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                picture.setRGB(x, y, ~picture.getRGB(x, y));
            }
        }
    }

    @Override
    public Output perform(Action action, Deadline deadline) {
        if (!(action instanceof Action.Screenshot shot)) {
            return super.perform(action, deadline);
        }
        Evidence file = context().artifact(shot.path().text(), "image/png");
        context().save(file, PngWriter.encode(picture));
        return Output.of("saved").with(file);
    }
}
