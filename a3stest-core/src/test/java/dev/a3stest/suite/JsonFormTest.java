package dev.a3stest.suite;

import static dev.a3stest.suite.Suites.actionOf;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.suite.SuiteJson;
import dev.a3stest.json.Json;
import dev.a3stest.text.Value;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pins the JSON, which a round trip alone would let drift. Single quotes stand for double ones. */
class JsonFormTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            snapshot 's' { } | {'type':'snapshot','interactive':true}
            click 's' { target = role('link', 'A') } | {'type':'click','target':{'type':'role','role':'link','name':'A'}}
            hover 's' { target = testid('a') } | {'type':'hover','target':{'type':'test_id','value':'a'}}
            check 's' { target = text('a') } | {'type':'check','target':{'type':'text','value':'a','exact':false}}
            focus 's' { target = text('a', true) } | {'type':'focus','target':{'type':'text','value':'a','exact':true}}
            click 's' { target = visual_point('@v1', 2, 3) } | {'type':'click','target':{'type':'visual_point','snapshot':'@v1','x':2,'y':3}}
            press 's' { key = secret('K') } | {'type':'press','key':{'type':'secret','name':'K'}}
            wheel 's' { delta_y = 4 } | {'type':'wheel','delta_x':0,'delta_y':4,'target':null,'modifiers':[]}
            viewport 's' { width = 8 height = 6 } | {'type':'viewport','width':8,'height':6,'scale':null}
            screenshot 's' { path = 'a.png' } | {'type':'screenshot','path':'a.png'}
            click_at 's' { x = 1.5 y = 2 button = right } | {'type':'click_at','x':1.5,'y':2,'button':'right'}
            tab 's' { operation = new url = '/' } | {'type':'tab','operation':{'type':'new','url':'/','label':null}}
            frame 's' { target = main() } | {'type':'frame','target':{'type':'main'}}
            frame 's' { target = ref('@e1') } | {'type':'frame','target':{'type':'selector','value':'@e1'}}
            frame 's' { target = css('#f') } | {'type':'frame','target':{'type':'selector','value':'#f'}}
            network_route 's' { pattern = '*' abort = true } | {'type':'network_route','pattern':'*','route':{'type':'abort'}}
            network_route 's' { pattern = '*' body = 'b' } | {'type':'network_route','pattern':'*','route':{'type':'body','value':'b'}}
            wait 's' { load = networkidle } | {'type':'wait','condition':{'type':'load','value':'networkidle'}}
            wait 's' { visible = label('A') } | {'type':'wait','condition':{'type':'visible','value':{'type':'label','value':'A'}}}
            expect 's' { url = '/' within_ms = 9 } | {'type':'assert','expectation':{'type':'url','value':'/'},'within_ms':9}
            """)
    void actions(String step, String json) {
        assertThat(ActionJson.write(actionOf(step))).hasToString(json.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            text = 'a' | text_visible | 'a'
            in_viewport = T | in_viewport | T
            target = T rendered_text = 'a' | rendered_text | {'target':T,'value':'a'}
            target = T selected_values = [b, a] | selected_values | {'target':T,'values':['a','b']}
            target = T visible_count = 2 | visible_count | {'target':T,'count':2}
            target = T visible_count_at_most = 2 | visible_count_at_most | {'target':T,'count':2}
            valid = T | state | {'target':T,'state':'invalid','expected':false}
            target = T viewport_coverage_at_most = 5 | viewport_coverage | {'target':T,'comparison':'at_most','percent':5}
            target = T layout = above relative_to = T | layout | {'target':T,'relative_to':T,'relation':'above','tolerance_px':0}
            target = T attribute = id contains = 'a' | attribute | {'target':T,'attribute':'id','equals':null,'contains':'a'}
            """)
    void expectations(String attributes, String type, String value) {
        Action action = actionOf("expect 's' { " + attributes.replace("T", "css('a')") + " }");

        assertThat(ActionJson.write(action).get("expectation"))
                .isEqualTo(Json.object()
                        .with("type", type)
                        .with("value", json(value.replace("T", "{'type':'css','selector':'a'}"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [] | [test.spec.type] Expected an object but found a list
            {} | [test.spec.attribute_required] type: This field is required
            {'type':'clik'} | [test.spec.action_unknown] type: Unknown step "clik". Did you mean click?
            {'type':'snapshot'} | [test.spec.attribute_required] interactive: This field is required
            {'type':'back','steps':2} | [test.spec.attribute_unknown] steps: Unknown field "steps". Expected type
            {'type':'tab','operation':{'type':'new','lable':'a'}} | [test.spec.attribute_unknown] operation.lable: Unknown field "lable". Did you mean label?
            {'type':'click','target':{'type':'text','value':'a'}} | [test.spec.attribute_required] target.exact: This field is required
            {'type':'click','target':null} | [test.spec.type] target: Expected an object but found null
            {'type':'wheel','delta_x':0,'delta_y':1,'modifiers':['alt',1]} | [test.spec.type] modifiers[1]: Expected a string but found the number 1
            {'type':'wheel','delta_x':0,'delta_y':0,'modifiers':[]} | [test.spec.wheel_delta_required] delta_x and delta_y cannot both be 0
            """)
    void readingIsStrict(String json, String failure) {
        assertThat(failureOf(() -> ActionJson.read(json(json)))).hasToString(failure);
    }

    @Test
    void deepJsonDoesNotOverflowTheStack() {
        Json deep = Stream.iterate(
                        Json.object(), it -> Json.object().with("type", "nth").with("target", it))
                .skip(50_000)
                .findFirst()
                .orElseThrow();

        assertThat(failureOf(() -> ActionJson.read(deep)).code()).isEqualTo("test.spec.syntax");
    }

    @Test
    void aMaskedValueIsNeverWritten() {
        assertThat(ActionJson.write(new Action.InsertText(Value.masked("hunter2")))
                        .get("value")
                        .asString())
                .isEqualTo("***");
    }

    @Test
    void inASuiteTimingAndHiddennessBelongToTheStep() {
        Suite suite = SuiteLoader.defaults().parse("shop.acl", Suites.around("""
                wait "a" { hidden = css("p") }
                expect "b" { hidden = css("p") stable_for_ms = 400 within_ms = 9 }
                """));

        assertThat(SuiteJson.of(suite)).isEqualTo(json("""
                {'name': 'shop', 'version': 1, 'scenarios': [
                  {'id': 'pay', 'name': 'pay', 'surface': 'web', 'timeout_ms': 60000, 'steps': [
                    {'id': 'a', 'wait_mode': 'hidden', 'action': {'type': 'wait',
                      'condition': {'type': 'visible', 'value': {'type': 'css', 'selector': 'p'}}}},
                    {'id': 'b', 'assertion_mode': 'hidden', 'within_ms': 9,
                     'stability': {'stable_for_ms': 400, 'sample_interval_ms': 50}, 'action': {'type': 'assert',
                      'expectation': {'type': 'visible', 'value': {'type': 'css', 'selector': 'p'}}}}]}]}"""));
    }

    private static Json json(String text) {
        return JsonParser.parse(text.replace('\'', '"'));
    }
}
