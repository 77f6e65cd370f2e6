package dev.a3stest.cli.internal.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.MarkedCart;
import dev.a3stest.internal.project.Profile;
import dev.a3stest.repair.RepairWatchOptions;
import dev.a3stest.session.Drivers;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code dev} tells a person about the findings. */
class DevTextTest {
    @Test
    void aFindingIsOneLineWhateverItsPageSays(@TempDir Path folder) throws IOException {
        Project project = new Project(folder.toRealPath());
        project.with("package.json", "{\"scripts\": {\"dev\": \"serve\"}}").run("init");
        StringWriter out = new StringWriter();
        DevText text = new DevText(Profile.load(project.root(), Path.of(Profile.USUAL_FILE)), new PrintWriter(out));

        try (Workspace workspace = Workspace.at(project.root(), Drivers.of(new MarkedCart()))) {
            AgentSession session = workspace.start("dev", Goal.of("Repair", "Done"), Launch.web(MarkedCart.URL));
            session.repairs().submit(List.of(MarkedCart.saying("f1", MarkedCart.HOSTILE)));
            text.watched(session, session.repairs().watch(RepairWatchOptions.defaults()));
            text.watched(session, session.repairs().watch(RepairWatchOptions.defaults()));
        }

        assertThat(out.toString().split("\\R"))
                .singleElement()
                .asString()
                .startsWith("queued              f1  \"it's")
                .endsWith(":31:9")
                .doesNotContainPattern("\\p{Cc}");
    }
}
