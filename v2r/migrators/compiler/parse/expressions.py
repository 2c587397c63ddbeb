"""The JavaScript inside templates."""

import re
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.parse.limits import require_shallow
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import pattern_names
from v2r.migrators.js.syntax import field, items, text


@dataclass(frozen=True)
class Filter:
    name: str
    arguments: list[Node]


@dataclass(frozen=True)
class Expression:
    node: Node
    filters: tuple[Filter, ...] = ()

    @property
    def nodes(self) -> list[Node]:
        return [self.node, *(each for applied in self.filters for each in applied.arguments)]


@dataclass(frozen=True)
class Parameters:
    """What `v-for` or a scoped slot binds."""

    nodes: list[Node]

    @property
    def names(self) -> set[str]:
        return {name for node in self.nodes for name in pattern_names(node)}


def _parse(code: str, written: str, line: int, lang: str) -> Node:
    root = syntax.parse(code, lang, line)
    require_shallow(root)
    if root.has_error or not items(root):
        raise UntranslatableError("syntax-error", line, detail=f"cannot read `{written.strip()}`")
    return root


def parse_value(code: str, line: int, lang: str) -> Node:
    statement = items(_parse(f"({code}\n)", code, line, lang))[0]
    return items(items(statement)[0])[0]


def parse_expression(code: str, line: int, lang: str) -> Expression:
    value, *applied = _split_filters(code)
    filters = []
    for each in applied:
        name, opening, rest = each.strip().partition("(")
        arguments = syntax.arguments(parse_value(f"f({rest}", line, lang)) if opening else []
        filters.append(Filter(name.strip(), arguments))
    return Expression(parse_value(value, line, lang), tuple(filters))


def parse_statements(code: str, line: int, lang: str) -> list[Node]:
    """A handler: one expression, or several statements."""
    if not code.strip():
        return []
    if re.match(r"\s*(async\s+)?function\b", code):
        return [parse_value(code, line, lang)]
    statements = [each for each in items(_parse(code, code, line, lang)) if text(each) != ";"]
    return [items(each)[0] if each.type == "expression_statement" else each for each in statements]


def parse_parameters(code: str, line: int, lang: str) -> Parameters:
    return Parameters(items(field(parse_value(f"({code}) => 0", line, lang), "parameters")))


_TOKEN = re.compile(
    r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`|\|\||[(\[{}\])|]"""
    r"""|(?:^|(?<=[(,=:!&|?\[]))\s*/(?:\\.|\[[^\]]*\]|[^/\\\n])+/""",
    re.DOTALL,
)


def _split_filters(code: str) -> list[str]:
    parts, start, depth = [], 0, 0
    for token in _TOKEN.finditer(code):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "|" and depth == 0:
            parts.append(code[start : token.start()])
            start = token.end()
    return [*parts, code[start:]]
