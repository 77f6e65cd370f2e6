package dev.a3stest.cli.contract;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.cli.Invocation;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Digests;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.ContractFinding;
import dev.a3stest.session.Drivers;
import dev.a3stest.session.Sessions;
import dev.a3stest.testing.Needs;
import dev.a3stest.testing.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Contracts against a real browser. */
class VerifyContractTest {
    private static final String PAGE = """
            <html lang="en-GB" data-theme="light">
            <nav style="display: none"><a href="/">Home</a> <a href="/x">Log out</a></nav>
            <a href="/">Home</a>
            <main data-a3s-source="loans.html:3:1"><div><div data-testid="list"><div>
              <button data-a3s-source="loans.html:7:5">Renew loan</button>
              <button disabled>Return</button> <button disabled>Return</button>
            </div></div></div>
            <input aria-label="Card" required readonly aria-invalid="true" aria-description="Ten digits">
            <input aria-label="Remind me" type="checkbox" checked>
            <button style="visibility: hidden">Undo</button>
            <div data-a3s-component="Pay"><span><button disabled>Pay fine</button></span></div>
            <div data-a3s-component="Help"><h2>Help</h2><p>Ask at the desk</p></div>
            <button style="margin-top: 200vh" aria-expanded="false">More</button>
            </main>
            """;

    @TempDir
    static Path folder;

    private static Site site;
    private static Session browser;

    private final ContractFiles files = new ContractFiles(folder);

    @BeforeAll
    static void open() {
        Invocation probe = Invocation.of(Drivers.installed(), folder, false, "capabilities", "--json");
        Needs.component(probe.exit() == 0, probe.out());
        site = new Site();
        browser = Sessions.web(SessionOptions.defaults().with(Settings.RUNS_DIRECTORY, folder));
    }

    @BeforeEach
    void showTheLoans() {
        browser.navigate(site.page("/loans", PAGE));
    }

    @AfterAll
    static void close() {
        if (browser != null) {
            browser.close();
            site.close();
        }
    }

    @Test
    void elementsAreFoundByEachStrategyThroughWrappersAndPastHiddenTwins() {
        Json report = passing("""
                min_width = 100 theme = light language = "EN"
                element "page" { role = main }
                element "list" { test_id = list parent = page }
                element "renew" { role = button name = "Renew loan" parent = list enabled = true visible = true }
                element "home" { role = link name = Home }
                element "card" { role = textbox form_required = true readonly = true invalid = true description = "Ten digits" }
                element "remind" { role = checkbox checked = true }
                element "more" { role = button name = More expanded = false visible = true }
                element "pay" { component_id = Pay enabled = false }
                element "help" { component_id = Help }
                element "help-title" { component_id = Help role = heading parent = "help" }
                element "out" { role = link name = "Log out" visible = false }
                element "extra" { test_id = extra required = false severity = blocking }
                """);

        assertThat(ContractFinding.in(report)).isEmpty();
        assertThat(report.get("matches").asList())
                .hasSize(11)
                .extracting(it -> it.get("element_id").asString() + " "
                        + it.get("strategy").asString())
                .contains("page role", "list test_id", "renew role_and_name", "pay component");
    }

    @Test
    void aComponentOfOneControlCanBeThatControlsParent() {
        Json report = passing("""
                element "pay" { component_id = Pay }
                element "button" { role = button name = "Pay fine" parent = pay severity = blocking }
                """);

        assertThat(report.get("matches").asList()).hasSize(2);
    }

