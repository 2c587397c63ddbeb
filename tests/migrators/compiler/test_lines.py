"""Each line of a generated module can tell the line of the source that it comes from."""

import re
from pathlib import Path

import pytest

from tests.migrators.compiler.harness.cases import make_case, write_folder
from v2r.migrators.compiler import compile_project
from v2r.migrators.project import load_project
from v2r.specs.translation import FileResult

# Each `at<N>` is on line N.
OPTIONS = """<script>
import { at2 } from './tools'

export default {
  methods: {
    at6() {
      at7(); const long = ['aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','bbbbbbbbbbbbbbbbbbbbbbbbb',1,2,3,4,at7]


      if (long) {
        at11({
          at12: 1,
        })
      }
      return at15()
        .at16(() => { at16() })
    },
  },
  mounted() { at19(this.at6(), at2) },
}
</script>
<template>
  <div id="at23">

    <p v-for="n in 3"
       :key="n" title="at25">{{ n }}</p>
    <b v-if="true" id="at27" />
  </div>
</template>
"""
SETUP = """<template>
  <p id="at2">{{ at6 }}</p>
</template>
<script setup>
import { ref } from 'vue'
const at6 = ref(1)

import 'at8'
function at9() {
  at10()
}
</script>
"""
PLAIN = """/* eslint-env
   node */
import Vue from 'vue'
Vue.config.productionTip = false
const logo = require('./at5.js')
export function at6() {
  return at7(process.env.A, logo)
}
"""


def convert(folder: Path, files: dict[str, str]) -> dict[str, FileResult]:
    given = {"Main.vue": "<template><p /></template>", "tools.js": "", "at5.js": "", **files}
    write_folder(folder, make_case("lines", given).files)
    return compile_project(load_project(folder))


@pytest.mark.parametrize(
    ("name", "code"), [("Main.vue", OPTIONS), ("Main.vue", SETUP), ("plain.js", PLAIN)]
)
def test_lines_lead_back_to_the_source(tmp_path: Path, name: str, code: str) -> None:
    result = convert(tmp_path, {name: code})[f"src/{name}"]
    written = result.files[result.output].splitlines()
    assert len(result.lines) == len(written)
    for line in {*map(int, re.findall(r"at(\d+)", code))}:
        found = [n for n, each in enumerate(written, 1) if re.search(rf"\bat{line}\b", each)]
        assert line in [result.source_line(result.output, each) for each in found]
        assert result.source_line(result.output, result.output_line(line)) == line


def test_a_request_is_reported_at_its_own_line(tmp_path: Path) -> None:
    code = """<template>
      <!-- ./gone.png -->
      <img src="./gone.png" :alt="require(
        name)">
    </template>
    <script>
    export default { props: ['name'], mounted() { import('./lost') } }
    // ./lost
    </script>"""
    found = convert(tmp_path, {"Main.vue": code})["src/Main.vue"].diagnostics
    assert sorted((each.line, each.code) for each in found) == [
        (3, "missing-file"),
        (4, "computed-request"),
        (7, "missing-file"),
    ]
