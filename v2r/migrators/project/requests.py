"""The forms in which a script asks for another module."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import arguments, field, items, string_value, text
from v2r.migrators.project.evaluator import Pattern
from v2r.migrators.project.resolver import Resolver


@dataclass(frozen=True)
class Import:
    specifier: str
    target: str | None
    """The file in the app; None for a package, or for a file that is missing."""
    lazy: bool
    line: int
    context: bool = False
    """Whether it is one member of a `require.context`, a glob or a computed request."""
    chunk: str = ""
    """The name that it gives to webpack's chunk."""


def callee(call: Node) -> str:
    return re.sub(r"\s+", "", syntax.bare_text(field(call, "function")))


def chunk_name(call: Node) -> str:
    """That of an `import()` or a `require.ensure()`."""
    if callee(call) == "require.ensure":
        return (string_value(arguments(call)[-1]) or "") if arguments(call)[2:] else ""
    found = re.search(r"""webpackChunkName:\s*['"]([^'"]+)""", text(call))
    return found[1] if found else ""


def _ensure_around(node: Node) -> Node | None:
    calls = (each for each in (node, *syntax.ancestors(node)) if each.type == "call_expression")
    return next((each for each in calls if callee(each) == "require.ensure"), None)


def request_parts(node: Node) -> list[str | None]:
    """The known text of a computed request, with None for each part that only running gives."""
    node = syntax.unwrap(node)
    if (value := string_value(node)) is not None:
        return [value]
    if node.type == "template_string":
        return [
            None if each.type == "template_substitution" else text(each) for each in items(node)
        ]
    if node.type == "binary_expression" and text(field(node, "operator")) == "+":
        return [part for side in items(node) for part in request_parts(side)]
    return [None]


def computed_members(node: Node, importer: str, resolver: Resolver) -> tuple[str, dict[str, str]]:
    """The folder that a computed request starts with, and the files it may name, by their keys."""
    folder, matcher = computed_pattern(node, resolver)
    members = resolver.context(folder, importer, matcher) if folder else {}
    return folder, {key: path for key, path in members.items() if path != importer}


def computed_pattern(node: Node, resolver: Resolver) -> tuple[str, re.Pattern[str]]:
    """That folder, if the request has one, and the pattern of the keys within it."""
    pattern = "".join("\0" if part is None else part for part in request_parts(node))
    prefix, suffix = pattern.partition("\0")[0], pattern.rpartition("\0")[2]
    folder, _, start = prefix.rpartition("/")
    # Webpack also offers each file without its extension, and each folder for its index file.
    endings = "|".join(map(re.escape, resolver.extensions))
    return folder, re.compile(
        rf"^\./{re.escape(start)}.*{re.escape(suffix)}((/index)?({endings}))?$"
    )


def context_members(call: Node, importer: str, resolver: Resolver) -> dict[str, str] | None:
    """The files of a `require.context` call by their keys; None unless it is written literally."""
    folder, deep, pattern = [*arguments(call), None, None, None][:3]
    name = string_value(folder)
    if name is None or (pattern and pattern.type != "regex"):
        return None
    try:
        matcher = Pattern(text(field(pattern, "pattern")), text(field(pattern, "flags"))).compiled()
    except re.error:
        return None
    return resolver.context(name, importer, matcher, deep=text(deep) not in ("false", "!1"))


def glob_patterns(call: Node) -> list[str]:
    first = next(iter(arguments(call)), None)
    nodes = items(first) if first and first.type == "array" else [first]
    return [value for node in nodes if (value := string_value(node))]


def script_imports(root: Node, importer: str, resolver: Resolver) -> Iterator[Import]:
    for node in syntax.walk(root, _may_request):
        if node.type in ("import_statement", "export_statement", "call_expression"):
            for specifier, member, lazy in _requests(node, importer, resolver):
                target = member or resolver.resolve(specifier, importer)
                chunk = chunk_name(_ensure_around(node) or node) if lazy else ""
                yield Import(specifier, target, lazy, syntax.line(node), member is not None, chunk)


def _may_request(node: Node) -> bool:
    """Most code is in bodies that ask for nothing, and passing them by saves most of the walk."""
    is_body = node.type in ("statement_block", "class_body", "object", "interface_body")
    return not is_body or any(
        word in (node.text or b"") for word in (b"import", b"require", b"export")
    )


def _requests(
    node: Node, importer: str, resolver: Resolver
) -> Iterator[tuple[str, str | None, bool]]:
    if specifier := string_value(field(node, "source")):
        yield specifier, None, False
    name = callee(node) if node.type == "call_expression" else ""
    first = next(iter(arguments(node)), None) if name else None
    if first is None:
        return
    if name == "require.context":
        lazy = "lazy" in text(arguments(node)[-1]) and len(arguments(node)) == 4
        for key, path in (context_members(node, importer, resolver) or {}).items():
            yield posixpath.join(string_value(first) or "", key[2:]), path, lazy
    elif name in ("import.meta.glob", "import.meta.globEager"):
        lazy = not re.search(r"globEager|eager:\s*true", syntax.bare_text(node))
        for key, path in resolver.glob(glob_patterns(node), importer).items():
            yield key, path, lazy
    elif name in ("require", "import", "System.import", "require.ensure"):
        lazy = name != "require" or first.type == "array" or _ensure_around(node) is not None
        for request in items(first) if first.type == "array" else [first]:
            if specifier := string_value(request):
                yield specifier, None, lazy
                continue
            folder, members = computed_members(request, importer, resolver)
            yield from ((folder + key[1:], path, lazy) for key, path in members.items())
