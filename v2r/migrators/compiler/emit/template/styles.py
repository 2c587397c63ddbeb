"""`class`, `style` and `v-show`."""

import re

from tree_sitter import Node

from v2r.migrators.compiler.analyse.kinds import Kind
from v2r.migrators.compiler.emit.template.directives import around
from v2r.migrators.compiler.emit.template.jsx import Tag
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import camelize, hyphenate, object_of
from v2r.migrators.compiler.parse.expressions import Expression
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import items

Declarations = list[tuple[str, str]]


def _bound(element: Element, name: str) -> list[Expression]:
    return [each.bound for each in element.attributes if each.name == name and each.bound]


def add_classes(visit: Visit) -> None:
    view, element, tag = visit.view, visit.element, visit.tag
    forwarded = view.forwarded_to(element).get("className")
    static = " ".join((element.static("class") or "").split())
    parts = [quote(static)] if static else []
    is_plain = True
    for each in _bound(element, "class"):
        is_plain &= view.kind(each, element) == "string"
        if each.node.type == "array" and not each.filters:
            parts += [
                _made_up_name(view, inner, element)
                or _class_value(view, view.code(inner, element), view.kind(inner, element))
                for inner in items(each.node)
                if view.kind(inner, element) != "number"
            ]
        elif not each.filters and (named := _made_up_name(view, each.node, element)):
            parts.append(named)
        elif view.kind(each, element) != "number":
            parts.append(_class_value(view, view.value(each, element), view.kind(each, element)))
    parts += [forwarded] if forwarded else []
    if parts:
        tag.add("className", parts[0] if is_plain and not parts[1:] else view.call("clsx", *parts))


def _made_up_name(view: View, node: Node, element: Element) -> str | None:
    """``{ [`bg-${type}`]: type }`` as a condition, since React Compiler refuses such a key."""
    pair = items(node)[0] if node.type == "object" and len(items(node)) == 1 else None
    key, value = syntax.field(pair, "key"), syntax.field(pair, "value")
    name = items(key)[0] if key and key.type == "computed_property_name" else None
    if not (name and value and name.type == "template_string"):
        return None
    return f"{view.operand(value, element)} && {view.code(name, element)}"


def _class_value(view: View, code: str, kind: Kind) -> str:
    """Vue drops a number. As a class it shows only to a selector that starts with a digit."""
    could_show = view.module.is_exact or view.app.stylesheets.selects_numbers
    may_be_number = kind not in ("boolean", "string", "null", "object")
    return view.call("withoutNumbers", code) if could_show and may_be_number else code


def add_style(visit: Visit) -> None:
    view, element, tag = visit.view, visit.element, visit.tag
    forwarded = view.forwarded_to(element).get("style")
    parts: list[Declarations | str] = []
    if (static := element.static("style")) and (declared := _declarations(static)):
        parts.append(quote(" ".join(static.split())) if "!important" in static else declared)
    for each in _bound(element, "style"):
        literal = None if each.filters else _literal(view, each.node, element)
        parts.append(view.value(each, element) if literal is None else literal)
    lists = [each for each in parts if isinstance(each, list)]
    is_plain = len(lists) == len(parts)
    codes = [each if isinstance(each, str) else object_of(each) for each in parts]
    if is_plain and parts:
        codes = [object_of([*dict(each for part in lists for each in part).items()])]
    codes += [forwarded] if forwarded else []
    if (show := element.directive("show")) and show.value and not _is_shown_by_parent(element):
        display = dict(each for part in lists for each in part).get("display")
        shown = view.operand(show.value, element)
        if rewritten := _rewritten_display(view, element):
            if tag.name.islower():
                tag.refs.append(view.call("show", view.code(show.value, element), rewritten))
        elif is_plain and visit.target.is_element and not (forwarded or display):
            hidden = ("display", f"{shown} ? undefined : 'none'")
            codes = [object_of([*dict(each for part in lists for each in part).items(), hidden])]
        else:
            codes.append(f"{shown} ? undefined : {{ display: 'none' }}")
    if codes:
        tag.add("style", codes[0] if is_plain and not codes[1:] else view.call("css", *codes))


def _rewritten_display(view: View, element: Element) -> str | None:
    """The `display` that Vue 2.7.16 writes at each render, over what `v-show` has set."""
    if view.app.project.vue_version < (2, 7, 16):
        return None
    display = dict(_declarations(element.static("style") or "")).get("display")
    for bound in (each for each in _bound(element, "style") if not each.filters):
        parts = items(bound.node) if bound.node.type == "array" else [bound.node]
        for entry in (entry for part in parts if part.type == "object" for entry in items(part)):
            if syntax.key_name(entry) == "display":
                display = view.code(syntax.member_value(entry), element).removeprefix("display: ")
    return display


def add_show_of_component(visit: Visit) -> None:
    view, element = visit.view, visit.element
    show = element.directive("show")
    if not (show and show.value) or visit.tag.name.islower() or _is_shown_by_parent(element):
        return
    if display := _rewritten_display(view, element):
        directive = Tag(view.module.helper("Directive"))
        directive.add("use", view.module.helper("showing"))
        directive.add("value", f"[{view.code(show.value, element)}, {display}]")
        visit.tag = around(view, visit.tag, directive)


def add_show_of_child(visit: Visit) -> None:
    for child in filter(_is_shown_by_parent, visit.element.elements):
        show = child.directive("show")
        visit.tag.add(
            "show", visit.view.code(show.value, child) if show and show.value else "false"
        )


def _is_shown_by_parent(element: Element) -> bool:
    """A transition applies `v-show` itself, since it must hide the element only at its end."""
    parent = element.parent
    is_only_child = (
        parent and hyphenate(parent.tag) == "transition" and parent.elements == [element]
    )
    return bool(is_only_child and element.directive("show") and not element.loop)


def _property(name: str) -> str:
    return name if name.startswith("--") else camelize(name)


def _declarations(style: str) -> Declarations:
    pairs = (each.partition(":") for each in re.split(r";(?![^(]*\))", style))
    return [
        (_property(name.strip()), quote(" ".join(value.split())))
        for name, _, value in pairs
        if name.strip() and value.strip()
    ]


def _literal(view: View, node: Node, element: Element) -> Declarations | None:
    """An object whose values are all strings, since React would give a number a unit."""
    if node.type != "object" or "important" in syntax.text(node):
        return None
    declared = []
    for entry in items(node):
        name, value = syntax.key_name(entry), syntax.member_value(entry)
        if not name or name.startswith("--") or name == "cssText":
            return None
        if view.kind(value, element) != "string":
            return None
        code = view.code(value, element)
        declared.append((_property(name), code.removeprefix(f"{name}: ")))
    return declared
