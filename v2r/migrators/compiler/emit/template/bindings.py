"""`v-model` and `.sync`: where the value is written, and how on a component."""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.emit.template.handlers import Handler
from v2r.migrators.compiler.emit.template.jsx import Tag
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.names import object_of
from v2r.migrators.compiler.parse.template import Directive, Element
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import field, text, unwrap

# Vue assigns to the variable of the loop or the slot, which the next render forgets.
_IGNORED = "() => {}"


def place_of(view: View, target: Node, element: Element) -> tuple[str, str]:
    """The object and the key that are written to."""
    target = unwrap(target)
    if (name := view.component.member_at(target)) and (holder := view.access.holder(name)):
        return holder, quote(name)
    last = target
    while last.type in ("binary_expression", "ternary_expression"):
        last = syntax.items(last)[-1]
    if last != target and (key := text(field(last, "property"))) and "this" not in text(last):
        # Vue splits at the last dot, so `a && a.b` writes `b` of `a && a`.
        return view.code(target, element).removesuffix(f".{key}"), quote(key)
    holder_node, index = field(target, "object"), field(target, "index")
    if holder_node is None:
        detail = f"`{text(target)}` cannot be written to"
        raise UntranslatableError("syntax-error", element.line, detail=detail)
    key = view.code(index, element) if index else quote(text(field(target, "property")))
    return view.code(holder_node, element), key


def setter_of(view: View, target: Node) -> str | None:
    target = unwrap(target)
    if target.type == "identifier" and not view.component.member_at(target):
        return _IGNORED
    return view.access.setter(view.component.member_at(target) or "")


def stored(view: View, target: Node, element: Element, value: str) -> str | None:
    """The statement that puts a value in React state, if that is where the target is."""
    if setter := setter_of(view, target):
        guard = "() => " * _may_be_called(view, target, element)
        return "" if setter == _IGNORED else f"{setter}({guard}{value})"
    return view.access.write(target, value, lambda part: view.code(part, element))


def _may_be_called(view: View, target: Node, element: Element) -> bool:
    name = view.component.member_at(target) or ""
    return not is_native(tag_of(element)) and view.access.may_be_called(name)


def modifiers_of(model: Directive, *known: str) -> list[tuple[str, str]]:
    return [(each, "true") for each in model.modifiers if each in known]


def write_back(view: View, target: Node, element: Element, model: Directive | None) -> Handler:
    """The handler that stores a component's new value."""
    name = view.free_name(element, [target], "value", "newValue")
    options = modifiers_of(model, "number", "trim") if model else []
    value = view.call("castInput", name, object_of(options)) if options else name
    if (statement := stored(view, target, element, value)) is not None:
        is_bare = statement and not (options or _may_be_called(view, target, element))
        setter = (setter_of(view, target) or "") if is_bare else ""
        return Handler(name, [statement] if statement else [], setter)
    if view.component.member_at(target) or _has_key(view, unwrap(target)):
        return Handler(name, [f"{view.code(target, element)} = {value}"])
    return Handler(name, [view.call("set", *place_of(view, target, element), value)])


def _has_key(view: View, target: Node) -> bool:
    """Whether the object is data that is never replaced, and starts with this key."""
    name = view.component.member_at(field(target, "object")) or ""
    declared = view.component.definition.data.get(name)
    is_fixed = view.component.is_closed and not any(
        use.is_write or use.is_bound for use in view.component.uses_of(name)
    )
    return bool(
        declared and is_fixed and text(field(target, "property")) in syntax.members(declared.node)
    )


def bind_any(view: View, model: Directive, element: Element, tag: Tag) -> None:
    """For a component whose prop and event are not known."""
    assert model.value
    if stored(view, model.value, element, "value") is not None:
        tag.add("modelValue", view.code(model.value, element))
        tag.add(
            "onModelChange",
            write_back(view, model.value, element, model).write(view),
        )
        return
    options = modifiers_of(model, "number", "trim")
    place = place_of(view, model.value, element)
    tag.add("...", view.call("bind", *place, object_of(options) if options else ""))
