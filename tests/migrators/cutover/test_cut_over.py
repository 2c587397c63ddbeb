"""What the cut-over makes of the ways in which real projects are set up. Nothing is built."""

import json
import re

import pytest

from tests.migrators.project.apps import app, write_files
from tests.migrators.scaffold.drafts import built, scaffold
from v2r.migrators.cutover import plan_cut_over
from v2r.migrators.cutover.leftovers import follow_up, still_on_vue
from v2r.migrators.project.layout import output_path
from v2r.specs.run import PageResult
from v2r.specs.spec import Scope

SOURCES = {
    "src/main.js": "import App from './App.vue'",
    "src/App.vue": "<template><p /></template>",
    "public/index.html": "<div id='app'></div>",
}
CI = ".github/workflows/web.yml"
CLI = {"@vue/cli-service": "4.5.0"}
STOCK_WEBPACK = {
    "index.html": "<div id='app'></div>",
    "static/logo.txt": "logo",
    "config/index.js": """
        const path = require('path')
        module.exports = { build: {
          index: path.resolve(__dirname, '../../templates/home.html'),
          assetsRoot: path.resolve(__dirname, '../../../site/public'),
          assetsSubDirectory: 'static',
        } }
    """,
    "config/deploy.js": "module.exports = require('ssh2')",
    "build/build.js": "require('webpack')(require('./webpack.prod.conf'))",
    "build/dev-server.js": "require('webpack'); require('webpack-dev-middleware')",
    "build/webpack.prod.conf.js": """
        const webpack = require('webpack')
        const HtmlWebpackPlugin = require('html-webpack-plugin')
        const config = require('../config')
        module.exports = {
          entry: './src/main.js',
          output: { path: config.build.assetsRoot, publicPath: '/shop/' },
          plugins: [
            new HtmlWebpackPlugin({ template: 'index.html' }),
            new webpack.DefinePlugin({ API: process.env.TARGET ? '"/test"' : '"/live"' }),
          ],
        }
    """,
}


def cut_over(root, scripts, files=None, tools=CLI, scope=None, manager="npm", **fields):
    manifest = {"name": "shop", "scripts": scripts, "dependencies": {"vue": "2.7.16"}}
    manifest |= {"devDependencies": tools} | fields
    project = app(root, SOURCES | {"package.json": json.dumps(manifest)} | (files or {}))
    react = {output_path(source, project): b"TODO(v2r)" for source in project.sources}
    react |= scaffold(project).contents() | {"e2e/index.e2e.js": b""}
    original = built(root, package_manager=manager, node_modules=root / "node_modules")
    return project, plan_cut_over(project, react, original, scope or Scope())


def package(planned):
    return json.loads(planned.changes.written["package.json"])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("vue-cli-service build", "vite build"),
        ("vue-cli-service build --modern --report", "vite build"),
        ("vue-cli-service build --mode=staging", "vite build --mode staging"),
        ("vue-cli-service build --dest out --no-clean", "vite build --outDir out --no-emptyOutDir"),
        ("vue-cli-service build --dest ../www", "vite build --outDir ../www --emptyOutDir"),
        ("npx vue-cli-service build > log && sh deploy.sh", "vite build > log && sh deploy.sh"),
        ("node --max_old_space_size=4096 node_modules/.bin/vue-cli-service build", "vite build"),
        ("node ./node_modules/@vue/cli-service/bin/vue-cli-service.js build", "vite build"),
        ("cross-env NODE_ENV=staging vue-cli-service build", "vite build"),
        ("set NODE_ENV=production&& vue-cli-service build", "vite build"),
        ("cross-env TOWN=York vue-cli-service build", "cross-env TOWN=York vite build"),
        ("vue-tsc --noEmit && vue-cli-service build", "vite build"),
        ("npm run build -- --mode staging", "vite build --mode staging"),
        ("cross-env NODE_ENV=test yarn build", "vite build"),
        ("NODE_ENV=test vite build && NODE_ENV=test node a", "vite build && NODE_ENV=test node a"),
        ("vue-cli-service serve --open --port 8081", "vite --port 8081 --open"),
        ("vue-cli-service serve --mode mock", "vite --mode mock"),
        ('concurrently "vue-cli-service serve" "npm:mock"', 'concurrently "vite" "npm:mock"'),
        ("webpack-dev-server --inline --config build/dev.js", "vite"),
        ('eslint --fix "src/**/*.{js,vue}" && echo done', "eslint . --fix && echo done"),
        ("vue-cli-service lint", "eslint ."),
    ],
)
def test_scripts_run_vite_in_the_old_tools_place(tmp_path, before, after):
    _, planned = cut_over(tmp_path, {"build": "vue-cli-service build", "it": before})
    assert package(planned)["scripts"]["it"] == after


