"""Which line of the source each line of generated code comes from.

Code is written with marks in it. They are comments, so marked code is still JavaScript. They are
taken out before it is formatted, and the words beside them are then found in the formatted text.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable

from tree_sitter import Node

from v2r.migrators.js import syntax

_SIGN = "\ufdd0"  # Unicode keeps it for a program's own use.
_MARK = re.compile(rf"/\*{_SIGN}(\d+)\*/")
_WORD = re.compile(r"\b[^\W\d]\w*")
_HOLD_LINES = frozenset(
    {"statement_block", "class_body", "switch_body", "switch_case", "switch_default"}
    | {"object", "array", "arguments", "member_expression", "binary_expression"}
    | {"ternary_expression", "parenthesized_expression", "lexical_declaration", "if_statement"}
)


def mark(line: int) -> str:
    """Says that the code after it, or at the end of a line the code before it, is from `line`."""
    return f"/*{_SIGN}{line}*/" if line else ""


def unmarked(code: str) -> str:
    return _MARK.sub("", code) if _SIGN in code else code


def apart_from_tags(code: str) -> str:
    """For a parser, which takes a `<` with a mark right after it for the start of a closing tag."""
    return code.replace(f"</*{_SIGN}", f"< /*{_SIGN}")


def marked_lines(code: str, first_line: int) -> list[int]:
    """For each line of marked code: that of its mark, or else one more than the line before."""
    found = [first_line - 1]
    for line in code.split("\n"):
        marked = _MARK.search(line)
        found.append(int(marked[1]) if marked else found[-1] + 1)
    return found[1:]


def with_marks(node: Node) -> syntax.Edit | None:
    """The node with a mark on each line that one of its children starts. Its ends stay bare."""
    is_block = node.type == "statement_block"
    if node.type not in _HOLD_LINES or (node.start_point[0] == node.end_point[0] and not is_block):
        return None
    first, *rest = syntax.parts(node)
    edit = [f"{{{mark(syntax.line(node))}{str(first)[1:]}" if is_block else first]
    row = node.start_point[0]
    for part in rest:
        if isinstance(part, Node):
            edit += [mark(syntax.line(part))] if part.start_point[0] > row else []
            row = part.end_point[0]
        edit.append(part)
    return edit


def source_lines(marked: str, formatted: str, in_file: Callable[[int], int] = int) -> list[int]:
    """For each line of `formatted`: that of its first mark, or else of the mark before; or 0.

    `in_file` gives the file's line for a mark's, or 0 where it has none.
    """
    rows_of: dict[str, list[int]] = defaultdict(list)
    lines = formatted.split("\n")
    for row, line in enumerate(lines):
        for word in _WORD.findall(line):
            rows_of[word].append(row)
    found: dict[int, int] = {}
    # A formatter changes punctuation and moves comments, but keeps every word.
    for source_line, word, count in _anchors(marked):
        if count < len(rows_of[word]) and in_file(source_line):
            found.setdefault(rows_of[word][count], in_file(source_line))
    result = [0]
    for row in range(len(lines) - (lines[-1] == "")):
        result.append(found.get(row, result[-1]))
    return result[1:]


def _anchors(marked: str) -> list[tuple[int, str, int]]:
    """Each mark's line, the word that it is beside, and how often that word came before."""
    first, *rest = _MARK.split(marked)
    code = "".join([first, *rest[1::2]])
    seen: dict[str, int] = defaultdict(int)
    words, starts = [], []
    for each in _WORD.finditer(code):
        words.append((each[0], seen[each[0]]))
        starts.append(each.start())
        seen[each[0]] += 1
    anchors, position = [], len(first)
    for line, following in zip(rest[::2], rest[1::2], strict=True):
        index = bisect_left(starts, position)
        is_on_its_line = index < len(words) and "\n" not in code[position : starts[index]]
        index -= not is_on_its_line and code[position - 1 : position] == "{"
        if 0 <= index < len(words):
            anchors.append((int(line), *words[index]))
        position += len(following)
    return anchors
