package dev.a3stest.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The error codes that the product's source makes, with their owners. Most codes are a prefix in one helper and a suffix
 * at each call of it, so each such helper has a {@link Maker} here.
 */
final class SourceCodes {
    private static final String SPEC = "spec";
    private static final String RUN = "run";
    private static final String PRODUCT = "product";
    /** In place of an owner: the one that the pattern's second group captures. */
    private static final String CAPTURED = "$2";

    private static final String WORD = "\"([a-z_. ]+)\"";
    private static final String OWNER = ", Owner\\.([A-Z]+)";
    private static final String PROVIDER = "test.agent.<provider>.%s";
    private static final String CONTRACT = "/internal/contract/(?!draft/|SuiteContracts)";
    private static final String SHARED_READERS = "/(BlockReader|AclFiles)\\.java";
    private static final String CONFIG = "^(?!.*/internal/contract/)|/SuiteContracts";
    /** {@code reject(suffix, message)}, or {@code reject(attribute, suffix, message)}. */
    private static final String REJECT = "\\breject\\((?:(?:\\w+|\"\\w+\"), )?\"([a-z_]+)\", (?!\"[a-z_]+\",)";

    private static final List<Maker> MAKERS = List.of(
            new Maker("", "\"(test\\.[a-z_.]+)\"" + OWNER, "%s", CAPTURED),
            new Maker("", "surface \\+ \"\\.(\\w+)\"" + OWNER, "test.driver.<surface>.%s", CAPTURED),
            new Maker("-tui/", "SURFACE \\+ \"\\.(\\w+)\"" + OWNER, "test.driver.tui.%s", CAPTURED),
            new Maker("-tui/", "programFault\\(" + WORD, "test.driver.tui.%s", PRODUCT),
            new Maker("", "Failure\\.spec\\(" + WORD + ",", "test.spec.%s", SPEC),
            new Maker("", "Failure\\.run\\(" + WORD, "test.run.%s", RUN),
            new Maker("", "Failure\\.mismatch\\(" + WORD, "test.assert.%s", PRODUCT),
            new Maker("/Watch.java", "\\b(NEVER|ALWAYS|ONCE)\\b", "test.assert.%s", PRODUCT),
            new Maker("", "(?:add|Diagnostic|refusal)\\(\"(test\\.spec\\.\\w+)\",", "%s", SPEC),
            new Maker("", "\"(acl\\.(?:parse|limit)\\.\\w+)\"", "%s", SPEC),
            new Maker("/CanonicalWriter", "refusal\\(" + WORD, "acl.canonical.%s", SPEC),
            new Maker("/archive/", "\\[(test\\.run\\.\\w+)]", "%s", RUN),
            // Suites and configs
            new Maker("-api/", "\\brequire\\([^;\"]*, " + WORD + ", ", "test.spec.%s", SPEC),
            new Maker("-api/", "requireStable\\([^;\"]*" + WORD, "test.spec.%s_target_unstable", SPEC),
            new Maker("/suite/", "(?:Problem\\.of|Refusal\\.of|findings\\.add)\\(" + WORD + ",", "test.spec.%s", SPEC),
            new Maker("/suite/", "new (?:Table|Marker)\\(\"[^\"]+\", (?:[\\w.]+, )?" + WORD, "test.spec.%s", SPEC),
            new Maker("/suite/", "\\bword\\((?!\"(?:value|match)\")" + WORD, "test.spec.%s_unknown", SPEC),
            new Maker("/suite/", "\\b(?:path|refusePath)\\(" + WORD, "test.spec.%s_path_invalid", SPEC),
            new Maker("/suite/", "requireUnique\\(" + WORD, "test.spec.%s_duplicate", SPEC),
            new Maker(CONFIG, REJECT, "test.spec.%s", SPEC),
            new Maker("/ConfigBlock", "\\badd\\(" + WORD + ",", "test.spec.%s", SPEC),
            new Maker("/Candidate", "refusal\\(" + WORD, "test.spec.repair_%s", SPEC),
            // Contracts, whose files and blocks are read by the same code as those of configs
            new Maker(SHARED_READERS, "\\w\\(" + WORD + ",", "test.contract.%s", SPEC),
            new Maker(SHARED_READERS, "\\w\\(" + WORD + ",", "test.spec.%s", SPEC),
            new Maker(CONTRACT, REJECT, "test.contract.%s", SPEC),
            new Maker(CONTRACT, "(?:errors\\.| )(?:add|refusal)\\(" + WORD + ",", "test.contract.%s", SPEC),
            new Maker(CONTRACT, "\\.reference\\([^()]*" + WORD + "\\)", "test.contract.%s", SPEC),
            new Maker(CONTRACT, "\\.choice\\([^()]*" + WORD + "\\)", "test.contract.%s_unknown", SPEC),
            new Maker(CONTRACT, "\\.oneOrMore\\(" + WORD, "test.contract.%s_required", SPEC),
            new Maker(CONTRACT, "\\.(?:oneOrMore|identified|single)\\(" + WORD, "test.contract.%s_duplicate", SPEC),
            // Sessions and exports
            new Maker("", "(?:new HostFailure\\(|String LOST = )\"(host_\\w+)\"", "test.session.%s", RUN),
            new Maker("/LostRef", "\"(test\\.[\\w.]+(?:invalid|stale))\"", "%s", SPEC),
            new Maker("", "Refusals\\.(?:of|failure)\\(" + WORD, "test.export.%s", SPEC),
            new Maker("/export/Proof.java", "\\*/ ([A-Z_]+)(?:,| })", "test.export.%s", SPEC),
            // Models
            new Maker("", "(?:Stop\\.failure\\(|new Stop\\(\\w+\\.\\w+, )" + WORD + ",", "test.agent.%s", RUN),
            new Maker(
                    "/Permissions",
                    "(?:denied\\(|otherScheme \\? | : )\"(\\w+_(?:denied|invalid))\"",
                    "test.agent.policy.%s",
                    RUN),
            new Maker(
                    "",
                    "(?:(?:protocol(?:\\(\\))?|LLM)\\.failure|(?:caps|Wire)\\.fault)\\(" + WORD + ",",
                    PROVIDER,
                    RUN),
            new Maker("/Protocol.java", " failure\\(" + WORD, PROVIDER, RUN),
            new Maker("", "\\.failure\\(\"(http\\.remote\\.)\" \\+", PROVIDER + "<code>", RUN),
            new Maker("", "(?:caps\\.refusal|Wire\\.mistake|objections\\.add)\\(" + WORD, PROVIDER, SPEC),
            // Distributed runs
            new Maker("-distributed/", " failure\\(" + WORD + OWNER, "test.distributed.%s", CAPTURED),
            new Maker("/PlanData", "refusal\\(" + WORD, "test.distributed.%s", RUN),
            new Maker("/Planner", "error\\(quarantine, " + WORD, "test.distributed.%s", SPEC),
            new Maker("-distributed/", "INTERRUPTED = " + WORD, "%s", RUN),
            // The owner is that of a cause
            new Maker("", "\\(\"(test\\.[a-z_.]+)\", (?:owner|cause\\.owner\\(\\))", "%s", "varies"));