@pytest.mark.parametrize(
    "script",
    [
        "npm run build && rsync -a dist/ host:webpack",
        "echo vite build",
        "yarn build && yarn upgrade --latest",
        "rimraf node_modules/.cache/eslint",
        "cross-env NODE_ENV=production node server.js",
        "tsc -p server",
        "vue-cli-service build --target lib src/index.js",
    ],
)
def test_other_scripts_stay_as_they_are(tmp_path, script):
    scripts = {"build": "vue-cli-service build", "it": script}
    _, planned = cut_over(tmp_path, scripts, {"server.js": "require('express')"})
    assert package(planned)["scripts"]["it"] == script


def test_each_mode_keeps_its_folder_and_its_public_path(tmp_path):
    config = """
        process.env.VUE_APP_RELEASE = '7'
        module.exports = {
          publicPath: process.env.VUE_APP_BASE,
          outputDir: process.env.OUT,
          assetsDir: 'static',
        }
    """
    files = {
        "vue.config.js": config,
        ".env.production": "VUE_APP_BASE=/shop/\nOUT=live site",
        ".env.staging": "\ufeffNODE_ENV=production\r\nVUE_APP_BASE=/next/\r\nOUT=dist/next\r\n",
    }
    scripts = {
        "preview": "vite preview",
        "build:prod": "vue-cli-service build",
        "build:stage": "vue-cli-service build --mode staging",
    }
    _, planned = cut_over(tmp_path, scripts, files)
    ported = package(planned)["scripts"]
    assert ported["build:prod"] == 'vite build --outDir "live site" --assetsDir static'
    assert ported["build:stage"] == (
        "vite build --mode staging --base /next/ --outDir dist/next --assetsDir static"
        " --config vite.build-stage.config.mjs"
    )
    assert ported["preview"] == 'vite preview --outDir "live site"'
    assert b"VUE_APP_RELEASE': '\\'7\\''" in planned.changes.written["vite.build-stage.config.mjs"]
    assert [each.to_do for each in planned.scripts.builds.values()] == [[], []]


def test_a_path_that_only_the_teams_ci_knows_is_a_task(tmp_path):
    files = {"vue.config.js": "module.exports = { publicPath: process.env.CDN || '/' }"}
    _, planned = cut_over(tmp_path, {"build": "vue-cli-service build"}, files)
    assert "vue.config.js took a path from $CDN" in planned.scripts.builds["build"].to_do[0]


def test_the_stock_webpack_template(tmp_path):
    scripts = {
        "dev": "node build/dev-server.js",
        "build": "node build/build.js",
        "build:test": "cross-env TARGET=test node build/build.js",
        "build:demo": "node build/build.js demo",
        "deploy": "node config/deploy.js",
    }
    tools = {"webpack": "3.0.0", "cross-env": "5.0.0", "ssh2": "1.0.0", "ora": "1.0.0"}
    _, planned = cut_over(tmp_path, scripts, STOCK_WEBPACK, tools)
    changes, manifest = planned.changes, package(planned)
    build = "vite build --outDir ../../site/public --assetsDir static"
    assert manifest["scripts"]["dev"] == "vite"
    assert manifest["scripts"]["build"] == build
    assert manifest["scripts"]["build:test"].endswith(
        f"{build} --config vite.build-test.config.mjs"
    )
    assert b"""API: '"/test"'""" in changes.written["vite.build-test.config.mjs"]
    assert "It was ../templates/home.html." in planned.scripts.builds["build"].to_do[0]
    assert "gave its build `demo`" in planned.scripts.builds["build:demo"].to_do[1]
    assert changes.renamed["static/logo.txt"] == "public/static/logo.txt"
    assert [path for path in changes.kept if path.endswith(".js")] == ["config/deploy.js"]
    assert planned.dropped_packages == ["ora", "vue", "webpack"]


