"""Which calls of a stack can be blamed when the app does not start."""

from types import SimpleNamespace

import pytest

from v2r.flows.migration.recovery.start import _is_ours
from v2r.specs.build_record import BuildRecord, Package
from v2r.specs.evidence import Place


@pytest.mark.parametrize(("name", "is_ours"), [("react", True), ("axios", False), ("g2", False)])
def test_a_package_is_the_apps_even_if_it_was_not_in_the_top_folder(name, is_ours):
    record = BuildRecord(bundler="webpack", packages={"g2": Package()})
    original = SimpleNamespace(
        build=SimpleNamespace(versions={"axios": "1.0.0"}), project=SimpleNamespace(record=record)
    )
    place = Place(file=f"node_modules/{name}/index.js", line=1)
    assert _is_ours(SimpleNamespace(original=original), place) == is_ours
