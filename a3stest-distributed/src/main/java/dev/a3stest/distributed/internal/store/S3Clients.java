package dev.a3stest.distributed.internal.store;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentials;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.retry.RetryMode;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/**
 * Makes a client from the given environment alone. Left to itself, the SDK would read the process's variables and the
 * user's files, and ask a cloud's metadata address.
 */
final class S3Clients {
    private static final Duration TIME_TO_CONNECT = Duration.ofSeconds(5);

    private S3Clients() {}

    /** @param patience how long the server may be silent */
    static S3Client of(Bucket bucket, Map<String, String> env, Duration patience) {
        return S3Client.builder()
                .credentialsProvider(StaticCredentialsProvider.create(credentials(env)))
                .region(Region.of(bucket.region()))
                .endpointOverride(bucket.endpoint())
                .forcePathStyle(!bucket.atAmazon())
                .defaultsMode(DefaultsMode.STANDARD)
                .dualstackEnabled(false)
                .fipsEnabled(false)
                // Many S3-compatible servers know neither trailing checksums nor signed chunks. Blobs have SHA-256.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .serviceConfiguration(s3 -> s3.chunkedEncodingEnabled(false))
                .overrideConfiguration(client -> client.defaultProfileFile(
                                ProfileFile.aggregator().build())
                        .retryStrategy(RetryMode.STANDARD)
                        .apiCallAttemptTimeout(patience.multipliedBy(2)))
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .proxyConfiguration(proxy -> proxy.useEnvironmentVariablesValues(false))
                        .connectionTimeout(TIME_TO_CONNECT)
                        .socketTimeout(patience))
                .build();
    }

    private static AwsCredentials credentials(Map<String, String> env) {
        String id = required(env, "AWS_ACCESS_KEY_ID");
        String secret = required(env, "AWS_SECRET_ACCESS_KEY");
        return credential(env, "AWS_SESSION_TOKEN")
                .<AwsCredentials>map(token -> AwsSessionCredentials.create(id, secret, token))
                .orElseGet(() -> AwsBasicCredentials.create(id, secret));
    }

    private static String required(Map<String, String> env, String name) {
        return credential(env, name)
                .orElseThrow(() -> StoreFault.STORE_INVALID.exception(
                        "An S3 store needs " + name + " in the environment. Profiles and instance roles are not read"));
    }

    private static Optional<String> credential(Map<String, String> env, String name) {
        Optional<String> value = Bucket.variable(env, name);
        // The HTTP client would refuse it too, and quote it.
        if (value.orElse("").chars().anyMatch(Character::isISOControl)) {
            throw StoreFault.STORE_INVALID.exception(name + " holds a line break or another control character");
        }
        return value;
    }
}