    private final Map<String, Set<String>> owners = new TreeMap<>();

    /** @param sources the text of each source file on one line, by its path */
    SourceCodes(Map<String, String> sources) {
        for (Maker maker : MAKERS) {
            Pattern files = Pattern.compile(maker.files());
            Pattern call = Pattern.compile(maker.call());
            List<MatchResult> calls = sources.entrySet().stream()
                    .filter(it -> files.matcher(it.getKey()).find())
                    .flatMap(it -> call.matcher(it.getValue()).results())
                    .toList();
            assertThat(calls)
                    .as("the calls of %s, which may have been renamed", maker)
                    .isNotEmpty();
            calls.forEach(it -> add(
                    maker.code().formatted(it.group(1).replace(' ', '_')),
                    maker.owner().equals(CAPTURED) ? it.group(2) : maker.owner()));
        }
        sources.values().stream()
                .filter(it -> it.contains("Fault { ") && it.contains("\"test."))
                .filter(Pattern.compile("enum \\w+Fault ").asPredicate())
                .forEach(this::addConstants);
        // An expectation's code is its name. ManualTablesTest holds this table to the declarations.
        Manual.rowsUnder("docs/acl.md", "Expectation")
                .map(row -> row.get(0).replace("`", ""))
                .forEach(name -> add("test.assert." + (name.equals("text") ? "text_visible" : name), PRODUCT));
        foldIntoTheSharedCodes();
    }

    Map<String, Set<String>> owners() {
        return owners;
    }

    /** Whether a whole code is one of these, on whatever surface or provider. */
    boolean has(String code) {
        return owners.containsKey(code) || owners.containsKey(shared(code));
    }

    /** An enum of faults joins a prefix and each constant's name. A constant without an owner has the file's last. */
    private void addConstants(String source) {
        MatchResult made = last("\"(test\\.[a-z_.]+)\" \\+ (surface|SURFACE)?", source);
        String prefix = made.group(1);
        if (made.group(2) != null) {
            prefix += (made.group(2).equals("surface")
                            ? "<surface>"
                            : last("SURFACE = \"(\\w+)\"", source).group(1)) + ".";
        }
        String constants = last("enum \\w+Fault \\{([^;]*);", source.replaceAll("/\\*.*?\\*/", ""))
                .group(1);
        for (MatchResult constant :
                all("([A-Z_]{2,})(?:\\(Owner\\.([A-Z]+)[^)]*\\))?", constants).toList()) {
            String owner = all("this == " + constant.group(1) + " \\? Owner\\.([A-Z]+)", source)
                    .map(it -> it.group(1))
                    .findFirst()
                    .orElse(constant.group(2));
            add(
                    prefix + constant.group(1),
                    owner == null ? last("Owner\\.([A-Z]+)", source).group(1) : owner);
        }
    }

    private void foldIntoTheSharedCodes() {
        for (String code : List.copyOf(owners.keySet())) {
            String shared = shared(code);
            if (!shared.equals(code) && (owners.containsKey(shared) || shared.contains("<provider>"))) {
                owners.remove(code).forEach(owner -> add(shared, owner));
            }
        }
    }

    private static String shared(String code) {
        return code.replaceFirst("^test\\.driver\\.\\w+\\.", "test.driver.<surface>.")
                .replaceFirst(
                        "^test\\.agent\\.(llm|grounding|design_audit|contract_generation)\\.",
                        "test.agent.<provider>.");
    }

    private void add(String code, String owner) {
        owners.computeIfAbsent(code.toLowerCase(Locale.ROOT), it -> new TreeSet<>())
                .add(owner.toLowerCase(Locale.ROOT));
    }

    private static Stream<MatchResult> all(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results();
    }

    private static MatchResult last(String regex, String text) {
        return all(regex, text).reduce((earlier, later) -> later).orElseThrow();
    }

    /**
     * @param files found in the paths of the files to search
     * @param call finds a call, and captures the part of the code that it gives
     * @param code the code, with {@code %s} for that part
     */
    private record Maker(String files, String call, String code, String owner) {}
}
