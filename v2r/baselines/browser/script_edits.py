"""Small edits to the scripts that the browser is served. None changes what a script means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

JAVASCRIPT = Language(tree_sitter_javascript.language())

# React, React Router and polyfills draw random numbers that the other build does not. Unless they
# draw from another stream, the app's own numbers shift. These words stand beside such a call.
_RANDOM = r"Math\.random"
_FRAMEWORK_AFTER = r"""\(\).{0,140}?(?:__reactFiber\$|["'`]Symbol\(|__defineSetter__)"""
_ROUTER_KEY = r"\(\)\.toString\(36\)\.substring\(2, ?10\)"
_FRAMEWORK_BEFORE = "|".join(
    rf"""(?<={word}["'`]{plus}{_RANDOM})"""
    for word in ("_reactListening", r"setImmediate\$")
    for plus in (r"\+", r" \+ ")
)
_HINTS = re.compile(rb"Math\.random|matcher\.addRoutes|import\(")
_EVAL = re.compile(rb"""\b(?:eval|Function)\(["'`]""")
_SPECIAL = re.compile(rb"""["'\\]""")
_STRING_PARTS = {"string_fragment", "escape_sequence"}
_CHARACTERS = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}


@dataclass(frozen=True)
class Edit:
    """It applies where a match begins at a name or keyword: never in a string or a comment.

    The pattern reads the same in Python and JavaScript, because the generated tests use it too.
    """

    name: str
    pattern: str
    replacement: str


EDITS = (
    Edit(
        "separate random numbers for frameworks",
        rf"{_RANDOM}(?:(?={_FRAMEWORK_AFTER}|{_ROUTER_KEY})|{_FRAMEWORK_BEFORE})",
        'Math[Math.v2rOwn?"v2rOwn":"random"]',
    ),
    # Before version 3.5, vue-router does not tell which routes were added to it.
    Edit(
        "watch on added routes",
        r"this\.matcher\.addRoutes\((?=([\w$]+)\))",
        r"\g<0>globalThis.__v2r?.addedRoutes(\g<1>)??",
    ),
    # Nothing else tells when a lazy module has run. Workers and frames have no __v2r.
    Edit(
        "watch on lazy modules",
        r"""import\((["'`])[^"'`\n\\$]+\.m?js\1\)""",
        r"globalThis.Reflect.apply(globalThis.__v2r?.track??(p=>p),null,[\g<0>])",
    ),
)


@dataclass(frozen=True, order=True)
class Splice:
    start: int
    end: int
    text: bytes


@lru_cache(maxsize=256)  # Every visit loads the same few large scripts.
def edited(code: bytes, edits: tuple[Edit, ...] = EDITS) -> bytes:
    pieces, done = [], 0
    for splice in splices(code, edits):
        pieces += [code[done : splice.start], splice.text]
        done = splice.end
    return b"".join([*pieces, code[done:]])


def splices(code: bytes, edits: tuple[Edit, ...] = EDITS) -> list[Splice]:
    if not edits or not _HINTS.search(code):
        return []
    matches = [(e, match) for e in edits for match in re.finditer(e.pattern.encode(), code, re.S)]
    if not (matches or _EVAL.search(code)):
        return []
    root = Parser(JAVASCRIPT).parse(code).root_node
    found = [
        splice
        for edit, match in matches
        if _word_at(root, match.start())
        for splice in _splices_of(edit, match)
    ]
    for literal in _evaluated_strings(root, code):
        if _HINTS.search(code, literal.start_byte, literal.end_byte):
            inner, offsets = _content(literal)
            found += [
                Splice(offsets[each.start], offsets[each.end], _SPECIAL.sub(rb"\\\g<0>", each.text))
                for each in splices(inner, edits)
            ]
    return sorted(found)


def _splices_of(edit: Edit, match: re.Match[bytes]) -> list[Splice]:
    """What the edit keeps is not written again, so its spelling stays too."""
    before, kept, after = edit.replacement.encode().partition(rb"\g<0>")
    start, end = match.span()
    if not kept:
        return [Splice(start, end, before)]
    return [Splice(start, start, before), Splice(end, end, match.expand(after))]


def _word_at(root: Node, offset: int) -> Node | None:
    node = root.named_descendant_for_byte_range(offset, offset + 1)
    is_word = node and node.type in ("identifier", "this", "import") and node.start_byte == offset
    return node if is_word else None


def _evaluated_strings(root: Node, code: bytes) -> Iterator[Node]:
    """Webpack's development builds hold each module as `eval("…")`.

    The React build holds a classic script as `Function("…")`.
    """
    for match in _EVAL.finditer(code):
        quote = root.descendant_for_byte_range(match.end() - 1, match.end())
        literal = quote and quote.parent
        if not (literal and _word_at(root, match.start())):
            continue
        is_whole = code[literal.end_byte : literal.end_byte + 1] == b")"
        if is_whole and {each.type for each in literal.named_children} <= _STRING_PARTS:
            yield literal


def _content(literal: Node) -> tuple[bytes, list[int]]:
    """The code in a string, as far as its syntax goes, and where each of its bytes is written."""
    code, offsets = bytearray(), list[int]()
    for part in literal.named_children:
        text = part.text or b""
        if part.type == "escape_sequence":
            text = _unescaped(text[1:].decode("latin-1")).encode("ascii", "replace")
        code += text
        offsets += range(part.start_byte, part.start_byte + len(text))
    return bytes(code), [*offsets, literal.end_byte - 1]


def _unescaped(escape: str) -> str:
    if escape[0] in "xu01234567":
        character = chr(int(escape.strip("xu{}"), 16 if escape[0] in "xu" else 8))
        return character if character.isascii() else "_"
    return "" if escape[0] in "\r\n" else _CHARACTERS.get(escape, escape)
