package dev.a3stest.internal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.json.Json;
import dev.a3stest.repair.Repair;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a later attempt knows of the unfixed page, although its own claim met the earlier attempts' edits. */
class PastTest {
    private static final Candidate SUITE =
            new Candidate(new Finding(Json.object()), "", URI.create("http://shop.test"), List.of());

    @Test
    void anAttemptThatWasNeverVerifiedCountsToo() {
        Past past = past(claim(false, "old", "brought"), Json.object().with("before_proof", claim(true, "old")));

        assertThat(past.failed(SUITE)).isTrue();
        assertThat(past.errors()).contains(List.of(Json.of("old")));
    }

    @Test
    void aSuiteThatOnlyAnAttemptBrokeDidNotFailBeforeTheFix() {
        assertThat(past(claim(true), verified(claim(false), false)).failed(SUITE))
                .isFalse();
    }

    @Test
    void afterAPassIsReopenedTheSuiteHasToFailAgain() {
        assertThat(past(claim(false), verified(claim(true), true)).failed(SUITE))
                .isFalse();
    }

    @Test
    void anErrorThatCameAfterAVerificationIsNotItsAttempts() {
        Past past = past(claim(true, "brought", "later"), verified(claim(true), false, "brought"));

        assertThat(past.errors()).contains(List.of(Json.of("later")));
    }

    private static Past past(Json claim, Json earlier) {
        return Past.of(Repair.of(Json.object().with("before_proof", claim).with("attempts", List.of(earlier))));
    }

    private static Json claim(boolean failed, String... errors) {
        return Json.object()
                .with("sha256", SUITE.digest())
                .with("failed", failed)
                .with("errors", List.of(errors));
    }

    private static Json verified(Json claim, boolean passed, String... introduced) {
        Json verification = Json.object().with("passed", passed).with("introducedErrors", List.of(introduced));
        return Json.object().with("before_proof", claim).with("verification", verification);
    }
}
