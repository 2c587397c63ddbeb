"""The code that the browser runs: our own in every page, and the app's with a few small edits."""

import re
from functools import cache
from pathlib import Path

from v2r.baselines.script_edits import EDITS, edited

_PAGE_FILES = (
    "clock random loading settle elements windows validation scrollers markup observe "
    "vue controls content index"
)
_MODULE_SYNTAX = re.compile(r"^import [^;]+;|^export ", re.MULTILINE)

SCRIPT_EDITS = [(edit.pattern, edit.replacement.replace(r"\g<1>", "$1")) for edit in EDITS]


@cache
def page_script() -> str:
    return _joined(_PAGE_FILES)


def recorder_script() -> str:
    return _joined("elements recorder")


def _joined(names: str) -> str:
    folder = Path(__file__).with_name("page")
    parts = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in names.split()]
    # An init script cannot be a module, so the files are joined into one scope.
    joined = _MODULE_SYNTAX.sub("", "\n".join(parts))
    # Frames keep the real clock: nothing would move a virtual one there.
    return f"(() => {{\nif (window !== top) return;\n{joined}\n}})();"


def read_served(file: Path) -> bytes:
    content = file.read_bytes()
    return edited(content) if file.suffix in (".js", ".mjs") else content


instrument = edited
