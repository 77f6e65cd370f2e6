package dev.a3stest.cli.internal.mcp;

import dev.a3stest.Observation;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.PngWriter;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.target.Targets;
import dev.a3stest.testing.ScriptedDriver;
import java.awt.image.BufferedImage;
import java.net.URL;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;

/** A scripted page. A click on the test id {@code hang} lasts until it is interrupted. */
final class Till extends ScriptedDriver {
    static final String URL = "http://127.0.0.1:9/till";
    static final String CLICK = "{'type':'click','target':{'type':'test_id','value':'pay'}}";
    static final String HANG = "{'type':'click','target':{'type':'test_id','value':'hang'}}";

    final Semaphore hanging = new Semaphore(0);
    final Semaphore interrupted = new Semaphore(0);

    Till() {
        super("web");
        answering(probe -> showing("Paid"));
    }

    static String check(String text) {
        return "{'type':'assert','expectation':{'type':'rendered_text','value':{'target':{'type':'test_id','value':'state'},'value':'%s'}}}"
                .formatted(text);
    }

    @Override
    public Output perform(Action action, Deadline deadline) {
        if (action.equals(new Action.Click(Targets.testId("hang")))) {
            hanging.release();
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                interrupted.release();
                throw A3sException.cancelled();
            }
        } else if (action instanceof Action.Screenshot screenshot) {
            Evidence file = context().artifact(screenshot.path().text(), "image/png");
            context().save(file, PngWriter.encode(new BufferedImage(2400, 12, BufferedImage.TYPE_INT_RGB)));
            return Output.of("saved").with(file);
        }
        return super.perform(action, deadline);
    }

    @Override
    public Observation observe(ObserveOptions options, Deadline deadline) {
        calls.add(
                "observe " + options.controlsOnly() + " " + options.maxTokens().orElseThrow());
        return new Observation(
                "button \"Pay\" [ref=e1]", List.of(), Json.object().with("origin", URL));
    }
}
