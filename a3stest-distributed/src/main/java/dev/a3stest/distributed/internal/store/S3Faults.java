package dev.a3stest.distributed.internal.store;

import dev.a3stest.failure.A3sException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Optional;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.ApiCallAttemptTimeoutException;

/** Words what the SDK threw. A server's own text is left out, with the exception, since it may echo a credential. */
final class S3Faults {
    private S3Faults() {}

    /** @param verb what could not be done, such as {@code write to} */
    static A3sException of(RuntimeException thrown, String verb, Bucket bucket) {
        String what = "Cannot " + verb + " the store " + bucket + ": ";
        if (Thread.currentThread().isInterrupted()) {
            return A3sException.cancelled();
        } else if (thrown instanceof AwsServiceException answer) {
            return answered(answer, what, bucket);
        }
        String reason = "its answer is not that of an S3 server";
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof A3sException ours) {
                return ours;
            } else if (cause instanceof SocketTimeoutException || cause instanceof ApiCallAttemptTimeoutException) {
                reason = "it did not answer in time";
            } else if (cause instanceof UnknownHostException) {
                reason = "no host has that name";
            } else if (cause instanceof IOException && cause.getMessage() != null) {
                reason = cause.getMessage();
            }
        }
        return StoreFault.STORE_UNAVAILABLE.exception(what + reason + ". Check AWS_ENDPOINT_URL and the network");
    }

    static String codeOf(AwsServiceException answer) {
        return Optional.ofNullable(answer.awsErrorDetails())
                .map(AwsErrorDetails::errorCode)
                .filter(code -> code.matches("([A-Z][a-z]*){1,12}"))
                .orElse("");
    }

    private static A3sException answered(AwsServiceException answer, String what, Bucket bucket) {
        int status = answer.statusCode();
        String code = codeOf(answer);
        String said = " (" + ("HTTP " + status + " " + code).strip() + ")";
        if (status >= 500 || status == 429 || status == 408 || code.equals("RequestTimeout")) {
            return StoreFault.STORE_UNAVAILABLE.exception(what + "the server failed" + said);
        }
        String credentials = "the credentials were refused" + said
                + ". Check AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_SESSION_TOKEN, and their rights to the bucket";
        return StoreFault.STORE_REFUSED.exception(what
                + switch (code) {
                    case "NoSuchBucket" -> "there is no bucket " + bucket.name() + ". Create it first";
                    case "PermanentRedirect", "AuthorizationHeaderMalformed", "IllegalLocationConstraintException" ->
                        "the bucket is not in the region " + bucket.region() + said + ". Set AWS_REGION";
                    case "RequestTimeTooSkewed" -> "this machine's clock differs from the server's" + said;
                    case "EntityTooLarge" -> "the file is too large for the server" + said;
                    case "ExpiredToken", "InvalidToken" -> credentials;
                    default ->
                        status == 401 || status == 403
                                ? credentials
                                : "the server refused" + said + ". Check that AWS_ENDPOINT_URL names an S3 server";
                });
    }
}
