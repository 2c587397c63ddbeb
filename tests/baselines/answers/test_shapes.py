"""From hints and shapes to answers, without a browser."""

import json
import random
import subprocess

import pytest

from v2r.baselines.answers.backend import Backend
from v2r.baselines.answers.hints.reading import hints_in
from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.answers.requests import Asked
from v2r.baselines.answers.shapes import Shape
from v2r.baselines.answers.watching import watched
from v2r.baselines.network.har import Call
from v2r.migrators.planner.patterns import made_up_path
from v2r.specs.answers import parse_replies
from v2r.specs.errors import V2RError

FILES = {
    "docs/api.yaml": """
openapi: 3.0.0
paths:
  /tools/{id}:
    get:
      responses:
        200: {content: {application/json: {schema: {$ref: '#/components/schemas/Tool'}}}}
components:
  schemas:
    Tool:
      properties:
        grip: {type: string, enum: [ash, steel]}
        bought: {type: string, format: date-time}
        teeth: {type: integer}
        parts: {type: array, items: {$ref: '#/components/schemas/Tool'}}
""",
    "web/src/types.ts": "interface Bed { soil: 'clay' | 'sand'; rows: number; shady: boolean }",
    "web/src/calls.ts": "interface Call { jar: string; lid: string; error?: { why: string } }",
    "web/src/main.js": "import Row from './views/tools/Row'; Cookies.get('shed-token')",
    "web/src/views/tools/Row.vue": """<b v-permission="['tools:edit']"/>""",
    "web/src/views/tools/index.vue": "<p/>",
    "web/src/views/beds/list.vue": "<p/>",
}
VIEWS = ["tools/Row", "tools/index", "beds/list"]


@pytest.fixture
def answer(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    hints = hints_in(tmp_path / "web", tmp_path)
    assert hints.login_keys == [("cookies", "shed-token")]

    def body(url, shape=None, sent=b""):
        asked = Asked(Call("POST" if sent else "GET", f"https://shed.test{url}", sent))
        knowledge = Knowledge().with_shapes({asked.endpoint: Shape(**shape)} if shape else {})
        return Backend(knowledge, hints).reply(asked).body

    return body


def rows(**fields):
    return {"uses": ["list"], "item": {"fields": fields}}


def test_openapi_shapes_an_endpoint_that_nobody_has_seen(answer):
    tool = answer("/api/v1/tools/7")
    assert (tool["grip"], type(tool["teeth"]), tool["parts"]) == ("ash", int, [])
    assert tool["bought"].startswith("2025-")
    assert answer("/api/rented/tools/7") == {}


def test_a_text_whose_characters_are_counted_is_no_list(answer):
    counted = {"uses": ["list", "shown"], "item": {"uses": ["shown"]}}
    body = answer("/mail", {"fields": {"host": counted, "hosts": counted}})
    assert (type(body["host"]), type(body["hosts"])) == (str, list)


def test_a_forbidden_file_gives_no_hints(answer, tmp_path):
    forbidden = ("docs/api.yaml", "src/types.ts", "src/calls.ts")
    hints = hints_in(tmp_path / "web", tmp_path, forbids=forbidden.__contains__)
    assert (hints.operations, hints.types, hints.permissions) == ({}, [], ["tools:edit"])


def test_an_interface_completes_the_fields_that_were_read(answer):
    beds = answer("/beds", rows(soil={}, rows={}))
    assert [each["soil"] for each in beds] == ["clay", "sand", "clay"]
    assert {type(each["shady"]) for each in beds} == {bool}


def test_an_interface_does_not_turn_an_answer_into_a_failure(answer):
    assert answer("/call", {"fields": {"jar": {}, "lid": {}, "error": {}}})["error"] is None


def test_rights_come_from_the_source_too(answer):
    shape = {"fields": {"permissions": {"uses": ["list"], "item": {"matched": ["beds:dig"]}}}}
    assert answer("/me", shape) == {"permissions": ["beds:dig", "tools:edit"]}


def test_a_nested_menu_has_each_view_that_no_file_imports(answer):
    component = {"uses": ["view"], "equals": ["Layout"], "choices": VIEWS}
    menu = answer("/menu", rows(path={}, component=component, children=rows(component=component)))
    assert [(e["component"], e["path"], e["children"][0]["component"]) for e in menu] == [
        ("Layout", "/beds", "beds/list"),
        ("Layout", "/tools", "tools/index"),
    ]


def test_a_feed_has_two_pages_without_a_repeated_id(answer):
    shape = {"fields": {"items": rows(id={}), "hasMore": {}}}
    pages = [answer(f"/feed?offset={20 * each}&limit=20", shape) for each in range(3)]
    assert [(len(each["items"]), each["hasMore"]) for each in pages] == [(3, 1), (3, 0), (0, 0)]
    assert len({row["id"] for each in pages for row in each["items"]}) == 6


def test_a_client_with_a_cache_gets_all_that_it_selects(answer):
    query = "{ tools { ...Named __typename } } fragment Named on Tool { id label: name }"
    tools = answer("/graphql", sent=json.dumps({"query": query}).encode())["data"]["tools"]
    assert [(*each, each["__typename"]) for each in tools] == 3 * [
        ("id", "label", "__typename", "Tool")
    ]


@pytest.mark.parametrize(
    ("pattern", "path"),
    [
        (r"/orders/:id(\d+)/:tab?", "/orders/1"),
        (r"/:year(\d{4})/:kind(new|old)", "/2025/new"),
        ("/:code([A-Z]{9}x)", None),
    ],
)
def test_a_made_up_parameter_fits_its_pattern(pattern, path):
    assert made_up_path(pattern) == path


@pytest.mark.parametrize(
    "text", [b"[", b"{}", b'{"replies": {"/a": {}}}', b'{"replies": {"GET /a": {"a": 1}}}']
)
def test_a_faulty_file_of_answers_is_named(text):
    with pytest.raises(V2RError, match=r"own\.json holds no answers"):
        parse_replies(text, "own.json")


def test_a_watched_script_computes_what_it_did():
    chance = random.Random(19)
    forms = [
        "{}==={}", "{}!={}", "({})?{}:{}", "typeof({})", "typeof absent", "({{...[{}]}})[{}]",
        "list[{}]", "!({})&&thing.code",
        "(()=>{{switch({}){{case 1:return'a'}}return{{}}==={}}})()",
        "eval('1===1')", 'eval("typeof list===\\"object\\"")', "({},{})",
    ]  # fmt: skip

    def expression(depth):
        if not depth:
            return chance.choice(["0", "1", "'1'", "null", "list", "thing.code"])
        form = chance.choice(forms)
        return form.format(*(expression(depth - 1) for _ in range(3)))

    values = ",".join(f"({expression(3)})" for _ in range(300))
    code = f"var list=[5,6],thing={{code:2}};console.log(JSON.stringify([{values}]))".encode()
    before, after = (
        subprocess.run(["node"], input=each, capture_output=True, check=True).stdout
        for each in (code, watched(code))
    )
    assert b"__v2rSame(0" in watched(code)
    assert after == before
