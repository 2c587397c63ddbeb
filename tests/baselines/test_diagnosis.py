import pytest

from tests.environments.repositories import write
from v2r.baselines.compare.diagnosis import clues_of, locate
from v2r.baselines.recording import Element

FILES = {
    "Bill.vue": "<section>\n<p>To pay: {{ total }}</p>\n<p>{{ note }}</p></section>",
    "Bill.jsx": "const a = 1;\n\n<p>{text`To pay: ${total}`}</p>",
    "prices.js": "const words = {\n  To pay: £14.00",
    "App.vue": '<div id="app"><router-view /></div>',
}


@pytest.mark.parametrize(
    ("text", "file", "place"),
    [
        ("To pay: £14.00", "Bill.vue", "Bill.vue:2"),
        ("To pay: £14.00", "Bill.jsx", "Bill.jsx:3"),
        ("Late again", "Bill.vue", "None"),
    ],
)
def test_a_text_is_traced_by_its_fixed_start_and_never_to_the_root(tmp_path, text, file, place):
    write(tmp_path, FILES)
    lineage = ["p", "section", "div#app", "body", "html"]
    element = Element(lineage=lineage, text=text, state="", box=(0, 0, 1, 1), styles={})
    files = {name: tmp_path / name for name in ("prices.js", file, "App.vue")}
    assert str(locate(clues_of(element), files)) == place
