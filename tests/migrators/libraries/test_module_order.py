"""A translated library's modules run when they did under a bundler."""

import subprocess

import pytest

from tests.driving import write
from v2r.migrators.libraries.scripts import Settings
from v2r.migrators.libraries.translation import translate_libraries
from v2r.migrators.project.installed import Installed

CASES = {
    "a cycle of requires": {
        "index.js": "exports.one = 1; exports.answer = require('./b').two",
        "b.js": "exports.two = require('./index').one + 1",
    },
    "a require that is never reached": {
        "index.js": "if (globalThis.isServer) require('./server'); exports.answer = 2",
        "server.js": "exports.port = undefined.port",
    },
    "a require after a side effect": {
        "index.js": "globalThis.base = 1; exports.answer = require('./b').two",
        "b.js": "exports.two = globalThis.base + 1",
    },
    "a cycle of imports that is required": {
        "index.js": "module.exports = require('./tree')",
        "tree.js": "import { count } from './util'\nexport const nodes = [1, 2].map(Number)\n"
        "export const answer = count()",
        "util.js": "import { nodes } from './tree'\nconst key = ['length'].join()\n"
        "export const count = () => nodes[key]",
    },
    "a module that is both imported and required": {
        "index.js": "export { answer } from './b'\nimport './c'",
        "b.js": "export const answer = [1, 2].map(Number).length",
        "c.js": "globalThis.read = () => require('./b')",
    },
    "a dynamic import of CommonJS": {
        "index.js": "export const answer = import('./b').then((found) => found.default.two)",
        "b.js": "exports.two = 2",
    },
}


@pytest.mark.parametrize("case", CASES)
def test_a_module_runs_when_it_is_asked_for(tmp_path, case):
    manifest = {"name": "vue-tree", "version": "1.0.0", "license": "MIT"}
    write(tmp_path / "node_modules/vue-tree", CASES[case] | {"package.json": manifest})
    settings = Settings(Installed(tmp_path / "node_modules"))
    files = translate_libraries({"vue-tree": ["answer"]}, settings).files
    write(tmp_path, files | {"v2r/libraries/vue-tree/package.json": {"type": "module"}})

    script = "import('./v2r/libraries/vue-tree/index.js').then((e) => e.answer).then(console.log)"
    ran = subprocess.run(["node", "-e", script], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout == "2\n", ran.stderr
