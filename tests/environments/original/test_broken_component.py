from types import SimpleNamespace

import pytest

from tests.environments.repositories import write
from v2r.environments.original.build_copy import AttemptFailed
from v2r.environments.original.remedies.broken_component import BrokenComponent

FILES = dict.fromkeys(("src/App.vue", "src/Old.vue", "src/Bad.vue"), "<template><p></template>")
WEBPACK = """\
warning in ./src/Old.vue: a deprecated selector, which is no reason to leave this component out
 error  in ./src/Bad.vue?vue&type=template
  Errors compiling template:
 @ ./src/Old.vue
"""


def diagnose(root, log):
    write(root, FILES)
    return BrokenComponent().diagnose(AttemptFailed("build", log, SimpleNamespace(root=root)))


def test_only_the_broken_component_is_replaced_and_only_until_it_changes(tmp_path):
    def replaced():
        BrokenComponent().before_install(SimpleNamespace(root=tmp_path), findings)
        return [name for name in FILES if "does not build" in (tmp_path / name).read_text()]

    findings = diagnose(tmp_path, WEBPACK)
    assert replaced() == ["src/Bad.vue"]
    write(tmp_path, {"src/Bad.vue": "<template><p /></template>"})
    assert replaced() == []


@pytest.mark.parametrize(
    "log",
    [
        "src/App.vue: SyntaxError",
        "src/main.js: SyntaxError",
        "Cannot resolve x in src/Bad.vue",
        "<s> [webpack.Progress] 15% building 2 active src/Old.vue\nsrc/main.js: SyntaxError",
        "warning in src/Old.vue\nERROR in ./node_modules/a/a.js\nModule parse failed: SyntaxError",
    ],
)
def test_other_failures_still_stop_the_run(tmp_path, log):
    assert diagnose(tmp_path, log) is None