def test_the_teams_own_files_and_fields_stay(tmp_path):
    files = {
        "readme.md": "Ours",
        ".npmrc": "save-exact=true",
        ".prettierrc": "{}",
        ".nvmrc": "v14.21.3\n",
        ".husky/commit-msg": "npx commitlint --edit",
        "node_modules/@commitlint/cli/package.json": '{"bin": {"commitlint": "cli.js"}}',
        "e2e/login.spec.js": "import '@playwright/test'",
        "docs/Demo.vue": "<template><p /></template>",
        "src/secret/Keys.vue": "<template><p /></template>",
        "babel.config.js": "module.exports = {}",
    }
    _, planned = cut_over(
        tmp_path,
        {"build": "vue-cli-service build"},
        files,
        CLI | {"@commitlint/cli": "17.0.0", "prettier": "2.0.0"},
        Scope(forbidden_paths=["src/secret/**"]),
        manager="yarn",
        engines={"node": ">=8.9"},
        license="MIT",
        resolutions={"loader-utils": "1.4.2"},
        **{"lint-staged": {"src/**/*.{js,vue}": "vue-cli-service lint"}},
    )
    changes, manifest = planned.changes, package(planned)
    assert changes.renamed == {
        "src/App.vue": "src/App.jsx",
        "src/main.js": "src/main.jsx",
        "public/index.html": "index.html",
    }
    assert {*changes.removed} == {*changes.renamed, "babel.config.js"}
    assert {"REACT.md", "e2e-v2r/index.e2e.js"} <= changes.written.keys()
    assert changes.written[".npmrc"] == b"save-exact=true\nlegacy-peer-deps=true\n"
    assert changes.written[".nvmrc"] == b"22\n"
    assert (manifest["name"], manifest["license"]) == ("shop", "MIT")
    assert manifest["engines"] == {"node": ">=20.19"}
    assert manifest["lint-staged"] == {"src/**/*.{js,jsx,tsx}": "eslint --fix"}
    assert {"@commitlint/cli", "prettier"} <= manifest["devDependencies"].keys()
    assert "package.json no longer overrides loader-utils." in planned.notes


def test_a_forbidden_script_is_never_replaced_by_its_placeholder(tmp_path):
    files = {"src/secret/keys.js": "export default 'ours'"}
    scope = Scope(forbidden_paths=["src/secret/**"])
    changes = cut_over(tmp_path, {"build": "vue-cli-service build"}, files, scope=scope)[1].changes
    assert "src/secret/keys.js" in changes.kept
    assert "src/secret/keys.js" not in {*changes.written, *changes.removed}


def test_a_file_that_gives_way_to_something_else_is_named(tmp_path):
    files = {"index.html": "Our project page", "src/admin/tool.js": "export default 1"}
    scope = Scope(allowed_paths=["src/main.js", "src/App.vue"])
    _, planned = cut_over(tmp_path, {"build": "vue-cli-service build"}, files, scope=scope)
    assert planned.notes == [
        "src/admin/tool.js is outside scope.allowed_paths, so a placeholder replaces it.",
    ]
    assert planned.changes.displaced == ["index.html"]


def test_what_still_needs_vue_is_listed(tmp_path):
    files = {
        "docs/Demo.vue": "<template><p /></template>",
        "tests/sum.spec.js": "it('adds', () => expect(1 + 1).toBe(2))",
        "tests/e2e/shop.spec.js": "it('opens', () => cy.visit('/'))",
        "stories/app.js": "// Shown by hand\nimport App from '../src/App.vue'",
    }
    scripts = {
        "build": "vue-cli-service build",
        "test:unit": "jest --clearCache && vue-cli-service test:unit",
        "i18n": "vue-cli-service i18n:report",
    }
    project, planned = cut_over(tmp_path, scripts, files)
    pages = [PageResult(id="cart", route="/cart", bridged=["vant"])]
    assert still_on_vue(project, planned, pages) == [
        "vant runs through the bridge, on /cart",
        "docs/Demo.vue is no part of the app, and was not translated",
        "stories/app.js:2 imports ../src/App.vue",
        "the script `i18n` runs vue-cli-service, which is no longer installed",
    ]
    tests = 'vitest run --environment jsdom --exclude "tests/e2e/**"'
    assert package(planned)["scripts"]["test:unit"] == tests


