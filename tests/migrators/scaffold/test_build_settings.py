"""What an original's configuration says, as the React app's modules and configuration say it."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.migrators.project.apps import app, manifest
from tests.migrators.scaffold.drafts import scaffold
from v2r.migrators.compiler import port_module
from v2r.migrators.project import Project
from v2r.migrators.project.installed import Installed

VITE_APP = {
    "package.json": manifest("vite build"),
    "index.html": '<script type="module" src="/src/main.js"></script>',
    "vite.config.js": """
        import { resolve } from 'node:path'
        import AutoImport from 'unplugin-auto-import/vite'
        import Icons from 'unplugin-icons/vite'
        import IconsResolver from 'unplugin-icons/resolver'
        import Components from 'unplugin-vue-components/vite'
        import { ElementUiResolver } from 'unplugin-vue-components/resolvers'
        import { createSvgIconsPlugin } from 'vite-plugin-svg-icons'
        import { defineConfig } from 'vite'

        export default defineConfig(({ command }) => ({
          base: command === 'build' ? '/orchard/' : '/',
          define: { __TREES__: 12 },
          resolve: { alias: [{ find: '#parts', replacement: resolve(__dirname, 'src/parts') }] },
          server: { proxy: { '/api': { target: 'http://api.test', rewrite: (p) => p.slice(4) } } },
          css: { preprocessorOptions: { less: { modifyVars: { leaf: 'green' } } } },
          plugins: [
            AutoImport({ imports: ['vue', { axios: [['default', 'http']] }] }),
            Components({ dirs: ['src/parts'], resolvers: [IconsResolver(), ElementUiResolver()] }),
            Icons({ scale: 2 }),
            createSvgIconsPlugin({ iconDirs: [resolve('src/icons')], symbolId: 'i-[name]' }),
            { name: 'home-made' },
          ],
        }))""",
    "src/main.js": "import './App.vue'; import './look.less'; import '~icons/mdi/tree'",
    "src/App.vue": "<template><fruit-card /></template>",
    "src/parts/FruitCard.vue": "",
    "src/parts/Header.vue": "",
    "src/look.less": "a { color: @leaf }",
    "src/icons/pear.svg": "<svg />",
}


@pytest.fixture(scope="module")
def orchard(tmp_path_factory: pytest.TempPathFactory) -> Project:
    return app(tmp_path_factory.mktemp("orchard"), VITE_APP)


def config_of(project: Project) -> str:
    return " ".join(str(scaffold(project).files["vite.config.mjs"]).split())


@pytest.mark.parametrize(
    ("tag", "statement"),
    [
        ("fruit-card", "import It from './parts/FruitCard.vue'"),
        ("i-mdi-fruit-pear", "import It from '~icons/mdi/fruit-pear'"),
        ("el-date-picker", "import { DatePicker as It } from 'element-ui'"),
        ("header", None),
    ],
)
def test_components_are_found_without_an_import(orchard: Project, tag, statement) -> None:
    found = orchard.auto_component(tag, "src/App.vue")
    assert (found and found.statement("It")) == statement


def test_a_page_reaches_the_components_that_it_never_imports(orchard: Project) -> None:
    assert orchard.reach(["src/App.vue"]) == ["src/App.vue", "src/parts/FruitCard.vue"]


def test_functions_get_the_imports_that_the_build_added(orchard: Project) -> None:
    code = port_module("http(ref(1)); f((watch) => watch())", "src/main.js", orchard).code
    assert [line.rstrip(";") for line in code.splitlines() if line.startswith("import")] == [
        "import http from 'axios'",
        "import { ref } from 'vue'",
    ]


@pytest.mark.parametrize(
    "expected",
    [
        "base: command === 'serve' ? '/' : '/orchard/'",
        "__TREES__: '12'",
        "'#parts': here('src/parts')",
        "target: 'http://api.test', rewrite: (p) => p.slice(4)",
        "modifyVars: { leaf: 'green' }",
        "icons({ scale: 2, compiler: 'jsx', jsx: 'react' })",
        "svgSprite({ 'src/icons': 'i-[name]' })",
    ],
)
def test_a_vite_configuration_is_carried_over(orchard: Project, expected: str) -> None:
    assert expected in config_of(orchard)


def test_a_plugin_that_is_not_understood_is_named_with_its_line(orchard: Project) -> None:
    [found] = orchard.build.diagnostics
    assert (found.code, found.file, found.line) == ("build-setting", "vite.config.js", 21)
    assert "home-made" in found.message


def test_vuetify_loader_supplies_components_and_variables(tmp_path: Path) -> None:
    tools = {"vuetify_loader": "1", "vue_cli_plugin_vuetify": "2"}
    files = {"package.json": manifest(**tools), "src/sass/variables.scss": "$gap: 1px;"}
    project = app(tmp_path, files)
    found = project.auto_component("v-app-bar", "src/App.vue")
    assert found.statement("VAppBar") == "import { VAppBar } from 'vuetify/lib'"
    assert '/src/sass/variables.scss";\\n@import "vuetify/src/styles/' in config_of(project)
    assert "src" in project.build.asset_attributes["v-img"]


def test_a_chain_names_more_attributes_that_hold_addresses(tmp_path: Path) -> None:
    tap = "(options) => { options.transformAssetUrls['b-img'] = 'src'; return options }"
    chain = f"(config) => config.module.rule('vue').use('vue-loader').tap({tap})"
    project = app(tmp_path, {"vue.config.js": f"module.exports = {{chainWebpack: {chain}}}"})
    assert project.build.asset_attributes == {"b-img": ["src"]}


def test_a_stylus_resource_is_put_before_each_stylesheet(tmp_path: Path) -> None:
    options = "{'style-resources-loader': {patterns: [__dirname + '/src/tokens/*.styl']}}"
    files = {
        "vue.config.js": f"module.exports = {{pluginOptions: {options}}}",
        "src/tokens/colours.styl": "leaf = green",
    }
    expected = "styl: { additionalData: '@import \"/src/tokens/colours.styl\"\\n' }"
    assert expected in config_of(app(tmp_path, files))


def test_each_element_component_brings_its_stylesheet(tmp_path: Path) -> None:
    plugin = '["component", {"libraryName": "element-ui", "styleLibraryName": "theme-chalk"}]'
    project = app(tmp_path, {".babelrc": f'{{"plugins": [{plugin}], /* old */ }}'})
    code = port_module("import { DatePicker } from 'element-ui'", "src/main.js", project).code
    assert code.splitlines()[1:] == [
        "import 'element-ui/lib/theme-chalk/base.css';",
        "import 'element-ui/lib/theme-chalk/date-picker.css';",
    ]


def test_a_component_s_stylesheet_is_imported_only_where_the_package_has_one(tmp_path):
    files = {
        ".babelrc": '{"plugins": [["component", {"libraryName": "dials"}]]}',
        "installed/dials/package.json": "{}",
        "installed/dials/lib/knob/style.css": "",
    }
    project = app(tmp_path, files)
    project.note_install(Installed(tmp_path / "installed"))
    code = port_module("import { Knob, Lever } from 'dials'", "src/main.js", project).code
    assert code.splitlines()[1:] == ["import 'dials/lib/knob/style.css';"]


def test_an_import_that_babel_found_by_its_folder_gets_the_name_of_the_export(tmp_path):
    files = {
        ".babelrc": '{"plugins": [["import", {"libraryName": "dials"}]]}',
        "installed/dials/package.json": '{"module": "all.js"}',
        "installed/dials/all.js": "export { BigDial, message }",
    }
    project = app(tmp_path, files)
    project.note_install(Installed(tmp_path / "installed"))
    code = port_module("import { bigDial, message } from 'dials'", "src/main.js", project).code
    assert code.strip() == "import { BigDial as bigDial, message } from 'dials';"


def test_a_computed_request_may_name_any_file_in_a_package_s_folder(tmp_path):
    names = ("package.json", "modes/json.js", "modes/yaml.js", "modes/README.md", "index.js")
    project = app(tmp_path, {f"installed/pad/{name}": "{}" for name in names})
    project.note_install(Installed(tmp_path / "installed"))
    code = "export const use = (name) => require(`pad/modes/${name}`)"
    ported = port_module(code, "src/main.js", project).code
    assert re.findall(r"\(\) => require\('(.*)'\)", ported) == [f"pad/{e}" for e in names[1:3]]
    assert "(`./${name}`)()" in ported


@pytest.mark.parametrize(("names", "is_whole"), [(["index"], True), (["index", "admin"], False)])
def test_two_pages_of_webpacks_do_not_share_one_stylesheet(tmp_path, names, is_whole):
    project = app(tmp_path, {})
    project.build.has_one_stylesheet = True
    project.build.pages = [replace(project.build.pages[0], filename=f"{e}.html") for e in names]
    assert ("cssCodeSplit: false" in str(scaffold(project).files["vite.config.mjs"])) == is_whole
