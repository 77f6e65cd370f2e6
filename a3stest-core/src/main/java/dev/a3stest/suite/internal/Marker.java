package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.internal.acl.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A case with nothing to say but its name, which ACL writes as {@code name = true}. */
final class Marker extends Wrapper {
    private final String name;
    private final String refusalOfFalse;

    Marker(String name, Class<? extends Record> type, String refusalOfFalse) {
        super(Form.form(type));
        this.name = name;
        this.refusalOfFalse = refusalOfFalse;
    }

    @Override
    public List<String> attributes() {
        return List.of(name);
    }

    @Override
    public @Nullable Object fromAcl(Attributes in) {
        if (!in.required(name, Scalars.FLAG)) {
            throw Problem.of(refusalOfFalse, name, name + " can only be true").refusal();
        }
        return inner.fromAcl(in);
    }

    @Override
    public void toAcl(@Nullable Object value, List<Attribute> out) {
        out.add(new Attribute(name, new Expr.Bool(true)));
    }

    @Override
    public String usage() {
        return "`" + name + " = true`";
    }
}
