import json

import pytest

from tests.environments.repositories import write
from v2r.environments.react.app import ReactApp
from v2r.specs.build_record import BuiltStyles

FILES = {
    "package.json": {
        "name": "shop",
        "type": "module",
        "devDependencies": {"vite": "8.4.5", "eslint": "9.39.1", "sass": "1.109.0"},
    },
    "vite.config.js": "export default { base: '/shop/', oxc: { jsx: { runtime: 'classic' } } }",
    "eslint.config.js": "export default [{ rules: { 'no-undef': 'error', 'no-empty': 'warn' } }]",
    "index.html": '<script type="module" src="/src/main.js"></script>',
    "src/main.js": "import './页 a.jsx'\nimport './look.scss'\n",
    "src/页 a.jsx": "globalThis.mode = import.meta.env.MODE\n",
    "src/look.scss": "a { color: red }\n",
}


@pytest.fixture
def app(tmp_path):
    write(tmp_path / "my app/react", FILES)
    return ReactApp(tmp_path / "my app/react", tmp_path / "logs")


def places(check):
    return [(problem.file, problem.line) for problem in check.problems]


def test_the_lockfile_is_the_apps_own_and_names_no_registry(app):
    lockfile = app.install()
    assert json.loads(lockfile)["packages"][""]["name"] == "shop"
    assert "node_modules/vite" in json.loads(lockfile)["packages"]
    assert b'"resolved"' not in lockfile
    (app.folder / "package-lock.json").write_bytes(lockfile)
    assert app.install() == lockfile


def test_a_build_uses_the_mode_and_can_be_served_at_the_top(app, tmp_path):
    assert app.build(tmp_path / "dist", "staging").ok
    source = (tmp_path / "dist/index.html").read_text().split('src="/')[1].partition('"')[0]
    assert source.startswith("shop/") and "staging" in (tmp_path / "dist" / source).read_text()


def test_the_page_on_top_is_the_built_one_where_its_source_is_among_the_static_files(app, tmp_path):
    config = "export default { build: { rolldownOptions: { input: 'public/index.html' } } }"
    page = {"public/index.html": FILES["index.html"]}
    write(app.folder, page | {"vite.config.js": config, "src/main.js": "globalThis.on = 1"})
    assert app.build(tmp_path / "dist").ok
    assert 'src="/assets/' in (tmp_path / "dist/index.html").read_text()


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("src/页 a.jsx", "// one\n\nlet a = <b></i>\n", "closing tag"),
        ("src/页 a.jsx", "let a = (\n<b/>)\nimport './absent'\n", "./absent"),
        ("src/页 a.jsx", "// one\n\nimport 'no-such-package'\n", "no-such-package"),
        ("src/页 a.jsx", "// one\n\nimport { gone } from './main.js'\ngone()", "gone"),
        ("src/look.scss", "a {\n\n color: $unknown }\n", "Undefined variable"),
    ],
)
def test_a_build_error_is_traced_to_its_file_and_line(app, tmp_path, file, text, said):
    write(app.folder, {file: text})
    write(tmp_path, {"dist/index.html": "last good build"})
    check = app.build(tmp_path / "dist")
    assert places(check) == [(file, 3)] and said in check.problems[0].message
    assert str(app.folder) not in check.problems[0].message
    assert (tmp_path / "dist/index.html").read_text() == "last good build"


def test_lint_reports_errors_of_the_chosen_files_and_passes_warnings(app):
    write(app.folder, {"src/[id].js": "\nmissing()\n", "src/warned.js": "if (1) {}\n"})
    assert places(app.lint()) == places(app.lint(["src/[id].js"])) == [("src/[id].js", 2)]
    assert app.lint(["src/warned.js"]).ok


def test_a_broken_configuration_is_a_failure(app, tmp_path):
    write(app.folder, dict.fromkeys(["eslint.config.js", "vite.config.js"], "throw Error('oops')"))
    assert "oops" in app.lint().problems[0].message
    assert "oops" in app.build(tmp_path / "dist").problems[0].message


def test_a_teams_gate_runs_in_a_copy(app):
    assert app.run("rm src/main.js && vite --version").ok
    assert (app.folder / "src/main.js").exists()
    assert "3 type errors" in app.run("echo 3 type errors; exit 1").problems[0].message


def test_lazy_modules_whose_css_is_the_same_are_each_seen_with_their_own(app, tmp_path):
    files = {"src/main.js": "import('./a.js'); import('./b.js')"}
    for name in "ab":
        files[f"src/{name}.js"] = f"import './{name}.css'; console.log('{name}')"
        files[f"src/{name}.css"] = "p { color: red }"
    write(app.folder, files)
    assert app.build(tmp_path / "dist").ok
    assert len([*tmp_path.glob("dist/assets/*.css")]) == 1
    loads = json.loads(BuiltStyles.beside(tmp_path / "dist").read_bytes())["loads"]
    assert (loads["src/a.js"], loads["src/b.js"]) == (["src/a.css"], ["src/b.css"])
