package dev.a3stest.internal.contract.model;

import dev.a3stest.internal.Digests;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.provider.contract.ContractContext;
import dev.a3stest.suite.internal.AclFiles;
import dev.a3stest.suite.internal.FileVersion;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns one syntax tree into a contract, and goes on past each error to find the next. */
final class Admission {
    private static final Pattern DIGEST = Pattern.compile("sha256:[0-9a-fA-F]{64}");

    private final Errors errors;
    private final Sources sources;

    /** With no folder, digests and quotes are not compared with their files. */
    Admission(Errors errors, @Nullable Path folder) {
        this.errors = errors;
        this.sources = new Sources(folder);
    }

    Contract admit(Body document) {
        Block block = onlyContract(document);
        Section root = new Section(errors, block, "");
        FileVersion.newerIn(block, "version").ifPresent(version -> {
            root.reject("version", "version_unsupported", FileVersion.refusal(version));
            throw errors.refusal();
        });
        root.requireId();
        root.expect(List.of(), List.of("version"), List.of("context", "provenance", "variant"));
        root.count("version")
                .filter(version -> version != Contract.VERSION)
                .ifPresent(version -> root.reject(
                        "version", "version_unsupported", "Only version 1 of contracts is known, not " + version));
        Optional<Section> contextBlock = root.single("context");
        if (contextBlock.isEmpty()) {
            root.reject("context_required", Contracts.ROOT + " needs a context block");
        }
        Optional<ContractContext> context = contextBlock.flatMap(Admission::context);
        List<Section> declared = root.oneOrMore("provenance");
        List<Provenance> provenance =
                declared.stream().flatMap(it -> provenance(it).stream()).toList();
        // A source with an error of its own may yet turn out to be the reviewed one.
        boolean mayBlock = declared.isEmpty()
                || provenance.size() < declared.size()
                || provenance.stream().anyMatch(Provenance::isAuthoritative);
        VariantReader reader =
                new VariantReader(declared.stream().map(Section::label).toList(), mayBlock, sources);
        List<Variant> variants =
                root.oneOrMore("variant").stream().map(reader::variant).toList();
        errors.requireNone();
        return new Contract(root.label(), context.orElseThrow(), provenance, variants);
    }

    private Block onlyContract(Body document) {
        AclFiles.strayIn(document, Contracts.ROOT).ifPresent(stray -> {
            errors.add(
                    "root_required",
                    stray.position(),
                    "A contract file holds one block, " + Contracts.ROOT + " \"name\" { ... }. " + stray.detail());
            throw errors.refusal();
        });
        return document.blocks().get(0);
    }

    private static Optional<ContractContext> context(Section block) {
        block.expect(List.of("mode", "audience", "primary_outcome"), List.of(), List.of());
        Optional<ContractContext.Mode> mode = block.choice("mode", ContractContext.Mode.class, "mode");
        Optional<List<String>> audience = block.strings("audience");
        Optional<String> outcome = block.string("primary_outcome");
        if (audience.filter(List::isEmpty).isPresent()) {
            block.reject("audience", "audience_required", "audience needs at least one entry");
        }
        return mode.isPresent() && audience.isPresent() && outcome.isPresent()
                ? Optional.of(new ContractContext(mode.get(), audience.get(), outcome.get()))
                : Optional.empty();
    }

    private Optional<Provenance> provenance(Section block) {
        block.expect(List.of("kind", "uri", "digest", "status", "confidence"), List.of(), List.of());
        Optional<Provenance.Kind> kind = block.choice("kind", Provenance.Kind.class, "provenance_kind");
        Optional<Provenance.Status> status = block.choice("status", Provenance.Status.class, "provenance_status");
        Optional<Integer> confidence = block.count("confidence");
        Optional<String> uri = block.string("uri");
        Optional<String> digest = block.string("digest");
        if (confidence.isPresent() && confidence.get() > Provenance.FULL_CONFIDENCE) {
            block.reject("confidence", "confidence_range", "confidence is 0 to 100, not " + confidence.get());
            confidence = Optional.empty();
        }
        Optional<byte[]> bytes = uri.flatMap(it -> sources.read(block, it));
        if (digest.isPresent() && !DIGEST.matcher(digest.get()).matches()) {
            String actual = bytes.map(it -> ". The file's is " + Digests.of(it)).orElse("");
            block.reject("digest", "provenance_digest_invalid", "A digest is sha256: and 64 hex digits" + actual);
        } else if (digest.isPresent() && bytes.isPresent()) {
            sources.compare(block, uri.orElseThrow(), bytes.get(), digest.get());
        }
        if (kind.isEmpty() || status.isEmpty() || confidence.isEmpty() || uri.isEmpty() || digest.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                new Provenance(block.label(), kind.get(), uri.get(), digest.get(), status.get(), confidence.get()));
    }
}
