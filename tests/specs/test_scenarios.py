import codecs

import pytest

from v2r.specs.errors import V2RError
from v2r.specs.scenarios import LARGEST_FILE, load_scenarios, parse_scenarios

TEXT = '{\n"/#/工具": [{"fill": ["#name", "锄头"]}, {"back": true}, {"wait": 50}]\n}'


@pytest.mark.parametrize(
    "content",
    [TEXT.encode(), codecs.BOM_UTF8 + TEXT.replace("\n", "\r\n").encode(), TEXT.encode("utf-16")],
)
def test_however_it_was_saved_it_reads_the_same(content):
    steps = [{"fill": ["#name", "锄头"]}, {"back": True}, {"wait": 50}]
    assert parse_scenarios(content, "s.json") == {"/#/工具": steps}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"/": [,]}', "s.json:2: not valid JSON"),
        (TEXT.encode("gbk"), "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        (b" " * (LARGEST_FILE + 1), "larger than 1 MiB"),
        (b"[]", "should map each URL"),
        (b'{"orders": []}', "does not start with /"),
        (b'{"/": [], "/": []}', "appears twice"),
        (b'{"/": {"click": "a"}}', "a list of steps"),
        (b'{"/": [{"click": "a", "hover": "b"}]}', "step 1 should hold exactly one action"),
        (b'{"/": [{"back": true}, {"Clik": "a"}]}', "step 2: unknown action 'Clik'.*'click'"),
        (b'{"/": [{"fill": ["#age", 7]}]}', "fill takes"),
        (b'{"/": [{"back": false}]}', "back takes true"),
        (b'{"/": [{"wait": 1e9}]}', "from 0 to 60000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named(content, cause):
    with pytest.raises(V2RError, match=cause):
        parse_scenarios(content, "s.json")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(V2RError, match="Cannot read the scenarios"):
        load_scenarios(tmp_path / "absent.json")