def followed_up(top, files, subfolder=""):
    """The team's files as mended, and the start of each task."""
    write_files(top, files)
    scripts = {"build": "vue-cli-service build", "tidy": 'prettier --write "src/**/*.{js,vue}"'}
    scripts["styles"] = 'stylelint "src/**/*.vue"'
    _, planned = cut_over(top / subfolder, scripts, {"vue.config.js": "module.exports = {}"})
    assert package(planned)["scripts"]["tidy"] == 'prettier --write "src/**/*.{js,jsx}"'
    found = follow_up(top, [*files], subfolder, planned.changes)
    tasks = [" ".join(each.split()[:3]) for each in found.to_do]
    assert re.fullmatch(r"(web/)?package.json:\d+: looks for", tasks.pop())
    return {path: content.decode() for path, content in found.mended.items()}, tasks


@pytest.mark.parametrize(
    ("path", "before", "after"),
    [
        (CI, "paths: ['**.js', '**/*.vue']\n", "paths: ['**.js', '**/*.jsx']\n"),
        (CI, "paths:\r\n- '!src/App.vue' # No\r\n", "paths:\r\n- '!src/App.jsx' # No\r\n"),
        (CI, "p:\n- src/**\n- vue.config.js", "p:\n- src/**\n- v2r/**\n- vite.config.mjs"),
        (CI, "node: [14.x, '16', 22]\n", "node: [22]\n"),
        (CI, "\ufeffnode-version: [ '16.x', 18 ]\n", "\ufeffnode-version: [ '22.x' ]\n"),
        (CI, "node_js:\n  - 16\n  - 20\n  - lts/*\n", "node_js:\n  - 20\n  - lts/*\n"),
        (CI, "run: npx eslint --ext .js,.vue src\n", "run: npx eslint --ext .js,.jsx src\n"),
        ("Dockerfile", "FROM node:16.14-alpine AS a\n", "FROM node:22-alpine AS a\n"),
        (".github/CODEOWNERS", "*.vue @ui\n/src/App.vue @a\n", "*.jsx @ui\n/src/App.jsx @a\n"),
        (".editorconfig", "[*.{js,vue}]\n", "[*.{js,jsx}]\n"),
    ],
)
def test_what_is_mechanical_is_mended(tmp_path, path, before, after):
    assert followed_up(tmp_path, {path: before}) == ({path: after}, [])


def test_patterns_for_vue_stay_while_the_repository_has_such_files(tmp_path):
    files = {"CODEOWNERS": "*.vue @ui\n/web/src/App.vue @a\n/src/App.vue @b\n", "src/App.vue": ""}
    write_files(tmp_path, files)
    _, planned = cut_over(tmp_path / "web", {"build": "vue-cli-service build"})
    [after] = follow_up(tmp_path, [*files], "web", planned.changes).mended.values()
    assert after == b"*.vue @ui\n*.jsx @ui\n/web/src/App.jsx @a\n/src/App.vue @b\n"


def test_the_lines_that_will_fail_and_need_a_person_are_named(tmp_path):
    files = {
        CI: "web: {node-version: [20, 14]}\napi: {node-version: 12}\n",
        ".github/workflows/api.yml": "node-version: 12\n",
        "web/.travis.yml": "node_js:\n  - '20'\nscript: npx vue-cli-service build\n",
        "web/Dockerfile": "FROM node:16-buster\nCOPY vue.config.js .\nCOPY src ./src\nFROM nginx\n",
        "web/scripts/title.js": "// The title\nread(path.join('src', 'App.vue'))\n",
        "web/scripts/count.py": "print([e for e in files if e.endswith('.vue')])\n",
        "tools/check.sh": "grep -q title web/src/App.vue\n",
    }
    mended, tasks = followed_up(tmp_path, files, "web")
    assert (mended, tasks) == (
        {},
        [
            f"{CI}:1: names Node",
            f"{CI}:2: names Node",
            "web/.travis.yml:3: runs vue-cli-service.",
            "web/Dockerfile:1: names Node",
            "web/Dockerfile:3: copies src/.",
            "web/Dockerfile:2: names vue.config.js,",
            "web/scripts/title.js:2: names src/App.vue,",
            "web/scripts/count.py:1: looks for",
            "tools/check.sh:1: names src/App.vue,",
        ],
    )
