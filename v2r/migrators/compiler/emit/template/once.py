"""`v-once`."""

from v2r.migrators.compiler.emit.template.jsx import Piece, Tag
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.parse.template import Element


def once(view: View, element: Element, piece: Piece) -> Piece:
    """In a loop, Vue keeps it only if the row has a key, and only for as long as the row."""
    row = next((each for each in element.ancestors if each.loop), None)
    if not element.directive("once") or (row and not row.attribute("key")):
        return piece
    content = f"() => ({piece.code})"
    if row:
        return Tag(view.module.helper("Once"), children=[Piece(content)]).write(view.module)
    marked = [each for each in view.component.elements if each.directive("once")]
    return Piece(view.call("renderOnce", str(marked.index(element)), content))
