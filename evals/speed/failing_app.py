"""An app whose pages all fail for one cause, against installing and building both apps."""

import json
import sys
from collections.abc import Iterator

from evals.speed.measuring import Row
from evals.speed.subject import SEMANTICS, Subject

# No translation can hide React's mark on the document, so no retry cures this.
_FAULT = """
setTimeout(() => {
  const isReact = Object.keys(document).some(key => key.startsWith('_reactListening'))
  if (isReact) throw new Error('Not Vue')
})
"""


def one_cause(shared: Subject) -> Iterator[Row]:
    """With a cache of its own, which holds v2r's tools but neither app's packages."""
    subject = Subject(shared.folder / "failing")
    assert subject.small
    entry = (SEMANTICS / "src/main.js").read_text(encoding="utf-8") + _FAULT
    app = subject.repository("semantics", SEMANTICS, {"src/main.js": entry, "v2r.yaml": "{}"})
    subject.install_and_build(SEMANTICS, "downloading")
    spent = subject.v2r("migrate", app, "--json", statuses=(1,))
    run = json.loads(spent.output)
    if any(page["status"] == "verified" for page in run["pages"]):
        sys.exit(f"The fault does not reach every page: {run['report']}")
    vue = subject.install_and_build(SEMANTICS, "vue")
    react = subject.install_and_build(run["app_dir"], "react")
    yield Row(
        "All pages failing for one cause, against building", spent.wall, vue + react, "s", 1.5
    )
