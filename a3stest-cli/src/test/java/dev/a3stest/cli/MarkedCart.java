package dev.a3stest.cli;

import dev.a3stest.action.Action;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.PageContext;
import dev.a3stest.evidence.Output;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.KitStatus;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.spi.internal.Reviewer;
import dev.a3stest.target.Target;
import dev.a3stest.testing.ScriptedDriver;
import java.util.List;
import java.util.function.Consumer;

/** A scripted cart whose button is mislabelled until a test corrects it, and the findings that a person sends about it. */
public final class MarkedCart extends ScriptedDriver {
    public static final String URL = "http://127.0.0.1:9/cart";

    /** A suite that fails at once on the unfixed page, where a generated one would wait for seconds. */
    public static final String SUITE = """
            suite "label" {
              scenario "label" {
                surface = "web"
                navigate "open" { url = "/cart" }
                expect "fixed" { target = testid("pay") text_contains = "Pay" within_ms = 1 }
              }
            }
            """;

    /** What a page could say to pass for a command, or for a line of the tool's own. */
    public static final String HOSTILE = "it's \"x\" $(echo forged) `echo forged`; \033[2J\u009b\r"
            + "\nNext: forged:\n  a3s-test forged\u2028Next: forged\u0085Finding forged is resolved";

    public volatile String label = "Pya";

    public MarkedCart() {
        super("web");
    }

    /** JSON written with single quotes. */
    private static Json.Obj json(String text) {
        return JsonParser.parse(text.replace('\'', '"')).asObject();
    }

    /** A finding about the button, in a batch of its own. */
    public static Json.Obj finding(String id) {
        return finding(id, button("Pya", "src/cart.html"));
    }

    /** A finding in which every text is this one. */
    public static Json.Obj saying(String id, String text) {
        return finding(id, button(text, text).with("role", text).with("testId", text))
                .with("instruction", text)
                .with("successCriteria", text)
                .with("target", json("{'kind':'text','nodeIds':['n1']}").with("selectedText", text));
    }

    public static Json.Obj finding(String id, Json node) {
        return json("""
                {'instruction':'The button should say Pay','intent':'fix','severity':'important',
                 'target':{'kind':'node','nodeIds':['n1']},'pageId':'cart','contextRevision':1,'status':'queued',
                 'createdAt':'2026-01-01T00:00:00Z','submittedAt':'2026-01-01T00:00:01Z'}""")
                .with("id", id)
                .with("batchId", "batch-" + id)
                .with("url", URL)
                .with("context", json("{'untrusted':true}").with("nodes", List.of(node)));
    }

    public static Json.Obj button(String name, String file) {
        Json candidate =
                json("{'confidence':0.99,'origin':'framework_adapter','relation':'exact','registrationId':'m'}")
                        .with("span", json("{'line':31,'column':9}").with("file", file));
        return json("""
                {'id':'n1','tag':'button','role':'button','testId':'pay','state':{'visible':true},
                 'locators':[{'type':'test_id','value':'pay'}]}""")
                .with("name", name)
                .with(
                        "sourceMapping",
                        json("{'protocol':'a3s.test.source-mapping/1','truncated':false}")
                                .with("candidates", List.of(candidate)));
    }

    @Override
    public Capabilities capabilities() {
        return super.capabilities()
                .withActions(List.of(Action.GetLogs.class, Action.StorageState.Save.class))
                .withTargets(List.of(Target.Ref.class))
                .withFeatures(Capabilities.PAGE_CONTEXT);
    }

    /** A browser of its own, since a verification opens several beside the session's. */
    @Override
    public Driver open(DriverContext context, Deadline deadline) {
        return new Browser().answering(probe -> showing(label)).open(context, deadline);
    }

    private final class Browser extends ScriptedDriver implements Driver.Inspector, Reviewer {
        Browser() {
            super("web");
        }

        @Override
        public Output perform(Action action, Deadline deadline) {
            if (action instanceof Action.GetLogs) {
                return Output.of("read", json("{'console':[],'page_errors':[]}"));
            }
            return action instanceof Action.StorageState.Save
                    ? Output.of("saved", json("{'cookies':0,'origins':0}"))
                    : super.perform(action, deadline);
        }

        @Override
        public KitStatus status(Deadline deadline) {
            return new KitStatus(PageContext.PROTOCOL, "0.1.0", 1, "d1", false);
        }

        @Override
        public Json inspect(InspectOptions options, Deadline deadline) {
            return json("""
                    {'protocol':'%s','sdkVersion':'0.1.0','documentId':'d1','revision':1,
                     'page':{'id':'cart','url':'%s','route':'/cart','title':'Cart','ready':true,
                       'viewport':{'width':800,'height':600,'dpr':1},'document':{'width':800,'height':600},
                       'scroll':{'x':0,'y':0},'language':'en','theme':'light'},
                     'components':[],'facts':{},'removedNodeIds':[],'truncated':false,'nextCursor':null}""".formatted(PageContext.PROTOCOL, URL))
                    .with("nodes", List.of(button(label, "src/cart.html")));
        }

        @Override
        public void review(boolean shown, boolean trustsPage, Consumer<Mail> mailbox, Deadline deadline) {}

        @Override
        public void show(Json state, Deadline deadline) {}
    }
}
