"""What a record changes in the scaffold, and the steps of the packages' ladder."""

import json

from tests.driving import write
from tests.migrators.project.apps import app, manifest
from tests.migrators.scaffold.drafts import built, scaffold
from v2r.migrators.compiler import port_module
from v2r.migrators.project import load_project
from v2r.migrators.project.page_markup import Page
from v2r.migrators.scaffold import scaffold_app
from v2r.migrators.scaffold.keeping import after_build_problem, after_page_errors
from v2r.specs.build_record import BuildRecord, Kept
from v2r.specs.builds import Problem, mock_mode_note

PACKAGES = {"charts": {"needs": ["old"]}, "old": {"scripts": {"index.js": {}}}}


def recorded(root, files, command=None, **facts):
    app(root, files)
    record = BuildRecord.model_validate({"bundler": "webpack", **facts})
    return load_project(root, build_command=command, record=record)


def test_a_package_becomes_a_classic_script_and_then_a_stub_that_fails_its_importers(tmp_path):
    files = {"package.json": manifest(charts="1.0.0"), "src/chart.js": "\n\nimport 'charts'"}
    project = recorded(tmp_path, files, packages=PACKAGES)
    problem = Problem(message="Unexpected token", file="node_modules/old/index.js")
    classic = after_build_problem(project, {}, Kept(), problem)
    stubbed = after_build_problem(project, {}, classic, problem)
    assert (classic, stubbed.stubs) == (Kept(packages=("old",)), ("old",))
    assert after_build_problem(project, {}, stubbed, problem) == stubbed
    errors = [
        e for e in scaffold_app(project, {}, kept=stubbed).diagnostics if e.severity == "error"
    ]
    assert [(each.code, each.file) for each in errors] == [("package-stub", "src/chart.js")]


def test_only_an_error_of_strict_mode_makes_classic_scripts(tmp_path):
    project = recorded(tmp_path, {"package.json": manifest(charts="1.0.0")}, packages=PACKAGES)
    assert after_page_errors(project, Kept(), ["x is not a function"]) == Kept()
    kept = after_page_errors(project, Kept(), ["Cannot assign to read only property 'a'"])
    made = scaffold_app(project, {}, kept=kept, extra=["import 'charts'"])
    ways = json.loads(made.contents()["as-built/packages.json"])
    assert ways["scripts"] == {"old/index.js": {"classic": True}}


def test_the_mock_builds_constants_stay_out_of_the_production_build(tmp_path):
    files = {
        ".env.demo": "VUE_APP_MOCK=yes",
        "src/main.js": "f(MOCK, import.meta.env.VUE_APP_MOCK, import.meta.env.VITE_NODE_ENV)",
        "vue.config.js": """
            const { DefinePlugin } = require('webpack')
            const plugin = new DefinePlugin({ MOCK: process.env.VUE_APP_MOCK ? 'true' : 'false' })
            module.exports = { configureWebpack: { plugins: [plugin] } }""",
    }
    constants = {"MOCK": "true", "process.env.VUE_APP_MOCK": '"yes"'}
    project = recorded(tmp_path, files, "vue-cli-service build --mode demo", constants=constants)
    made = scaffold(project, built(tmp_path, mode="demo", notes=[mock_mode_note("demo")])).files
    assert "mode === 'demo' ? 'true' : 'false'" in made["vite.config.mjs"]
    assert made[".env.production"] == 'VITE_NODE_ENV="production"\n'
    assert made[".env.demo"] == 'VUE_APP_MOCK=yes\nVITE_NODE_ENV="development"\n'
    assert json.loads(made["package.json"])["scripts"]["build"] == "vite build"
    ported = port_module("f(import.meta.env.DEV)", "src/main.js", project).code
    assert ported == "f((import.meta.env.VITE_NODE_ENV !== 'production'))\n"


def test_a_namespace_that_is_called_is_the_packages_own_value(tmp_path):
    code = "import * as moment from 'moment'; import * as d3 from 'd3'; moment(d3.now())"
    ported = port_module(code, "src/main.js", app(tmp_path, {})).code
    assert ported.startswith("import moment from 'moment'; import * as d3 from 'd3';")


def test_a_loaders_output_names_babels_helpers_as_every_release_exports_them(tmp_path):
    code = 'var _a = require("@babel/runtime/helpers/spread.js").default;\nexport default _a({})'
    loaded = [{"file": "src/a.svg", "loaders": ["vue-svg-loader"], "code": code}]
    made = scaffold(recorded(tmp_path, {"src/a.svg": "<svg/>"}, loaded=loaded)).files
    assert "import _a from '@babel/runtime/helpers/spread';" in made["as-built/src/a.svg.js"]


