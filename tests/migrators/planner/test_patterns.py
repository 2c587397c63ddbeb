"""A route's pattern matches the paths that vue-router's own matcher does."""

import json
import subprocess
from pathlib import Path
from random import Random

from v2r.migrators.planner import patterns

SEGMENTS = [
    "a",
    "B",
    "a.b",
    ":id",
    ":id?",
    ":ids+",
    ":ids*",
    r":n(\d+)",
    "(a|b)",
    "x-:id",
    "a.:kind",
]
VALUES = ["a", "b", "B", "a.b", "7", "x-1", "a.c"]
ASK = """
const Router = require('vue-router');
const cases = JSON.parse(require('fs').readFileSync(0));
const match = ([path, url]) => new Router({ routes: [{ path }] }).match(url).matched.length > 0;
console.log(JSON.stringify(cases.map(match)));
"""


def test_patterns_match_as_in_vue_router() -> None:
    random, cases = Random(1), []
    for _ in range(3000):
        segments = random.choices(SEGMENTS, k=random.randint(1, 3))
        segments += random.choice([[], [], [], ["*"], [":rest(.*)"]])
        path = "/" + "/".join(random.choices(VALUES, k=random.randint(0, 4)))
        cases.append(
            ("/" + "/".join(segments), path + random.choice(["", "/"] if path[1:] else [""]))
        )
    answer = subprocess.run(
        ["node", "-e", ASK],
        input=json.dumps(cases),
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        check=True,
    )
    expected = json.loads(answer.stdout)
    assert 100 < sum(expected) < len(cases) - 100
    assert [
        e for e, want in zip(cases, expected, strict=True) if patterns.matches(*e) != want
    ] == []