    @Test
    void aMissingElementFailsByDefaultAndIsExplained() {
        Failure failure = failing("element \"renew\" { role = button name = \"Renew a loan\" " + ContractFiles.CITATION
                + " } element \"card\" { role = textbox readonly = false }");

        assertThat(failure.owner()).isEqualTo(Owner.PRODUCT);
        assertThat(failure.toString()).startsWith("""
                [test.contract.mismatch] The page does not meet contract "loans", variant "v": 1 blocking finding and 1 advisory
                  blocking [contract.element.required] Element "renew" is missing
                    expected: one button "Renew a loan"
                    actual:   no match
                    nearest:  button "Renew loan"
                    source:   loans.html:7:5
                    cited:    "A loan can be renewed." (brief.md)
                  important [contract.element.readonly] Element "card" is readonly
                    expected: false
                    actual:   true
                    source:   loans.html:3:1
                """);
        assertThat(failure.data().get("outcome").asString()).isEqualTo("failed");
        assertThat(ContractFinding.in(failure.data()).get(0).id())
                .isEqualTo("finding:" + Digests.ofParts("loans", "v", "s", "contract.element.required", "renew"));
    }

    @Test
    void whatIsAmbiguousOrHiddenBlocksByDefaultAndIsToldAsSuch() {
        Failure failure = failing("""
                element "a" { role = button name = Return }
                element "b" { role = link name = "Log out" }
                element "c" { role = button name = Undo visible = true }
                """);

        assertThat(headlines(failure.data()))
                .containsExactly(
                        "blocking [contract.element.ambiguous] Element \"a\" has several matches",
                        "blocking [contract.element.hidden] Element \"b\" is there but hidden: nav has display: none",
                        "blocking [contract.element.visible] Element \"c\" is there but hidden: it has visibility: hidden");
        assertThat(ContractFinding.in(failure.data()).get(0).actual())
                .matches("2 matches: css.*button:nth-of-type.2.* at loans.html:3:1; css.*button:nth-of-type.3.*");
    }

    @Test
    void anExplicitSeverityKeepsItsMeaning() {
        Json report = passing("""
                element "a" { test_id = gone severity = important }
                element "b" { role = button name = Return severity = suggestion }
                element "list" { test_id = list role = list }
                element "page" { role = main }
                element "pay" { component_id = Pay parent = list selected = false }
                element "renew" { role = button name = "Renew loan" parent = page }
                """);

        assertThat(headlines(report))
                .containsExactly(
                        "important [contract.element.required] Element \"a\" is missing",
                        "important [contract.element.role] Element \"list\" has no role",
                        "important [contract.element.parent] Element \"pay\" lies outside its parent",
                        "important [contract.element.selected] Element \"pay\" does not say whether it is selected",
                        "important [contract.element.parent] Element \"renew\" lies in another element of the contract,"
                                + " within its parent",
                        "suggestion [contract.element.ambiguous] Element \"b\" has several matches");
        assertThat(failing("element \"card\" { role = textbox readonly = false severity = blocking }")
                        .code())
                .isEqualTo("test.contract.mismatch");
    }

    @Test
    void anUnreviewedContractNeitherPassesWithoutAnElementNorBlamesTheProduct() {
        Path draft = files.contract("draft.acl", "draft", "element \"a\" { test_id = gone }");

        Failure failure = failureOf(() -> browser.verifyContract(draft, "v", "s"));

        assertThat(failure.code()).isEqualTo("test.contract.inconclusive");
        assertThat(failure.owner()).isEqualTo(Owner.SPEC);
        assertThat(headlines(failure.data()))
                .containsExactly("important [contract.element.required] Element \"a\" is missing");
    }

    @Test
    void anotherVariantIsNotVerified() {
        Failure failure = failing("max_width = 400 theme = dark language = e element \"page\" { role = main }");

        assertThat(failure.code()).isEqualTo("test.contract.inconclusive");
        assertThat(ContractFinding.in(failure.data()))
                .extracting(it -> it.ruleId() + ": " + it.expected() + ", not " + it.actual())
                .containsExactly(
                        "contract.variant.language: e, not en-GB",
                        "contract.variant.theme: dark, not light",
                        "contract.variant.viewport_width: at most 400, not 1280");
    }

