"""The record of a Vite build."""

import re

from tests.driving import tiny
from v2r.environments.git.repository import open_repository
from v2r.environments.original import build_original
from v2r.specs.build_record import BuildRecord
from v2r.specs.spec import Environment

CONFIG = """import vue from '@vitejs/plugin-vue2'
export default { plugins: [vue()], build: { assetsInlineLimit: 0 } }"""
SCRIPT = "<script>import postcss from 'postcss'; export default { postcss }</script>"


def test_the_record_holds_the_addresses_in_css_and_the_imports_of_packages(tmp_path):
    # So many that some of Rollup's references end in an underscore, as their marker does.
    pictures = {f"src/{number}.png": str(number) for number in range(400)}
    rules = "".join(f".a{e} {{ background: url(./{e}.png?v=1) }}" for e in range(0, 400, 2))
    rules += "".join(f".a{e} {{ background: url(./{e}.png) }}" for e in range(1, 400, 2))
    files = {
        "vite.config.js": CONFIG,
        "src/App.vue": f"<template><p /></template>{SCRIPT}<style>{rules}</style>",
    }
    repository = open_repository(str(tiny(tmp_path / "app", pictures | files)))
    build = build_original(repository, Environment(), tmp_path / "out")
    record = BuildRecord.read(build.record)
    assert "picocolors" in record.package_imports["postcss"]
    [sheet] = record.stylesheets
    built = re.findall(r"built:([^?)\"']+)", sheet.css)
    assert [(build.dist / each).read_text() for each in built] == [
        *map(str, [*range(0, 400, 2), *range(1, 400, 2)])
    ]
