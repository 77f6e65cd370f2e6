package dev.a3stest.benchmarks.comparison;

import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.role;

import dev.a3stest.Session;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.session.Sessions;

/** a3stest, which has no setting that turns a check off. */
final class A3sTestTool implements Tool {
    private final SessionOptions options;

    A3sTestTool(SessionOptions options) {
        this.options = options;
    }

    @Override
    public SemanticTab open() {
        return new SessionTab(Sessions.web(options));
    }

    @Override
    public void close() {
        Drivers.installed().releaseIdleResources();
    }

    private record SessionTab(Session session) implements SemanticTab {
        @Override
        public void navigate(String url) {
            session.navigate(url);
        }

        @Override
        public void fillByLabel(String label, String value) {
            session.fill(label(label), value);
        }

        @Override
        public void fillTextbox(String name, String value) {
            session.fill(role("textbox", name), value);
        }

        @Override
        public void clickButton(String name) {
            session.click(role("button", name));
        }

        @Override
        public void expectStatus(String text) {
            session.expect(role("status")).toHaveText(text);
        }

        @Override
        public String describe() {
            return session.observe().text();
        }

        @Override
        public void close() {
            session.close();
        }
    }
}
