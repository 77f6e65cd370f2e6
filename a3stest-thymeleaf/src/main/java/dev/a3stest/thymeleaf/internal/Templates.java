package dev.a3stest.thymeleaf.internal;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.thymeleaf.engine.TemplateData;
import org.thymeleaf.exceptions.TemplateInputException;
import org.thymeleaf.templateresource.ITemplateResource;
import org.thymeleaf.templateresource.StringTemplateResource;

/** What is known of the templates of one engine. It is forgotten when Thymeleaf's own cache lets a template go. */
public final class Templates {
    /** The execution attribute under which a {@link Stamper} finds them. */
    public static final String KEY = Templates.class.getName();

    /** A template whose file is known. The name is as a controller or a fragment expression gives it. */
    record Template(String name, String file, Positions positions) {}

    private final SourceFiles files;
    private final Map<TemplateData, Optional<Template>> known = Collections.synchronizedMap(new WeakHashMap<>());
    private final Set<String> reported = ConcurrentHashMap.newKeySet();

    public Templates(SourceFiles files) {
        this.files = files;
    }

    Optional<Template> of(TemplateData data) {
        return known.computeIfAbsent(data, this::read);
    }

    private Optional<Template> read(TemplateData data) {
        ITemplateResource resource = data.getTemplateResource();
        if (resource instanceof StringTemplateResource || !resource.exists()) {
            return Optional.empty();
        }
        Optional<String> file = files.find(resource);
        if (file.isEmpty() && reported.add(resource.getDescription())) {
            System.getLogger("dev.a3stest.thymeleaf.SourceDialect")
                    .log(
                            Level.INFO,
                            "Not marking {0}: its source was not found. If it is yours, name its source folder.",
                            resource.getDescription());
        }
        String name = data.getTemplate().replaceAll("^/+|\\.html$", "");
        return file.map(it -> new Template(name, it, new Positions(textOf(resource))));
    }

    private static String textOf(ITemplateResource resource) {
        try (Reader reader = resource.reader()) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (IOException e) {
            throw new TemplateInputException("Could not read " + resource.getDescription(), e);
        }
    }
}
