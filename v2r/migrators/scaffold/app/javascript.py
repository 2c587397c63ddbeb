"""Python values as tidy JavaScript, for configuration files."""

from v2r.migrators.js.names import is_identifier, quote
from v2r.migrators.project.evaluator import Pattern, Value, to_text

_WIDTH = 100


class Code(str):
    """An expression that is written as it is."""


def call(function: str, *arguments: Value, indent: int = 4) -> Code:
    return Code(f"{function}({', '.join(literal(each, indent) for each in arguments)})")


def literal(value: Value, indent: int = 0) -> str:
    """Empty members of an object are left out."""
    if isinstance(value, dict):
        parts = [
            f"{key if is_identifier(key) else quote(key)}: {literal(each, indent + 2)}"
            for key, each in value.items()
            if not _is_empty(each)
        ]
        return _enclose(parts, "{ ", " }", indent) if parts else "{}"
    if isinstance(value, list):
        return _enclose([literal(each, indent + 2) for each in value], "[", "]", indent)
    if isinstance(value, Pattern):
        return f"/{value.source}/{value.flags}"
    if isinstance(value, str) and not isinstance(value, Code):
        return quote(value)
    return to_text(value) or "undefined"


def _is_empty(value: Value) -> bool:
    return value is None or (isinstance(value, dict) and all(map(_is_empty, value.values())))


def _enclose(parts: list[str], opening: str, closing: str, indent: int) -> str:
    line = opening + ", ".join(parts) + closing
    if indent and "\n" not in line and indent + len(line) < _WIDTH - 20:
        return line
    lines = "".join(f"{' ' * (indent + 2)}{part},\n" for part in parts)
    return f"{opening.strip()}\n{lines}{' ' * indent}{closing.strip()}"
