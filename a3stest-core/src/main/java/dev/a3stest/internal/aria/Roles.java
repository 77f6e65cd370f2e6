package dev.a3stest.internal.aria;

import dev.a3stest.internal.acl.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The roles that a node of a page context can have. A test holds them equal to the Web probe's. */
public final class Roles {
    private static final List<String> KNOWN = List.of("""
            alert alertdialog application article banner blockquote button caption cell checkbox code columnheader
            combobox comment complementary contentinfo definition deletion dialog document emphasis feed figure form grid
            gridcell group heading iframe img insertion link list listbox listitem log main mark marquee math menu
            menubar menuitem menuitemcheckbox menuitemradio meter navigation note option paragraph progressbar radio
            radiogroup region row rowgroup rowheader scrollbar search searchbox sectionfooter sectionheader separator
            slider spinbutton status strong subscript suggestion superscript switch tab table tablist tabpanel term
            textbox time timer toolbar tooltip tree treegrid treeitem""".split("\\s+", -1));
    private static final Pattern OF_A_MODULE = Pattern.compile("(doc|graphics)-[a-z]+");
    private static final Map<String, String> SYNONYMS = Map.of("image", "img", "directory", "list");
    private static final Set<String> NEVER_TOLD = Set.of("generic", "none", "presentation");

    private Roles() {}

    /** The one spelling that a node has. */
    public static String canonical(String role) {
        return SYNONYMS.getOrDefault(role, role);
    }

    /** Why no node can have this role, which would therefore prove any absence; empty if one can. */
    public static Optional<String> objectionTo(String role) {
        if (NEVER_TOLD.contains(role)) {
            return Optional.of(Wording.quote(role) + " stands for no role. Find the element by its test_id");
        }
        return KNOWN.contains(canonical(role)) || OF_A_MODULE.matcher(role).matches()
                ? Optional.empty()
                : Optional.of(Wording.unknown("ARIA role", role, KNOWN));
    }
}
