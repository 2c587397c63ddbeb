"""Rewrites the Vue app's scripts, while answers are learnt, so that probes see every operator.

A proxy sees what is read from it, but not `===`, `typeof` or its use as a key. These become calls
of page/operators.js. No build that is compared is rewritten in this way.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from tree_sitter import Node, Parser, Query, QueryCursor

from v2r.baselines.browser.script_edits import JAVASCRIPT

# The bits of a comparison's site, as in page/operators.js.
_NEGATED, _LOOSE, _LITERAL, _FAILS, _NEEDED = 1, 2, 4, 8, 16
_QUERY = Query(
    JAVASCRIPT,
    """
    (binary_expression operator: ["===" "!==" "==" "!="]) @comparison
    (binary_expression operator: ["&&" "||"]) @branch
    [(if_statement) (ternary_expression)] @branch
    (unary_expression operator: "typeof") @typeof
    (switch_statement) @switch
    (subscript_expression) @lookup
    (assignment_expression left: (subscript_expression) @written)
    (object (spread_element)) @copy
    (call_expression
      function: (member_expression property: (property_identifier) @name)
      arguments: (arguments (_) @routes .) (#any-of? @name "addRoutes" "addRoute"))
    (call_expression
      function: (identifier) @name
      arguments: (arguments . (string) @evaluated .) (#eq? @name "eval"))
    """,
)
_FAILURE = re.compile(
    rb"""reject\(|\bthrow\b|\.(?:error|fail|warning)\(|["'`](?:error|danger)["'`]|log_?(?:out|in)""",
    re.IGNORECASE,
)
_OUTCOME = re.compile(rb"\.\w*(?:code|status|ret)$", re.IGNORECASE)
_CONSTANT = re.compile(rb"""-?[\d.]+(?:e\d+)?|"[^"]*"|'[^']*'|`[^`$]*`|![01]|true|false""")
_NEVER_A_PROBE = re.compile(rb"null|undefined|void 0|typeof\b.*", re.DOTALL)
# As in Vue's `x === 0 && 1 / x !== 1 / y`, which is asked of every value that is set.
_SIGNED_ZERO = re.compile(rb"\s*(?:&&|\|\|)\s*1\s*/")
_PLAIN_NAME = re.compile(rb"[\w$]+(?:\.[\w$]+)*")
_BRANCH_START = 500
# A worker has no probes.
_FALLBACK = (
    b"globalThis.__v2rSame||Object.assign(globalThis,{"
    b"__v2rSame:(a,b,s)=>(s&2?a==b:a===b)!==!!(s&1),__v2rType:(v,t=typeof v)=>t,__v2rKey:(t,k)=>k,"
    b"__v2rTruth:v=>v,__v2rCase:v=>v,__v2rCopy:v=>v,__v2rRoutes:v=>v});"
)

# Where, its rank among the changes there, how many bytes it replaces, and with what.
Change = tuple[int, tuple[int, int], int, bytes]


@lru_cache(maxsize=256)
def watched(code: bytes) -> bytes:
    return _FALLBACK + _rewritten(code)


def _rewritten(code: bytes) -> bytes:
    found = QueryCursor(_QUERY).captures(Parser(JAVASCRIPT).parse(code).root_node)
    pieces, done = [], 0
    for start, _, length, text in sorted(_Changes(code, found)):
        pieces += [code[done:start], text]
        done = start + length
    return b"".join([*pieces, code[done:]])


class _Changes:
    def __init__(self, code: bytes, found: dict[str, list[Node]]) -> None:
        self._code, self._found = code, found
        self._meanings: dict[Node, int] = {}
        """Whether the code fails, or goes on, if this test is true."""

    def __iter__(self) -> Iterator[Change]:
        nodes = self._found
        for node in sorted(nodes.get("branch", []), key=lambda e: (e.start_byte, -e.end_byte)):
            self._weigh(node)
        for node, meaning in self._meanings.items():
            if node.type == "member_expression" and _OUTCOME.search(self._text(node)):
                yield from _wrapped(node, b"__v2rTruth(", b",%d)" % meaning)
        for node in nodes.get("comparison", []):
            yield from self._comparison(node)
        for node in nodes.get("typeof", []):
            yield from self._typeof(node)
        for node in nodes.get("switch", []):
            yield from self._switch(node)
        for node in {*nodes.get("lookup", [])} - {*nodes.get("written", [])}:
            yield from self._lookup(node)
        for node in {*nodes.get("copy", [])}:
            yield from _wrapped(node, b"__v2rCopy(", b")")
        for node in nodes.get("routes", []):
            if node.type not in ("spread_element", "comment"):
                yield from _wrapped(node, b"__v2rRoutes(", b")")
        for node in nodes.get("evaluated", []):
            # Webpack's development builds hold each module as a JSON string.
            with suppress(ValueError):
                inner = _rewritten(json.loads(self._text(node)).encode()).decode()
                yield _replaced(node, json.dumps(inner).encode())

    def _text(self, node: Node) -> bytes:
        return self._code[node.start_byte : node.end_byte]

    def _fails(self, node: Node | None) -> bool:
        if not node:
            return False
        end = min(node.end_byte, node.start_byte + _BRANCH_START)
        return bool(_FAILURE.search(self._code, node.start_byte, end))

    def _weigh(self, node: Node) -> None:
        part = node.child_by_field_name
        if node.type == "binary_expression":
            test, then, otherwise = part("left"), part("right"), None
            if _operator(node) == "||":
                then, otherwise = otherwise, then
        else:
            test, then, otherwise = part("condition"), part("consequence"), part("alternative")
            if then and not otherwise and b"return" in self._text(then)[:_BRANCH_START]:
                otherwise = node.next_named_sibling
        if test and (fails := self._fails(then)) != self._fails(otherwise):
            self._mark(test, _FAILS if fails else _NEEDED)

    def _mark(self, test: Node, meaning: int) -> None:
        operator = _operator(test)
        if test.type in ("parenthesized_expression", "sequence_expression"):
            self._mark(test.named_children[-1], meaning)
        elif operator == "!":
            self._mark(test.named_children[-1], _opposite(meaning))
        elif operator in ("&&", "||"):
            for side in test.named_children:
                self._mark(side, meaning)
        else:
            self._meanings.setdefault(test, meaning)

    def _comparison(self, node: Node) -> Iterator[Change]:
        left, sign, right = (node.child_by_field_name(e) for e in ("left", "operator", "right"))
        assert left and sign and right
        sides = self._text(left), self._text(right)
        if any(map(_NEVER_A_PROBE.fullmatch, sides)) or _SIGNED_ZERO.match(
            self._code, node.end_byte
        ):
            return
        site = self._meanings.get(node, 0)
        site = _NEGATED | _opposite(site) if sign.type.startswith("!") else site
        site |= _LOOSE * (len(sign.type) == 2) | _LITERAL * any(map(_CONSTANT.fullmatch, sides))
        yield from _wrapped(node, b"__v2rSame(", b",%d)" % site)
        yield _replaced(sign, b",")

    def _typeof(self, node: Node) -> Iterator[Change]:
        operand = node.named_children[-1]
        name = self._text(operand).strip(b"() ")
        if re.fullmatch(rb"[\w$]+", name):  # It may be a global that nobody has declared.
            yield _replaced(node, b' __v2rType(typeof %s=="object"&&%s,typeof %s)' % ((name,) * 3))
        else:
            yield _replaced(node.children[0], b"")
            yield from _wrapped(node, b"__v2rType(", b")")

    def _switch(self, node: Node) -> Iterator[Change]:
        value, body = node.child_by_field_name("value"), node.child_by_field_name("body")
        assert value and body
        tests = filter(None, (each.child_by_field_name("value") for each in body.named_children))
        if cases := [*filter(_CONSTANT.fullmatch, map(self._text, tests))]:
            yield from _wrapped(value, b"(__v2rCase(", b",[%s]))" % b",".join(cases))

    def _lookup(self, node: Node) -> Iterator[Change]:
        table, key = node.child_by_field_name("object"), node.child_by_field_name("index")
        assert table and key
        if key.type in ("number", "string", "update_expression", "sequence_expression"):
            return
        if table.type == "object" or (table.type == "parenthesized_expression"):
            yield from _wrapped(table, b"(globalThis.__v2rTable=", b")", space=b"")
            yield from _wrapped(key, b"__v2rKey(globalThis.__v2rTable,", b")")
        elif table.type != "super" and _PLAIN_NAME.fullmatch(name := self._text(table)):
            yield from _wrapped(key, b"__v2rKey(%s," % name, b")")


def _operator(node: Node) -> str:
    sign = node.child_by_field_name("operator")
    return sign.type if sign else ""


def _opposite(meaning: int) -> int:
    return meaning and meaning ^ (_FAILS | _NEEDED)


def _wrapped(node: Node, before: bytes, after: bytes, space: bytes = b" ") -> Iterator[Change]:
    """At one place, what closes comes first, the shortest first; then what opens, the longest."""
    length = node.end_byte - node.start_byte
    yield node.start_byte, (1, -length), 0, space + before
    yield node.end_byte, (0, length), 0, after


def _replaced(node: Node, text: bytes) -> Change:
    return node.start_byte, (2, 0), node.end_byte - node.start_byte, text
