package dev.a3stest.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OriginTest {
    @ParameterizedTest
    @CsvSource({
        "HTTP://Shop.Test/Cart?a#b, http://shop.test",
        "http://shop.test:80, http://shop.test",
        "https://shop.test:443/, https://shop.test",
        "https://shop.test:80, https://shop.test:80",
        "http://my_shop:08080/a b, http://my_shop:8080",
        "http://[::1]:3000/, http://[::1]:3000",
        "http://user:p@ss@shop.test/, http://shop.test",
        "http://shop.test@other.test/, http://other.test",
        "http://other.test\\@shop.test/, http://other.test",
        "http://other.test#@shop.test/, http://other.test"
    })
    void isWhatABrowserWouldContact(String url, String origin) {
        assertThat(Origin.of(url)).contains(origin);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "/cart",
                "shop.test",
                "about:blank",
                "file:///a",
                "ws://shop.test",
                "http://",
                "http://a:65536",
                "http://a:b",
                "http://a b/"
            })
    void onlyHttpUrlsHaveOne(String url) {
        assertThat(Origin.of(url)).isEmpty();
    }
}
