"""A conflict needs a person only if it may have left out a change to the Vue app."""

import pytest

from tests.driving import commit
from tests.flows.branch.test_history import edit_by_hand, generate, joined
from v2r.flows.branch.conflicts import judge_conflicts
from v2r.flows.branch.edits import imports_of_edits
from v2r.flows.migration.units.coder import Draft
from v2r.specs.translation import FileResult

RESULT = FileResult(source="src/A.vue", output="A.jsx", files={"A.jsx": ""})
DRAFT = Draft(results={RESULT.source: RESULT}, remarks=[])


@pytest.fixture
def app(tmp_path):
    app = commit(tmp_path / "app", {"src/A.vue": "first"})
    generate(app, {"A.jsx": "first", "B.jsx": "import { css } from '@v2r';"})
    return app


@pytest.mark.parametrize("has_earlier_runs", [False, True])
@pytest.mark.parametrize(
    ("upstream", "severity"),
    [
        ({}, "warning"),
        ({"src/Other.vue": "new"}, "warning"),
        ({"src/A.vue": "third"}, "error"),
        ({"src/mixin.js": "new"}, "error"),
    ],
)
def test_a_conflict_is_an_error_if_the_source_changed(app, has_earlier_runs, upstream, severity):
    if has_earlier_runs:
        generate(commit(app, {"src/A.vue": "second"}), {"A.jsx": "second"})
    edit_by_hand(app, {"react/A.jsx": "mine"})
    generate(commit(app, upstream) if upstream else app, {"A.jsx": "theirs"})
    [found] = judge_conflicts(joined(app), DRAFT)
    assert (found.file, found.severity) == ("src/A.vue", severity)


def test_what_edits_import_of_the_runtime_is_known_before_the_next_translation(app):
    code = "import { Model } from '@v2r';\nimport dayjs from 'dayjs';"
    edit_by_hand(app, {"react/Mine.jsx": code})
    assert imports_of_edits(joined(app)) == ["import { Model } from '@v2r';"]
