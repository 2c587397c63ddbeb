"""Untidy files give the clean file's result. A broken one is named, and the others go on."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

import pytest

from tests.migrators.compiler.harness.cases import make_case, write_folder
from v2r.migrators.compiler import compile_project
from v2r.migrators.project import load_project
from v2r.specs.translation import FileResult

Results = dict[str, FileResult]

SOURCES = {
    "Main.vue": """<!-- MARK -->
<template>
  <div title="MARK" :class="{ on: name }">
    MARK {{ 'MARK' + name | shout }}
    <input placeholder="MARK" v-model="name" /><br />
    <textarea v-model="name"></textarea>
    <pre>a
 b</pre>
    <button v-for="row in rows" :key="row" @click="add('MARK', row)">{{ row }}</button>
    <Tally :step="2" />
  </div>
</template>

<script>
// MARK
import Tally from './Tally.vue'
import { shout } from './shout'

export default {
  components: { Tally },
  filters: { shout },
  data: () => ({ name: 'MARK', rows: ['MARK'] }),
  methods: {
    /* MARK */ add(word, row) {
      this.rows.push(`MARK
${word}` + row + this.name)
    },
  },
}
</script>

<style scoped>
.on::after { content: 'MARK' }
</style>
""",
    "Tally.vue": """<template>
  <button @click="up">MARK {{ count }}</button>
</template>

