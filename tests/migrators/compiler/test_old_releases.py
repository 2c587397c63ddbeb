import pytest

from tests.migrators.project.apps import manifest, write_files
from v2r.migrators.compiler import compile_project
from v2r.migrators.project import load_app


@pytest.mark.parametrize(
    ("vue", "code", "is_named"),
    [
        ("2.6.10", "export async function load() {}", True),
        ("2.6.13", "export async function load() {}", False),
        ("2.6.10", "export function load() {}", False),
    ],
)
def test_the_entry_names_a_vue_that_left_promises_unhandled(tmp_path, vue, code, is_named):
    files = {"src/main.js": "import './load'", "src/load.js": code}
    write_files(tmp_path, files | {"package.json": manifest(vue=vue)})
    entry = compile_project(load_app(tmp_path))["src/main.js"]
    assert (f"Runtime.config.compat = '{vue}';" in entry.files[entry.output]) is is_named
