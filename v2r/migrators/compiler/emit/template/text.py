"""Text, interpolations, and the white space between elements."""

import re

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.kinds import TEXTS
from v2r.migrators.compiler.analyse.sites import keeps_spaces, root_elements
from v2r.migrators.compiler.emit.template.jsx import Piece
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.expressions import Expression
from v2r.migrators.compiler.parse.template import Child, Comment, Element, Text

Parts = list[str | Expression]
_SHOWN_AS_THEY_ARE = {"string", "number"}
_NEVER_SHOW_SPACES = words("table thead tbody tfoot tr colgroup select optgroup svg g defs")


def text_piece(view: View, parts: Parts, parent: Element) -> Piece:
    shown = [each for each in parts if isinstance(each, Expression)]
    if not shown:
        return Piece("".join(map(str, parts)), "text")
    kinds = {view.kind(each, parent) for each in shown}
    if len(parts) == 1:
        value = view.value(shown[0], parent)
        # In a slot, an empty text is still content, and null is not.
        is_own = is_native(parent.tag) and parent.tag != "template"
        return Piece(
            value if kinds <= (TEXTS if is_own else TEXTS - {"text"}) else view.call("text", value)
        )
    # React Compiler refuses a tagged template, so only a model's markup has one.
    is_tagged = bool(view.access.model and kinds - _SHOWN_AS_THEY_ARE)

    def inserted(part: Expression) -> str:
        value = view.value(part, parent)
        is_shown = is_tagged or view.kind(part, parent) in _SHOWN_AS_THEY_ARE
        return "${" + (value if is_shown else view.call("text", value)) + "}"

    literal = "".join(_escaped(e) if isinstance(e, str) else inserted(e) for e in parts)
    return Piece(f"{view.module.helper('text') if is_tagged else ''}`{literal}`")


def _escaped(content: str) -> str:
    content = re.sub(r"[\\`]|\$(?=\{|$)", r"\\\g<0>", content)
    return content.replace("\n", "\\n").replace("\xa0", "\\u00a0")


def tidy_spaces(view: View, nodes: list[Child], parent: Element) -> list[Child]:
    """The nodes without the white space that cannot show."""
    sheets = view.app.stylesheets
    if view.module.is_exact or keeps_spaces(view.app, view.component, parent):
        return nodes
    if parent.tag in _NEVER_SHOW_SPACES:
        nodes = [each for each in nodes if not (isinstance(each, Text) and each.is_blank)]
    nodes = [_collapsed(each, parent) if isinstance(each, Text) else each for each in nodes]
    solid = [each for each in nodes if not isinstance(each, Comment)]
    is_block = [isinstance(each, Element) and _is_block(view, each) for each in solid]
    inline = [
        index
        for index, each in enumerate(solid)
        if not is_block[index] and not (isinstance(each, Text) and each.is_blank)
    ]
    first, last = (inline[0], inline[-1]) if inline else (len(solid), -1)
    hides_edges = sheets.hides_edges(parent)
    for index, node in enumerate(solid):
        if not isinstance(node, Text):
            continue
        is_between_blocks = (
            0 < index < len(solid) - 1 and is_block[index - 1] and is_block[index + 1]
        )
        if node.is_blank and is_between_blocks:
            node.parts.clear()
        if hides_edges and index <= first and node.parts and isinstance(node.parts[0], str):
            node.parts[0] = node.parts[0].lstrip(" ")
        if hides_edges and index >= last and node.parts and isinstance(node.parts[-1], str):
            node.parts[-1] = node.parts[-1].rstrip(" ")
        node.parts = [part for part in node.parts if part != ""]
    return [each for each in nodes if not isinstance(each, Text) or each.parts]


def _collapsed(node: Text, parent: Element) -> Text:
    written = [each for each in node.parts if isinstance(each, str)]
    # Beside an empty value, exactly one space would count as no content for a slot.
    if len(written) == 1 and written[0].isspace() and not is_native(parent.tag):
        return Text([*node.parts])
    return Text([re.sub(r"[ \t\r\n\f]+", " ", p) if isinstance(p, str) else p for p in node.parts])


def _is_block(view: View, element: Element) -> bool:
    sheets = view.app.stylesheets
    for branch in (element, *element.branches):
        child = view.app.rendered_by(branch, view.component)
        roots = [branch] if is_native(tag_of(branch)) else root_elements(child) if child else []
        if not roots or not all(map(sheets.is_block, roots)) or sheets.may_flow(branch):
            return False
    return True
