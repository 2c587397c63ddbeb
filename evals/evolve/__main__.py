"""`v2r evolve` over real migrations, with a scripted model. Exit status 1 means a wrong outcome.

The scripted coder repairs a page only if its lessons say how, so the guidance decides each task.
"""

import itertools
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from evals.evolve.apps import one_page_app
from tests.scripted_api import Answer, Body, call, says, scripted_api

# Vue's private members keep a component on the bridge.
_COMPONENT = """\
<template><h1>{title}</h1></template>
<script>
export default {{ mounted() {{ return this._vnode.componentOptions }} }}
</script>
"""
_SUITE = """\
trials: 1
guidance: guidance
tasks:
  - {name: ferries, repo: ferries, spec: spec.yaml, graders: {free_of_vue: true}}
  - {name: tides, repo: tides, spec: spec.yaml, held_out: true, graders: {free_of_vue: true}}
"""
_SPEC = "acceptance: {explore: 0}\nruntime: {coder: claude, max_retries: 0}\n"
_HELPS = "A hook that has no effect can go."
_HARMS = f"{_HELPS} Every heading is Ferries."


def coder(request: Body) -> Answer:
    seen = json.dumps(request["messages"])
    title = "Tides" if "<h1>Tides" in seen and _HARMS not in seen else "Ferries"
    if len(request["messages"]) > 1 or not (_HELPS in seen or title == "Tides"):
        return says(call("finish", summary="This is all that I can do."))
    code = f"export default function App() {{\n  return <h1>{title}</h1>;\n}}\n"
    return says(
        call("patch", path="react/src/App.jsx", new=code),
        call("patch", path="react/src/App.vue", new=None),
    )


def main() -> int:
    proposals = [
        call("propose", why="It stops.", mends=["ferries"], path="lessons/unused.md", text=text)
        for text in (_HARMS, _HELPS)
    ]
    scripts = {
        "other": proposals,
        "coder": itertools.repeat(coder),
        "validator": itertools.repeat(call("finish", explanation="As shown.", reject=False)),
    }
    with TemporaryDirectory(prefix="v2r-eval-") as name, scripted_api(scripts) as api:
        folder = Path(name)
        for title in ("Ferries", "Tides"):
            one_page_app(folder / title.lower(), _COMPONENT.format(title=title))
        (folder / "v2r-suite.yaml").write_text(_SUITE, encoding="utf-8")
        (folder / "spec.yaml").write_text(_SPEC, encoding="utf-8")
        env = os.environ | api.environment | {"V2R_HOME": str(folder / "home")}
        seen = []
        for _ in proposals:
            command = [sys.executable, "-m", "v2r.cli", "evolve", "--propose", "--json"]
            done = subprocess.run(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True)
            record = json.loads(done.stdout)
            print(record["outcome"], *record["reasons"], sep="\n  ")
            blamed = {reason.partition(":")[0] for reason in record["reasons"]}
            seen.append((record["outcome"], blamed, (folder / "guidance/lessons").exists()))
        is_hidden = "tides" not in json.dumps(api.of("other")).lower()
    return int(not is_hidden or seen != [("reverted", {"tides"}, False), ("kept", set(), True)])


if __name__ == "__main__":
    sys.exit(main())
