package dev.a3stest.web.internal.dom;

import dev.a3stest.json.Json;
import java.net.URI;
import java.util.HashSet;
import java.util.Set;

/**
 * Joins the ES modules of the Test Kit, or of the review overlay, into one function, which is called on a running probe
 * and borrows that probe's modules. Each module keeps its own scope, and runs once in a document. Imports cannot be
 * renamed or form a cycle.
 */
public final class KitScript {
    static final String LOADER = new KitScript().loader("engine/kit/main.js", "startKit");

    private final Set<String> begun = new HashSet<>();
    private final Set<String> finished = new HashSet<>();
    private final StringBuilder script = new StringBuilder();

    private KitScript() {}

    /** Starts the overlay in a document, with the probe and the kit if they are not there yet. */
    public static String review(Numbering numbering) {
        String probe = "(" + ProbeScript.readers() + ").call(" + ProbeScript.BUNDLE + ")";
        return "(" + Review.LOADER + ").call(" + probe + "," + numbering.soFar() + ")";
    }

    private String loader(String entry, String start) {
        String main = include(entry);
        return "function($argument){'use strict';const $probe=this.shared,$modules=this.modules;" + script + main + "."
                + start + "(this,$argument)}";
    }

    /** Returns the expression for the module's exports. */
    private String include(String module) {
        String exports = "$modules[" + Json.of(module) + "]";
        if (begun.add(module)) {
            JsModule source = JsModule.at(module);
            StringBuilder linked = new StringBuilder();
            source.imports().forEach(it -> linked.append(link(module, it)));
            String code = linked + source.body();
            // The overlay's styles and messages are strings with dots in them, which must stay as they are.
            String body = module.startsWith("engine/kit/") ? ProbeScript.withSecondNames(code) : code;
            String names = String.join(",", source.exports());
            script.append(exports + "??=(()=>{" + body + "\nreturn{" + names + "}})();");
            finished.add(module);
        } else if (!finished.contains(module)) {
            throw new IllegalStateException("The imports of " + module + " form a cycle");
        }
        return exports;
    }

    private String link(String importer, JsModule.Import statement) {
        String module = URI.create(importer).resolve(statement.path()).getPath();
        String from = module.startsWith("engine/probe/") ? "$probe" : include(module);
        return "const " + statement.names() + "=" + from + ";";
    }

    /** Joined only when an overlay is first wanted. */
    private static final class Review {
        static final String LOADER = new KitScript().loader("engine/review/isolated.js", "startReview");
    }
}
