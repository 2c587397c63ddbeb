"""The structure of a template as JSX: children, conditions and loops."""

from dataclasses import dataclass
from functools import cached_property

from v2r.migrators.compiler.analyse.literals import primitives
from v2r.migrators.compiler.analyse.siblings import lists_paired_by_tag
from v2r.migrators.compiler.analyse.sites import may_leave_slot_empty
from v2r.migrators.compiler.emit.template.elements import build_tag
from v2r.migrators.compiler.emit.template.jsx import Piece, Tag, as_one
from v2r.migrators.compiler.emit.template.once import once
from v2r.migrators.compiler.emit.template.root import with_fall_through
from v2r.migrators.compiler.emit.template.slots import (
    Wanted,
    Writer,
    in_its_slot,
    is_named_by_a_loop,
    outlet,
)
from v2r.migrators.compiler.emit.template.text import text_piece, tidy_spaces
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.parse.template import (
    Child,
    Comment,
    Element,
    Text,
    all_elements,
    code_of,
)


def _everything(_: Child) -> bool:
    return True


def write_markup(view: View) -> tuple[str, dict[str, str]]:
    """For a function: its markup, and the props that it must take for its root."""
    return with_fall_through(view, write_template)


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

        pieces, nodes = [], [*filter(is_wanted, parent.children)]
        # Spaces take part in the pairing.
        for node in nodes if self._is_paired(parent) else tidy_spaces(self.view, nodes, parent):
            if isinstance(node, Comment):
                pieces.append(Piece(node.content, "comment"))
            elif isinstance(node, Text):
                pieces.append(text_piece(self.view, node.parts, parent))
            else:
                pieces.append(self.element(node, wanted))
        if parent not in self._paired or all(isinstance(each, Text) for each in nodes):
            return pieces
        return [Tag(self.view.module.helper("Siblings"), children=pieces).write(self.view.module)]

    @cached_property
    def _paired(self) -> set[Element]:
        view = self.view
        return lists_paired_by_tag(view.component, view.app, is_exact=view.module.is_exact)

    def _is_paired(self, parent: Element | None) -> bool:
        """Whether its children are those of a `Siblings`."""
        is_group = parent is not None and parent.tag == "template" and not parent.slot
        return self._is_paired(parent.parent) if parent and is_group else parent in self._paired

    def element(self, element: Element, wanted: Wanted) -> Piece:
        if element.loop:
            return once(self.view, element, self._loop(element, wanted))
        return self._chain(element, wanted, None)

    def _loop(self, element: Element, wanted: Wanted, *, is_branch: bool = False) -> Piece:
        """Rows without a key get their index, which patches them in place as Vue does."""
        assert element.loop
        given = self.view.parameters(element.loop.parameters, element)
        rows = [element] if is_branch else [element, *element.branches]
        keyed = [_key_of(each) for each in rows]
        if len(given) < 2 and not all(keyed):
            inside = [node for each in all_elements([element]) for node in code_of(each)]
            given.append(self.view.free_name(element, inside, "index", "position", "row", "turn"))
        index = given[-1] if given[1:] else None
        body = (self._alone if is_branch else self._chain)(element, wanted, index)
        # `each` also copes with keys that repeat.
        is_unique = all(self._is_unique(each, index) for each in keyed if each)
        return Piece(self._map(element, given, body.code, is_unique=is_unique))

    def _is_unique(self, row: Element, index: str | None) -> bool:
        code, key = self._key(row), row.attribute("key")
        values = key and key.bound and primitives(key.bound.node, row, self.view.component)
        names = [str(each).removesuffix(".0") for each in values or ()]
        return code == index or code.endswith(".id") or 1 < len(names) == len({*names})

    def _key(self, element: Element) -> str:
        key = element.attribute("key")
        assert key
        return self.view.attribute(key, element)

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
        parts: list[str] = []
        for branch in (first, *first.branches):
            if not wanted(branch):
                content = "null"
            elif branch.loop and branch is not first:
                content = self._loop(branch, wanted, is_branch=True).code
            else:
                content = self._alone(branch, wanted, index).code
            if branch.condition is None:
                return Piece(" : ".join([*parts, f"({content})"]))
            test = self.view.operand(branch.condition, branch)
            # After `&&`, any other falsy value, such as 0, would show.
            is_boolean = self.view.kind(branch.condition, branch) == "boolean"
            if is_boolean and first.parent and not first.branches:
                return Piece(f"{test} && ({content})")
            parts.append(f"{test} ? ({content})")
        return Piece(" : ".join([*parts, "null"]))

    def _alone(self, element: Element, wanted: Wanted, index: str | None = None) -> Piece:
        """`index` is the key of a row that has none."""
        if element.tag in ("template", "slot") and not element.attribute("is"):
            piece = self._group(element, wanted, index)
        else:
            tag = build_tag(self.view, element, self.writer)
            if index and not element.attribute("key"):
                tag.add("key", index)
            piece = tag.write(self.view.module)
            if may_leave_slot_empty(element):
                piece = self._if_routed(element, piece)
        if is_named_by_a_loop(element):
            key = self._key(element) if element.attribute("key") else index
            piece = in_its_slot(self.view, element, piece, key)
        return piece if element.loop else once(self.view, element, piece)

    def _if_routed(self, element: Element, router_view: Piece) -> Piece:
        name = element.attribute("name")
        given = self.view.attribute(name, element) if name else ""
        test = self.view.module.helper("hasChildRoute", "@v2r/router")
        return Piece(f"{test}({given}) && ({router_view.code})")

    def _group(self, element: Element, wanted: Wanted, index: str | None) -> Piece:
        """A tag that is not rendered itself."""
        is_plain = element.tag == "template" and not element.slot
        pieces = self.children(element, wanted if is_plain else _everything)
        if element.tag == "slot":
            pieces = [outlet(self.view, element, pieces)]
        keyed = _key_of(element) if element.loop or index else None
        key = self._key(keyed) if keyed else index
        if key and not (keyed and len(pieces) == 1):
            fragment = self.view.module.helper("Fragment", "react")
            return Tag(fragment, [("key", key)], children=pieces).write(self.view.module)
        if len(pieces) == 1 and pieces[0].kind in ("element", "expression"):
            return pieces[0]
        code = as_one(pieces)
        return Piece(code, "element" if code.startswith("<") else "expression")


def _key_of(row: Element) -> Element | None:
    """The element whose key tells a row from the others."""
    inner = (e for e in row.elements if not (e.loop or e.condition or e.is_else))
    holders = (e for e in (inner if row.tag == "template" else [row]) if e.attribute("key"))
    return next((each for each in holders if each.tag not in ("template", "slot")), None)
