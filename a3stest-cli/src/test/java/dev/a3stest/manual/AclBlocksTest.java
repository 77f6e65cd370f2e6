package dev.a3stest.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.Invocation;
import dev.a3stest.distributed.DistributedConfig;
import dev.a3stest.internal.project.Profile;
import dev.a3stest.manual.Manual.Block;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.Status;
import dev.a3stest.run.Runner;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs every ACL block of the manual, against a local shop and a scripted model. What is not
 * run, and why, is in {@link #isOnlyLoaded}.
 */
class AclBlocksTest {
    @RegisterExtension
    static final Shop SHOP = new Shop();

    private static final String GENERATE = "contract generate --config generate.acl --output draft.json";

    @TempDir
    Path folder;

    static List<Block> blocks() {
        return Manual.blocks("acl");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("blocks")
    void runs(Block block) throws IOException {
        String acl = block.text().replace("http://localhost:8080", SHOP.url());
        if (block.note().equals("faulty")) {
            write("faulty.acl", acl);
            assertThat(invoke("check " + folder.resolve("faulty.acl")).exit()).isEqualTo(2);
        } else if (!isOnlyLoaded(acl) && !isRunByAnotherTest(acl)) {
            switch (rootOf(acl)) {
                case "suite" -> runSuite(acl);
                case "surface_contract" -> verifyContract(acl);
                case "agent_run" -> letAModelDrive(acl);
                case "visual_grounding" -> ground(acl);
                case "contract_generation" -> generate(acl);
                case "contract_review" -> review(acl);
                default -> runSteps(acl);
            }
        }
    }

    private boolean isOnlyLoaded(String acl) throws IOException {
        if (rootOf(acl).equals("project")) {
            // It starts Maven in the reader's project. RepairLoopIT runs a profile with the sample shop.
            Files.createDirectory(folder.resolve(".a3s-test"));
            write(Profile.USUAL_FILE, acl);
            assertThat(Profile.load(folder, Path.of(Profile.USUAL_FILE)).checks())
                    .isNotEmpty();
            return true;
        } else if (rootOf(acl).equals("distributed_run") && acl.contains("temporal")) {
            // It names a team's Temporal server and bucket.
            assertThat(DistributedConfig.load(write("run.acl", acl)).cluster()).isPresent();
            return true;
        }
        return false;
    }

    private static boolean isRunByAnotherTest(String acl) {
        return acl.equals(DistributedExamplesTest.config())
                || Manual.read("samples/src/test/resources/files.acl").contains(acl); // by FilesSuiteTest
    }

    private void runSteps(String steps) throws IOException {
        runSuite("""
                suite "manual" {
                  scenario "example" {
                    surface = "web"
                    navigate "open-the-cart" { url = "/cart" }
                    %s
                  }
                }""".formatted(steps));
    }

    /** Not through the command, which would start a browser for each block. */
    private void runSuite(String acl) throws IOException {
        Suite suite = SuiteLoader.defaults().load(write("suite.acl", acl));
        SessionOptions options = SHOP.options(folder)
                .withBaseUrl(SHOP.url())
                .withFailOnPageErrors(true)
                .withTerminal("less", Manual.ROOT.resolve("LICENSE").toString());
        if (acl.contains("baseline")) {
            Runner.of(options.with(Settings.UPDATE_BASELINES, true)).run(suite);
        }

        RunResult result = Runner.of(options).run(suite);

        assertThat(result.status()).as("%s", result.toJson()).isEqualTo(Status.PASSED);
    }

    private void verifyContract(String contract) throws IOException {
        write("cart-brief.md", Manual.read("samples/src/test/resources/contracts/cart-brief.md"));
        write("cart.acl", contract);
        runSteps("verify_contract \"filled\" { contract = \"cart.acl\" variant = \"desktop\" state = \"filled\" }");
    }

    private void letAModelDrive(String config) throws IOException {
        write("coupon.acl", askingAModel(config, """
                {"type":"act","action":{"type":"click","target":{"type":"role","role":"button","name":"Apply"}}}""", """
                {"type":"finish","summary":"Applied the coupon"}"""));
        succeed("agent run coupon.acl");
    }

    private void ground(String config) throws IOException {
        write("ground.acl", askingAModel(config, Shop.AT_THE_HEADING));
        try (Workspace workspace = Workspace.at(folder)) {
            AgentSession session = workspace.start("pay", Goal.of("Pay", "Paid"), Launch.web(SHOP.url()));
            session.inspect();
            Object[] command = words("agent ground title --config ground.acl --session pay --observation 1");

            Invocation found = Invocation.in(workspace, Drivers.installed(), SHOP.options(folder), "", command);

            assertThat(found.out()).as("%s", found).contains("role(\"heading\", \"Cart\")");
        }
    }

    private String generate(String config) throws IOException {
        Shop.writeSources(folder);
        write("generate.acl", askingAModel(config, Shop.DRAFT.formatted("Extend")));
        return succeed(GENERATE);
    }

    private void review(String review) throws IOException {
        Block generation = blocks().stream()
                .filter(it -> rootOf(it.text()).equals("contract_generation"))
                .findFirst()
                .orElseThrow();
        String conflict = first("conflict:[0-9a-f]{64}", generate(generation.text()));
        write("review.acl", review.replace("conflict:<64 hex digits>", conflict));

        succeed("contract review --draft draft.json --review review.acl --output loans.acl --audit audit.json");

        assertThat(folder.resolve("loans.acl")).content().contains("blocking").doesNotContain("description");
    }

    /** Points the config at a scripted model, so that no test calls the service that the manual names. */
    private static String askingAModel(String config, String... answers) {
        assertThat(config).containsOnlyOnce("endpoint = ");
        return config.replaceFirst("endpoint = \"[^\"]*\"", "endpoint = \"" + SHOP.chat(answers) + "\"");
    }

    private String succeed(String command) {
        Invocation done = invoke(command);
        assertThat(done.exit()).as("%s", done).isZero();
        return done.out();
    }

    private Invocation invoke(String command) {
        return Invocation.of(Drivers.installed(), SHOP.options(folder), folder, "", false, words(command));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static Object[] words(String command) {
        return Stream.of(command.split(" ")).toArray();
    }

    private static String rootOf(String acl) {
        return first("\\w+", acl);
    }

    private static String first(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }
}
