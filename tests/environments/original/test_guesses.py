"""What is tried when no remedy fits the log."""

import pytest

from v2r.environments.npm.node import system_node
from v2r.specs.errors import V2RError

BROKEN = "throw new Error('a fault that no remedy knows')"


def used(build):
    return {remedy.name: remedy.findings for remedy in build.remedies}


def test_a_neighbouring_node_is_tried_and_remembered(app):
    script = f"if (process.versions.node.startsWith('12.')) {BROKEN}; emit(1)"
    build = app.commit(script, {".nvmrc": "12"}).build(install="true")
    assert (build.node, used(build)) == ("10", {"neighbouring_node": ["10"]})

    app.progress.clear()
    assert app.commit(f"{script} // Changed", {".nvmrc": "12"}).build(install="true").node == "10"
    assert not any("Trying" in line for line in app.progress)


@pytest.mark.parametrize(("good", "is_direct"), [("1.0.0", True), ("1.2.0", False)])
def test_only_the_package_at_fault_moves_to_another_date(app, registry, good, is_direct):
    name, other = f"@acme/moody-{good}", f"@acme/steady-{good}"
    for version, year in (("1.0.0", 2018), ("1.1.0", 2019), ("1.2.0", 2022), ("2.0.0", 2023)):
        registry.publish(name, version, f"{year}-01-01", None if version == good else BROKEN)
        registry.publish(other, version, f"{year}-01-01", dependencies={name: "^1"})
    wanted = {other: "^1"} | ({name: "^1"} if is_direct else {})
    app.commit(f"emit(require('{name}').v)", date="2020-01-01T12:00", dependencies=wanted)
    build = app.build(node=str(system_node().major))
    assert (app.emitted, build.versions[other]) == (good, "1.1.0")
    assert used(build) == {"commit_date": [], "package_date": [f"{name}@1.1.0 -> {good}"]}


def test_the_guesses_are_few_and_the_first_failure_is_the_one_reported(app, registry):
    for minor in range(12):
        code = f"throw new Error('fault of 1.{minor}')"
        registry.publish("@acme/hopeless", f"1.{minor}.0", f"{2010 + minor}-01-01", code)
    app.commit("require('@acme/hopeless')", dependencies={"@acme/hopeless": "1"})
    with pytest.raises(V2RError, match=r"(?s)fault of 1\.11.*Tried.*1\.11\.0 -> 1\.10\.0"):
        app.build(node=str(system_node().major))
    assert sum("Trying" in line for line in app.progress) == 2
