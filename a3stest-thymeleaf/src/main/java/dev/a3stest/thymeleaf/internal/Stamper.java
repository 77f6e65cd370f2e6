package dev.a3stest.thymeleaf.internal;

import dev.a3stest.thymeleaf.internal.Templates.Template;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.context.ITemplateContext;
import org.thymeleaf.engine.AbstractTemplateHandler;
import org.thymeleaf.model.AttributeValueQuotes;
import org.thymeleaf.model.ICloseElementTag;
import org.thymeleaf.model.IOpenElementTag;
import org.thymeleaf.model.IProcessableElementTag;
import org.thymeleaf.model.IStandaloneElementTag;
import org.unbescape.html.HtmlEscape;

/**
 * Adds the attributes to one template or fragment before it is processed, so that they go wherever its elements are
 * then repeated, inserted or moved. Thymeleaf creates it by reflection.
 */
public final class Stamper extends AbstractTemplateHandler {
    private static final String SOURCE = "data-a3s-source";
    private static final String COMPONENT = "data-a3s-component";

    /** Never shown, nor is anything in them. */
    private static final Set<String> UNSEEN = Set.of("head", "base", "link", "meta", "script", "style", "title");

    /** What Thymeleaf takes for elements in these is text to a browser, which a mark would change. */
    private static final Set<String> TEXT_ONLY = Set.of("textarea", "xmp", "iframe");

    /** What an open element means for its children: whether they are left alone, and whose roots they are. */
    private record Parent(boolean sealed, @Nullable String component) {}

    private final Deque<Parent> parents = new ArrayDeque<>();
    private @Nullable Template template;

    @Override
    public void setContext(ITemplateContext context) {
        super.setContext(context);
        if (context.getConfiguration().getExecutionAttributes().get(Templates.KEY) instanceof Templates templates) {
            template = templates.of(context.getTemplateData()).orElse(null);
        }
        parents.push(new Parent(false, template == null ? null : template.name()));
    }

    @Override
    public void handleStandaloneElement(IStandaloneElementTag tag) {
        super.handleStandaloneElement(stamp(tag));
    }

    @Override
    public void handleOpenElement(IOpenElementTag tag) {
        IOpenElementTag stamped = stamp(tag);
        parents.push(new Parent(
                isLeftAlone(tag) || TEXT_ONLY.contains(nameOf(tag)), vanishes(tag) ? componentOf(tag) : null));
        super.handleOpenElement(stamped);
    }

    @Override
    public void handleCloseElement(ICloseElementTag tag) {
        if (!tag.isUnmatched() && parents.size() > 1) {
            parents.pop();
        }
        super.handleCloseElement(tag);
    }

    private <T extends IProcessableElementTag> T stamp(T tag) {
        if (template == null || !tag.hasLocation() || isLeftAlone(tag) || vanishes(tag)) {
            return tag;
        }
        String component = componentOf(tag);
        String source = template.file() + ":" + template.positions().of(tag.getLine(), tag.getCol());
        return with(component == null ? tag : with(tag, COMPONENT, component), SOURCE, source);
    }

    /** What the author wrote wins. */
    private <T extends IProcessableElementTag> T with(T tag, String attribute, String value) {
        return tag.hasAttribute(attribute)
                ? tag
                : getContext()
                        .getModelFactory()
                        .setAttribute(tag, attribute, HtmlEscape.escapeHtml4Xml(value), AttributeValueQuotes.DOUBLE);
    }

    private @Nullable String componentOf(IProcessableElementTag tag) {
        String signature = tag.getAttributeValue("th", "fragment");
        if (signature == null) {
            signature = tag.getAttributeValue("layout", "fragment");
        }
        if (signature == null || template == null) {
            return parents.element().component();
        }
        return template.name() + "::" + signature.replaceFirst("(?s)\\(.*", "").strip();
    }

    private boolean isLeftAlone(IProcessableElementTag tag) {
        return parents.element().sealed() || UNSEEN.contains(nameOf(tag));
    }

    /** Whether only the children of this element are rendered. */
    private static boolean vanishes(IProcessableElementTag tag) {
        return nameOf(tag).matches("th[:-]block") || "tag".equals(tag.getAttributeValue("th", "remove"));
    }

    private static String nameOf(IProcessableElementTag tag) {
        return tag.getElementCompleteName().toLowerCase(Locale.ROOT);
    }
}
