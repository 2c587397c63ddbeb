"""A package whose latest release the app's bundler cannot read."""

import pytest

from v2r.environments.npm.node import system_node
from v2r.environments.original.remedies.newer_syntax import unparsed_package_files
from v2r.specs.errors import V2RError

RELEASES = {"1.0.0": 2015, "1.1.0": 2016, "1.2.0": 2018, "1.3.0": 2022, "1.4.0": 2023}
BUNDLER = """
const used = %s.map(name => [name, require(name).v])
const unread = used.filter(([, version]) => version > '1.2.0')
for (const [name] of unread) {
  console.error('<s> [webpack.Progress] 15%% building 2 active node_modules/@acme/x/_fails.js')
  console.error(` error  in ./node_modules/${name}/index.js\\n\\nModule parse failed: (16:7)`)
}
if (unread.length) process.exit(1)
emit(used.map(([, version]) => version))
"""


def publish(registry, *names):
    for name in names:
        for version, year in RELEASES.items():
            registry.publish(name, version, f"{year}-01-01")


def test_each_package_goes_back_to_the_release_that_its_asker_knew(app, registry):
    names = ["@acme/markup", "@acme/spelling", "@acme/direct"]
    publish(registry, *names, "@acme/readable")
    registry.publish("@acme/editor", "1.0.0", "2017-01-01", dependencies={names[0]: "*"})
    registry.publish("@acme/checker", "1.0.0", "2019-01-01", dependencies={names[1]: "^1.0.0"})
    wanted = dict.fromkeys(("@acme/editor", "@acme/checker", "@acme/readable"), "^1.0.0")
    app.commit(BUNDLER % names, dependencies=wanted | {names[2]: "^1.1.0"})
    build = app.build(node=str(system_node().major))
    assert app.emitted == ["1.1.0", "1.2.0", "1.1.0"]
    assert build.versions["@acme/readable"] == "1.4.0"
    assert [remedy.name for remedy in build.remedies] == ["newer_syntax"]
    assert sum("failed" in line for line in app.progress) == 1


def test_the_error_names_the_package_where_no_release_helps(app, registry):
    publish(registry, "@acme/modern")
    app.commit(BUNDLER % ["@acme/modern"], dependencies={"@acme/modern": "1.4.0"})
    with pytest.raises(V2RError, match="node_modules/@acme/modern/index") as raised:
        app.build(node=str(system_node().major))
    assert "Progress" not in str(raised.value)


@pytest.mark.parametrize(
    ("heading", "files"),
    [
        ("ERROR in ./~/a/lib/a.js", ["node_modules/a/lib/a.js"]),
        ("ERROR in ../../node_modules/@s/a/a.mjs 39:22", ["node_modules/@s/a/a.mjs"]),
        ("ERROR in ./node_modules/a/node_modules/b/b.cjs", ["node_modules/a/node_modules/b/b.cjs"]),
        ("ERROR in ./src/a.js", []),
        ("ERROR in ./src/A.vue (./node_modules/vue-loader/index.js!./src/A.vue)", []),
    ],
)
def test_the_file_is_read_from_each_webpacks_heading(heading, files):
    assert unparsed_package_files(f"{heading}\nModule parse failed: Unexpected token") == files
