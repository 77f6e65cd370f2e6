package dev.a3stest.evidence;

import dev.a3stest.json.Json;
import java.nio.file.Path;

/**
 * A file that a step saved.
 *
 * @param name the path as the step wrote it, relative to the session's artifact folder
 * @param path where the file is, absolute
 * @param mediaType such as {@code image/png}
 */
public record Evidence(String name, Path path, String mediaType) implements Json.Convertible {
    @Override
    public Json.Obj toJson() {
        return Json.object().with("name", name).with("path", path.toString()).with("media_type", mediaType);
    }
}
