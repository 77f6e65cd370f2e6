package dev.a3stest.distributed.internal.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;

/** A bucket of any S3-compatible server, of which it asks only to put, get, list and delete single objects. */
final class S3Shelf implements Shelf {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final long SLOWEST_BYTES_A_SECOND = 64 << 10;

    private final Bucket bucket;
    private final Duration patience;
    private final S3Client client;

    S3Shelf(Bucket bucket, Map<String, String> env, Duration patience) {
        this.bucket = bucket;
        this.patience = patience;
        this.client = S3Clients.of(bucket, env, patience);
    }

    static Shelf of(String url, Map<String, String> env) {
        return new S3Shelf(Bucket.of(url, env), env, PATIENCE);
    }

    @Override
    public void put(String key, long bytes, Supplier<InputStream> contents) {
        // A socket's timeout bounds only reads, so a server that stops reading needs this one.
        Duration limit = patience.multipliedBy(2).plusSeconds(bytes / SLOWEST_BYTES_A_SECOND);
        try (Reopened body = new Reopened(contents)) {
            call(
                    "write to",
                    () -> client.putObject(
                            put -> put.bucket(bucket.name())
                                    .key(bucket.prefix() + key)
                                    .overrideConfiguration(it -> it.apiCallAttemptTimeout(limit)),
                            RequestBody.fromContentProvider(body::open, bytes, "application/octet-stream")));
        }
    }

    @Override
    public Optional<InputStream> open(String key) {
        return get(key, null);
    }

    @Override
    public Optional<InputStream> open(String key, long offset, long length) {
        return get(key, "bytes=" + offset + "-" + (offset + length - 1));
    }

    @Override
    public List<Item> items(String folder) {
        return call(
                "list",
                () -> pages(folder)
                        .flatMap(page -> page.contents().stream())
                        .filter(object -> !object.key().endsWith("/"))
                        .map(object -> new Item(
                                object.key().substring(bucket.prefix().length()),
                                object.lastModified(),
                                object.lastModified() + " " + object.eTag()))
                        .toList());
    }

    @Override
    public List<String> folders(String folder) {
        int start = (bucket.prefix() + folder + "/").length();
        return call(
                "list",
                () -> pages(folder)
                        .flatMap(page -> page.commonPrefixes().stream())
                        .map(it -> it.prefix().substring(start, it.prefix().length() - 1))
                        .toList());
    }

    @Override
    public void delete(List<String> keys) {
        for (String key : keys) {
            call(
                    "delete from",
                    () -> client.deleteObject(it -> it.bucket(bucket.name()).key(bucket.prefix() + key)));
        }
    }

    @Override
    public void close() {
        client.close();
    }

    @Override
    public String toString() {
        return bucket.toString();
    }

    private Optional<InputStream> get(String key, @Nullable String range) {
        return call("read from", () -> {
            try {
                return Optional.of(new Download(client.getObject(get ->
                        get.bucket(bucket.name()).key(bucket.prefix() + key).range(range))));
            } catch (AwsServiceException e) {
                return switch (S3Faults.codeOf(e)) {
                    case "NoSuchKey" -> Optional.empty();
                    case "InvalidRange" -> Optional.of(InputStream.nullInputStream());
                    default -> throw e;
                };
            }
        });
    }

    private Stream<ListObjectsV2Response> pages(String folder) {
        return client
                .listObjectsV2Paginator(list -> list.bucket(bucket.name())
                        .prefix(bucket.prefix() + folder + "/")
                        .delimiter("/"))
                .stream();
    }

    private <T> T call(String verb, Supplier<T> request) {
        try {
            return request.get();
        } catch (SdkException | UncheckedIOException e) {
            throw S3Faults.of(e, verb, bucket);
        }
    }

    /** An object's bytes. Java's HTTP client ends a broken download quietly, which would pass for a damaged blob. */
    private final class Download extends InputStream {
        private final ResponseInputStream<GetObjectResponse> in;
        private long left;

        Download(ResponseInputStream<GetObjectResponse> in) {
            this.in = in;
            this.left = Optional.ofNullable(in.response().contentLength()).orElse(0L);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            try {
                int count = in.read(buffer, offset, length);
                if (count < 0 && left > 0) {
                    throw new IOException("the connection broke");
                }
                left -= Math.max(count, 0);
                return count;
            } catch (SdkException e) {
                throw S3Faults.of(e, "read from", bucket);
            }
        }

        @Override
        public void close() throws IOException {
            try {
                if (left > 0) {
                    in.abort();
                }
                in.close();
            } catch (SdkException e) {
                throw S3Faults.of(e, "read from", bucket);
            }
        }
    }

    /** The SDK opens a body to sign it and for each attempt, and does not close them all. */
    private static final class Reopened implements AutoCloseable {
        private final Supplier<InputStream> contents;
        private InputStream latest = InputStream.nullInputStream();

        Reopened(Supplier<InputStream> contents) {
            this.contents = contents;
        }

        InputStream open() {
            close();
            latest = contents.get();
            return latest;
        }

        @Override
        public void close() {
            try {
                latest.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
