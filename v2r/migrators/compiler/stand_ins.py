"""Modules that take the place of one that cannot be used, so that the rest of the app builds."""

import json
from collections.abc import Iterator

from v2r.migrators.js import syntax
from v2r.migrators.project.files import language
from v2r.specs.translation import FileResult


def stand_in(result: FileResult, why: str) -> FileResult:
    """A module with the same exports. As a component, it shows `why`."""
    text = json.dumps(f"{result.source} {why}", ensure_ascii=False)
    names = dict.fromkeys(_exported_names(result.files.get(result.output, ""), result.output))
    lines = [
        "// TODO(v2r): this is a placeholder.",
        "import { createElement } from 'react';",
        "",
        "export default function Placeholder() {",
        f"  return createElement('div', {{ role: 'note' }}, {text});",
        "}",
        *(f"export {{ Placeholder as {name} }};" for name in names if name != "default"),
    ]
    files = {result.output: "\n".join(lines) + "\n"}
    return result.model_copy(update={"files": files, "lines": [], "shape": None, "libraries": []})


def _exported_names(code: str, path: str) -> Iterator[str]:
    for statement in syntax.parse(code, language(path)).named_children:
        if statement.type != "export_statement":
            continue
        for part in statement.named_children:
            for node in (part, *part.named_children):
                name = node.child_by_field_name("alias") or node.child_by_field_name("name")
                if name and name.type in ("identifier", "type_identifier") and name.text:
                    yield name.text.decode()
