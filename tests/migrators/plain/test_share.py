"""The plain share counts only what React's own tools accept, and names a line for the rest."""

from pathlib import Path

import pytest

from tests.migrators.compiler.harness.cases import make_case, write_folder
from v2r.flows.demo import EXAMPLE
from v2r.migrators.compiler import compile_project
from v2r.migrators.kits import built_in_kits, find_kits
from v2r.migrators.plain import plain_share
from v2r.migrators.project import load_project
from v2r.migrators.scaffold.app.runtime import RUNTIME

BY_HAND = {
    "Clean": """import { text } from '@v2r/helpers';
export default function A({ a }) { return <i>{text(a)}</i>; }""",
    "Parent": "import Old from './Old';\nexport default function A() { return <Old />; }",
    "Old": "import { Component } from 'react';\nexport default class A extends Component {}",
    "Direct": "\nimport { observer } from '@v2r';\nexport default observer(() => <i />);",
    "Disguised": "\nimport { wrap } from './near';\nexport default wrap(() => <i />);",
    "Mutating": "export default function A({ a }) {\n  a.b = 1;\n  return <i />;\n}",
    "OptedOut": "export default function A() {\n  'use no memo';\n  return <i />;\n}",
    "AllOut": "'use no memo';\nexport default function A() { return <i />; }",
    "Suppressed": """import { useEffect } from 'react';
export default function A({ a }) {
  /* eslint-disable */ useEffect(() => alert(a), []);
  return <i />;
}""",
    "Hooked": """import { useLast } from './last';
export default function A() { return <i>{useLast()}</i>; }""",
    "Registering": """import '@v2r/kits/element/bridged';
export default function A() { return <i />; }""",
}
SCRIPTS = {
    "src/near.js": "export { wrap } from './far';",
    "src/far.js": "export { observer as wrap } from '@v2r';",
    "src/last.js": """import { useRef } from 'react';
export function useLast() {
  const ref = useRef(1);
  return ref.current;
}""",
}
KEEPING = """<template>
  <div>
    <keep-alive><Clean /></keep-alive>
  </div>
</template>
<script>
import Clean from './Clean.vue'
export default { components: { Clean } }
</script>
"""
INTERNAL = """<template><i /></template>
<script>
export default {
  mounted() { this._update() },
}
</script>
"""


@pytest.fixture(scope="module")
def share(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    sources = {f"{name}.vue": "<template>\n<i />\n</template>\n" for name in (*BY_HAND, "Main")}
    write_folder(
        folder,
        make_case("plain", sources | {"Keeping.vue": KEEPING, "Internal.vue": INTERNAL}).files,
    )
    project = load_project(folder)
    results = compile_project(project)
    files = {path: code for each in results.values() for path, code in each.files.items()}
    files |= SCRIPTS | {f"src/{name}.jsx": code for name, code in BY_HAND.items()}
    del files[results["src/Main.vue"].output]
    return plain_share(project, results, {path: code.encode() for path, code in files.items()})


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Old", "react/src/Old.jsx:2: It has a class."),
        ("Direct", "react/src/Direct.jsx:3: It needs `observer` of @v2r."),
        (
            "Disguised",
            "react/src/Disguised.jsx:2: It imports src/near.js, and through it src/far.js",
        ),
        ("Mutating", "react/src/Mutating.jsx:2: React Compiler refuses it"),
        ("OptedOut", "react/src/OptedOut.jsx:1: React Compiler refuses it: It opts out."),
        ("AllOut", "react/src/AllOut.jsx:1: React Compiler refuses it: It opts out."),
        ("Suppressed", "react/src/Suppressed.jsx:3: The hooks lint objects"),
        ("Hooked", "react/src/last.js:4: React Compiler refuses it"),
        ("Registering", "react/src/Registering.jsx:1: It needs @v2r/kits/element/bridged."),
        ("Keeping", "src/Keeping.vue:3: "),
        ("Internal", "src/Internal.vue:4: "),
    ],
)
def test_a_component_that_is_not_plain_has_its_line(share, name, reason):
    [standing] = [each for each in share.others if each.source == f"src/{name}.vue"]
    assert standing.reason.startswith(reason)


def test_shares_are_of_the_vue_lines(share):
    document = share.document()
    plain = [each["source"] for each in document["components"] if each["plain"]]
    assert plain == ["src/Clean.vue", "src/Parent.vue"]
    assert (document["share"], document["without_class"]) == (6 / 48, 39 / 48)
    assert share.sentence.startswith("Plain React: 2 of 13 components, with 12% of the Vue lines.")


def test_the_helpers_stay_small_and_need_only_react():
    codes = [each.read_text("utf-8") for each in (RUNTIME / "helpers").iterdir()]
    lines = [line for code in codes for line in code.splitlines()]
    requests = {line.split("'")[-2] for line in lines if " from '" in line}
    assert {each for each in requests if not each.startswith("./")} == {"react", "react-dom"}
    assert len(lines) <= 500


@pytest.mark.parametrize("app", [EXAMPLE, Path(__file__).parents[3] / "evals/kit/apps/books"])
def test_an_ordinary_app_is_plain_with_reacts_own_router_and_store(app):
    project = load_project(app)
    project.kits = find_kits(built_in_kits(), app)
    found = plain_share(project, compile_project(project))
    assert [each.reason for each in found.others] == []
    assert [e.sentence for e in found.services] == ["Routes: React Router.", "Store: Zustand."]
