import pytest

from tests.driving import write
from v2r.flows.migration.reuse.reach import changed_sources
from v2r.flows.migration.units.coder import Draft
from v2r.migrators.project import load_project
from v2r.specs.plan import Plan
from v2r.specs.translation import Diagnostic, FileResult

CARD = "import './Card.scoped.css';\nexport default function Card() { return <p>Hi</p>; }"
FILES = {"Card.jsx": CARD, "Card.scoped.css": "p { color: red }", "Card.css": "p { color: red }"}
RESULTS = {
    "Card.vue": FileResult(source="Card.vue", output="Card.jsx", files=FILES),
    "sum.js": FileResult(source="sum.js", output="sum.js", files={"sum.js": ""}),
}


def reached_by(changes, folder, others=None):
    others = others or {}
    modules = {k: FileResult(source=k, output=k, files={k: text}) for k, text in others.items()}
    project = load_project(write(folder, {"Card.vue": "<template><p /></template>"} | others))
    plan = Plan(mode="hash", shell=["router.js"], shared=[], pages=[])
    return changed_sources(changes, Draft(results=RESULTS | modules, remarks=[]), project, plan)


@pytest.mark.parametrize(
    ("path", "after", "reached"),
    [
        ("Card.jsx", CARD.replace("Hi", "Hello"), {"Card.vue"}),
        ("Card.scoped.css", "p { color: blue }", {"Card.vue"}),
        ("e2e/card.e2e.js", "", set()),
        ("Card.jsx", f"import './theme.css';\n{CARD}", None),
        ("Card.jsx", f"document.title = 'Cards';\n{CARD}", None),
        ("Card.jsx", "", None),
        ("Card.scoped.css", ":global(p) { color: blue }", None),
        ("Card.css", "p { color: blue }", None),
        ("sum.js", "export const sum = 1", None),
        ("vite.config.mjs", "", None),
    ],
)
def test_only_a_change_inside_a_component_spares_other_pages(tmp_path, path, after, reached):
    changes = {path: (FILES.get(path, ""), after)}
    assert reached_by(changes, tmp_path) == reached


@pytest.mark.parametrize(
    ("on_load", "reached"),
    [
        ("Vue.filter('money', money);", None),
        ("const filter = Vue.filter('money', money);", None),
        ("export const title = money(1);", None),
        ("const till = new Till(money);", None),
        ("const shared = (window.money = money);", None),
        ("if (window.top) window.money = money;", None),
        ("class Till { static first = money(1); }", None),
        ("export const Price = observer(() => money(1));", {"Card.vue"}),
        ("class Till { static computed = { ...mapState({ money }) }; }", {"Card.vue"}),
    ],
)
def test_a_function_that_is_used_on_load_can_reach_any_page(tmp_path, on_load, reached):
    before = f"const money = (sum) => sum + ' USD';\n{on_load}\n{CARD}"
    changes = {"Card.jsx": (before, before.replace("USD", "GBP"))}
    assert reached_by(changes, tmp_path) == reached


@pytest.mark.parametrize(
    ("others", "reached"),
    [
        ({"a.js": "import { money } from './Card.vue'; const x = money(1);"}, None),
        ({"a.js": "export * from './Card.vue'", "b.js": "import { f } from './a'; f();"}, None),
        ({"a.js": "import { money } from './Card.vue'; const x = () => money(1);"}, {"Card.vue"}),
        ({"router.js": "import Card from './Card.vue'; new Router([Card]);"}, {"Card.vue"}),
        ({"package.json": '{"dependencies": {"tailwindcss": "3"}}'}, None),
    ],
)
def test_what_other_files_do_with_a_component_can_reach_any_page(tmp_path, others, reached):
    changes = {"Card.jsx": (CARD, CARD.replace("Hi", "Hello"))}
    assert reached_by(changes, tmp_path, others) == reached


def test_an_error_goes_only_with_its_todo():
    place = {"file": "A.vue", "line": 1, "message": "Odd"}
    error = Diagnostic(code="odd", severity="error", kind="unsupported", **place)
    files = {"A.jsx": "// TODO(v2r): this still runs as Vue."}
    result = FileResult(source="A.vue", output="A.jsx", files=files, diagnostics=[error])
    draft = Draft(results={"A.vue": result}, remarks=[])
    assert draft.as_mended({"A.jsx": b"// TODO(v2r): later"}).diagnostics == [error]
    assert draft.as_mended({"A.jsx": CARD.encode()}).diagnostics == []
