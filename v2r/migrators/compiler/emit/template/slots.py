"""Slots: the content that a tag passes, and the outlets that show it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.sites import is_lazy_slot
from v2r.migrators.compiler.emit.template.jsx import Piece, Tag, as_one, object_of
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import camelize, slot_name, slot_prop
from v2r.migrators.compiler.parse.template import Child, Element, SlotTarget, Text
from v2r.migrators.scaffold.names import is_identifier, quote

Wanted = Callable[[Child], bool]


@dataclass(frozen=True)
class Writer:
    """The parts of the template's writer that slots call back."""

    children: Callable[[Element, Wanted], list[Piece]]
    alone: Callable[[Element], str]
    """One element, without its `v-if` and `v-for`."""
    repeated: Callable[[Element, str], str]
    """An array with the given value for each turn of the element's `v-for`."""


def _is_function(node: Child) -> bool:
    slot = node.slot if isinstance(node, Element) else None
    return bool(slot and slot.parameters and not slot.on_component)


def _groups(element: Element) -> bool:
    return element.tag == "template" and element.slot is None


def _contents(element: Element) -> Iterator[Element]:
    for child in element.elements:
        yield from _contents(child) if _groups(child) else [child]


def _name(view: View, node: Child) -> str:
    if not isinstance(node, Element) or node.slot is None or node.slot.on_component:
        return "default"
    name = node.slot.dynamic_name
    return f"[{view.code(name, node)}]" if name else node.slot.name


def _function(view: View, slot: SlotTarget, element: Element, content: str) -> str:
    given = view.parameters(slot.parameters, element) if slot.parameters else []
    typed = [
        each
        if "=" in each.rpartition("}")[2] or ": " in each.rpartition("}")[2]
        else view.typed(each)
        for each in given
    ]
    return f"({', '.join(typed)}) => ({content})" if is_lazy_slot(element) else content


def _scoped(view: View, element: Element, writer: Writer) -> list[tuple[str, str]]:
    """The entries for one slot that is a function, and for its `v-else` branches."""
    chain = [element, *element.branches]
    tests = [each.condition and view.operand(each.condition, each) for each in chain]
    entries = []
    for index, branch in enumerate(chain):
        if branch.slot is None:
            continue
        content = writer.alone(branch)
        # On the element itself, `v-if` can see the scope, and so belongs inside the function.
        is_inside = branch.tag != "template" or branch.slot.is_old
        if is_inside and tests[index] and len(chain) == 1:
            content, tests[index] = f"{tests[index]} ? {content} : null", None
        name, value = _name(view, branch), _function(view, branch.slot, branch, content)
        conditions = [*(f"!{each}" for each in tests[:index]), *filter(None, [tests[index]])]
        entry = object_of([(name, value)])
        if branch.loop:
            each = " && ".join([*conditions, entry])
            entries.append(("...", f"Object.assign({{}}, ...{writer.repeated(branch, each)})"))
        elif conditions:
            entries.append(("...", f"({' && '.join(conditions)} && {entry})"))
        else:
            entries.append((name, value))
    return entries


def add_slots(
    view: View, element: Element, tag: Tag, target: Component | None, writer: Writer
) -> None:
    def content_of(name: str) -> list[Piece]:
        def wanted(node: Child) -> bool:
            if isinstance(node, Element) and _groups(node):
                return name == "default" or any(_name(view, e) == name for e in _contents(node))
            return not _is_function(node) and _name(view, node) == name

        return writer.children(element, wanted)

    entries: list[tuple[str, str]] = []
    if element.slot and element.slot.on_component:
        content = as_one(writer.children(element, lambda _: True))
        own = replace(element.slot, on_component=False)
        name = f"[{view.code(own.dynamic_name, element)}]" if own.dynamic_name else own.name
        entries.append((name, _function(view, own, element, content)))
    else:
        plain = [each for each in _contents(element) if not _is_function(each)]
        for name in dict.fromkeys(_name(view, each) for each in plain):
            entries += [(name, as_one(content_of(name)))] if name != "default" else []
        has_text = any(isinstance(each, Text) and not each.is_blank for each in element.children)
        if (
            has_text
            or not element.elements
            or any(
                _groups(e) or (not _is_function(e) and _name(view, e) == "default")
                for e in element.elements
            )
        ):
            tag.children = content_of("default")
        for child in element.children:
            if isinstance(child, Element) and _is_function(child):
                entries += _scoped(view, child, writer)
    _pass(entries, tag, target)


def _pass(entries: list[tuple[str, str]], tag: Tag, target: Component | None) -> None:
    by_name = []
    for name, code in entries:
        prop = slot_prop(name)
        is_readable = target and is_identifier(prop) and prop not in target.definition.props
        if name == "default":
            tag.children = [Piece(code, "element" if code.startswith("<") else "expression")]
        elif target and is_readable and (slot_name(prop) == name or not target.reads_slots):
            tag.add(prop, code)
        else:
            by_name.append((name, code))
    if by_name:
        tag.add("slots", object_of(by_name))


def outlet(view: View, element: Element, fallback: list[Piece]) -> Piece:
    named = element.attribute("name")
    name = element.static("name") or "default"
    if named and named.bound:
        slot = view.access.named_slot(view.value(named.bound, element))
    else:
        slot = view.access.slot(name)
    may_be_function = view.passed.is_open or {name, "*"} & view.passed.lazy_slots or "." in slot
    shown = [each for each in fallback if each.kind != "comment"]
    if not may_be_function and not shown:
        return Piece(slot)
    scope = [
        ("...", view.code(d.value, element))
        for d in element.directives
        if d.name == "bind" and d.value
    ]
    for each in element.attributes:
        if each.name not in ("name", "key"):
            key = (
                f"[{view.code(each.dynamic_name, element)}]"
                if each.dynamic_name
                else camelize(each.name)
            )
            scope.append(
                (key, view.value(each.bound, element) if each.bound else quote(each.static or ""))
            )
    otherwise = as_one(fallback) if shown else ""
    is_static = all(each.kind == "text" or "{" not in each.as_child for each in shown)
    given = object_of(scope) if scope and may_be_function else "null" if shown else ""
    return Piece(
        view.call("renderSlot", slot, given, otherwise if is_static else f"() => ({otherwise})")
    )
