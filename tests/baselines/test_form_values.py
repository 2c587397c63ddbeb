"""The values that exploration gives a field, from its attributes, its rules and the page's code."""

import random
import re

import pytest

from v2r.baselines.explore.keys import keys_in
from v2r.baselines.explore.own_code import OwnCode
from v2r.baselines.explore.probes import Function
from v2r.baselines.explore.rules import rules_of
from v2r.baselines.explore.values import file_names, valid_values
from v2r.baselines.explore.view import Field

PLAIN = Field(
    selector="input",
    kind="text",
    type="text",
    label="",
    hint="",
    model="form.berth",
    is_numeric=False,
    is_filled=False,
    options=(),
    accept="",
    rules=(),
    complaint="",
)


def values(*rules: tuple[str, str], code: str = "", place: int = 0, **changes) -> list[str]:
    own = OwnCode()
    own.functions = [Function("page", "send", code)]
    field = PLAIN.model_copy(update={"rules": rules, **changes})
    return valid_values(field.type, field.hint, rules_of(field, own), place)


@pytest.mark.parametrize(
    "pattern",
    [
        r"^\d{5}$",
        r"^1[3-9]\d{9}$",
        r"^[A-Z]{2}\d{2} ?[A-Z]{3}$",
        r"^(GB|DE)\d{6,9}$",
        r"^[\u4e00-\u9fa5]{2,4}$",
        r"^(?=.*[A-Z])(?=.*\d)(?=.*[@#]).{12,}$",
        r"^\w+@harbour\.org$",
        r"^#[0-9a-f]{6}$",
    ],
)
def test_a_pattern_is_met_whether_a_rule_or_the_code_holds_it(pattern):
    by_rule = values(("pattern", pattern))
    by_code = values(code=f"function(){{/{pattern}/.test(this.form.berth)&&this.go()}}")
    assert re.search(pattern, by_rule[0])
    assert by_code[0] == by_rule[0]


def test_random_patterns_are_met():
    chance = random.Random(1)
    atoms = [r"\d", "[A-Z]", "[a-f]", "-", r"\.", "(x|yz)", "[^a-z]"]
    for _ in range(40):
        parts = (chance.choice(atoms) + chance.choice(["", "+", "{2}", "{1,3}"]) for _ in range(4))
        pattern = f"^{''.join(parts)}$"
        assert re.search(pattern, values(("pattern", pattern))[0]), pattern


def test_a_pattern_that_python_cannot_read_costs_nothing_else():
    assert values(("pattern", "^[^]("), ("minlength", "9"))[0] == "MapleMapl"


def test_another_fields_pattern_is_left_alone():
    assert values(code=r"function(){/^\d{5}$/.test(this.berthing)}")[0] == " Maple 42 "


@pytest.mark.parametrize(
    ("rules", "code", "lengths"),
    [
        ([("min", "8"), ("max", "9")], "", {8, 9}),
        ([("len", "3")], "", {3}),
        ([], "function(){if(11>this.berth.length)return}", range(11, 99)),
        ([("code", "(r,v,done)=>{v.length!==2?done(1):done()}")], "", {2}),
    ],
)
def test_a_length_is_kept(rules, code, lengths):
    assert len(values(*rules, code=code)[0]) in lengths


def test_a_number_is_within_its_bounds():
    assert 200 <= int(values(("type", "number"), ("min", "200"), ("max", "210"))[0]) <= 210
    assert 200 <= int(values(("between", "200,210"))[0]) <= 210
    assert 18 < int(values(code="send(){if(this.berth<18||this.berth>65)return}")[0]) < 65


def test_a_text_that_the_code_looks_for_is_among_the_values():
    assert "SAVE10" in values(code='function(){"SAVE10"===this.berth&&this.go()}')


def test_fields_differ_but_a_password_and_its_repetition_do_not():
    assert values(place=0)[0] != values(place=1)[0]
    assert values(place=0, type="password")[0] == values(place=1, type="password")[0]


def test_a_file_suits_what_the_input_accepts():
    firsts = [file_names(accept, "")[0] for accept in ("image/*", ".jpg", ".xlsx, .xls", "")]
    assert firsts == ["photo.png", "photo.jpg", "table.xlsx", "photo.png"]


def test_the_keys_that_a_handler_tests_are_found():
    code = '"ArrowLeft"===t.key?a():39===t.keyCode&&t.ctrlKey&&b()'
    assert keys_in(code) == ["ArrowLeft", "ArrowRight", "Control+ArrowLeft"]
    assert (keys_in("a()"), keys_in("a()", usual="Enter")) == ([], ["Enter"])
