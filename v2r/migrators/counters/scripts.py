"""Puts counters into JavaScript and TypeScript. It only inserts text."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.counters.probes import GETTER, RAN, Counted, Probe, first_line
from v2r.migrators.counters.regions import Region, regions_of
from v2r.migrators.js.syntax import (
    FUNCTIONS,
    ancestors,
    field,
    first_error,
    items,
    parse,
    text,
    walk,
)

# The app's build may lint and type-check.
UNCHECKED = "/* eslint-disable */ /* tslint:disable */\n// @ts-nocheck\n"
_NAMED_BY = {
    "pair": "key",
    "method_definition": "name",
    "variable_declarator": "name",
    "function_declaration": "name",
    "generator_function_declaration": "name",
    "class_declaration": "name",
    "field_definition": "property",
    "public_field_definition": "name",
    "assignment_expression": "left",
}
_WORD = re.compile(r"[\w$]+")


def count_script(code: str, lang: str, line: int, counted: Counted) -> str:
    """`code` begins on `line` of the file."""
    root = parse(code, lang)
    if error := first_error(root):
        counted.leave_out(line + error.start_point[0], "a script that v2r cannot read")
        return code
    for pair in (node for node in walk(root) if node.type == "pair"):
        value = field(pair, "value")
        if text(field(pair, "key")) == "template" and value and text(value)[1:].lstrip()[:1] == "<":
            counted.leave_out(line + pair.start_point[0], "a template in a string")
    ran = "(Math as any).v2rRan" if lang.startswith("ts") else RAN
    known = len(counted.probes)
    body = with_counters(root, code, line, counted, ran)
    # One such file would fail the build, and so cost every page its coverage.
    if error := first_error(parse(body, lang)):
        del counted.probes[known:]
        counted.leave_out(line + error.start_point[0], "a script that v2r cannot put counters in")
        return code
    return body if body.startswith("#!") else UNCHECKED + body


def with_counters(root: Node, code: str, line: int, counted: Counted, ran: str = RAN) -> str:
    regions = regions_of(root)
    top, *own = _tokens_by_region(root, regions)
    declarations = _declarations(top, root)
    insertions: list[tuple[int, int, str]] = []
    for order, (region, tokens) in enumerate(zip(regions, own, strict=True), 1):
        number = next(counted.numbers)
        used = sorted({text(each) for each in tokens if each.type == "identifier"})
        own_code = [*map(text, tokens), *(declarations.get(name, "") for name in used)]
        counted.probes.append(
            Probe(
                number,
                counted.file,
                line + region.shown.start_point[0],
                region.kind,
                first_line(text(_with_key(region))),
                _names(region.shown),
                *words_of(tokens),
                code=hash(tuple(own_code)),
                name=_name_of(_with_key(region)) if region.kind == "function" else "",
            )
        )
        insertions += _insertions(region, f"{ran}={number}", order)
    source, pieces, done = code.encode(), [], 0
    for offset, _, inserted in sorted(insertions):
        pieces += [source[done:offset].decode(), inserted]
        done = offset
    return "".join([*pieces, source[done:].decode()])


def _insertions(region: Region, counter: str, order: int) -> list[tuple[int, int, str]]:
    """At one offset, inner regions close first and outer ones open first."""
    body = region.body
    if region.form == "rest":
        return [(body.start_byte, order, f";{counter};")]
    if region.form == "block":
        prologue = [
            each for each in items(body)[:2] if re.match(r"""super\(|["']use """, text(each))
        ]
        return [(prologue[-1].end_byte if prologue else body.start_byte + 1, order, f";{counter};")]
    opening, closing = (
        (f"({counter},", ")") if region.form == "expression" else (f"{{{counter};", "}")
    )
    return [(body.start_byte, order, opening), (_end_of(body), -order, closing)]


def _end_of(node: Node) -> int:
    """A statement without a semicolon takes in the comment that follows it."""
    while code := [each for each in node.children if not each.is_extra]:
        node = code[-1]
    return node.end_byte


def tokens_of(root: Node) -> Iterator[Node]:
    stack = [root]
    while stack:
        node = stack.pop()
        if node.children:
            stack += reversed(node.children)
        elif not node.is_extra:
            yield node


def _tokens_by_region(root: Node, regions: list[Region]) -> list[list[Node]]:
    """Those outside every region, then each region's own."""
    spans = [(0, root.end_byte + 1), *(each.span for each in regions)]
    own: list[list[Node]] = [[] for _ in spans]
    entered, following = [0], 1
    for token in tokens_of(root):
        while following < len(spans) and spans[following][0] <= token.start_byte:
            entered.append(following)
            following += 1
        while spans[entered[-1]][1] <= token.start_byte:
            entered.pop()
        own[entered[-1]].append(token)
    return own


def _declarations(top: list[Node], root: Node) -> dict[str, str]:
    """Name -> the import or constant behind it. If that changes, so does the code that uses it."""
    statements: dict[Node, list[str]] = {each: [] for each in items(root)}
    for token in top:
        statement = [token, *ancestors(token)][-2:][0]
        statements.get(statement, []).append(text(token))
    found: dict[str, str] = {}
    for statement, tokens in statements.items():
        for node in walk(statement, lambda node: node.type not in FUNCTIONS):
            if node.type == "import_clause":
                source = text(field(statement, "source"))
                found |= dict.fromkeys(_WORD.findall(text(node)), source)
            elif node.type == "variable_declarator":
                found |= dict.fromkeys(_WORD.findall(text(field(node, "name"))), " ".join(tokens))
    return found


def words_of(tokens: list[Node]) -> tuple[frozenset[str], frozenset[str]]:
    words, keys, previous = set[str](), set[str](), [""]
    for token in tokens:
        written = text(token)
        # As in `getters.total`, `getters["cart/total"]` and `rootGetters[types.TOTAL]`.
        mark = GETTER if any(each.lower().endswith("getters") for each in previous) else ""
        if token.type == "string_fragment":
            keys.update(each + written.rpartition("/")[2] for each in ("", mark))
        elif token.type.endswith("identifier"):
            words.add(written)
            keys.update([written] * written.isupper() + [mark + written] * bool(mark))
        previous = [*previous[-3:], written]
    return frozenset(words), frozenset(keys)


def _with_key(region: Region) -> Node:
    parent = region.shown.parent
    is_named = region.kind == "function" and parent and parent.type in _NAMED_BY
    return parent if parent and is_named else region.shown


def _names(node: Node) -> tuple[str, ...]:
    lineage = [node, *ancestors(node)][::-1]
    depth = next((n for n, each in enumerate(lineage) if each.type in FUNCTIONS), None)
    named = [] if depth is None else [e for e in lineage[: depth + 1] if e.type in _NAMED_BY]
    return tuple(name for name in map(_name_of, named) if name not in ("", "exports"))


def _name_of(node: Node) -> str:
    """The last word of a key such as `[types.SAVE]`."""
    words = _WORD.findall(text(field(node, _NAMED_BY.get(node.type, "name"))))
    return str(words[-1]) if words else ""
