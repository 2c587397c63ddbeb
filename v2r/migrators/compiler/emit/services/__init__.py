"""Writes what analysis chose for the router, the store and the translations."""

from collections.abc import Callable

from tree_sitter import Node

from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.services import routes, stores, translations
from v2r.migrators.js import syntax


def service_edits(module: Module, rule: syntax.Rule) -> dict[Node, Callable[[], str]]:
    """What takes the place of the nodes that define them, or that use them in a script."""
    edits: dict[Node, Callable[[], str]] = {}
    for part in (routes, stores, translations):
        for node, edit in part.edits(module, rule):
            edits[node] = _both(edits[node], edit) if node in edits else edit
    return edits


def _both(first: Callable[[], str], second: Callable[[], str]) -> Callable[[], str]:
    raise NotImplementedError
