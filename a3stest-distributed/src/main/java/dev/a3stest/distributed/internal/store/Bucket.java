package dev.a3stest.distributed.internal.store;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where an {@code s3://} URL leads in an environment. No refusal repeats what it was given, which may hold a secret.
 *
 * @param prefix empty, or ending in a slash
 * @param atAmazon whether no endpoint was named
 */
record Bucket(String name, String prefix, String region, URI endpoint, boolean atAmazon) {
    private static final Pattern URL =
            Pattern.compile("s3://([a-z0-9][a-z0-9._-]{1,62})((?:/[A-Za-z0-9_=+.-]+){0,32})/?");

    static Bucket of(String url, Map<String, String> env) {
        Matcher parts = URL.matcher(url);
        if (!parts.matches() || (parts.group(2) + "/").matches(".*/\\.\\.?/.*")) {
            throw StoreFault.STORE_INVALID.exception("An S3 store is written s3://bucket/prefix, with the prefix in"
                    + " letters, digits and _=+.-. Its server and credentials go in the AWS_ variables");
        }
        String prefix = parts.group(2).isEmpty() ? "" : parts.group(2).substring(1) + "/";
        String region = variable(env, "AWS_REGION")
                .or(() -> variable(env, "AWS_DEFAULT_REGION"))
                .orElse("us-east-1");
        if (!region.matches("[A-Za-z0-9]+(-[A-Za-z0-9]+){0,8}")) {
            throw StoreFault.STORE_INVALID.exception("AWS_REGION is written like eu-west-1");
        }
        Optional<URI> named = endpoint(env, "AWS_ENDPOINT_URL_S3").or(() -> endpoint(env, "AWS_ENDPOINT_URL"));
        String amazon = "https://s3." + region + (region.startsWith("cn-") ? ".amazonaws.com.cn" : ".amazonaws.com");
        return new Bucket(parts.group(1), prefix, region, named.orElse(URI.create(amazon)), named.isEmpty());
    }

    static Optional<String> variable(Map<String, String> env, String name) {
        return Optional.ofNullable(env.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    @Override
    public String toString() {
        return "s3://" + name + "/" + prefix + " at " + endpoint;
    }

    private static Optional<URI> endpoint(Map<String, String> env, String name) {
        return variable(env, name)
                .map(
                        text -> server(text)
                                .orElseThrow(
                                        () -> StoreFault.STORE_INVALID.exception(
                                                name
                                                        + " is written like https://s3.example.com:9000, without a user, a password or a query")));
    }

    private static Optional<URI> server(String text) {
        try {
            return Optional.of(new URI(text))
                    .filter(uri -> text.matches("https?://[^@?#]+") && uri.getHost() != null && uri.getPort() < 65_536);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}
