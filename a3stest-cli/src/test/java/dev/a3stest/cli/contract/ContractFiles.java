package dev.a3stest.cli.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.internal.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes contracts of one variant, {@code v} in the state {@code s}, beside the brief that they rest on. */
record ContractFiles(Path folder) {
    static final String CITATION =
            "citation \"why\" { provenance = brief quote = \"A loan can be renewed.\" start = 0 end = 22 }";
    private static final String BRIEF = "A loan can be renewed.\n";

    Path reviewed(String variant) {
        return contract("loans.acl", "reviewed", variant);
    }

    Path contract(String name, String status, String variant) {
        write("brief.md", BRIEF);
        return write(name, """
                # What the loans page owes its readers.
                surface_contract "loans" {
                  context { mode = operate audience = [librarian] primary_outcome = "Renew a loan" }
                  provenance "brief" { kind = prd uri = "brief.md" digest = "%s" status = %s confidence = 100 }
                  variant "v" { state = s
                    %s
                  }
                }
                """.formatted(Digests.of(BRIEF.getBytes(UTF_8)), status, variant));
    }

    Path write(String name, String text) {
        try {
            return Files.writeString(Files.createDirectories(folder).resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
