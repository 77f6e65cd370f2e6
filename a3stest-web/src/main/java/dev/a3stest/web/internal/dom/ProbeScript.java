package dev.a3stest.web.internal.dom;

import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Joins the probe's ES modules into one script, so that building needs no Node. The modules share one scope: their
 * top-level names must differ, and imports cannot be renamed. Properties that a form's fields could shadow are renamed,
 * as {@code built-ins.js} explains.
 */
public final class ProbeScript {
    private static final String FOLDER = "engine/probe/";
    private static final String BUILT_INS = "built-ins.js";
    private static final Set<String> SHADOWED = shadowedProperties();

    private static final ProbeScript MAIN = new ProbeScript(Set.of(), BUILT_INS, "main.js");

    /** Evaluates to the document's one probe. Its {@code shared} holds its modules' exports, for what is added later. */
    static final String BUNDLE = "document[Symbol.for('a3stest')]??=(()=>{'use strict';" + MAIN.script
            + "return{...probe,shared:{" + MAIN.exported() + "}}})()";

    /** The function through which the probe is called. */
    static final String INVOKE =
            withSecondNames(JsModule.at(FOLDER + "invoke.js").compactBody());

    private final Set<String> included;
    private final List<String> exports = new ArrayList<>();
    private final StringBuilder script = new StringBuilder();

    private ProbeScript(Set<String> present, String... entries) {
        included = new HashSet<>(present);
        for (String entry : entries) {
            include(entry);
        }
    }

    /** Has the probe joined now, by a thread that would otherwise wait, rather than at the first look. */
    public static void load() {
        // Calling it initialises the class.
    }

    /** The function that adds {@code readers.js} to the probe on which it is called, and returns that probe. */
    static String readers() {
        return Readers.LOADER;
    }

    /** The script behind one stream. The brief is its argument, as one string literal. */
    static String follower(Json brief) {
        return "'use strict';{" + Follower.SCRIPT + "installFollower(" + Json.of(brief.toString()) + ")}";
    }

    static String withSecondNames(String code) {
        StringBuilder renamed = new StringBuilder();
        int copied = 0;
        for (int dot = code.indexOf('.'); dot >= 0; dot = code.indexOf('.', dot + 1)) {
            boolean spreads = code.startsWith(".", dot - 1);
            if (!spreads && SHADOWED.contains(code.substring(dot + 1, JsModule.endOfWord(code, dot + 1)))) {
                renamed.append(code.substring(copied, dot + 1)).append("builtIn$");
                copied = dot + 1;
            }
        }
        return renamed.append(code.substring(copied)).toString();
    }

    private String exported() {
        return String.join(",", exports);
    }

    private void include(String file) {
        if (included.add(file)) {
            JsModule module = JsModule.at(FOLDER + file);
            for (JsModule.Import needed : module.imports()) {
                include(needed.path().substring("./".length()));
            }
            exports.addAll(module.exports());
            script.append(withSecondNames(module.compactBody()));
        }
    }

    private static Set<String> shadowedProperties() {
        String code = JsModule.at(FOLDER + BUILT_INS).compactBody();
        int start = code.indexOf('`') + 1;
        String list = code.substring(start, code.indexOf('`', start));
        return Set.of(list.trim().replace('\n', ' ').split(" "));
    }

    /** Joined only when a reader is first wanted. */
    private static final class Readers {
        private static final ProbeScript ADDED = new ProbeScript(MAIN.included, "readers.js");

        static final String LOADER = "function(){'use strict';if(this.shared.READERS)return this;const{"
                + MAIN.exported() + "}=this.shared;" + ADDED.script + "Object.assign(this.shared,{" + ADDED.exported()
                + "});this.learn(READERS);return this}";
    }

    /** Joined only when a stream is first wanted. */
    private static final class Follower {
        static final String SCRIPT = new ProbeScript(Set.of(), BUILT_INS, "follower.js").script.toString();
    }
}
