"""Which uses get the kit, and what the app then imports and installs."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.environments.repositories import write
from v2r.migrators.compiler import compile_project
from v2r.migrators.kits import Kits, find_kits
from v2r.migrators.project import load_app
from v2r.migrators.project.files import Files
from v2r.migrators.scaffold import scaffold_app
from v2r.migrators.scaffold.app.support import tags_registered_in
from v2r.specs.builds import Build

KIT = "@v2r/kits/element"
BUILD = Build(
    dist="dist",
    log="log",
    node="20",
    package_manager="npm",
    command="vite build",
    sandboxed=True,
    node_modules=Path(__file__).parents[3] / "node_modules",
)
WHOLE = "import ElementUI from 'element-ui'\nVue.use(ElementUI, { size: 'mini' })"


def page(template, script=""):
    return f"<template><div>\n{template}\n</div></template>\n<script>\n{script}\n</script>"


def options(members):
    return f"export default {{ {members} }}"


def using(child, members=""):
    return f"import {child} from './{child}.vue'\n" + options(
        f"components: {{ {child} }}, {members}"
    )


def translate(folder, pages, setup=WHOLE, files=None, fallen_back=(), version="2.13.2"):
    imports = "\n".join(f"import {name} from './{name}.vue'" for name in pages)
    main = f"import Vue from 'vue'\n{imports}\n{setup}\nconsole.log({', '.join(pages)})"
    manifest = {"dependencies": {"vue": "2.7.16", "element-ui": version}}
    sources = {f"src/{name}.vue": text for name, text in pages.items()}
    write(folder, {"package.json": manifest, "src/main.js": main, **sources, **(files or {})})
    project = load_app(folder)
    project.kits = Kits(find_kits(["element"], folder).available, frozenset(fallen_back))
    results = compile_project(project)
    assert not [each for result in results.values() for each in result.errors]
    by_name = {path.removeprefix("src/").partition(".")[0]: e for path, e in results.items()}
    scaffold = scaffold_app(project, results, BUILD).contents()
    return SimpleNamespace(
        results=by_name,
        code={name: each.files[each.output] for name, each in by_name.items()},
        files={path: each.decode() for path, each in scaffold.items()},
        packages=json.loads(scaffold["package.json"])["dependencies"],
    )


def form_calling(code):
    return page('<el-form ref="form" />', options(f"methods: {{ go(key) {{ {code} }} }}"))


SUPPORTED = {
    "Method": form_calling("this.$refs.form.validate()"),
    "Guarded": form_calling("if (this.$refs.form) this.$refs['form'].$el.focus()"),
    "Computed": form_calling("this.$refs[key].resetFields()"),
    "Aliased": form_calling("const form = this.$refs.form; form.clearValidate()"),
    "Unpacked": form_calling("const { form } = this.$refs; form.validate()"),
    "Unknown": page('<el-tag data-id="1" no-such-prop @no-such-event="go" />'),
    "Cased": page("<ElButton nativeType='submit' />"),
    "Inline": page("<Inner />", options("components: { Inner: { template: '<el-badge />' } }")),
    "Named": page("", options("render: (h) => h('el-badge')")),
}
UNSUPPORTED = {
    "Tag": (page("<el-calendar />"), "<el-calendar>"),
    "Member": (form_calling("this.$refs.form.secret()"), "The member `secret` of <el-form>"),
    "Alias": (form_calling("const it = this.$refs.form; it.secret"), "`secret`"),
    "AnyRef": (form_calling("this.$refs[key].secret()"), "`secret`"),
    "Escape": (form_calling("key(this.$refs.form)"), "Handing on the ref of <el-form>"),
    "Value": (page('<el-color-picker color-format="hsl" />'), '`color-format="hsl"`'),
    "Bound": (page('<el-color-picker :color-format="x" />'), "A computed `color-format`"),
    "Prop": (page('<el-tree :draggable="x" />'), "The prop `draggable` of <el-tree>"),
    "Event": (page('<el-tree @node-drop="x" />'), "The event `node-drop` of <el-tree>"),
    "Spread": (page('<el-table v-bind="{ context }" />'), "The prop `context` of <el-table>"),
    "Directive": (page('<p v-infinite-scroll="more" />'), "v-infinite-scroll"),
    "Climbed": (page("<el-card><Climber /></el-card>", using("Climber")), "as a `$parent`"),
}
FAMILIES = {
    "Climber": page("", options("mounted() { this.$parent.$emit('ready') }")),
    "Outer": page("<el-form><Row /></el-form><el-tag />", using("Row")),
    "Row": page("<el-form-item><el-input /><el-transfer /></el-form-item>"),
    "Apart": page("<el-form><el-form-item><el-input /></el-form-item></el-form>"),
}


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    pages = SUPPORTED | {name: text for name, (text, _) in UNSUPPORTED.items()} | FAMILIES
    return translate(tmp_path_factory.mktemp("mixed"), pages)


@pytest.mark.parametrize("name", SUPPORTED)
def test_a_supported_use_gets_the_kit(mixed, name):
    assert KIT in mixed.code[name]
    assert (mixed.results[name].libraries, mixed.results[name].diagnostics) == ([], [])


@pytest.mark.parametrize("name", UNSUPPORTED)
def test_an_unsupported_use_stays_bridged_and_is_named_with_its_line(mixed, name):
    [found] = mixed.results[name].diagnostics
    assert (found.code, found.line) == ("kit-unsupported", 2)
    assert UNSUPPORTED[name][1] in found.message
    assert mixed.results[name].libraries == ["element-ui"]
    assert KIT not in mixed.code[name]


def test_a_family_is_bridged_across_components_and_no_further(mixed):
    assert "registered('el-form')" in mixed.code["Outer"]
    assert f"import {{ Tag }} from '{KIT}'" in mixed.code["Outer"]
    assert "registered('el-input')" in mixed.code["Row"]
    assert (mixed.results["Apart"].libraries, mixed.results["main"].libraries) == ([], [])


def test_the_library_is_installed_beside_the_kit_while_a_use_needs_it(mixed):
    assert mixed.code["main"].startswith(f"import '@v2r/bridge';\nimport '{KIT}/bridged';")
    assert "installVuePlugin(library" in mixed.files["v2r/kits/element/index.ts"]
    assert {"vue", "element-ui"} <= mixed.packages.keys()


def test_an_app_with_nothing_bridged_gets_only_what_it_uses_and_no_vue(tmp_path):
    template = '<el-dialog :visible.sync="open" title modal=""><b slot="footer" /></el-dialog>'
    template += "<el-progress />"
    script = options("data: () => ({ open: true })")
    theme = '$--font-path: "~element-ui/lib/theme-chalk/fonts";\n'
    theme += '@import "~element-ui/packages/theme-chalk/src/index";'
    setup = f"import './theme.scss'\n{WHOLE}\nVue.prototype.$message('Hi')"
    app = translate(tmp_path, {"Only": page(template, script)}, setup, {"src/theme.scss": theme})
    written = " ".join(app.code["Only"].split())
    assert '<Dialog visible={open} title="" modal onUpdateVisible={' in written
    assert "footerSlot={<b />}" in written
    copied = {path.rpartition("/")[2] for path in app.files if path.startswith("v2r/kits/")}
    assert {"Dialog.tsx", "Message.tsx"} <= copied
    assert not {"Button.tsx", "Notification.tsx", "besideVue.ts", "kit.toml"} & copied
    assert not [path for path in app.files if path.startswith("v2r/bridge/")]
    assert not {"vue", "element-ui", "async-validator"} & app.packages.keys()
    assert app.packages["element-theme-chalk"] == "<=2.13.2"
    assert "element-ui" not in app.files["src/theme.scss"]
    assert "export default {" in app.files["v2r/kits/element/borrowed/zh-CN.ts"]
    versions = json.loads(app.files["v2r/kits/element/shared/library-version.json"])
    assert versions == {"library": "2.13.2", "vue": "2.7.16"}


def test_components_that_were_imported_one_by_one(tmp_path):
    setup = """import { Button, Calendar, Tag, Message } from 'element-ui'
        import locale from 'element-ui/lib/locale'
        import lang from 'element-ui/lib/locale/lang/en' // English
        import Card from 'element-ui/lib/card'
        locale.use(lang)
        Vue.use(Button)
        Vue.component(Card.name, Card)
        ;[Calendar, Tag].forEach((each) => Vue.use(each))
        Vue.prototype.$message = Message"""
    plugin = ["component", {"libraryName": "element-ui", "styleLibraryName": "theme-chalk"}]
    local = "import { Link as Anchor } from 'element-ui'\n" + options("components: { Anchor }")
    pages = {"Only": page("<el-button /><Anchor />", local)}
    app = translate(tmp_path, pages, setup, {".babelrc": {"plugins": [plugin]}})
    assert "element-ui" not in app.code["main"] + app.code["Only"]
    assert f"import {{ english as lang, locale, Message }} from '{KIT}';" in app.code["main"]
    assert "import 'element-theme-chalk/lib/button.css';" in app.code["main"]
    assert "import 'element-theme-chalk/lib/link.css';" in app.code["Only"]
    assert "Button" not in app.code["main"]
    assert "locale.use(lang);" in app.code["main"]
    assert not {"vue", "element-ui"} & app.packages.keys()


def test_a_component_that_is_extended_keeps_its_family_bridged_everywhere(tmp_path):
    variant = "import { Tag } from 'element-ui'\n" + options("mixins: [Tag]")
    app = translate(
        tmp_path, {"Variant": page("", variant), "Plain": page("<el-tag /><el-link />")}
    )
    assert "registered('el-tag')" in app.code["Plain"]
    assert f"import {{ Link }} from '{KIT}'" in app.code["Plain"]


def test_a_mixin_that_a_function_makes_may_use_a_ref_s_members(tmp_path):
    mixin = "export default () => ({ mounted() { this.$refs.form.secret() } })"
    script = "import checks from './checks'\n" + options("mixins: [checks()]")
    pages = {"Only": page('<el-form ref="form" />', script)}
    app = translate(tmp_path, pages, files={"src/checks.js": mixin})
    assert any("`secret`" in each.message for each in app.results["Only"].diagnostics)


def test_a_file_that_fell_back_is_bridged_and_reported(tmp_path):
    pages = {"Differs": page("<el-tag />"), "Same": page("<el-tag />")}
    app = translate(tmp_path, pages, fallen_back=["src/Differs.vue"])
    assert [each.code for each in app.results["Differs"].diagnostics] == ["kit-fallback"]
    assert (KIT in app.code["Differs"], KIT in app.code["Same"]) == (False, True)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"version": "1.4.13"}, "Version 1 of element-ui"),
        ({"setup": f"{WHOLE}\nconsole.log(ElementUI.version)"}, "`ElementUI.version`"),
        ({"setup": "Vue.use(require('element-ui'))"}, "other than by an import"),
        ({"setup": f"{WHOLE}\nconsole.log(`el-${{location.hash}}`)"}, "put together at run time"),
        ({"fallen_back": ["src/main.js"]}, "only without the element kit"),
    ],
)
def test_the_whole_library_stays_bridged(tmp_path, settings, cause):
    app = translate(tmp_path, {"Only": page("<el-tag />")}, **settings)
    assert cause in app.results["main"].diagnostics[0].message
    assert KIT not in app.code["main"] + app.code["Only"]


def test_a_tag_in_a_render_function_goes_the_way_of_its_family(tmp_path):
    nodes = "h('el-col', [h('el-form-item')])"
    pages = {
        "Item": f"<script>export default {{ render: (h) => {nodes} }}</script>",
        "Sheet": page("<el-form><el-cascader /><Item /></el-form>", using("Item")),
    }
    registered = translate(tmp_path, pages).files["v2r/kits/element/named.ts"]
    assert re.findall(r"component\('(.+?)'", registered) == ["el-col"]


def test_an_update_of_the_runtime_finds_the_tags_that_were_registered(tmp_path):
    pages = {"Item": "<script>export default { render: (h) => h('el-col') }</script>"}
    write(tmp_path / "react", translate(tmp_path / "vue", pages).files)
    assert "el-col" in tags_registered_in(Files(tmp_path / "react"))
