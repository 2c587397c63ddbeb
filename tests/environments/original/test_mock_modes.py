import json
from urllib.request import urlopen

import pytest

from v2r.environments.original import build_for_production, data_server
from v2r.environments.original.app import read_app
from v2r.environments.original.modes import choose_recipe
from v2r.specs.spec import Environment

MOCK_HOOK = "module.exports = { devServer: { before: require('./mock/server') } }"
GUARDED = "if (process.env.NODE_ENV {}) {{\n  const {{ start }} = require('../mock')\n}}"


@pytest.mark.parametrize(
    ("files", "mode", "has_server"),
    [
        ({"vue.config.js": f"// {MOCK_HOOK}", "src/main.js": "// import './mock'"}, None, False),
        ({"vue.config.js": MOCK_HOOK}, None, True),
        ({"vue.config.js": MOCK_HOOK, ".env.development": "A_API=/dev"}, "development", True),
        ({"vue.config.js": MOCK_HOOK, "src/main.js": GUARDED.format("=== 'production'")}, None, 0),
        ({"src/main.js": GUARDED.format("!== 'production'")}, "development", False),
        ({"src/a.js": "if (env.MOCK) import('./mock')", ".env.demo": "MOCK=true"}, "demo", False),
        ({".env.example": "VUE_APP_API=/api"}, "example", False),
        ({".env.example": "VUE_APP_API=/api", ".env.production": "VUE_APP_API=/v1"}, None, False),
        ({".env.sample": "PORT=80"}, None, False),
    ],
)
def test_the_baseline_is_taken_where_the_data_is(app, tmp_path, files, mode, has_server):
    app.commit(files=files, scripts={"build": "vue-cli-service build", "serve": "serve"})
    recipe = choose_recipe(read_app(app.repository, tmp_path / "export"), Environment())
    assert recipe.build.endswith(f"npm run build -- --mode {mode}" if mode else "npm run build")
    assert (recipe.mode, bool(recipe.dev_server)) == (mode or "production", has_server)


CLI = "vue-cli-service build"
DEVELOPMENT = "npm run build -- --mode development"


def recipe_of(app, tmp_path, files, **scripts):
    app.commit(files=files, scripts={"build": CLI} | scripts)
    return choose_recipe(read_app(app.repository, tmp_path / "export"), Environment())


@pytest.mark.parametrize(
    ("code", "command"),
    [
        ("if (process.env.NODE_ENV !== 'production') require('@/mock')", DEVELOPMENT),
        ("process.env.NODE_ENV == 'development' && import('../mocks/all')", DEVELOPMENT),
        ("const live = process.env.NODE_ENV === 'production'\nlive || mockAll()", DEVELOPMENT),
        ("if (['development', 'qa'].includes(process.env.NODE_ENV)) setupMock()", DEVELOPMENT),
        ("function f() {\nif (import.meta.env.PROD) return\nnew MockAdapter(a)\n}", DEVELOPMENT),
        ("import { go } from './mock'\nif (import.meta.env.PROD) {} else go()", DEVELOPMENT),
        ("if (process.env.VUE_APP_SHOW === 'yes') require('./mock')", "npm run showcase"),
        ("if (ready && process.env.VUE_APP_SHOW) require('./mock')", "npm run showcase"),
        (
            "if (process.env.VUE_APP_FAKE === '1') require('./mock')",
            f"NODE_ENV=production VUE_APP_FAKE=1 {DEVELOPMENT}",
        ),
        (
            "if (process.env.VUE_APP_USE_MOCK) require('./mock')",
            f"NODE_ENV=production VUE_APP_USE_MOCK=true {DEVELOPMENT}",
        ),
        ("if (process.env.NODE_ENV !== 'production') console.log('no mock')", "npm run build"),
        ("if (process.env.NODE_ENV !== 'production') require('./mockup.png')", "npm run build"),
        ("const api = process.env.VUE_APP_MOCK ? 'https://a.example' : '/'", "npm run build"),
        ("if (location.hash) require('./mock')", "npm run build"),
    ],
)
def test_the_build_is_the_one_that_meets_the_conditions_on_the_mocks(app, tmp_path, code, command):
    files = {"src/数据/boot.js": code, ".env.show": "\ufeffVUE_APP_SHOW='yes' # for fairs\r\n"}
    scripts = {
        "publish": f"{CLI} --mode show && rsync dist host:",
        "showcase": f"{CLI} --mode show",
        "offline": "cross-env VUE_APP_FAKE=1 vue-cli-service serve",
    }
    assert recipe_of(app, tmp_path, files, **scripts).build == command


