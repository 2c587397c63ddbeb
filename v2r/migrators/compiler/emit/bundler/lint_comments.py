"""ESLint fails on a comment that names a rule of a plugin which the React app does not have."""

import re

_DIRECTIVE = re.compile(r"(?s)(/[/*]\s*eslint(?:-[a-z-]+)?\s)(.*?)(\s--\s.*?)?(\s*\*/)?")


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
