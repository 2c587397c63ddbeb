"""What a component that stays Vue takes with it. `test_kept_component.py` runs one."""

import pytest

from tests.environments.repositories import write
from v2r.migrators.compiler import compile_project
from v2r.migrators.compiler.fallback import keep_as_vue
from v2r.migrators.project import load_app

APP = {
    "package.json": {
        "dependencies": {"vue": "2.7.16", "vuetify": "2.7.2"},
        "devDependencies": {
            "@vue/cli-service": "5.0.9",
            "vue-cli-plugin-vuetify": "2.5.8",
            "vuetify-loader": "1.9.2",
        },
    },
    "src/main.js": "import './Card.vue'",
    "src/Badge.vue": "<template><b /></template>",
    "src/card.html": "<v-chip>卡片</v-chip>",
}
CARD = """\
<template src="./card.html"></template>
<script>
import { mapState } from 'vuex'
import Badge from './badge.vue'
export default { components: { Badge }, computed: mapState(['vuex']) }
</script>
<i18n locale="de">{"card": "Karte"}</i18n>
"""


def app_with(folder, card):
    write(folder, APP | {"src/Card.vue": card})
    return load_app(folder)


def test_it_keeps_what_the_old_build_gave_it(tmp_path):
    files = keep_as_vue("src/Card.vue", app_with(tmp_path, CARD))
    kept, module = files["src/Card.vue"], files["src/Card.jsx"]
    assert "<template><v-chip>卡片</v-chip></template>" in kept
    assert "import { mapState } from '@v2r/store'\nimport Badge from './Badge'" in kept
    assert "mapState(['vuex'])" in kept
    assert "import { VChip } from 'vuetify/lib'" in module
    assert 'components: { VChip }, i18n: {"messages": {"de": {"card": "Karte"}}}' in module


def test_a_file_saved_on_windows_gives_the_same(tmp_path):
    saved = "\ufeff" + CARD.replace("\n", "\r\n")
    clean, windows = app_with(tmp_path / "clean", CARD), app_with(tmp_path / "windows", saved)
    assert keep_as_vue("src/Card.vue", windows) == keep_as_vue("src/Card.vue", clean)


@pytest.mark.parametrize(
    ("options", "stays_vue"),
    [
        ("extends: VCard", True),
        ("methods: { peek() { return (this as any)._vnode } }", True),
        ("mixins: [Ripples]", False),
    ],
)
def test_only_what_needs_vue_stays_vue(tmp_path, options, stays_vue):
    script = f"import {{ Ripples, VCard }} from 'vuetify/lib'\nexport default {{ {options} }}"
    card = f'<template><p /></template>\n<script lang="ts">\n{script}\n</script>'
    result = compile_project(app_with(tmp_path, card))["src/Card.vue"]
    assert ("src/Card.vue" in result.files, bool(result.diagnostics)) == (stays_vue, stays_vue)
    assert result.errors == []


def test_a_component_stays_vue_when_asked_and_says_why(tmp_path):
    project = app_with(tmp_path, "<template><p /></template>")
    result = compile_project(project, keep={"src/Card.vue": "It differs."})["src/Card.vue"]
    assert sorted(result.files) == ["src/Card.jsx", "src/Card.vue"]
    assert (result.errors, result.libraries) == ([], ["vue"])
    assert str(result.diagnostics[0]).startswith("src/Card.vue:1: It differs. The file stays")


def test_a_variant_of_a_library_component_is_bridged_with_its_library(tmp_path):
    script = "import { VCard } from 'vuetify/lib'\nexport default { name: 'Card', extends: VCard }"
    result = compile_project(app_with(tmp_path, f"<script>\n{script}\n</script>"))["src/Card.vue"]
    assert "export default fromVue({" in result.files["src/Card.jsx"]
    assert [(each.code, each.line) for each in result.diagnostics] == [("library-variant", 3)]
    assert (result.errors, result.libraries) == ([], ["vuetify"])


def test_the_components_that_the_old_build_imported_share_a_statement(tmp_path):
    card = "<template><v-card><v-chip /></v-card></template>"
    code = compile_project(app_with(tmp_path, card))["src/Card.vue"].files["src/Card.jsx"]
    assert "import { VCard as VueVCard, VChip as VueVChip } from 'vuetify/lib';" in code


@pytest.mark.parametrize(
    ("code", "errors"),
    [
        ("export const bind = (el, binding, vnode) => vnode.context._watchers", [1]),
        ("export default {\n  created() { this._watchers.pop() },\n}", [2]),
        ("export class Chart { draw() { this._update() } }", []),
        ("export default { draw() { this._render() }, _render() {} }", []),
    ],
)
def test_inner_parts_of_any_instance_are_an_error_in_their_module(tmp_path, code, errors):
    write(tmp_path, {"src/global.js": code})
    project = app_with(tmp_path, "<script>\nimport './global'\nexport default {}\n</script>")
    assert [each.line for each in compile_project(project)["src/global.js"].errors] == errors


def test_an_element_that_names_a_librarys_slot_stays_among_the_children(tmp_path):
    card = '<template><v-card flat><b slot="title" /><i /></v-card></template>'
    code = compile_project(app_with(tmp_path, card))["src/Card.vue"].files["src/Card.jsx"]
    assert '<VCard flat=""> <b slot="title" /> <i /> </VCard>' in " ".join(code.split())
