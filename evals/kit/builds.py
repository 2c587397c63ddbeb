"""Puts cases in one small Vue app, and builds that both as it is and through the compiler."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from evals.kit.cases import Case
from v2r.migrators.compiler import compile_project
from v2r.migrators.kits import find_kits
from v2r.migrators.project import load_app
from v2r.migrators.scaffold import write_app

PACKAGES = Path(__file__).parents[2] / "node_modules"
ELEMENT = Path(os.environ.get("V2R_EVAL_ELEMENT") or PACKAGES / "element-ui")
"""Another release's folder can be given, to see how it differs."""
_VERSION = json.loads((ELEMENT / "package.json").read_bytes())["version"]
_DEPENDENCIES = {"vue": "2.7.16", "vue-router": "3.6.5", "element-ui": _VERSION}
_CONFIG = "import vue from '@vitejs/plugin-vue2'\nexport default { plugins: [vue()] }"
_MAIN = """\
import Vue from 'vue'
import VueRouter from 'vue-router'
import ElementUI from 'element-ui'
import locale from 'element-ui/lib/locale/lang/en'
%s

Vue.use(VueRouter)
Vue.use(ElementUI, { locale, ...window.__kit.options })
Vue.prototype.$log = window.__kit.log

const routes = [%s].filter((route) => route.name === window.__kit.name)
new Vue({ router: new VueRouter({ routes }), render: (h) => h('router-view') }).$mount('#app')
"""


def write_vue_app(cases: list[Case], folder: Path) -> Path:
    app = folder / "vue"
    shutil.rmtree(app, ignore_errors=True)
    imports = [f"import Case{n} from './{each.name}.vue'" for n, each in enumerate(cases)]
    routes = [f"{{ path: '*', name: '{e.name}', component: Case{n} }}" for n, e in enumerate(cases)]
    tools = {"vite": "*", "@vitejs/plugin-vue2": "*"}
    files = {f"src/{each.name}.vue": each.source for each in cases} | {
        "src/main.js": _MAIN % ("\n".join(imports), ", ".join(routes)),
        "index.html": '<div id="app"></div><script type="module" src="/src/main.js"></script>',
        "vite.config.js": _CONFIG,
        "package.json": json.dumps({"dependencies": _DEPENDENCIES, "devDependencies": tools}),
    }
    for path, text in files.items():
        (app / path).parent.mkdir(parents=True, exist_ok=True)
        (app / path).write_text(text, encoding="utf-8")
    return app


def translate(app: Path, *, may_bridge: bool = False) -> dict[str, str]:
    """Writes the React app beside it. Returns, by case, why the kit was not used."""
    project = load_app(app)
    project.kits = find_kits(["element"], app)
    results = compile_project(project)
    shutil.rmtree(app.with_name("react"), ignore_errors=True)
    write_app(project, results, app.with_name("react"))
    return {
        path.removeprefix("src/").removesuffix(".vue"): "\n".join(map(str, result.diagnostics))
        or "it stays on the bridge"
        for path, result in results.items()
        if result.errors or (result.libraries and not may_bridge)
    }


def build(folder: Path, *sides: str) -> None:
    if not (folder / "node_modules").exists():
        (folder / "node_modules").symlink_to(PACKAGES)
    subprocess.run(["node", Path(__file__).with_name("build.mjs"), folder, *sides], check=True)
