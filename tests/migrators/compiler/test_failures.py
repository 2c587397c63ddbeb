"""What one file's failure costs the others."""

from collections import Counter

import pytest

from tests.migrators.compiler.harness.cases import make_case, write_folder
from v2r.environments.process.sidecar import Sidecar
from v2r.migrators.compiler import compile_project, driver
from v2r.migrators.project import load_project

BYSTANDERS = {
    "Main.vue": "<template><Card /></template><script>import Card from './Card.vue'\n"
    "export default { components: { Card } }</script>",
    "Card.vue": "<template><p>A bystander</p></template>",
}
SCRIPT = "<template><p /></template><script>{}</script>".format
REFUSED = {
    "syntax-error": SCRIPT("export default { data( }"),
    "inline-template": "<template><Other inline-template><p /></Other></template>",
    "unusual-syntax": "<template><input v-model='a + 1'></template>",
    "runtime-template": SCRIPT(
        "import Vue from 'vue'\nexport default { created() { Vue.compile(this.markup) } }"
    ),
    "extends-library": SCRIPT(
        "import { Bar } from 'vue-chartjs'\nexport default { extends: Bar, props: ['a'] }"
    ),
    "unsupported-syntax": SCRIPT(
        "import { mixins } from 'vue-class-component'\nexport default { created: mixins }"
    ),
}


def convert(folder, monkeypatch, sources, broken=()):
    """The results, and how often each file was written. A bug of v2r's hits the `broken` ones."""
    written, write = Counter(), driver.write_module

    def counted(module):
        written[module.path] += 1
        assert module.path not in broken
        return write(module)

    monkeypatch.setattr(driver, "write_module", counted)
    write_folder(folder, make_case("failing", BYSTANDERS | sources).files)
    return compile_project(load_project(folder)), written


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_is_refused_has_no_other_written_twice(tmp_path, monkeypatch, kind):
    results, written = convert(tmp_path, monkeypatch, {"Zed.vue": REFUSED[kind]})
    assert results.pop("src/Zed.vue").shape is None
    del results["src/main.js"]  # It is written again once it is known to need no runtime.
    assert {written[path] for path in results} == {1}


def test_bugs_in_many_files_cost_one_more_pass_that_formats_nothing_again(tmp_path, monkeypatch):
    asked, call = [], Sidecar.call
    monkeypatch.setattr(Sidecar, "call", lambda *a, **k: asked.append(str(k)) or call(*a, **k))
    unlucky = {f"Unlucky{n}.vue": "<template><hr></template>" for n in range(5)}
    sources = unlucky | {"Card.vue": f"<template><p>{tmp_path.name}</p></template>"}
    results, written = convert(tmp_path, monkeypatch, sources, [f"src/{e}" for e in unlucky])
    assert all(results[f"src/{name}"].stays_vue for name in unlucky)
    assert written["src/Card.vue"] == 2
    assert len([each for each in asked if "'code'" in each and tmp_path.name in each]) == 1
