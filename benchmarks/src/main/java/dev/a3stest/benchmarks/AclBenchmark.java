package dev.a3stest.benchmarks;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** What reading a suite costs, at a usual size and at ten times that. A scenario has ten steps. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class AclBenchmark extends Microbenchmark {
    private static final String SCENARIO = """
              # A returning customer redeems a coupon.
              scenario "coupon-%d" {
                surface = "web"
                navigate "cart" { url = "/cart" }
                wait "loaded" { load = "networkidle" }
                fill "code" { target = label("Coupon") value = secret("COUPON") }
                select "post" { target = css("#shipping") values = ["express"] }
                click "apply" { target = within(role("form", "Coupon"), role("button", "Apply")) }
                wait "done" { hidden = role("progressbar") }
                expect "total" { target = testid("total") rendered_text = "18.00 €" stable_for_ms = 300 }
                expect "pay" { enabled = role("button", "Pay") }
                expect "order" { target = testid("total") layout = "below" relative_to = css("table") }
                screenshot "proof" { path = "cart/coupon.png" }
              }
            """;

    @Param({"10", "100"})
    public int scenarios;

    private final SuiteLoader loader = SuiteLoader.defaults();
    private byte[] file = {};

    @Setup
    public void writeSuite() {
        file = suiteOf(scenarios);
    }

    public static byte[] suiteOf(int scenarios) {
        return IntStream.range(0, scenarios)
                .mapToObj(SCENARIO::formatted)
                .collect(Collectors.joining("", "suite \"Shop\" {\n", "}\n"))
                .getBytes(StandardCharsets.UTF_8);
    }

    @Benchmark
    public Body parse() {
        return Acl.parse(file);
    }

    @Benchmark
    public Suite parseAndAdmit() {
        return loader.parse("shop.acl", file);
    }
}
