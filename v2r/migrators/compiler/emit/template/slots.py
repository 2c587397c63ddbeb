"""Slots: the content that a tag passes, and the outlets that show it."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import takewhile

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.sites import is_lazy_slot, is_optional_prop
from v2r.migrators.compiler.emit.template.jsx import Piece, Tag, as_one
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import camelize, object_of, slot_name, slot_prop
from v2r.migrators.compiler.parse.template import Child, Comment, Element, SlotTarget, Text
from v2r.migrators.js.names import is_identifier
from v2r.migrators.js.syntax import field, text, walk

Wanted = Callable[[Child], bool]
_SPREAD = "..."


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


def is_named_by_a_loop(node: Element) -> bool:
    """Whether its slot's name is only known inside a `v-for`, of its own or of a group."""
    slot = node.slot
    if slot is None or slot.dynamic_name is None or slot.on_component or slot.parameters:
        return False
    loops = filter(None, (each.loop for each in (node, *takewhile(_groups, node.ancestors))))
    looped = {name for each in loops for name in each.parameters.names}
    return any(text(each) in looped for each in walk(slot.dynamic_name))


def in_its_slot(view: View, element: Element, piece: Piece, key: str | None) -> Piece:
    assert element.slot and element.slot.dynamic_name
    given = [("key", key)] if key else []
    given.append(("name", view.code(element.slot.dynamic_name, element)))
    return Tag(view.module.helper("InSlot"), given, children=[piece]).write(view.module)


def _name(view: View, node: Child) -> str:
    if not isinstance(node, Element) or node.slot is None or node.slot.on_component:
        return "default"
    if node in view.name_their_slot:
        return "default"
    return _SPREAD if is_named_by_a_loop(node) else _target_name(view, node.slot, node)


def _target_name(view: View, slot: SlotTarget, element: Element) -> str:
    return f"[{view.code(slot.dynamic_name, element)}]" if slot.dynamic_name else slot.name


def _may_be_blank(view: View, content: Element) -> bool:
    """Whether a `v-slot` may hold only spaces and absent elements, and a fallback cares."""
    holder = content if content.slot and content.slot.on_component else content.parent
    target = holder and view.app.rendered_by(holder, view.component)
    if not target or (content is not holder and content.tag != "template"):
        return False
    nodes = [each for each in content.children if not isinstance(each, Comment)]
    is_one_element = len(nodes) == 1 and isinstance(nodes[0], Element) and not nodes[0].loop
    has_fallback = any(each.tag == "slot" and each.children for each in target.elements)
    return bool(nodes) and has_fallback and not is_one_element and not any(map(_shows, nodes))


def _shows(node: Element | Text) -> bool:
    if isinstance(node, Text):
        return any(isinstance(part, str) and part.strip() for part in node.parts)
    return not (node.condition or node.loop or node.tag in ("slot", "template"))


def _function(view: View, element: Element, content: str) -> str:
    if element.slot and element.slot.parameters and _may_be_blank(view, element):
        content = view.call("unlessEmpty", content)
    if not is_lazy_slot(element) or not element.slot or not element.slot.parameters:
        return content
    bound = element.slot.parameters
    codes = zip(bound.nodes, view.parameters(bound, element), strict=True)
    given = [code if _has_type_or_default(node) else view.typed(code) for node, code in codes]
    return f"({', '.join(given)}) => ({content})"


def _has_type_or_default(parameter: Node) -> bool:
    return bool(field(parameter, "type") or field(parameter, "value"))


def _scoped(
    view: View, element: Element, writer: Writer, target: Component | None
) -> list[tuple[str, str]]:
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
        name, value = _name(view, branch), _function(view, branch, content)
        conditions = [*(f"!{each}" for each in tests[:index]), *filter(None, [tests[index]])]
        entry = object_of([(name, value)])
        if branch.loop:
            each = " && ".join([*conditions, entry])
            entries.append(("...", f"Object.assign({{}}, ...{writer.repeated(branch, each)})"))
        elif conditions and target and is_optional_prop(element, target):
            entries.append((name, f"{conditions[0]} ? ({value}) : undefined"))
        elif conditions:
            entries.append(("...", f"({' && '.join(conditions)} && {entry})"))
        else:
            entries.append((name, value))
    return entries


