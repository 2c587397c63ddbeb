import json
import re
from pathlib import Path

from tests.migrators.project.apps import app, manifest, write_files
from tests.migrators.scaffold.drafts import built, scaffold
from v2r.migrators.scaffold import Scaffold
from v2r.migrators.scaffold.app.packages import TOOLS


def dependencies(made: Scaffold) -> dict[str, str]:
    return json.loads(str(made.files["package.json"]))["dependencies"]


def test_the_tools_are_those_that_the_runtime_is_tested_with() -> None:
    ours = json.loads((Path(__file__).parents[3] / "package.json").read_bytes())["devDependencies"]
    shared = ours.keys() & TOOLS.keys()
    assert {name: TOOLS[name] for name in shared} == {name: ours[name] for name in shared}
    assert "react" in shared


def test_only_imported_packages_are_kept_at_their_installed_versions(tmp_path: Path) -> None:
    files = {
        "package.json": manifest(axios="^0.19.0", moment="2", own_kit="file:../kit"),
        "src/main.js": "import 'axios'; import 'own-kit'; import 'lodash/get'",
    }
    made = scaffold(app(tmp_path, files), built(tmp_path, versions={"axios": "0.19.2"}))
    own = {name: each for name, each in dependencies(made).items() if name not in TOOLS}
    assert own == {"axios": "0.19.2", "own-kit": "file:../../kit", "lodash": "latest"}
    assert "vue" not in dependencies(made)
    assert [(each.code, each.file) for each in made.diagnostics] == [
        ("unknown-version", "src/main.js")
    ]


def test_packages_get_the_parts_of_node_that_webpack_4_gave_them(tmp_path: Path) -> None:
    installed = {
        "node_modules/wire/package.json": '{"main": "lib/wire", "browser": {"crypto": false}}',
        "node_modules/wire/lib/wire.js": "require('crypto'); require('./send'); require('bus')",
        "node_modules/wire/lib/send.js": "Buffer.from('a')",
        "node_modules/wire/cli.js": "require('os')",
        "node_modules/bus/index.js": "require('events')",
    }
    write_files(tmp_path / "install", installed)
    project = app(tmp_path / "app", {"src/main.js": "import 'wire'"})

    def stand_ins(webpack: str) -> set[str]:
        versions = {"webpack": webpack, "wire": "1.0.0"}
        build = built(tmp_path, versions=versions, node_modules=tmp_path / "install/node_modules")
        return {*dependencies(scaffold(project, build))} - {*TOOLS, "wire"}

    assert stand_ins("4.46.0") == {"buffer", "events", "process"}
    assert stand_ins("5.91.0") == set()


def test_files_that_code_names_by_their_built_path_are_kept(tmp_path: Path) -> None:
    write_files(tmp_path, {"dist/img/sky.jpg": "", "dist/img/sea.jpg": "", "outside.jpg": ""})
    project = app(tmp_path / "app", {"src/main.js": "f('url(./img/sky.jpg)', '../outside.jpg')"})
    made = scaffold(project, built(tmp_path))
    assert [path for path in made.files if path.endswith(".jpg")] == ["public/img/sky.jpg"]


def test_the_readme_names_the_scripts_that_the_app_has(tmp_path: Path) -> None:
    for name, files in {"plain": {}, "typed": {"src/sum.ts": ""}}.items():
        made = scaffold(app(tmp_path / name, files))
        scripts = json.loads(str(made.files["package.json"]))["scripts"]
        named = re.findall(r"(?m)^npm (?:run )?(?!install)(\w+)", str(made.files["README.md"]))
        assert {*named} == {*scripts} - {"preview"}
        assert ("typecheck" in named) == (name == "typed")


def test_secrets_stay_behind(tmp_path: Path) -> None:
    npmrc = "@acme:registry=https://npm.acme.test/\n//npm.acme.test/:_authToken=canary\n"
    made = scaffold(app(tmp_path, {".npmrc": npmrc, ".env.local": "VUE_APP_KEY=canary"}))
    assert "@acme:registry=https://npm.acme.test/" in str(made.files[".npmrc"])
    assert [path for path, content in made.contents().items() if b"canary" in content] == []


def test_a_vue_library_from_a_cdn_is_bundled_instead(tmp_path: Path) -> None:
    externals = "{vue: 'Vue', 'element-ui': 'ELEMENT', echarts: 'echarts'}"
    urls = ["vue@2.6.0/dist/vue.min.js", "element-ui/lib/index.js", "echarts/echarts.min.js"]
    files = {
        "package.json": manifest(element_ui="2.15.14"),
        "vue.config.js": f"module.exports = {{configureWebpack: {{externals: {externals}}}}}",
        "public/index.html": "".join(f'<script src="//cdn.test/{url}"></script>' for url in urls),
        "src/main.js": "import 'element-ui'; import 'echarts'",
    }
    made = scaffold(app(tmp_path, files))
    assert [url for url in urls if url in str(made.files["index.html"])] == urls[2:]
    assert {"element-ui", "vue", "echarts"} & {*dependencies(made)} == {"element-ui", "vue"}


def test_each_page_of_a_multi_page_app_loads_its_own_entry(tmp_path: Path) -> None:
    pages = "{index: 'src/main.js', help: {entry: 'src/help.js', title: 'Help'}}"
    files = {"vue.config.js": f"module.exports = {{pages: {pages}}}", "src/help.js": ""}
    made = scaffold(app(tmp_path, files))
    assert "<title>Help</title>" in str(made.files["help.html"])
    assert 'src="/src/help.jsx"' in str(made.files["help.html"])
    assert "here('help.html')" in str(made.files["vite.config.mjs"])


def test_packages_of_the_repository_are_copied_not_fetched(tmp_path: Path) -> None:
    kit = {"name": "@acme/kit", "dependencies": {"dayjs": "^1.9", "words": "workspace:*"}}
    copies = {"kit/package.json": json.dumps(kit), "kit/.env": "", "words/index.js": ""}
    write_files(tmp_path, copies)
    local = {"@acme/kit": tmp_path / "kit", "words": tmp_path / "words", "unused": tmp_path}
    project = app(tmp_path / "app", {"src/main.js": "import '@acme/kit/button'"})
    made = scaffold(project, built(tmp_path, local_packages=local))
    assert {k: v for k, v in dependencies(made).items() if k not in TOOLS} == {"dayjs": "^1.9"}
    assert [path for path in made.files if path.startswith("local-packages/")] == [
        "local-packages/@acme/kit/package.json",
        "local-packages/words/index.js",
    ]
    assert [each.code for each in made.diagnostics] == ["local-package"] * 2


def test_only_living_private_registries_are_kept(tmp_path: Path) -> None:
    npmrc = "registry=https://gone.test/\r\n@acme:registry=https://npm.acme.test/all/\r\n"
    dead = {"name": "dead_registry", "summary": "", "findings": ["gone.test"]}
    made = scaffold(app(tmp_path, {".npmrc": npmrc}), built(tmp_path, remedies=[dead]))
    assert made.files[".npmrc"].split("\n")[1:] == ["@acme:registry=https://npm.acme.test/all/", ""]