<script>
export default {
  props: { step: Number },
  data: () => ({ label: 'MARK', count: 0 }),
  methods: {
    up() {
      this.count += this.step
    },
  },
}
</script>
""",
    "shout.js": "// MARK\nexport const shout = (text) => 'MARK' + text.toUpperCase()\n",
}


def convert(folder: Path, sources: Mapping[str, str | bytes]) -> Results:
    write_folder(folder, make_case("input", sources).files)
    return compile_project(load_project(folder))


def each_source(change: Callable[[str], str]) -> dict[str, str]:
    return {name: change(source) for name, source in SOURCES.items()}


def upper_case(tags: str) -> Callable[[str], str]:
    return lambda text: re.sub(rf"</?({tags})\b", lambda tag: tag[0].upper(), text)


def component(template: str = "<p />", script: str = "export default {}") -> str:
    """The template starts on line 2 and, if it has one line, the script on line 5."""
    return f"<template>\n{template}\n</template>\n<script>\n{script}\n</script>\n"


@pytest.fixture(scope="module")
def clean(tmp_path_factory: pytest.TempPathFactory) -> Results:
    results = convert(tmp_path_factory.mktemp("clean"), SOURCES)
    assert [each for result in results.values() for each in result.diagnostics] == []
    return results


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda text: "\ufeff" + text, id="BOM"),
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(str.rstrip, id="no last line end"),
        pytest.param(upper_case("div|input|br|textarea|pre|button"), id="upper-case elements"),
        pytest.param(upper_case("template|script|style"), id="upper-case blocks"),
    ],
)
def test_an_untidy_file_gives_the_clean_result(
    tmp_path: Path, clean: Results, change: Callable[[str], str]
) -> None:
    assert convert(tmp_path, each_source(change)) == clean


def test_chinese_and_emoji_shift_nothing(tmp_path: Path, clean: Results) -> None:
    wide = "汉😀"  # As wide as MARK for Prettier, but 3 units in UTF-16 and 7 bytes in UTF-8.
    results = convert(tmp_path, each_source(lambda text: text.replace("MARK", wide)))
    for source, result in clean.items():
        expected = {path: text.replace("MARK", wide) for path, text in result.files.items()}
        assert results[source].files == expected


def test_the_folder_may_have_any_name(tmp_path: Path, clean: Results) -> None:
    assert convert(tmp_path / "我的 app (2)", SOURCES) == clean


BROKEN = {
    "Script.vue": (component(script="export default {\n  data() { return { a: 1 +* 2 } },\n}"), 6),
    "Interpolation.vue": (component("<p>\n汉😀\n{{ a + }}\n</p>"), 4),
    "Binding.vue": (component('<p\n  id="a"\n  :title="(a"\n/>'), 4),
    "Handler.vue": (component('<div>\n<p @click="a = = 1" />\n</div>'), 3),
    "Model.vue": (component('<div>\n<input v-model="a + 1" />\n</div>'), 3),
    "Windows.vue": (component(script="\n\nconst = 1").replace("\n", "\r\n"), 7),
    "Typed.vue": ('<script lang="ts">\n\nconst a: = 1\nexport default {}\n</script>\n', 3),
    "Conflict.vue": (component(script="<<<<<<< HEAD\nexport default {}\n======="), 5),
    "module.js": ("export const a = 1\nexport const b = )\n", 2),
}
# A production build only leaves out its warnings about these.
SLOPPY = {
    "Loop.vue": (component('<div>\n<p v-for="rows" />\n</div>'), 3),
    "Unclosed.vue": (component("<div>\n<b>\n</div>"), 3),
    "LoneElse.vue": (component("<div>\n<p v-else />\n</div>"), 3),
}
PAST_A_LIMIT = {
    "Huge.vue": component("<div>" + "<p>text</p>\n" * 800_000 + "</div>"),
    "DeepTemplate.vue": component("<div>" * 20_000 + "</div>" * 20_000),
    "DeepExpression.vue": component("<p>{{ " + "[" * 20_000 + "]" * 20_000 + " }}</p>"),
    "DeepScript.vue": component(script="export default " + "{a:" * 20_000 + "1" + "}" * 20_000),
}
WITHIN_THE_LIMITS = {
    "Long.vue": component("<div>" + "<p>{{ 1 }} text</p>\n" * 1500 + "</div>"),
    "Nested.vue": component('<div v-if="true">' * 60 + "</div>" * 60),
    "Sum.vue": component(script="export default { data: () => ({ a: 1" + " + 1" * 300 + " }) }"),
}
NO_COMPONENTS = {"Picture.vue": b"\x89PNG\r\n\x1a\n\x00\xff\xfe<\x00" * 40}


@pytest.fixture(scope="module")
def mixed(tmp_path_factory: pytest.TempPathFactory) -> Results:
    broken = {name: source for name, (source, _line) in (BROKEN | SLOPPY).items()}
    sources = SOURCES | broken | PAST_A_LIMIT | WITHIN_THE_LIMITS | NO_COMPONENTS
    return convert(tmp_path_factory.mktemp("mixed"), sources)


@pytest.mark.parametrize("name", BROKEN)
def test_a_syntax_error_names_file_and_line(mixed: Results, name: str) -> None:
    first = mixed[f"src/{name}"].errors[0]
    assert (first.kind, first.file, first.line) == ("bad-input", f"src/{name}", BROKEN[name][1])


@pytest.mark.parametrize("name", SLOPPY)
def test_what_vue_builds_is_no_syntax_error_and_stays_vue(mixed: Results, name: str) -> None:
    result = mixed[f"src/{name}"]
    found = [(each.code, each.severity, each.line) for each in result.diagnostics]
    assert found == [("unusual-syntax", "warning", SLOPPY[name][1])]
    assert f"src/{name}" in result.files


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_with_the_limit(mixed: Results, name: str) -> None:
    [error] = mixed[f"src/{name}"].errors
    assert (error.kind, error.file) == ("bad-input", f"src/{name}")
    assert re.search(r"than [\d,]+ ", error.message)


@pytest.mark.parametrize("name", WITHIN_THE_LIMITS)
def test_the_limits_are_above_what_real_apps_have(mixed: Results, name: str) -> None:
    assert mixed[f"src/{name}"].errors == []


@pytest.mark.parametrize("name", NO_COMPONENTS)
def test_a_file_with_no_block_is_bad_input(mixed: Results, name: str) -> None:
    assert [error.kind for error in mixed[f"src/{name}"].errors] == ["bad-input"]


def test_the_other_files_go_on(mixed: Results, clean: Results) -> None:
    # Some of the odd files stay Vue, but the entry reaches none of them and needs no bridge.
    assert {source: mixed[source] for source in clean} == clean
