"""Settings that a webpack plugin wrote into a finished bundle, where no module holds them."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tree_sitter import Node

from v2r.environments.serving.dists import files_under
from v2r.migrators.js import syntax
from v2r.migrators.scaffold.app.draft import Draft

_GLOBALS = {"window", "self", "globalThis"}
_DATA = {"object", "array", "pair", "property_identifier", "number", "true", "false", "null"}
_DATA |= {"string", "string_fragment", "escape_sequence"}
_ENTRY = '<script type="module"'


def write_plugin_settings(draft: Draft) -> None:
    """Each becomes a line of the page, and the built files that it names are copied."""
    build, record = draft.build, draft.project.record
    if not (build and record and record.bundler == "webpack" and build.dist.is_dir()):
        return
    static = {Path(path).name for path in draft.project.files.paths}
    for page in draft.project.build.pages:
        built, text = build.dist / page.filename, draft.files[page.filename]
        if not (built.is_file() and isinstance(text, str)):
            continue
        markup = built.read_bytes()
        scripts = (e for e in files_under(build.dist) if e.suffix == ".js" and e.name not in static)
        loaded = (each for each in scripts if each.name.encode() in markup)
        settings = dict(pair for each in loaded for pair in _settings_in(each.read_bytes()))
        for value in settings.values():
            for node in syntax.walk(value):
                draft.copy_built(syntax.string_value(node) or "")
        lines = (f"window[{json.dumps(name)}] = {syntax.text(e)};" for name, e in settings.items())
        if code := " ".join(lines).replace("<", r"\u003c"):
            tag = f"<script>{code}</script>\n    {_ENTRY}"
            draft.files[page.filename] = text.replace(_ENTRY, tag, 1)


@cache
def _settings_in(bundle: bytes) -> list[tuple[str, Node]]:
    found = []
    for step in _steps(syntax.parse(bundle.decode(errors="replace"))):
        target, value = syntax.field(step, "left"), syntax.field(step, "right")
        if step.type != "assignment_expression" or not (target and value):
            continue
        key = syntax.field(target, "property")
        name = syntax.text(key) or syntax.string_value(syntax.field(target, "index"))
        is_global = _GLOBALS & syntax.names_in(syntax.field(target, "object"))
        if name and is_global and all(each.type in _DATA for each in syntax.walk(value)):
            found.append((name, value))
    return found


def _steps(node: Node) -> Iterator[Node]:
    """A minifier joins statements with commas."""
    if node.type in ("program", "expression_statement", "sequence_expression"):
        for each in syntax.items(node):
            yield from _steps(each)
    else:
        yield node
