"""Webpack's chunk names. A shared one is kept, because it decides which stylesheets load."""

from collections import Counter
from functools import lru_cache

from tree_sitter import Node

from v2r.migrators.js.names import quote
from v2r.migrators.project import Project
from v2r.migrators.project.requests import chunk_name


def chunk_comment(call: Node, project: Project) -> str:
    """What goes before the specifier, for an `import()` or a `require.ensure()`."""
    name = chunk_name(call)
    return f"/* webpackChunkName: {quote(name)} */ " if name and _counts(project)[name] > 1 else ""


@lru_cache(maxsize=8)
def _counts(project: Project) -> Counter[str]:
    requests = {
        (each.chunk, path, each.line if each.context else each.specifier)
        for path in project.sources
        for each in project.imports(path)
    }
    return Counter(name for name, *_ in requests)
