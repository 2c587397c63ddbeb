"""What a template, and the tags that render a component, ask of it."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse import library_tags
from v2r.migrators.compiler.analyse.directives import (
    BUILT_IN_DIRECTIVES,
    counts_renders,
    needs_context,
)
from v2r.migrators.compiler.analyse.passing import passed_to
from v2r.migrators.compiler.analyse.sites import may_leave_slot_empty
from v2r.migrators.compiler.decide.subject import Subject
from v2r.migrators.compiler.names import slot_prop
from v2r.migrators.js.names import is_identifier
from v2r.specs.plain import Obstacle

PASSED = ("$attrs", "$listeners")


def needs_class(subject: Subject) -> Iterator[Obstacle]:
    component, app = subject.component, subject.app
    for element in component.elements:
        name = element.attribute("name") if element.tag == "slot" else None
        if name and (name.bound or not is_identifier(slot_prop(name.static or "default"))):
            yield subject.obstacle("slot", element.line, "A slot's name is computed.")
        for each in (e for e in element.directives if e.name not in BUILT_IN_DIRECTIVES):
            if needs_context(each, component, app):
                yield subject.obstacle(
                    "directive", each.line, f"`v-{each.name}` reads its component."
                )
    inherits = subject.definition.options.get("inheritAttrs")
    if inherits and inherits.node.type not in ("true", "false"):
        yield subject.obstacle("option", inherits.node, "Its `inheritAttrs` is computed.")


def sorts_attributes(subject: Subject) -> Node | None:
    """The first place where it does more with undeclared props than leave them to its root."""
    inherits = subject.definition.options.get("inheritAttrs")
    places = [use.node for name in PASSED for use in subject.component.uses_of(name)]
    places += [inherits.node] if inherits and inherits.node.type == "false" else []
    return next(iter(places), None)


def needs_observer(subject: Subject) -> Iterator[Obstacle]:
    component = subject.component
    if at := sorts_attributes(subject):
        why = "It hands on attributes or listeners that it does not declare."
        yield subject.obstacle("attributes", at, why)
    yield from passed_to(component, subject.app).obstacles
    # Only a parent would make it render where Vue does not.
    has_parent = component.sites or not component.is_routed
    for element in component.elements:
        if has_parent and library_tags.counts_renders(subject.app, component, element):
            why = f"`<{element.tag}>` is told of each render, and React renders more often."
            yield subject.obstacle("library-hook", element.line, why)
        for each in element.directives:
            if counts_renders(each, component, subject.app):
                why = f"`v-{each.name}` is told of each render, and React renders more often."
                yield subject.obstacle("directive", each.line, why)
        if element.directive("once"):
            yield subject.obstacle("v-once", element.line, "It has `v-once`.")
        if may_leave_slot_empty(element):
            why = "A router view in a slot counts as content only while it shows a page."
            yield subject.obstacle("service", element.line, why)
