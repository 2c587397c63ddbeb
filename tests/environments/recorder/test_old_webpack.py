"""The record of webpack's older releases. The scaffold's tests cover webpack 5."""

import pytest

from tests.environments.repositories import commit
from v2r.environments.git.repository import open_repository
from v2r.environments.original import build_original
from v2r.specs.build_record import BuildRecord
from v2r.specs.spec import Environment

SHARED = """
const webpack = require('webpack')
const config = module.exports = {
  entry: './src/main.js',
  output: { path: __dirname + '/dist', filename: 'app.js', publicPath: '/' },
  resolve: { alias: { parts: __dirname + '/src/parts' } },
  plugins: [
    new webpack.DefinePlugin({ 'process.env': JSON.stringify({ TOWN: 'York', TOKEN: 'canary' }) }),
    new webpack.ProvidePlugin({ jQuery: 'jquery' }),
  ],
}
const note = { test: /\\.note$/, loader: __dirname + '/note.js' }
"""
FIRST = """
const Extract = require('extract-text-webpack-plugin')
config.plugins.push(new Extract('app.css'))
config.module = { loaders: [note, { test: /\\.css$/, loader: Extract.extract('style', 'css') }] }
"""
FOURTH = """
const Extract = require('mini-css-extract-plugin')
config.plugins.push(new Extract())
config.mode = 'production'
config.optimization = { minimize: false }
config.module = { rules: [note, { test: /\\.css$/, use: [Extract.loader, 'css-loader'] }] }
"""
RELEASES = {
    "1.15.0": (
        FIRST,
        {"extract-text-webpack-plugin": "1.0.1", "css-loader": "0.23.1", "style-loader": "0.13.2"},
    ),
    "4.47.0": (FOURTH, {"mini-css-extract-plugin": "0.9.0", "css-loader": "3.6.0"}),
}
FILES = {
    "build.js": """
require('webpack')(require('./webpack.config.js'), (error, stats) => {
  console.log(error || stats.toString())
  require('fs').writeFileSync('dist/index.html', '<script src="/app.js"></script>')
})""",
    "note.js": "module.exports = (text) => `module.exports = ${text.length}`",
    "src/main.js": """
require('./z.css'); require('parts/a.css'); require('hideseek'); require('is-odd')
console.log('TOKEN', process.env.TOWN, require('./words.note'))
require(['./page.js'], function () {})
if (process.env.NODE_ENV === 'development' && process.env.MOCK) require('./mock.js')""",
    "src/mock.js": "window.orders = 'Three sacks of flour'",
    "src/page.js": "require('./page.css'); require('./z.css')",
    "src/words.note": "two words",
    "src/z.css": "@import './base.css'; .z { top: 0 }",
    "src/base.css": ".base { top: 0 }",
    "src/parts/a.css": ".a { top: 0 }",
    "src/page.css": ".page { top: 0 }",
}


@pytest.mark.parametrize("release", RELEASES)
def test_the_record_holds_what_the_build_did(tmp_path, release):
    """Only development has the mocks, and no script builds that."""
    config, tools = RELEASES[release]
    manifest = {
        # The script's own NODE_OPTIONS would drop a preload.
        "scripts": {"build": "NODE_OPTIONS=--openssl-legacy-provider node build.js"},
        "dependencies": {"hideseek": "0.7.1", "is-odd": "3.0.1", "jquery": "3.7.1"},
        "devDependencies": {"webpack": release, **tools},
    }
    commit(
        tmp_path / "app", FILES | {"package.json": manifest, "webpack.config.js": SHARED + config}
    )
    build = build_original(open_repository(tmp_path / "app"), Environment(node="20"), tmp_path)
    record = BuildRecord.read(build.record)
    assert record, build.log.read_text()
    assert record.constants["process.env.TOWN"] == '"York"'
    assert build.has_mock_mode and record.constants["process.env.NODE_ENV"] == '"development"'
    bundle = (build.dist / "app.js").read_text(encoding="utf-8")
    assert "Three sacks" in bundle and "if (true) __webpack_require__" in bundle
    assert "canary" not in build.record.read_text(encoding="utf-8")
    assert record.imports["src/main.js"]["parts/a.css"] == "src/parts/a.css"
    assert [(each.file, each.code) for each in record.loaded] == [
        ("src/words.note", "module.exports = 9")
    ]
    assert record.package_imports == {"is-odd": ["is-number"]}
    [script] = record.packages["hideseek"].scripts.values()
    assert (script.needs_sloppy_mode, script.provided) == (True, ["jQuery"])
    assert not any(each.needs_sloppy_mode for each in record.packages["jquery"].scripts.values())
    order = {
        module: [record.stylesheets[at].file for each in bundles for at in record.bundles[each]]
        for module, bundles in record.loads.items()
    }
    assert order == {
        "src/main.js": ["src/z.css", "src/parts/a.css"],
        "src/page.js": ["src/page.css"],
    }
