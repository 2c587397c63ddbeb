"""Templates outside `<template>`: in a `template` option, or in the HTML page."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.names import words
from v2r.migrators.js.index import Index
from v2r.migrators.js.syntax import FUNCTIONS, arguments, field, members, string_value, text
from v2r.migrators.project import Project
from v2r.migrators.project.page_markup import Page

_OPTIONS = words("name props data computed methods components el router store mixins watch mounted")
_HOLDERS = re.compile(r"(\.(component|extend)|^Vue|^defineComponent)$")


def is_options(node: Node) -> bool:
    """Whether an object with a `template` key is a component, and not other data."""
    given = members(node)
    call = node.parent.parent if node.parent and node.parent.type == "arguments" else None
    callee = text(field(call, "function") or field(call, "constructor"))
    is_markup = re.match(r"\s*<", string_value(given.get("template")) or "")
    return bool(
        _HOLDERS.search(callee)
        or given.keys() & {"computed", "mounted"}
        or ("data" in given and given["data"].type in FUNCTIONS)
        or (is_markup and (len(given) == 1 or given.keys() & _OPTIONS or "delimiters" in given))
    )


def find_inline_templates(
    script: Index, project: Project, path: str
) -> Iterator[tuple[Node, str, Node]]:
    """Each object of options with such a template, the markup, and the node that gives it."""
    for node in (
        script.of_type("object") if "template" in script.members or path in project.entries else []
    ):
        given = members(node)
        if "template" in given and is_options(node):
            markup = string_value(given["template"])
            if markup is not None and markup.startswith("#"):
                markup = _in_page(markup, project, outer=False)
            if markup is not None:
                yield node, markup, given["template"]
        elif path in project.entries and (selector := _mount_point(node, given)):
            markup = _in_page(selector, project, outer=True)
            if markup:
                yield node, markup, node


def _mount_point(node: Node, given: dict[str, Node]) -> str | None:
    """The selector of a root that has no markup of its own."""
    creation = node.parent.parent if node.type == "object" and node.parent else None
    if text(field(creation, "constructor")) != "Vue" or creation is None:
        return None
    is_spread = any(each.type == "spread_element" for each in node.children)
    if given.keys() & {"render", "template", "extends", "mixins"} or is_spread:
        return None
    chained = creation.parent
    if chained and chained.parent and text(field(chained, "property")) == "$mount":
        return string_value(next(iter(arguments(chained.parent)), None))
    return string_value(given.get("el"))


def _in_page(selector: str, project: Project, *, outer: bool) -> str | None:
    tags = Page(project.files.peek(project.html or "")).tags
    found = next((each for each in tags if f"#{each.attributes.get('id')}" == selector), None)
    if found is None or not found.closing:
        return None
    return found.written if outer else found.content
