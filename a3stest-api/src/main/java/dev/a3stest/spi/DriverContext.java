package dev.a3stest.spi;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.text.Value;
import java.util.function.Function;

/**
 * What core offers to the driver of one session. Safe to call from any thread. Only a3stest implements it, and methods
 * will be added.
 */
public interface DriverContext {
    /** The session's settings, the driver's own among them. */
    SessionOptions options();

    /** The text of a value that a setting holds. It reads the environment, and masks a secret from then on. */
    String reveal(Value value);

    /** The text with every secret masked, for a driver that is about to cut it into pieces. */
    String mask(String text);

    /**
     * Makes a text a secret of this session, as the value of a password field is. Call it before the text can reach a
     * message or a file. Half a secret is masked too, if the cut is marked with {@code …}.
     */
    void hide(String text);

    /**
     * A place for a file inside the session's artifact folder, with its parents made and any older file gone. A path
     * that would leave the folder fails as {@code artifact_path_invalid}. A secret in the path is left out of it.
     */
    Evidence artifact(String relativePath, String mediaType);

    /**
     * Fills a place that {@link #artifact} gave, whole or not at all. A full disk fails as {@code
     * test.run.write_failed}.
     */
    void save(Evidence place, byte[] content);

    /** Saves text as an {@link #artifact}, with secrets masked. */
    Evidence saveText(String relativePath, String mediaType, String text);

    /**
     * Saves a login in the state folder, where only its owner can read it. It is no evidence, and nothing is masked.
     */
    void saveState(String relativePath, Json state);

    /**
     * Reads what {@link #saveState} saved. If the reader throws an {@link IllegalArgumentException} or an
     * {@link IllegalStateException}, the file is reported as damaged, without the exception's text.
     */
    <T> T loadState(String relativePath, Function<Json, T> reader);

    /** The session's processes and temporary files. */
    Ownership ownership();

    /** Parses JSON text, or throws {@link IllegalArgumentException}. */
    Json parseJson(String text);
}
