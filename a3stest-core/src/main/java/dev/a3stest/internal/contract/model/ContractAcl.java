package dev.a3stest.internal.contract.model;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes contracts as canonical ACL. */
public final class ContractAcl {
    private ContractAcl() {}

    /** A whole file. It is read back first, so a contract that {@link Contracts#parse} would refuse fails here. */
    public static String write(Contract contract) {
        Draft root = new Draft(Contracts.ROOT, contract.name()).with("version", Contract.VERSION);
        root.add(new Draft("context")
                .with("mode", contract.context().mode())
                .with("audience", contract.context().audience())
                .with("primary_outcome", contract.context().primaryOutcome()));
        contract.provenance().forEach(it -> root.add(draft(it)));
        contract.variants().forEach(it -> root.add(draft(it)));
        String text = Acl.canonical(Body.of(root.block()));
        Contracts.parse(contract.name(), text);
        return text;
    }

    private static Draft draft(Provenance source) {
        return new Draft("provenance", source.id())
                .with("kind", source.kind())
                .with("uri", source.uri())
                .with("digest", source.digest())
                .with("status", source.status())
                .with("confidence", source.confidence());
    }

    private static Draft draft(Variant variant) {
        Draft draft = new Draft("variant", variant.id())
                .with("state", variant.state())
                .with("min_width", variant.minWidth())
                .with("max_width", variant.maxWidth())
                .with("theme", variant.theme())
                .with("language", variant.language());
        variant.elements().forEach(it -> draft.add(draft(it)));
        return draft;
    }

    private static Draft draft(Element element) {
        Draft draft = new Draft("element", element.id())
                .with("test_id", element.testId())
                .with("component_id", element.componentId())
                .with("role", element.role())
                .with("name", element.name())
                .with("description", element.description())
                .with("parent", element.parent())
                .with("required", element.required())
                .with("severity", element.severity());
        element.states().forEach((state, value) -> draft.with(state.attribute(), value));
        element.citations()
                .forEach(it -> draft.add(new Draft("citation", it.id())
                        .with("provenance", it.provenance())
                        .with("quote", it.quote())
                        .with("start", it.start())
                        .with("end", it.end())));
        DesignRegion region = element.designRegion();
        if (region != null) {
            draft.add(new Draft("design_region")
                    .with("provenance", region.provenance())
                    .with("coordinate_space", region.space())
                    .with("x", region.x())
                    .with("y", region.y())
                    .with("width", region.width())
                    .with("height", region.height()));
        }
        return draft;
    }

    /** A block that is being filled. */
    private static final class Draft {
        private final String type;
        private final List<String> labels;
        private final List<Attribute> attributes = new ArrayList<>();
        private final List<Block> blocks = new ArrayList<>();

        Draft(String type, String... labels) {
            this.type = type;
            this.labels = List.of(labels);
        }

        Draft with(String name, @Nullable Object value) {
            if (value != null) {
                attributes.add(new Attribute(name, expr(Json.of(value))));
            }
            return this;
        }

        void add(Draft child) {
            blocks.add(child.block());
        }

        Block block() {
            return new Block(type, labels, new Body(attributes, blocks), Position.NONE);
        }

        private static Expr expr(Json value) {
            if (value instanceof Json.Arr list) {
                return new Expr.Arr(list.items().stream().map(Draft::expr).toList());
            } else if (value instanceof Json.Num number) {
                return new Expr.Num(number.value());
            }
            return value instanceof Json.Bool flag ? new Expr.Bool(flag.value()) : new Expr.Str(value.asString());
        }
    }
}