    @Test
    void anElementIsFoundExactlyIfItsTargetIs() {
        browser.navigate(site.page("/alike", """
                <label>Pin <input type=password value=1234 aria-description="Four digits"></label>
                <div aria-hidden=true><button data-testid=behind>Behind</button></div>
                <details><summary>More</summary><button>Folded</button></details>
                <button>Pay&nbsp; now</button><svg role=img aria-label=Logo width=9 height=9></svg>
                <select aria-label=Size><option>Small</select>"""));

        assertThat(headlines(passing("""
                        element "pin" { role = textbox name = Pin description = "Four digits" }
                        element "behind" { role = button name = Behind visible = false }
                        element "pay" { role = button name = " Pay now" }
                        element "logo" { role = image }
                        element "small" { role = option name = Small }
                        """))).isEmpty();
        assertThat(headlines(failing("""
                        element "a" { role = textbox name = Pin required = false visible = false severity = blocking }
                        element "b" { role = button name = Behind visible = true }
                        element "c" { test_id = behind }
                        element "d" { role = button name = Folded }
                        """).data()))
                .containsExactly(
                        "blocking [contract.element.visible] Element \"a\" is visible",
                        "blocking [contract.element.visible] Element \"b\" is there but hidden: div has aria-hidden=\"true\"",
                        "blocking [contract.element.hidden] Element \"c\" is there but hidden: div has aria-hidden=\"true\"",
                        "blocking [contract.element.hidden] Element \"d\" is there but hidden: details is closed");
    }

    @Test
    void aNameThatIsRedactedIsNeitherMissingNorAbsent() {
        browser.navigate(site.page("/redacted", """
                <div data-a3s-redact><a href=/ data-testid=account title="Since 2020">Ana Lima</a></div>
                <button>Delete <span data-a3s-redact>4111</span></button> <button>Pay</button>"""));

        for (String element : List.of(
                "role = link name = \"Ana Lima\"",
                "role = link name = \"Ana Lima\" required = false visible = false severity = blocking",
                "role = button name = \"Delete 4111\" required = false visible = false severity = blocking",
                "role = button name = Delete",
                "test_id = account name = \"[redacted]\" severity = blocking",
                "test_id = account description = Other severity = blocking")) {
            Failure failure = failing("element \"e\" { " + element + " }");

            assertThat(failure.code()).as(element).isEqualTo("test.contract.inconclusive");
            assertThat(failure.owner()).isEqualTo(Owner.SPEC);
            assertThat(headlines(failure.data())).singleElement().asString().contains("[contract.element.withheld]");
        }
        assertThat(headlines(passing("""
                        element "account" { test_id = account role = link name = Ana }
                        element "pay" { role = button name = Pay }
                        element "undo" { role = button name = Undo required = false visible = false severity = blocking }
                        """)))
                .containsExactly(
                        "important [contract.element.withheld] Element \"account\" cannot be compared: the page withholds its name");
        assertThat(failing("element \"e\" { role = button name = Undo }").code())
                .isEqualTo("test.contract.mismatch");
    }

    @Test
    void theLastOfTenThousandRowsIsCompared() {
        String rows = IntStream.rangeClosed(1, 10_000)
                .mapToObj(i -> "<li data-testid=row-" + i + ">Loan " + i)
                .collect(Collectors.joining());
        browser.navigate(site.page("/rows", "<ul>" + rows + "</ul><button>More</button>"));

        Json report = passing("""
                    element "list" { role = list }
                    element "last" { test_id = "row-10000" parent = list }
                    element "more" { role = button name = More }
                    element "any" { role = listitem severity = suggestion }
                    """);

        assertThat(report.get("matches").asList()).hasSize(3);
        assertThat(ContractFinding.in(report))
                .singleElement()
                .satisfies(it -> assertThat(it.actual()).startsWith("10000 matches"));
    }

    private Json passing(String variant) {
        return browser.verifyContract(files.reviewed(variant), "v", "s").data();
    }

    private Failure failing(String variant) {
        return failureOf(() -> passing(variant));
    }

    private static List<String> headlines(Json report) {
        return ContractFinding.in(report).stream()
                .map(it -> it.toString().lines().findFirst().orElseThrow())
                .toList();
    }
}
