package dev.a3stest.context;

import dev.a3stest.internal.Shorten;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;

/** A snapshot in few words. What the page wrote is quoted or on one line, so that it cannot pose as a line of ours. */
final class ContextText {
    private static final int MAX_TEXT = 80;
    private static final int MAX_COMPONENTS = 20;

    private ContextText() {}

    static String of(PageContext context) {
        Json page = context.page();
        List<String> lines = new ArrayList<>();
        lines.add("page " + quoted(page.get("title").asString()) + " "
                + plain(page.get("url").asString()) + " [revision=" + context.revision() + "]"
                + (page.get("ready").asBoolean() ? "" : " [not ready]"));
        context.delta().ifPresent(delta -> lines.add(changes(context, delta)));
        if (!context.facts().fields().isEmpty()) {
            lines.add("facts " + cut(context.facts().toString(), 400));
        }
        List<Json.Obj> components = context.components();
        components.stream().limit(MAX_COMPONENTS).forEach(it -> lines.add(component(it)));
        if (components.size() > MAX_COMPONENTS) {
            lines.add("and " + (components.size() - MAX_COMPONENTS) + " more components");
        }
        context.nodes().forEach(node -> lines.add(of(node)));
        if (context.toJson().get("remark") instanceof Json.Str remark) {
            lines.add("no nodes: " + plain(remark.value()));
        }
        context.ui().ifPresent(ui -> lines.add(ui(ui)));
        if (context.isTruncated()) {
            lines.add(context.nextCursor()
                    .map(cursor -> "more nodes follow: inspect with cursor " + plain(cursor))
                    .orElse("cut short by a budget"));
        }
        return String.join("\n", lines);
    }

    static String of(PageContext.Node node) {
        StringBuilder line = new StringBuilder(node.ref().map(ref -> ref + " ").orElse(""));
        line.append(plain(node.role().orElse(node.tag())));
        node.name()
                .filter(name -> !name.isEmpty())
                .map(ContextText::quoted)
                .or(() -> node.text().map(text -> "text=" + quoted(text)))
                .ifPresent(wording -> line.append(' ').append(wording));
        node.testId().ifPresent(id -> line.append(" [testid=" + plain(id) + "]"));
        node.state().fields().forEach((state, value) -> {
            boolean usual = state.equals("visible");
            if (value instanceof Json.Bool flag && flag.value() != usual) {
                line.append(usual ? " [not visible]" : " [" + state + "]");
            }
        });
        if (node.toJson().get("geometry").get("occluded").equals(Json.of(true))) {
            line.append(" [covered]");
        }
        node.box()
                .ifPresent(box -> line.append(" " + Math.round(box.width()) + "x" + Math.round(box.height()) + " at "
                        + Math.round(box.x()) + "," + Math.round(box.y())));
        node.componentId().ifPresent(id -> line.append(" in " + plain(id)));
        node.source().ifPresent(source -> line.append(" from " + plain(source.toString())));
        return line.toString();
    }

    private static String changes(PageContext context, Json delta) {
        String since = "since revision " + delta.get("fromRevision") + ": ";
        if (context.isResetRequired()) {
            return since + "reset required, so inspect without a diff";
        }
        Json invalidated = delta.get("invalidated");
        int nodes = invalidated.get("nodeIds").asList().size();
        return since
                + (nodes == 1 ? "1 node" : nodes + " nodes") + " changed, came or went"
                + (invalidated.get("page").asBoolean() ? "; the page changed" : "")
                + (invalidated.get("facts").asBoolean() ? "; the facts changed" : "");
    }

    private static String component(Json component) {
        return "component " + plain(component.get("id").asString()) + " "
                + quoted(component.get("name").asString())
                + (component.get("ready").asBoolean() ? "" : " [not ready]")
                + PageContext.span(component.get("source"))
                        .map(source -> " from " + plain(source.toString()))
                        .orElse("");
    }

    private static String ui(Json ui) {
        return "ui (in the JSON): layout " + count(ui.get("layout").get("nodes"))
                + ", colors " + count(ui.get("style").get("colors"))
                + ", typography " + count(ui.get("style").get("typography"))
                + ", state diffs " + count(ui.get("stateDiffs"))
                + ", transitions " + count(ui.get("motion").get("transitions"))
                + ", animations " + count(ui.get("motion").get("animations"));
    }

    private static int count(Json list) {
        return list.asList().size();
    }

    private static String quoted(String text) {
        return Json.of(cut(text, MAX_TEXT)).toString();
    }

    private static String plain(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    private static String cut(String text, int max) {
        return Shorten.after(max, text, "...");
    }
}
