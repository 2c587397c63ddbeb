"""An app whose pages all fail for one cause, against installing and building both apps."""

import json
import sys
from collections.abc import Iterator

from evals.speed.measuring import Row
from evals.speed.subject import SEMANTICS, Subject

# No translation can hide React's mark on the document, so no retry cures these.
_FAULT = """
setTimeout(() => {
  const isReact = Object.keys(document).some(key => key.startsWith('_reactListening'))
  if (isReact) %s
})
"""
# The stack of an error rules most retries out. A difference in looks has none, and gets them all.
_EFFECTS = {
    "an error": "throw new Error('Not Vue')",
    "a wrong text": "document.querySelector('h1').textContent = 'Not Vue'",
}


def one_cause(shared: Subject) -> Iterator[Row]:
    for number, (cause, effect) in enumerate(_EFFECTS.items()):
        yield _failing(Subject(shared.folder / f"failing-{number}"), cause, effect)


def _failing(subject: Subject, cause: str, effect: str) -> Row:
    """With a cache of its own, which holds v2r's tools but neither app's packages."""
    assert subject.small
    entry = (SEMANTICS / "src/main.js").read_text(encoding="utf-8") + _FAULT % effect
    app = subject.repository("semantics", SEMANTICS, {"src/main.js": entry, "v2r.yaml": "{}"})
    subject.install_and_build(SEMANTICS, "downloading")
    spent = subject.v2r("migrate", app, "--json", statuses=(1,))
    run = json.loads(spent.output)
    if any(page["status"] == "verified" for page in run["pages"]):
        sys.exit(f"The fault does not reach every page: {run['report']}")
    vue = subject.install_and_build(SEMANTICS, "vue")
    react = subject.install_and_build(run["app_dir"], "react")
    return Row(
        f"All pages failing for {cause}, against building", spent.wall, vue + react, "s", 1.5
    )
