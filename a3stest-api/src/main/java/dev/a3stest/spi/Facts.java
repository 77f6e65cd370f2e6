package dev.a3stest.spi;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one look saw; never a verdict. Equal facts mean that nothing changed. New cases will come. */
public sealed interface Facts {
    /** How many elements match, and the first of them up to the probe's limit. */
    record Elements(int count, List<Match> matches) implements Facts {
        /** Copies the matches. */
        public Elements {
            matches = List.copyOf(matches);
        }
    }

    /** The answers for two targets. */
    record Pair(Elements first, Elements second) implements Facts {}

    /**
     * The result of a text search.
     *
     * @param found whether the text occurs
     * @param excerpt a few hundred characters for a person to read: around the occurrence, else what shows instead
     */
    record Text(boolean found, String excerpt) implements Facts {}

    /** The tab's URL and title, and whether the current document has been parsed. */
    record Page(String url, String title, boolean parsed) implements Facts {}

    /** The messages of the uncaught errors. */
    record Errors(List<String> messages) implements Facts {
        /** Copies the messages. */
        public Errors {
            messages = List.copyOf(messages);
        }
    }

    /**
     * The state of the network.
     *
     * @param inFlight the URLs still loading, and the document's while it is being parsed
     * @param quietFor how long nothing has been in flight
     * @param responses those that arrived since the last input began
     */
    record Network(List<String> inFlight, Duration quietFor, List<Response> responses) implements Facts {
        /** Copies both lists. */
        public Network {
            inFlight = List.copyOf(inFlight);
            responses = List.copyOf(responses);
        }
    }

    /**
     * The program is running if both are null; else it exited with a code, or was ended by a signal such as {@code
     * SIGKILL}.
     */
    record Program(@Nullable Integer exitCode, @Nullable String signal) implements Facts {}

    /** One element: how a person would recognise it, such as {@code button "Pay"}, and what was read from it. */
    record Match(String description, Reading reading) {}

    /** One HTTP response. */
    record Response(String url, int status) {}
}
