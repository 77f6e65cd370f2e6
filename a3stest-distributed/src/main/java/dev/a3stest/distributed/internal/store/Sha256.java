package dev.a3stest.distributed.internal.store;

import java.util.regex.Pattern;

/** The form of a digest, {@code sha256:} and 64 hex digits. */
public final class Sha256 {
    private static final String PREFIX = "sha256:";
    private static final Pattern FORM = Pattern.compile(PREFIX + "[0-9a-f]{64}");

    private Sha256() {}

    public static boolean isDigest(String text) {
        return FORM.matcher(text).matches();
    }

    static String hex(String digest) {
        return digest.substring(PREFIX.length());
    }
}
