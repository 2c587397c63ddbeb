"""ESLint fails on a comment that names a rule of a plugin which the React app does not have."""

import re

from tree_sitter import Node

from v2r.migrators.js.syntax import text

_DIRECTIVE = re.compile(r"(?s)(/[/*]\s*eslint(?:-[a-z-]+)?\s)(.*?)(\s--\s.*?)?(\s*\*/)?")


def for_new_lint(node: Node) -> str | None:
    """The rule for a script. Its lines stay where they are."""
    written = text(node) if node.type == "comment" else ""
    ported = port_comment(written)
    return ported if ported is None else ported + "\n" * (written.count("\n") - ported.count("\n"))


def port_comment(comment: str) -> str | None:
    found = _DIRECTIVE.fullmatch(comment)
    if found is None:
        return None
    opening, rules, reason, closing = found.groups("")
    if "eslint-env" in opening or ("eslint-" not in opening and ":" in rules):
        return ""
    names = [name.strip() for name in rules.split(",")]
    kept = [name for name in names if "/" not in name or name.startswith("react-hooks/")]
    if kept == names:
        return None
    return f"{opening}{', '.join(kept)}{reason}{closing}" if kept else ""
