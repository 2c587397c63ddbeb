"""The catalogue is the only way to make a diagnostic, and each one has the line at fault."""

import ast
from pathlib import Path

import v2r
from tests.migrators.project.apps import app
from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.coder import Coder
from v2r.flows.migration.units.ladders import Fault, plainer, replaced
from v2r.migrators.diagnostics import catalogue
from v2r.specs.builds import Problem
from v2r.specs.spec import Scope

ROOT = Path(v2r.__file__).parent
NODES = [
    (path.relative_to(ROOT).as_posix(), node)
    for path in ROOT.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
]
CALLS = [(path, ast.unparse(e.func), e) for path, e in NODES if isinstance(e, ast.Call)]
CARD = """
    <template><p>{{ total }}</p></template>
    <script>
    import pad from 'left-pad'
    export default {
      computed: {
        total() { return pad('at fault') },
      },
    }
    </script>
"""
FILES = {"src/main.js": "import './Card.vue'", "src/Card.vue": CARD}


def test_only_the_catalogue_makes_diagnostics():
    makers = {path for path, callee, _ in CALLS if callee.partition(".")[0] == "Diagnostic"}
    assert makers == {"migrators/diagnostics/__init__.py"}


def test_each_code_in_the_source_is_in_the_catalogue_and_the_reverse():
    takers = ("diagnostic", "UntranslatableError", "module.report", "gate_errors")
    given = (call.args[0] for _, callee, call in CALLS if callee.endswith(takers) and call.args)
    assert {each.value for each in given if isinstance(each, ast.Constant)} <= {*catalogue()}
    assert {*catalogue()} <= {each.value for _, each in NODES if isinstance(each, ast.Constant)}


def test_each_step_of_a_ladder_names_the_line_of_the_source(tmp_path):
    coder = Coder(app(tmp_path, FILES), None, Scope())
    draft = coder.write(Choices().demoting(["src/Card.vue"]))
    lines = draft.files["src/Card.jsx"].decode().splitlines()
    [line] = [number for number, text in enumerate(lines, 1) if "at fault" in text]
    problem = Problem(message="No.", file="src/Card.jsx", line=line)
    fault = Fault(problem, "output-does-not-build", "It does not build")

    def places(choices):
        return {(each.code, each.file, each.line) for each in coder.write(choices).diagnostics}

    kept = plainer(draft.choices, draft, fault, coder.project)
    assert ("translation-failed", "src/Card.vue", 6) in places(kept)
    assert (fault.code, "src/Card.vue", 6) in places(replaced(draft.choices, draft, fault))
    assert ("unknown-version", "src/Card.vue", 3) in places(draft.choices)


def test_a_package_has_the_line_that_asks_for_it(tmp_path):
    manifest = """\ufeff{\r
      "scripts": { "vue": "vite" },\r
      "devDependencies": { "@a/b": "1" },\r
      "dependencies": {\r
        "vue": "2.7.16"\r
      }\r
    }"""
    line_of = app(tmp_path, {"package.json": manifest}).manifest.line_of
    assert [*map(line_of, ("vue", "@a/b", "indirect"))] == [5, 3, 1]
