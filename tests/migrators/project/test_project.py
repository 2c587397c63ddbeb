import json
import random
import subprocess
from pathlib import Path

import pytest

from tests.migrators.project.apps import app, manifest, write_files
from v2r.migrators.project import load_app
from v2r.specs.errors import V2RError


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"notes.txt": ""}, "has no package.json"),
        ({"package.json": "{\n oops"}, "package.json:2: not valid JSON"),
        ({"package.json": '{"dependencies": {"react": "19"}}'}, "does not depend on vue"),
        ({"package.json": manifest(vue="^3.4.0")}, "Vue 3 app"),
        ({"package.json": manifest(nuxt="2.15.0")}, "Nuxt"),
        ({"package.json": manifest()}, "No entry module"),
    ],
)
def test_what_is_no_vue_2_app_is_refused(tmp_path: Path, files: dict[str, str], cause: str) -> None:
    write_files(tmp_path, files)
    with pytest.raises(V2RError, match=cause):
        load_app(tmp_path)


@pytest.mark.parametrize(
    ("body", "entry"),
    [
        ("require('path').join.apply(null, Array.prototype.slice.call(arguments, 0))", "src/go.js"),
        ("require('unknown-finder')(arguments)", "src/main.js"),
    ],
)
def test_an_entry_is_found_beside_a_polyfill(tmp_path: Path, body: str, entry: str) -> None:
    config = f"""function at() {{ return {body} }}
        module.exports = {{ entry: {{ old: 'core-js', app: at(__dirname, 'src', 'go') }} }}"""
    files = {"package.json": manifest("webpack", core_js="3"), "src/go.js": ""}
    assert app(tmp_path, files | {"webpack.config.js": config}).entry == entry


def test_a_webpack_configuration_is_read_through_its_helpers(tmp_path: Path) -> None:
    project = app(
        tmp_path,
        {
            "package.json": manifest("webpack --config build/prod.js"),
            "build/base.js": """
                const path = require('path')
                const at = (folder) => path.join(__dirname, '..', folder)
                module.exports = {
                  entry: { app: './client/start.js' },
                  resolve: { alias: { ui: at('client/ui'), vue$: 'vue/dist/vue.esm.js' } },
                }""",
            "build/prod.js": """
                const webpack = require('webpack')
                const Surprise = require('surprise-plugin')
                module.exports = require('webpack-merge')(require('./base'), {
                  output: { publicPath: '/shop/' },
                  plugins: [
                    new webpack.DefinePlugin({ LIMIT: JSON.stringify(5) }),
                    new Surprise(),
                  ],
                })""",
            "client/start.js": "import Card from 'ui/card'",
            "client/ui/Card.vue": "",
        },
    )
    assert (project.entry, project.public_path) == ("client/start.js", "/shop/")
    assert project.reach(project.entries) == ["client/start.js", "client/ui/Card.vue"]
    assert project.build.defines == {"LIMIT": "5"}
    assert project.build.has_template_compiler
    [unknown] = project.build.diagnostics
    assert (unknown.file, unknown.line) == ("build/prod.js", 7)
    assert "surprise-plugin" in unknown.message


def test_the_mode_chooses_the_env_files(tmp_path: Path) -> None:
    project = app(
        tmp_path,
        {
            "package.json": manifest("VUE_APP_C=3 vue-cli-service build --mode staging"),
            ".env": "\ufeffVUE_APP_A=1\r\nVUE_APP_B=1\r\n",
            ".env.staging": "VUE_APP_B='two'",
            "vue.config.js": "process.env.VUE_APP_D = require('./package.json').name",
        },
    )
    expected = {"VUE_APP_A": "1", "VUE_APP_B": "two", "VUE_APP_C": "3", "VUE_APP_D": "shop"}
    assert project.build.env == expected | {"NODE_ENV": "development"}


@pytest.mark.parametrize(
    "code",
    [
        "for (;;) { while (true) {} }",
        "const grow = (text) => grow(text + text) + grow(text); grow('x')",
        "require('fs').writeFileSync(__dirname + '/canary', '')",
        "module.exports = {{{",
    ],
)
def test_a_configuration_is_never_run_and_always_ends(tmp_path: Path, code: str) -> None:
    project = app(tmp_path, {"vue.config.js": code})
    assert project.entry == "src/main.js"
    assert not (tmp_path / "canary").exists()


def _expression(chance: random.Random, kind: str, depth: int) -> str:
    def of(inner: str) -> str:
        return _expression(chance, inner, depth - 1)

    if depth == 0:
        leaves = {"text": ["'a/b'", "''", "'Route'"], "flag": ["true", "false"]}
        return chance.choice(leaves.get(kind) or ["[]", "['x', 'y']"])
    forms = {
        "text": [
            lambda: f"({of('text')} + {of('text')})",
            lambda: f"`${{{of('text')}}}/${{{of('flag')}}}`",
            lambda: f"({of('flag')} ? {of('text')} : {of('text')})",
            lambda: f"({of('text')} || {of('text')})",
            lambda: f"{of('list')}.join('-')",
            lambda: f"{of('text')}.replace(/(\\w)\\//g, '$1:').toUpperCase()",
            lambda: f"(({{ a, b = {of('text')} }}) => a + b)({{ a: {of('text')} }})",
        ],
        "flag": [
            lambda: f"({of('text')} === {of('text')})",
            lambda: f"(!{of('text')})",
            lambda: f"{of('list')}.includes({of('text')})",
        ],
        "list": [
            lambda: f"[...{of('list')}, {of('text')}]",
            lambda: f"{of('list')}.map((each, at) => each + at)",
            lambda: f"{of('list')}.filter(Boolean).slice(1)",
            lambda: f"{of('text')}.split('/')",
        ],
    }
    return chance.choice(forms[kind])()


def test_the_evaluator_agrees_with_node(tmp_path: Path) -> None:
    chance = random.Random(7)
    cases = [_expression(chance, chance.choice(["text", "list"]), 4) for _ in range(300)]
    project = app(tmp_path, {"cases.js": f"module.exports = [{', '.join(cases)}]"})
    command = ["node", "-p", "JSON.stringify(require('./cases.js'))"]
    expected = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert project.evaluator().load("cases.js") == expected


def test_the_installed_vue_outranks_a_range(tmp_path: Path) -> None:
    write_files(tmp_path, {"package.json": manifest(vue="^2.6.11"), "src/main.js": ""})
    assert load_app(tmp_path).vue_version == (2, 7, 16)
    assert load_app(tmp_path, installed={"vue": "2.6.12"}).vue_version == (2, 6, 12)
