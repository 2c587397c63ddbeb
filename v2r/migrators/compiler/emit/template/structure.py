"""The structure of a template as JSX: children, conditions and loops."""

from dataclasses import dataclass
from functools import cached_property

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.uses import expressions_of
from v2r.migrators.compiler.emit.template import wrappers
from v2r.migrators.compiler.emit.template.elements import build_tag, written_value
from v2r.migrators.compiler.emit.template.jsx import Piece, Tag, as_one
from v2r.migrators.compiler.emit.template.slots import Wanted, Writer, outlet
from v2r.migrators.compiler.emit.template.text import text_piece, tidy_spaces
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.parse.template import Child, Comment, Element, Text, all_elements


def _everything(_: Child) -> bool:
    return True


def write_template(view: View) -> str:
    """One expression. Vue renders only the first root."""
    nodes = view.component.definition.template or []
    first = next((each for each in nodes if isinstance(each, Element)), None)
    if first is None:
        return "null"
    structure = _Structure(view)
    comments = [Piece(each.content, "comment") for each in nodes if isinstance(each, Comment)]
    return as_one([*comments, structure.element(first, _everything)])


@dataclass
class _Structure:
    view: View

    @cached_property
    def writer(self) -> Writer:
        return Writer(
            self.children, lambda each: self._alone(each, _everything).code, self._repeated
        )

    def children(self, parent: Element, wanted: Wanted) -> list[Piece]:
        def is_wanted(node: Child) -> bool:
            return any(map(wanted, [node, *node.branches] if isinstance(node, Element) else [node]))

        pieces = []
        for node in tidy_spaces(self.view, [*filter(is_wanted, parent.children)], parent):
            if isinstance(node, Comment):
                pieces.append(Piece(node.content, "comment"))
            elif isinstance(node, Text):
                pieces.append(text_piece(self.view, node.parts, parent))
            else:
                pieces.append(self.element(node, wanted))
        return pieces

    def element(self, element: Element, wanted: Wanted) -> Piece:
        piece = self._loop(element, wanted) if element.loop else self._chain(element, wanted, None)
        in_loop = any(each.loop for each in element.ancestors)
        if element.directive("once") and not (in_loop and not _has_key_above(element)):
            return wrappers.once(self.view, piece.code).write(self.view.module)
        return piece

    def _loop(self, element: Element, wanted: Wanted, *, is_branch: bool = False) -> Piece:
        """Rows without a key get their index, which patches them in place as Vue does."""
        assert element.loop
        view, given = self.view, self.view.parameters(element.loop.parameters, element)
        rows = [element] if is_branch else [element, *element.branches]
        keys = [_key_of(each) for each in rows]
        if len(given) < 2 and not all(keys):
            inside = [*rows, *all_elements([element])]
            nodes = [node for each in inside for node in expressions_of(each)]
            nodes += [s for each in inside for heard in each.listeners for s in heard.statements]
            nodes += [each.loop.source for each in inside if each.loop]
            given.append(view.free_name(element, nodes, "index", "position", "row", "turn"))
        index = given[-1] if given[1:] else None
        body = (
            self._alone(element, wanted, index)
            if is_branch
            else self._chain(element, wanted, index)
        )
        # `each` also copes with keys that repeat.
        written = [
            syntax.text(k.bound.node) if k.bound else ""
            for e in keys
            if e and (k := e.attribute("key"))
        ]
        is_unique = all(each == index or each.endswith(".id") for each in written)
        return Piece(self._map(element, given, body.code, is_unique=is_unique))

    def _repeated(self, element: Element, value: str) -> str:
        assert element.loop
        given = self.view.parameters(element.loop.parameters, element)
        return self._map(element, given, value, is_unique=True)

    def _map(self, element: Element, given: list[str], body: str, *, is_unique: bool) -> str:
        assert element.loop
        view, source = self.view, element.loop.source
        function = f"({', '.join(given)}) => ({body})"
        is_array = view.kind(source, element.parent or element) == "array" and len(given) < 3
        if is_array and is_unique and not view.module.is_exact:
            return f"{view.operand(source, element)}.map({function})"
        return view.call("each", view.code(source, element), function)

    def _chain(self, first: Element, wanted: Wanted, index: str | None) -> Piece:
        if first.condition is None:
            return self._alone(first, wanted, index)
        view, parts = self.view, []
        for branch in (first, *first.branches):
            if not wanted(branch):
                content = "null"
            elif branch.loop and branch is not first:
                content = self._loop(branch, wanted, is_branch=True).code
            else:
                content = self._alone(branch, wanted, index).code
            if branch.condition is None:
                return Piece(" : ".join([*parts, f"({content})"]))
            test = view.operand(branch.condition, branch)
            # Any other falsy value, such as 0, would show.
            if (
                not first.branches
                and first.parent
                and view.kind(branch.condition, branch) == "boolean"
            ):
                return Piece(f"{test} && ({content})")
            parts.append(f"{test} ? ({content})")
        return Piece(" : ".join([*parts, "null"]))

    def _alone(self, element: Element, wanted: Wanted, index: str | None = None) -> Piece:
        """`index` is the key of a row that has none."""
        view = self.view
        if element.tag not in ("template", "slot") or element.attribute("is"):
            tag = build_tag(view, element, self.writer)
            if index and not element.attribute("key"):
                tag.add("key", index)
            return tag.write(view.module)
        pieces = self.children(
            element, wanted if element.tag == "template" and not element.slot else _everything
        )
        if element.tag == "slot":
            pieces = [outlet(view, element, pieces)]
        keyed = _key_of(element) if element.loop or index else None
        is_row = (element.loop or index) and not (
            keyed and len(pieces) == 1 and keyed is not element
        )
        key = keyed and keyed.attribute("key")
        value = written_value(view, key, keyed) if key and keyed else index
        if is_row and value:
            return Tag(
                view.module.helper("Fragment", "react"), [("key", value)], children=pieces
            ).write(view.module)
        if len(pieces) == 1 and pieces[0].kind in ("element", "expression"):
            return pieces[0]
        code = as_one(pieces)
        return Piece(code, "element" if code.startswith("<") else "expression")


def _key_of(row: Element) -> Element | None:
    """The element whose key tells a row from the others."""
    if row.tag != "template":
        return row if row.attribute("key") and row.tag != "slot" else None
    sure = (
        each for each in row.elements if not each.loop and not each.condition and not each.is_else
    )
    return next((each for each in sure if each.attribute("key")), None)


def _has_key_above(element: Element) -> bool:
    """In a loop, Vue keeps a `v-once` only if the row has a key."""
    row = next(each for each in element.ancestors if each.loop)
    return row.attribute("key") is not None