def test_mocks_that_no_build_switches_on_are_named(app, tmp_path):
    files = {"src/main.js": GUARDED.format("=== 'development'")}
    recipe = recipe_of(app, tmp_path, files, build="node build/build.js")
    assert recipe.build == "npm run build" and "environment.build" in recipe.notes[0]


def test_a_dev_script_made_for_mocks_is_preferred_and_gives_the_mode(app, tmp_path):
    scripts = {"serve": "vue-cli-service serve", "offline": "vue-cli-service serve --mode mock"}
    recipe = recipe_of(app, tmp_path, {".env.mock": "VUE_APP_API=/fake"}, **scripts)
    assert (recipe.dev_server, recipe.mode) == ("npm run offline", "mock")


def test_a_build_script_is_known_by_what_it_runs(app, tmp_path):
    scripts = {"start": "webpack serve", "pages": "node tools/build.js"}
    app.commit(files={"package.json": {"scripts": scripts}})
    assert read_app(app.repository, tmp_path / "export").build_command() == "npm run pages"


def test_a_mock_mode_is_for_comparing_and_the_usual_build_for_shipping(app):
    files = {
        "src/main.js": "import './mock'",
        "src/mock/index.js": "if (process.env.VUE_APP_TOUR === 'true') require('mockjs')",
        ".env.tour": "NODE_ENV=production\nVUE_APP_TOUR=true",
    }
    scripts = {"build": "node build.js vite build", "tour": "node build.js vite build --mode tour"}
    build = app.commit("emit(process.argv.slice(4))", files, scripts=scripts).build(install="true")
    assert app.emitted == ["--mode", "tour"] and build.has_mock_mode

    shipped = build_for_production(app.repository, app.spec, app.out)
    assert (app.emitted, shipped.mode, shipped.has_mock_mode) == ([], "production", False)


def test_a_mock_server_with_a_script_of_its_own_runs_beside_the_dev_server(app):
    files = {
        "vue.config.js": "module.exports = { devServer: { proxy: 'http://localhost:3000' } }",
        "api.js": "require('http').createServer((_, out) => out.end('[7]')).listen('api.sock')",
        "serve.js": """
        const http = require('http')
        http.createServer(({ url }, out) => {
          http.get({ socketPath: 'api.sock', path: url }, (answer) => answer.pipe(out))
            .on('error', () => out.writeHead(502).end())
        }).listen(process.env.PORT, '127.0.0.1')
        """,
    }
    app.commit(files=files, scripts={"serve": "node serve.js", "mock": "node api.js"})
    build = app.build(install="true")
    with data_server(app.repository, app.spec, build, app.out) as origin:
        assert json.load(urlopen(f"{origin}/orders")) == [7]


@pytest.mark.parametrize(
    ("condition", "forced"),
    [
        ("process.env.NODE_ENV !== 'production'", "V2R_DEFINE_NODE_ENV=development "),
        ("process.env.MOCK", "V2R_DEFINE_MOCK=true "),
        ("process.env.API_MOCK === 'local'", "V2R_DEFINE_API_MOCK=local "),
        ("process.env.NODE_ENV === 'production'", ""),
    ],
)
def test_plain_webpack_gets_the_constants_that_its_mocks_need(app, tmp_path, condition, forced):
    scripts = {"build": "node build/build.js", "dev": "cross-env API_MOCK=local node build/dev.js"}
    files = {"src/main.js": f"if ({condition}) require('./mock')"}
    app.commit(files=files, scripts=scripts, devDependencies={"webpack": "3.12.0"})
    recipe = choose_recipe(read_app(app.repository, tmp_path / "export"), Environment())
    assert (recipe.build, recipe.mode) == (
        f"{forced}npm run build",
        "mock" if forced else "production",
    )