def add_slots(
    view: View,
    element: Element,
    tag: Tag,
    target: Component | None,
    writer: Writer,
    known: Collection[str] = (),
    *,
    is_bridged: bool = False,
) -> None:
    """`known` are the slots of a component that is not the app's own."""
    if element.slot and element.slot.on_component:
        content = as_one(writer.children(element, lambda _: True))
        name = _target_name(view, element.slot, element)
        _pass([(name, _function(view, element, content))], tag, target, known)
        return
    if is_bridged:
        view.name_their_slot |= _staying_in_place(element)
    plain = (each for each in _contents(element) if not _is_function(each))
    names = [*dict.fromkeys(_name(view, each) for each in plain)]
    texts = (each for each in element.children if isinstance(each, Text) and each.parts != [" "])
    if (
        "default" in names
        or any(texts)
        or any(map(_groups, element.elements))
        or not element.elements
    ):
        tag.children = writer.children(element, _filling(view, "default"))
    named = (each for each in names if each != "default")
    contents = ((name, as_one(writer.children(element, _filling(view, name)))) for name in named)
    entries = [(e, view.call("slotsIn", code) if e == _SPREAD else code) for e, code in contents]
    for child in element.children:
        if isinstance(child, Element) and _is_function(child):
            entries += _scoped(view, child, writer, target)
    _pass(entries, tag, target, known)


def _staying_in_place(element: Element) -> set[Element]:
    """A functional component may show its children as written, whichever slot they name."""
    named = [each for each in _contents(element) if each.slot and not each.slot.on_component]

    def can_stay(each: Element) -> bool:
        is_plain = each.slot and not (each.slot.parameters or each.slot.dynamic_name)
        is_element = is_native(each.tag) and each.tag not in ("template", "slot")
        is_alone = not (each.loop or each.directives or each.attribute("is"))
        return bool(is_plain and is_element and is_alone and each.parent == element)

    others = {each.slot.name for each in named if each.slot and not can_stay(each)}
    return {each for each in named if each.slot and each.slot.name not in others}


def _filling(view: View, name: str) -> Wanted:
    def wanted(node: Child) -> bool:
        if isinstance(node, Element) and _groups(node):
            return name == "default" or any(_name(view, each) == name for each in _contents(node))
        return not _is_function(node) and _name(view, node) == name

    return wanted


def _pass(
    entries: list[tuple[str, str]], tag: Tag, target: Component | None, known: Collection[str]
) -> None:
    by_name = []
    for name, code in entries:
        prop = slot_prop(name)
        is_readable = target and is_identifier(prop) and prop not in target.definition.props
        if name == "default":
            tag.children = [Piece(code, "element" if code.startswith("<") else "expression")]
        elif name in known or (
            target and is_readable and (slot_name(prop) == name or not target.reads_slots)
        ):
            tag.add(prop, code)
        else:
            by_name.append((name, code))
    if by_name:
        tag.add("slots", object_of(by_name))


def outlet(view: View, element: Element, fallback: list[Piece]) -> Piece:
    named, name = element.attribute("name"), element.static("name") or "default"
    if named and named.bound:
        slot = view.access.named_slot(view.value(named.bound, element))
    else:
        slot = view.access.slot(name)
    may_be_function = view.passed.is_open or {name, "*"} & view.passed.lazy_slots or "." in slot
    scope = _scope(view, element) if may_be_function else ""
    shown = [each for each in fallback if each.kind != "comment"]
    if not shown:
        return Piece(view.call("renderSlot", slot, scope) if may_be_function else slot)
    is_static = all(each.kind == "text" or "{" not in each.as_child for each in shown)
    otherwise = as_one(fallback) if is_static else f"() => ({as_one(fallback)})"
    return Piece(view.call("renderSlot", slot, scope or "null", otherwise))


def _scope(view: View, outlet: Element) -> str:
    spreads = (each.value for each in outlet.directives if each.name == "bind")
    entries = [("...", view.code(each, outlet)) for each in spreads if each]
    for each in outlet.attributes:
        computed = each.dynamic_name and f"[{view.code(each.dynamic_name, outlet)}]"
        if each.name not in ("name", "key"):
            entries.append((computed or camelize(each.name), view.attribute(each, outlet)))
    return object_of(entries) if entries else ""
