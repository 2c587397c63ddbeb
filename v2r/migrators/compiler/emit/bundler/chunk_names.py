"""Webpack's chunk names. A shared one is kept, because it decides which stylesheets load."""

import re
from collections import Counter
from functools import lru_cache

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.project import Project
from v2r.migrators.project.requests import callee

_COMMENT = re.compile(r"""webpackChunkName:\s*['"]([^'"]+)""")
_ENSURE = re.compile(r"""(?s)require\.ensure\(.{0,300}?[)}]\s*,\s*['"]([^'"]+)['"]\s*\)""")


def chunk_comment(call: Node, project: Project) -> str:
    """What goes before the specifier, for an `import()` or a `require.ensure()`."""
    pattern = _ENSURE if callee(call) == "require.ensure" else _COMMENT
    found = pattern.search(syntax.text(call))
    is_shared = found and _counts(project)[found[1]] > 1
    return f"/* webpackChunkName: {quote(found[1])} */ " if found and is_shared else ""


@lru_cache(maxsize=8)
def _counts(project: Project) -> Counter[str]:
    texts = map(project.files.peek, project.sources)
    return Counter(
        name for text in texts for name in _COMMENT.findall(text) + _ENSURE.findall(text)
    )
