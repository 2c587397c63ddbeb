import re
from pathlib import Path

import pytest

from tests.migrators.project.apps import app
from v2r.migrators.compiler import port_module
from v2r.migrators.project import Project
from v2r.migrators.project.layout import output_path

FILES = {
    "src/Card.vue": "",
    "src/Typed.vue": '<script lang="ts"></script>',
    "src/row.js": "export default { render() { return <b /> } }",
    "src/tabs/index.js": "export default 1",
    "src/tabs/index.vue": "",
    "src/Twin.vue": "",
    "src/Twin.jsx": "",
    "src/limits.js": "module.exports = { most: 3 }",
    "src/setup.js": "export const ready = true",
    "src/theme.scss": ":export { brand: red }",
    "src/img/logo.png": "",
    "src/img/404.png": "",
    "src/base/Tag.vue": "",
    "vue.config.js": """
        const webpack = require('webpack')
        module.exports = { configureWebpack: {
          externals: { maps: 'Maps' },
          plugins: [new webpack.ProvidePlugin({ $: 'jquery' })],
        } }""",
    "babel.config.js": """
        module.exports = {
          plugins: [['import', { libraryName: 'vant', libraryDirectory: 'es', style: true }]],
        }""",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory: pytest.TempPathFactory) -> Project:
    return app(tmp_path_factory.mktemp("app"), FILES)


def tokens(code: str) -> list[str]:
    return re.findall(r"[\w$]+|[^\s;]", code)


def test_output_paths(project: Project) -> None:
    sources = ["main.js", "Card.vue", "Typed.vue", "row.js", "limits.js", "Twin.vue"]
    outputs = ["main.jsx", "Card.jsx", "Typed.tsx", "row.jsx", "limits.js", "Twin.vue.jsx"]
    assert [output_path(f"src/{each}", project) for each in sources] == [
        f"src/{e}" for e in outputs
    ]


PORTED = {
    "import A from '@/card.vue'": "import A from '@/Card'",
    "export { default } from './tabs/index.vue'": "export { default } from './tabs/index.jsx'",
    "import A from './Twin.vue'": "import A from './Twin.vue'",
    "import 'core-js/stable'": "",
    "import theme from './theme.scss'": "import theme from './theme.exports.module.scss'",
    "import { most } from './limits'": "import limits from './limits'; const { most } = limits",
    "import { Pin } from 'maps'": "import maps from 'maps'; const { Pin } = maps",
    "import text from '!!raw-loader!./setup.js'": "import text from './setup?raw'",
    "import {NavBar} from 'vant'": "import {NavBar} from 'vant'; import 'vant/es/nav-bar/style'",
    "const { ready: ok } = require('./setup')": "import { ready as ok } from './setup'",
    "require('./setup'); start()": "import './setup'; start()",
    "const A = require('./Card.vue').default": "import A from './Card'",
    "f(<img src={require('./img/logo.png')} />, logo, require('@/img/404.png'))": """
        import logoPng from './img/logo.png'; import png404 from '@/img/404.png'
        f(<img src={logoPng} />, logo, png404)""",
    "f((done) => require(['./Card'], done))": "f(() => import('./Card'))",
    "f((r) => require.ensure([], () => r(require('./Card')), 'x'))": "f(() => import('./Card'))",
    "f(import(/* webpackChunkName: 'x' */ './Card.vue'))": "f(import('./Card'))",
    "if (on) f(require('./limits'))": "if (on) f(require('./limits').default)",
    "f(process.env.VUE_APP_A, process.env[b])": "f(import.meta.env.VUE_APP_A, import.meta.env[b])",
    "f($('a'))": "import $ from 'jquery'; f($('a'))",
    "f(require.context('./base'))": """
        import { fileContext } from '@v2r/build/contexts'; import * as Tag from './base/Tag'
        f(fileContext({ './Tag.vue': Tag, }))""",
    "f() // eslint-disable-line vue/no-v-html, eqeqeq": "f() // eslint-disable-line eqeqeq",
}
UNCHANGED = [
    "import Vue from 'vue'; import tabs from './tabs'",
    "window.ready = true; require('./setup')",
    "if (process.env.NODE_ENV === 'development') require('./setup')",
    "const Clipboard = require('clipboard')",
    "bundle(function (require) { require('./inner') })",
    "ready(function ($) { $('a') })",
    "f('process.env.A', other.require('./x'))",
]


@pytest.mark.parametrize("code", [*PORTED, *UNCHANGED])
def test_requests_are_ported(project: Project, code: str) -> None:
    ported = port_module(code, "src/main.js", project)
    assert tokens(ported.code) == tokens(PORTED.get(code, code))
    assert ported.diagnostics == []


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import a from './gone'", "missing-file"),
        ("import a from 'yaml-loader!./main.js'", "inline-loader"),
        ("f(require(path))", "computed-request"),
        ("import './theme-#fff/look.css'", "unloadable-path"),
    ],
)
def test_what_cannot_be_ported_names_its_line(tmp_path: Path, code: str, expected: str) -> None:
    project = app(
        tmp_path, {"src/main.js": f"// 标题\r\n\r\n{code}", "src/theme-#fff/look.css": ""}
    )
    [found] = port_module(project.read("src/main.js"), "src/main.js", project).diagnostics
    assert (found.code, found.file, found.line) == (expected, "src/main.js", 3)
