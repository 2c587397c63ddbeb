"""A repair with the real SDK and harness, a scripted API, and gates that only read a heading."""

import json
import re
from contextlib import contextmanager
from dataclasses import dataclass, field

from PIL import Image

from tests.driving import write
from tests.scripted_api import call, scripted_api
from v2r.migrators.agent.checks import Ran
from v2r.migrators.agent.harness import Setting, open_harness
from v2r.migrators.agent.repair import repair
from v2r.migrators.agent.workspace import BothApps
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project.files import Files
from v2r.records.repairs import RepairRecords
from v2r.reports.traces import repairs_in
from v2r.specs.answers import Reply
from v2r.specs.evidence import Shots
from v2r.specs.repairs import Evidence, Task
from v2r.specs.spec import Spec

CANARY, FORBIDDEN = "canary-7f3a9c1e5b", "forbidden-2d8e4a6c"
LOANS, BADGE = "react/src/Loans.jsx", "react/src/Badge.jsx"
VUE = {
    "src/Loans.vue": """\
<template><h1 @click="renew">Your loans</h1></template>
<script>
export default { methods: { renew() {} } }
</script>
""",
    "src/Fines.vue": "<template><h1>Your loans</h1></template>",
    "src/Badge.vue": "<template><b>New</b></template>",
    ".env": f"API_TOKEN={CANARY}\n",
    "infrastructure/db.js": f"export default {{ password: '{FORBIDDEN}' }}\n",
    "scenarios.json": "{}",
}
REACT = {
    "src/Loans.jsx": """\
export default function Loans() {
  function renew() {}
  return <h1 onClick={renew}>Our loans</h1>;
}
""",
    "src/Fines.jsx": "export default () => <h1>Our loans</h1>;\n",
    "src/Badge.jsx": "export default () => <b>New</b>;\n",
    "src/Loans.test.jsx": "test('loans', () => {});\n",
    "e2e/loans.spec.js": "",
    "v2r/index.ts": "export {};\n",
    "package.json": "{}",
    "vite.config.mjs": f"export default {{ define: {{ DB: '{FORBIDDEN}' }} }};\n",
    ".env": VUE[".env"],
}

FIX = call("patch", path=LOANS, old="Our loans", new="Your loans")
DONE = call("finish", summary="The heading had the wrong word.")
NO_OBJECTION = call("finish", explanation="The heading is as in the source.", reject=False)


def heading(old, new, path=LOANS):
    return call("patch", path=path, old=f">{old}<", new=f">{new}<")


def task(name="Loans", **changes):
    fields = {
        "unit": f"src/{name}.vue",
        "route": f"/{name.lower()}",
        "goal": "Make the page as it is in Vue.",
        "pages": [name.lower()],
        "inputs": [f"src/{name}.vue"],
        "outputs": [f"react/src/{name}.jsx"],
        "related": [f"react/src/{name}.jsx", BADGE],
        "constraints": ["Change only the output files."],
        "acceptance": ["The browser finds no difference."],
        "risk": "low",
        "evidence_required": ["The browser's verdict"],
    }
    return Task(**fields | changes)


@dataclass
class HeadingBench:
    picture: object
    file: str = "src/Loans.jsx"
    merged: list = field(default_factory=list)
    commands: list = field(default_factory=list)
    on_command: object = lambda command, files: Ran("ran", True)
    objection: str | None = None
    never_ran: list = field(default_factory=list)

    def examine(self, files):
        shown = "".join(re.findall(r">([^<>]*)</h1>", files.get(self.file, b"").decode()))
        shots = Shots(vue=self.picture, react=self.picture, diff=self.picture)
        summary = f"Different text: Vue has 'Your loans', React has {shown!r}"
        passed = shown == "Your loans"
        return Evidence(
            passed=passed,
            summary="No difference." if passed else summary,
            kind="text",
            shots=shots,
            checkpoints=[shots],
        )

    def unseen(self, files):
        return self.never_ran

    def merge(self, files, subject, body):
        if self.objection:
            return Evidence(passed=False, summary=self.objection)
        self.merged.append(files)
        return self.examine(files)

    def obstacles(self, source):
        return [f"{source} has the shape function."] * (source in VUE)

    def compare_css(self, files):
        sources = ("src/Badge.vue", "infrastructure/db.js")
        return [diagnostic("stylesheet-differs", e, 1, difference=f"in {e}") for e in sources]

    def made_up_answers(self):
        return {"GET /api/loans": Reply(body=[7]), "GET /api/me": Reply(body="Name 1")}

    def run(self, command, files, seconds):
        self.commands.append((command, files))
        return self.on_command(command, files)

    def serve(self, urls, files, seconds):
        return Ran(f"GET {urls[0]}: 200", True)


class Rig:
    def __init__(self, folder, monkeypatch):
        self.folder, self._monkeypatch = folder, monkeypatch
        self.root = write(folder / "app", VUE)
        self.react = {path: text.encode() for path, text in REACT.items()}
        self.records = RepairRecords(folder)
        self.source, self.instructions = "the-app", None
        self.in_conflict = []
        self.port = 0
        Image.new("RGB", (40, 30)).save(folder / "page.png")
        self.checks = HeadingBench(folder / "page.png")

    @contextmanager
    def harness(self, scripts, spec=None, **variables):
        forbidding = {"scope": {"forbidden_paths": ["infrastructure/**"]}}
        spec = Spec.model_validate(forbidding | (spec or {}))
        origins = {path: path.replace(".jsx", ".vue") for path in self.react}
        self.app = BothApps(
            Files(self.root), dict(self.react), spec.scope, origins, self.in_conflict
        )
        setting = Setting(
            "run",
            self.source,
            spec,
            self.app,
            "2.6.14",
            self.folder,
            self.records,
            self.instructions,
        )
        with scripted_api(scripts, self.port) as self.api:
            self.port = self.api.port
            for name, value in (self.api.environment | variables).items():
                self._monkeypatch.setenv(name, value)
            with open_harness(setting) as harness:
                yield harness
        assert self.api.refused == []

    def repair(self, coder, spec=None, *, of=None, again=False, **others):
        """Unless it is given a script, the validator never objects."""
        scripts = {"coder": coder, "validator": [NO_OBJECTION] * 9}
        scripts |= {role.replace("_", "-"): steps for role, steps in others.items()}
        with self.harness(scripts, spec) as harness:
            return repair(harness, of or task(), self.checks, again=again)

    @property
    def repairs(self):
        return repairs_in(self.records.spans("run").all())

    def spans(self, kind):
        return [span for span in self.repairs[-1].spans if span.kind == kind]

    @property
    def sent(self):
        return json.dumps(self.api.requests, ensure_ascii=False)

    def answers(self, role="coder"):
        """What the role's calls were answered, as far as its last request."""
        blocks = (b for message in self.api.of(role)[-1]["messages"] for b in message["content"])
        return [words(block["content"]) for block in blocks if block["type"] == "tool_result"]


def words(blocks):
    return "\n".join(each.get("text", f"[{each['type']}]") for each in blocks)


def opening(request):
    return words(request["messages"][0]["content"])


def latest(request):
    return json.dumps(request["messages"][-1]["content"])


def tool_names(request):
    return {tool["name"] for tool in request["tools"]}
