package dev.a3stest.thymeleaf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import nz.net.ultraq.thymeleaf.layoutdialect.LayoutDialect;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.context.Context;
import org.thymeleaf.templateresolver.FileTemplateResolver;

class SourceDialectTest {
    private static final Pattern MARKED =
            Pattern.compile("<(\\w+)[^>]*?(?: data-a3s-component=\"([^\"]*)\")? data-a3s-source=\"views/([^\"]*)\"");

    @TempDir
    Path project;

    private final TemplateEngine engine = new TemplateEngine();
    private final FileTemplateResolver resolver = new FileTemplateResolver();

    @BeforeEach
    void configure() {
        resolver.setPrefix(project + "/views/");
        resolver.setSuffix(".html");
        resolver.setCharacterEncoding("UTF-8");
        engine.setTemplateResolver(resolver);
        engine.addDialect(SourceDialect.forDevelopment().withProjectRoot(project));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void marksEachElementWhereItWasWritten(String newline) throws IOException {
        write("page", "\uFEFF" + """
                <html><head><title>Zoë</title><script src="a.js"></script></head>
                <body>
                  <ul><li th:each="n : ${numbers}"
                          th:text="${n}"></ul>
                  <th:block th:if="true"><input></th:block></b>
                  <p th:if="false">No</p><hr/>
                </body></html>
                """.replace("\n", newline));

        assertThat(marksOf("page"))
                .containsExactly(
                        "html page.html:1:1 page",
                        "body page.html:2:1",
                        "ul page.html:3:3",
                        "li page.html:3:7",
                        "li page.html:3:7",
                        "input page.html:5:26",
                        "hr page.html:6:26")
                .as("from the cache")
                .isEqualTo(marksOf("page"));
    }

    @Test
    void aFragmentKeepsItsOwnFileAndNamesItsRoots() throws IOException {
        write("parts/bits", """
                <html><body>
                <nav th:fragment="menu (title)"><a th:text="${title}"></a></nav>
                <th:block th:fragment="pair"><dt></dt><th:block><dd><b></b></dd></th:block></th:block>
                <div data-th-fragment="bare" th:remove="tag"><em></em></div>
                </body></html>
                """);
        write("page", """
                <main>
                <div th:replace="~{parts/bits :: menu('Home')}"></div>
                <dl th:insert="~{parts/bits :: pair}"></dl>
                <th:block th:replace="~{parts/bits.html :: bare}"/>
                </main>
                """);

        assertThat(marksOf("page"))
                .containsExactly(
                        "main page.html:1:1 page",
                        "nav parts/bits.html:2:1 parts/bits::menu",
                        "a parts/bits.html:2:33",
                        "dl page.html:3:1",
                        "dt parts/bits.html:3:30 parts/bits::pair",
                        "dd parts/bits.html:3:49 parts/bits::pair",
                        "b parts/bits.html:3:53",
                        "em parts/bits.html:4:46 parts/bits::bare");
        assertThat(engine.process("parts/bits", Set.of("pair"), new Context()))
                .as("a fragment rendered alone, as for htmx")
                .startsWith(
                        "<dt data-a3s-component=\"parts/bits::pair\" data-a3s-source=\"views/parts/bits.html:3:30\">");
    }

    @Test
    void contentPassedToALayoutKeepsItsOwnFile() throws IOException {
        write(
                "layout",
                "<html th:fragment=\"page(content)\">\n<body><div th:replace=\"${content}\"></div></body></html>");
        write("cart", "<html th:replace=\"~{layout :: page(~{::main})}\">\n\n<main><button></button></main></html>");

        assertThat(marksOf("cart"))
                .containsExactly(
                        "html layout.html:1:1 layout::page",
                        "body layout.html:2:1",
                        "main cart.html:3:1 cart",
                        "button cart.html:3:7");
    }

    @Test
    void worksWithTheLayoutDialect() throws IOException {
        engine.addDialect(new LayoutDialect());
        write("layout", "<html><body>\n<nav></nav><main layout:fragment=\"content\"></main></body></html>");
        write(
                "cart",
                "<html layout:decorate=\"~{layout}\">\n\n<main layout:fragment=\"content\"><b></b></main></html>");

        assertThat(marksOf("cart"))
                .contains("nav layout.html:2:1", "main cart.html:3:1 cart::content", "b cart.html:3:33");
    }

    @Test
    void commentsThatThymeleafCutsOutStillCount() throws IOException {
        write("page", """
                <div><!--/* one
                two
                three */--><a></a>
                <!--/*--><s></s>
                <!--*/--><!--/*/ <b></b> /*/--><i></i>
                <!-- kept
                --><u></u></div>
                """);

        assertThat(marksOf("page"))
                .containsExactly(
                        "div page.html:1:1 page",
                        "a page.html:3:12",
                        "b page.html:5:18",
                        "i page.html:5:32",
                        "u page.html:7:4");
    }

    @Test
    void linesStayRightInALongTemplate() throws IOException {
        write(
                "page",
                "<div>\r\n" + "<p title='a\r\nb'>text [[${1}]]</p><!--/* a\r\nb */-->\r\n".repeat(2000) + "</div>");

        List<String> marks = marksOf("page");

        assertThat(marks).hasSize(2001);
        for (int row = 0; row < 2000; row++) {
            assertThat(marks.get(row + 1)).isEqualTo("p page.html:" + (2 + 3 * row) + ":1");
        }
    }

    @Test
    void anEditedTemplateGetsItsNewLines() throws IOException {
        resolver.setCacheable(false);
        write("page", "<p></p>");
        assertThat(marksOf("page")).containsExactly("p page.html:1:1 page");

        write("page", "<!--/*\n*/-->\n<p></p>");
        assertThat(marksOf("page")).containsExactly("p page.html:3:1 page");
    }

    @Test
    void changesNoTextAndNothingThatTheAuthorSet() throws IOException {
        write("page", """
                <div data-a3s-component="mine" data-a3s-source="a.ts:1"><textarea><b>x</b></textarea>\
                <script type="text/template"><i>y</i></script><th:block th:utext="'<u>z</u>'"/></div>""");

        assertThat(render("page")).isEqualTo("""
                <div data-a3s-component="mine" data-a3s-source="a.ts:1">\
                <textarea data-a3s-source="views/page.html:1:57"><b>x</b></textarea>\
                <script type="text/template"><i>y</i></script><u>z</u></div>""");
    }

    @Test
    void namesStayText() throws IOException {
        write("q&a é", "<p th:fragment='a\"b'></p>");

        assertThat(marksOf("q&a é")).containsExactly("p q&amp;a é.html:1:1 q&amp;a é::a&quot;b");
    }

    @Test
    void leavesOtherModesAndStringsAlone() throws IOException {
        Files.writeString(write("page", "").resolveSibling("feed.xml"), "<feed><entry/></feed>");
        TemplateEngine ofStrings = new TemplateEngine();
        ofStrings.addDialect(SourceDialect.forDevelopment().withSourceDirectory("src"));

        assertThat(render("feed.xml")).isEqualTo("<feed><entry/></feed>");
        assertThat(ofStrings.process("<p>Hi</p>", new Context())).isEqualTo("<p>Hi</p>");
    }

    private Path write(String name, String markup) throws IOException {
        Path file = project.resolve("views/" + name + ".html");
        Files.createDirectories(file.getParent());
        return Files.writeString(file, markup);
    }

    private String render(String name) {
        return engine.process(name, new Context(null, Map.of("numbers", List.of(1, 2))));
    }

    /** The tag, source and component of each marked element. */
    private List<String> marksOf(String name) {
        return MARKED.matcher(render(name))
                .results()
                .map(it -> it.group(1) + " " + it.group(3) + (it.group(2) == null ? "" : " " + it.group(2)))
                .toList();
    }
}
