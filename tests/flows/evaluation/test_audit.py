"""The bundled example's translation, as it is generated and then with litter on its branch."""

import json
from datetime import UTC, datetime

from tests.driving import User, commit, example, write
from tests.environments.repositories import git
from tests.reports.runs import finished_run
from v2r.migrators.agent.trace import Trace
from v2r.migrators.compiler import compile_project
from v2r.migrators.project import load_app
from v2r.migrators.scaffold import write_app
from v2r.records.repairs import RepairRecords
from v2r.records.runs import Records
from v2r.specs.repairs import Lesson

SKILL = "---\ndescription: For charts\n---\nDraw them again."
SAME_REPAIR = "\nwindow.scrollTo({ top: 0, behavior: 'instant' });\n"


def test_the_audit_finds_seeded_litter_and_nothing_else(tmp_path):
    app, home = example(tmp_path / "app"), tmp_path / "home"
    guidance = {"skills/charts/SKILL.md": SKILL, "lessons/good.md": "A", "lessons/bad.md": "B"}
    run = finished_run(home, runtime={"guidance": write(tmp_path / "guidance", guidance)})
    where = {"source": str(app), "commit": git(app, "rev-parse", "HEAD")}
    Records(home).save(run.model_copy(update=where))
    project, react = load_app(app), app / "react"
    write_app(project, compile_project(project), react)
    git(app, "switch", "--create", "v2r/app")
    git(app, "add", "--all", "--force")
    git(app, "commit", "--message=Migrate\n\nGenerated-by: v2r")
    assert User(home).json("audit") == {"findings": []}

    manifest = json.loads((react / "package.json").read_text())
    manifest["dependencies"]["left-pad"] = "1.3.0"
    manifest["devDependencies"]["less"] = "4.0.0"
    loans, detail = "src/pages/Loans.jsx", "src/pages/ToolDetail.jsx"
    entry = "v2r/helpers/index.ts"
    litter = {
        "package.json": manifest,
        "src/Old.jsx": "import './old.css';\nimport 'left-pad';\n"
        "import { spare } from '@v2r/helpers';",
        "src/old.css": "p { color: red }",
        "v2r/helpers/spare.ts": "export const spare = 1;",
        entry: (react / entry).read_text() + "export { spare } from './spare';",
        loans: "/* eslint-disable no-undef */\n" + (react / loans).read_text() + SAME_REPAIR,
        detail: (react / detail).read_text() + SAME_REPAIR,
    }
    commit(app, {f"react/{path}": content for path, content in litter.items()})
    seed_repairs(RepairRecords(home), run.id, str(app))

    findings = User(home).json("audit", status=1)["findings"]
    assert [(each["kind"], each["place"]) for each in findings] == [
        ("dead file", "react/src/Old.jsx"),
        ("dead file", "react/src/old.css"),
        ("unused runtime part", "react/v2r/helpers/spare.ts"),
        *[("unused dependency", "react/package.json")] * 2,
        ("suppressed rule", f"react/{loans}:1"),
        ("duplicated repair", f"react/{loans}"),
        ("stale guidance", "lesson 1a2b"),
        ("unhelpful guidance", "lesson bad"),
        ("stale guidance", "skill charts"),
    ]
    assert {each["detail"] for each in findings[3:5]} == {"left-pad", "less"}
    assert detail in findings[6]["detail"]


def seed_repairs(records, run, app):
    for number in range(10):
        is_merged = number == 0
        with Trace(records.spans(run), "unit").child("repair", "unit", merged=is_merged) as repair:
            repair.event("attempt", "1", {}, lessons=["good"] if is_merged else ["good", "bad"])
    texts = dict.fromkeys(("unit", "vue_version", "kind", "failure", "advice", "diff"), "")
    facts = {"id": "1a2b", "tenant": app, "app": app, "run": run, "learned": datetime.now(UTC)}
    lesson = Lesson(**texts, **facts, edits={"react/src/Gone.jsx": ""}, before={})
    records.lessons(app).put(lesson.id, lesson)
