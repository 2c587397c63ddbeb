"""Which differences between two builds' CSS count."""

import random

from v2r.migrators.css import differences

SAME = [
    (".a[data-v-1a2b3c4d] > b{color:#FFF}", ".a[data-v-99887766]>b {\n color: white;\n}"),
    ("a{width:33.33333%;top:0px;left:.5em}", "a{width:33.3333333333%;top:0;left:0.5em}"),
    ("a{color:rgba(0,0,0,.5);fill:#f00}", "a{color:rgba(0, 0, 0, 0.5);fill:hsl(0, 100%, 50%)}"),
    ("a{width:calc(100% / 3)}", "a{width:33.3333333333%}"),
    ("a{width:calc(100% - (2px + 3px))}", "a{width:calc(100% - 5px)}"),
    ('a::before{content:"\\e900"}', "a:before{content:'\ue900'}"),
    ("a{display:-webkit-box;display:flex;-webkit-box-pack:end}", "a{display:flex}"),
    ("a{-webkit-transform:none;transform:none}::-moz-selection{top:0}", "a{transform:none}"),
    ("a,b{background:url(../a.png)}", "/* b */ b, a{background:url(__VITE_ASSET__x__)}"),
    ("@keyframes a-data-v-1a2b3c4d{from{top:0}}", "@keyframes a-99887766{0%{top:0}}"),
    ("a{top:0}:export{accent:teal}b{}", "a{top:0}"),
    ("a{top:0}[data-v-1a2b3c4d]:export{accent:teal}", "a{top:0}"),
]
DIFFERENT = {
    ("a{top:0}b{top:1px}", "b{top:1px}"): "the rule `a` is lost",
    ("a{top:0}b{top:1px}", "b{top:1px}a{top:0}"): "the rule `a` is in another place",
    ("a{top:0}", "a{top:0}b{top:0}"): "the rule `b` is added",
    ("a{top:1rem}", "a{top:1px}"): "the rule `a` is changed",
    ("a{top:0!important}", "a{top:0}"): "the rule `a` is changed",
    ("a{color:#000}", "a{color:#010000}"): "the rule `a` is changed",
    ("a[data-v-1a2b3c4d]{top:0}", "a{top:0}"): "the rule `a` is changed",
    ("@media print{a{top:0}}", "a{top:0}"): "the rule `a` is changed",
    ("a{background:url(a.png)}", "a{background:url(a.png)}"): "the rule `a` is changed",
    ("a{display:-webkit-box;-webkit-box-orient:vertical}", "a{display:-webkit-box}"): (
        "the rule `a` is changed"
    ),
}


def test_spellings_do_not_count_and_effects_do():
    found = differences([*SAME, *DIFFERENT], resolves_addresses=True)
    assert found == [*[None] * len(SAME), *DIFFERENT.values()]


def test_any_lost_changed_or_moved_rule_is_found():
    chance, pairs = random.Random(16), []
    for _ in range(200):
        rules = [f".r{n} {{ top: {chance.randint(1, 99)}px }}" for n in range(chance.randint(2, 9))]
        broken = [*rules]
        at, other = chance.sample(range(len(rules)), 2)
        match chance.choice(["lose", "change", "move"]):
            case "lose":
                del broken[at]
            case "change":
                broken[at] = broken[at].replace("px", "1px")
            case _:
                broken[at], broken[other] = broken[other], broken[at]
        original = "\n".join(rules)
        pairs += [(original, original.replace(" ", "")), (original, "".join(broken))]
    found = differences(pairs, resolves_addresses=True)
    assert not any(found[::2])
    assert all(found[1::2])