def test_a_computed_constant_is_shipped_with_the_production_builds_value(tmp_path):
    files = {
        "src/main.js": "f(SERVER, import.meta.env.VUE_APP_TOWN)",
        "vue.config.js": "module.exports = require('shared-settings')",
    }
    in_demo = {"SERVER": '"mock"', "process.env.VUE_APP_TOWN": '"Toyland"'}
    shipped = {"SERVER": '"live"', "process.env.VUE_APP_TOWN": '"York"'}
    build = built(tmp_path, mode="demo", notes=[mock_mode_note("demo")])

    def made_with(production):
        project = recorded(tmp_path, files, "vue-cli-service build --mode demo", constants=in_demo)
        assert {"SERVER", "VUE_APP_TOWN"} <= {*project.computed_constants}
        project.production_record = production
        return scaffold(project, build).files

    made = made_with(BuildRecord(bundler="webpack", constants=shipped))
    assert """mode === 'demo' ? '"mock"' : '"live"'""" in made["vite.config.mjs"]
    assert 'VUE_APP_TOWN="York"' in made[".env.production"]
    assert """mode === 'demo' ? '"mock"' : 'undefined'""" in made_with(None)["vite.config.mjs"]


def test_a_kept_file_is_listed_with_the_source_that_it_stands_in_for(tmp_path):
    loaded = [{"file": "src/a.svg", "loaders": ["vue-svg-loader"], "code": "export default 1"}]
    made = scaffold(recorded(tmp_path, {"src/a.svg": "<svg>é\n</svg>"}, loaded=loaded)).files
    # keptFiles.test.js gives the build this same list.
    listed = {"as-built/src/a.svg.js": {"src/a.svg": "f86062c47e17625c"}}
    assert json.loads(made["as-built/sources.json"]) == listed


def test_settings_that_a_plugin_appended_to_a_bundle_reach_the_page(tmp_path):
    theme = '{url:"css/theme.1a.css",name:"</script>"}'
    site = {
        "index.html": '<script src="/config.js"></script><script src="/js/app.1a.js"></script>',
        "js/app.1a.js": f"!function(){{window.own={{}}}}(),(global||window).theme={theme}",
        "js/lazy.1a.js": "window.later = {}",
        "config.js": "window.config = {}",
        "css/theme.1a.css": "a{}",
    }
    write(tmp_path / "dist", site)
    project = recorded(tmp_path / "app", {"src/main.js": "", "public/config.js": ""})
    made = scaffold(project, built(tmp_path)).contents()
    script = r'<script>window["theme"] = {url:"css/theme.1a.css",name:"\u003c/script>"};</script>'
    assert script in made["index.html"].decode()
    assert made["public/css/theme.1a.css"] == b"a{}"


def test_what_a_package_imports_without_declaring_it_is_installed(tmp_path):
    declared = {"editor": ["theme"], "theme": [], "helpers": [], "unused": [], "spare": []}
    for name, needs in declared.items():
        about = {"name": name, "dependencies": dict.fromkeys(needs, "1")}
        write(tmp_path / "node_modules" / name, {"package.json": json.dumps(about)})
    imports = {"editor": ["theme", "vue"], "theme": ["helpers", "util"], "unused": ["spare"]}
    files = {"package.json": manifest(editor="1.0.0"), "src/main.js": "import 'editor'"}
    project = recorded(tmp_path / "app", files, package_imports=imports)
    versions = dict.fromkeys([*declared, "util", "vue"], "1.2.3")
    build = built(tmp_path, node_modules=tmp_path / "node_modules", versions=versions)
    listed = json.loads(scaffold(project, build).files["package.json"])["dependencies"]
    assert {name: listed[name] for name in versions if name in listed} == {
        "editor": "1.2.3",
        "helpers": "1.2.3",
    }


def test_the_tags_that_a_plugin_added_to_the_head_are_kept_with_their_files(tmp_path):
    page = '<head><meta charset="utf-8"><link rel="icon" href="a.ico">{}</head><body></body>'
    added = (
        '<link rel=stylesheet href=/shop/app.css><link rel=manifest href="/shop/app.json?v=2">'
        '<meta name=theme-color content=#fff><link rel=canonical href="/shop/index.html">'
        f'<meta name=description content="{"long " * 80}"><base href="/shop/">'
    )
    write(tmp_path / "dist", {"index.html": page.format(added), "app.json": "{}", "app.css": ""})
    files = {
        "public/index.html": page.format(""),
        "vue.config.js": "module.exports = { publicPath: '/shop/' }",
    }
    made = scaffold(app(tmp_path / "app", files), built(tmp_path)).files
    tags = Page(made["index.html"]).named("base", "meta", "link")
    assert [each.attributes.get("href") or each.attributes.get("name") for each in tags] == [
        *("/shop/", None, "a.ico", "%BASE_URL%app.json?v=2"),
        *("theme-color", "/shop/index.html", "description"),
    ]
    assert [path for path in made if path.startswith("public/")] == ["public/app.json"]
