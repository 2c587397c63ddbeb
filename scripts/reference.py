"""Writes the parts of the manual that come from the code: `make docs`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from v2r.migrators.diagnostics import catalogue
from v2r.specs.schema import spec_schema
from v2r.specs.spec import Spec

DOCS = Path(__file__).parents[1] / "docs"
_KEY_TABLE = re.compile(r"\| Key \| Default \| Meaning \|\n(\|.*\n)+")
_DIAGNOSTICS = """\
# Diagnostics

What v2r cannot translate, it reports with file, line and one of these codes. An **error** keeps
every page that uses the file from being `verified`, until you [mend or accept](review.md) it. A
**warning** blocks nothing.

`make docs` writes this page from [the catalogue](../v2r/migrators/diagnostics).
"""
_KINDS = {
    "bad-input": "Faults in the app, and merge conflicts",
    "unsupported": "What v2r does not translate",
    "library": "Vue libraries",
    "internal": "Faults of v2r's own",
}


def pages() -> dict[str, str]:
    """The text of each, by its name in `docs`."""
    keys = "".join(["| Key | Default | Meaning |\n|---|---|---|\n", *_key_rows(Spec)])
    return {
        "spec.md": _KEY_TABLE.sub(lambda _: keys, (DOCS / "spec.md").read_text(encoding="utf-8")),
        "spec.schema.json": json.dumps(spec_schema(), indent=2) + "\n",
        "diagnostics.md": _DIAGNOSTICS + "".join(_diagnostic_tables()),
    }


def _key_rows(section: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for name, field in section.model_fields.items():
        if isinstance(field.default, BaseModel):
            yield from _key_rows(type(field.default), f"{prefix}{name}.")
            continue
        meaning, _, default = (field.description or "").partition(" Default: ")
        shown = _escaped(default.removesuffix(".")) or _default_of(field)
        yield f"| `{prefix}{name}` | {shown} | {_escaped(meaning)} |\n"


def _default_of(field: FieldInfo) -> str:
    if field.default is None:
        return ""
    return f"`{field.default if isinstance(field.default, str) else json.dumps(field.default)}`"


def _diagnostic_tables() -> Iterator[str]:
    for kind, title in _KINDS.items():
        yield f"\n## {title} (`{kind}`)\n\n| Code | Severity | Message |\n|---|---|---|\n"
        for code, entry in sorted(catalogue().items()):
            if entry["kind"] == kind:
                message = re.sub(r"\{(\w+)\}", r"*\1*", _escaped(entry["message"]))
                yield f"| `{code}` | {entry['severity']} | {message} |\n"


def _escaped(text: str) -> str:
    """For a table's cell. What stands in backticks is shown as it is."""
    return re.sub(r"(`.*?`)|[<*|]", lambda found: found[1] or f"\\{found[0]}", text)


if __name__ == "__main__":
    for page, text in pages().items():
        (DOCS / page).write_text(text, encoding="utf-8")
