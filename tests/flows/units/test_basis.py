"""Which changes to the React app end an acceptance."""

import pytest

from tests.reports.runs import page
from v2r.flows.migration.units.basis import Code
from v2r.flows.migration.units.coder import Draft
from v2r.specs.evidence import Verdict
from v2r.specs.plan import PlannedPage
from v2r.specs.translation import FileResult

CART = PlannedPage(id="cart", route="/cart", url="/cart", uses=["src/main.js", "src/Cart.vue"])
OUTPUTS = {
    "src/main.js": {"src/main.js": "import './Cart'; import './Help';"},
    "src/Cart.vue": {"src/Cart.jsx": "export default () => null;"},
    "src/Help.vue": {"src/Help.jsx": "import './Tip';", "src/Help.scoped.css": "p {}"},
    "src/Tip.vue": {"src/Tip.jsx": "export default () => 1;", "src/Tip.css": "b {}"},
}
DRAFT = Draft(
    results={
        source: FileResult.model_construct(source=source, files=files)
        for source, files in OUTPUTS.items()
    },
    remarks=[],
)
SCAFFOLD = dict.fromkeys(["src/base.css", "v2r/index.ts", "package.json", "README.md"], b"")
SEEN = page("cart", "needs_review", verdict=Verdict(status="needs_review", url="/", reason="Logo"))
UNSEEN = page("cart", "unverified", reason="No link")


def basis(result, edits):
    files = SCAFFOLD | DRAFT.files | {path: text.encode() for path, text in edits.items()}
    return Code(DRAFT, files, edits).basis(CART, result)


@pytest.mark.parametrize(
    ("path", "text", "lapses"),
    [
        ("src/base.css", "table { display: none }", True),
        ("src/Tip.css", "table { display: none }", True),
        ("src/Help.scoped.css", ":global(table) { display: none }", True),
        ("src/Help.vue", "<style>table { display: none }</style>", True),
        ("src/Cart.jsx", "export default () => save();", True),
        ("src/hooks/useX.js", "export default 1;", True),
        ("v2r/index.ts", "// A newer runtime", True),
        ("package.json", "{}", True),
        ("src/Help.scoped.css", "table { display: none }", False),
        ("src/Help.jsx", "export default () => save();", False),
        ("src/Cart.test.js", "test();", False),
        ("README.md", "Words", False),
    ],
)
@pytest.mark.parametrize("result", [SEEN, UNSEEN], ids=["seen", "unseen"])
def test_a_change_ends_it_unless_it_stays_on_other_pages(result, path, text, lapses):
    assert (basis(result, {path: text}) != basis(result, {})) == lapses


def test_what_an_edit_imports_is_used_too():
    borrowing = {"src/Cart.jsx": "export { default } from '@/Help';"}
    assert basis(SEEN, borrowing | {"src/Tip.jsx": ""}) != basis(SEEN, borrowing)


def test_where_the_browser_sees_nothing_any_code_that_runs_on_load_counts():
    edit = {"src/Help.jsx": "localStorage.clear();"}
    assert basis(UNSEEN, edit) != basis(UNSEEN, {})
    assert basis(SEEN, edit) == basis(SEEN, {})


def test_other_evidence_ends_it():
    assert basis(UNSEEN.model_copy(update={"reason": "A login page"}), {}) != basis(UNSEEN, {})
