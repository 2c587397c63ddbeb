"""Follows objects into a component's members, and through the tags of its template."""

import re

from v2r.migrators.compiler.analyse.aliases.calls import CallFollower
from v2r.migrators.compiler.analyse.aliases.graph import (
    ALL,
    OUTSIDE,
    REACTIVE,
    Of,
    Part,
    Place,
    Value,
    blurred,
    inside,
    wrapped,
)
from v2r.migrators.compiler.analyse.aliases.scripts import by_name, member_place
from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.directives import BUILT_IN_DIRECTIVES
from v2r.migrators.compiler.analyse.handles import asked_of, changers_of
from v2r.migrators.compiler.analyse.plugins import Plugins
from v2r.migrators.compiler.names import camelize, hyphenate, registered_under
from v2r.migrators.compiler.parse.expressions import Parameters
from v2r.migrators.compiler.parse.template import (
    Attribute,
    Element,
    Text,
    branches_of,
)
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import bindings, bound_by

_HOLDS_ITEMS = re.compile(r"(^|-)(data|items|list|options|nodes|rows|source|tree|columns)$")
_ONLY_SHOWN = ("class", "style", "key", "ref", "is")
_BUILT_IN = ("router-link", "transition", "transition-group", "keep-alive")


class ComponentFollower(CallFollower):
    component: Component

    def declare(self) -> None:
        """Must run for all components before any code is followed."""
        definition, graph = self.component.definition, self.graph
        undeclared = {use.name for use in self.component.uses if not definition.declares(use.name)}
        graph.lasting.update(map(self._place, (*definition.data, *definition.props, *undeclared)))
        graph.fields.update({self._place(name): [] for name in definition.data})

    def follow_members(self) -> None:
        definition, graph = self.component.definition, self.graph
        for local in definition.data_locals:
            self.scopes.append({local.name: [Part(local)]})
        for each in definition.data_statements[:1]:
            declared = bindings(each.node.parent or each.node)
            self.scopes.append({name: [Part(node)] for name, node in declared.items()})
        for local in (*definition.data_locals, *definition.data_statements):
            self.follow(local.node)
        for table in (definition.data, definition.computed, definition.methods):
            for name, member in table.items():
                graph.flow(self.follow(member.node), self._place(name))
                graph.flow(self.follow(member.setter), ("setter", self._place(name)))
        self.scopes.clear()
        for prop in definition.props.values():
            default = self.follow(prop.default)
            graph.flow(default + graph.call(default, []), self._place(prop.name))
        for watcher in definition.watchers:
            first, *keys = watcher.path.split(".")
            value, named = self.member(first), syntax.string_value(watcher.handler)
            for key in keys:
                value = inside(value, key)
            graph.keep(value)
            graph.call(self.member(named) if named else self.follow(watcher.handler), [value] * 2)
        self._follow_the_rest()
        self._open_to_others()
        for element in branches_of(definition.template or []):
            self._element(element, [])

    def _place(self, name: str) -> Place:
        return member_place(self.component, name)

    def _follow_the_rest(self) -> None:
        definition, graph = self.component.definition, self.graph
        props = wrapped([Part(self._place(name)) for name in definition.props])
        for name, hook in definition.hooks.items():
            given = {"setup": [props], "render": [[], wrapped(props)]}.get(name, [])
            result = graph.call(self.follow(hook.node), given)
            if name == "provide":
                graph.change(inside(result), self.where(hook.node), depths=ALL, is_late=True)
        others = [each for name, each in definition.options.items() if name != "props"]
        for each in filter(None, (definition.data_function, *others)):
            self.follow(each.node)
        for node in (each for nodes in definition.leftovers.values() for each in nodes):
            self.follow(None if definition.is_expanded else node)

    def _open_to_others(self) -> None:
        """Code that gets hold of the instance, or shares it, knows its members only by name."""
        component, definition, graph = self.component, self.component.definition, self.graph
        shares = definition.bases or component.is_inherited or component.uses_of("")
        is_open = shares or asked_of(component, self.app) is None
        undeclared = {e.name for e in component.uses if e.name and not definition.declares(e.name)}
        for name in definition.methods if is_open or component.is_reached else ():
            graph.flow([Part(self._place(name))], ("function", name))
        for name in (*definition.data, *definition.props, *sorted(undeclared)) if is_open else ():
            graph.flow([Part(self._place(name))], ("member", name))
            graph.flow(by_name("member", name), self._place(name))
        has_more = definition.setup_names or definition.is_functional or definition.data_function
        if has_more or "inject" in definition.options or "setup" in definition.hooks:
            for name in sorted(undeclared):
                graph.flow([Part(REACTIVE)], self._place(name))
        for mixin in self.app.remembered(Plugins).acting_on(component):
            for name in sorted(mixin.members & undeclared):
                graph.flow([Part(REACTIVE)], self._place(name))
        for name in definition.props if component.is_open or component.is_routed else ():
            graph.flow(by_name("prop", name) + by_name("prop", None), self._place(name))

    def _element(self, element: Element, around: Value) -> None:
        """`around` is what the components around it give to their slots."""
        self.follow(element.condition)
        depth = len(self.scopes)
        if element.loop:
            self._bind(element.loop.parameters, inside(self.follow(element.loop.source)))
        tag, child = tag_of(element), self.app.rendered_by(element, self.component)
        is_element = is_native(tag) and not element.attribute("is")
        own = [] if is_element or tag in ("template", "slot") else self._given_back(element, child)
        if element.slot and element.slot.parameters:
            self._bind(element.slot.parameters, own if element.slot.on_component else around)
        for attribute in element.attributes:
            self._attribute(attribute, element, child, is_passed=bool(own))
        self._directives(element, child, is_passed=bool(own))
        for listener in element.listeners:
            heard = self._heard(element, child, listener.event) if own else []
            event = [Part(Of(each.place, 0)) for each in heard]
            self.scopes.append({"$event": event, "arguments": wrapped(event)})
            for statement in listener.statements:
                handler = self.follow(statement)
                for each in heard:
                    self.graph.flow(handler, each.place)
            self.scopes.pop()
        for node in element.children:
            for part in node.parts if isinstance(node, Text) else ():
                self.follow_all(() if isinstance(part, str) else part.nodes)
        for inner in element.elements:
            if own and not child and not is_native(tag_of(inner)):
                self.graph.flow([Part(element)], inner)
            self._element(inner, own or around)
        del self.scopes[depth:]

    def _bind(self, given: Parameters, value: Value) -> None:
        names = (name for node in given.nodes for name in bound_by(node))
        self.scopes.append({syntax.text(each): [Part(each)] for each in names})
        for node in given.nodes[:1]:
            self.store(node, value)

    def _given_back(self, element: Element, child: Component | None) -> Value:
        """What a tag's slots get. A library's gives pieces of the lists that it was passed."""
        if child:
            return [Part(("slot", child.source.path))]
        self.graph.flow([Part(OUTSIDE)], element)
        pieces = blurred([Part(element)])
        for position in range(3):
            self.graph.flow(pieces, Of(element, position))
        return pieces + by_name("slot", None) * self._may_be_own(element)

    def _may_be_own(self, element: Element) -> bool:
        tag = hyphenate(tag_of(element))
        is_dynamic = element.attribute("is") or tag == "router-view"
        is_local = self.app.kits.kit_for(element) is None and tag not in _BUILT_IN
        return bool(is_dynamic or (is_local and self.app.named_like(tag)))

    def _heard(self, element: Element, child: Component | None, event: str) -> Value:
        if child:
            return [Part(("event", child.source.path, each)) for each in (camelize(event), None)]
        return [Part(element)] + by_name("event", camelize(event)) * self._may_be_own(element)

    def _attribute(
        self, attribute: Attribute, element: Element, child: Component | None, *, is_passed: bool
    ) -> None:
        if attribute.bound is None:
            return
        node, name = attribute.bound.node, camelize(attribute.name)
        value, *_ = [self.follow(each) for each in attribute.bound.nodes]
        if element.tag == "slot":
            self._offer(wrapped(value))
        elif is_passed and attribute.name not in _ONLY_SHOWN:
            self._pass(None if attribute.dynamic_name else name, value, element, child)
            if not child:
                self._hand_over(attribute, value, element)
        if "sync" in attribute.modifiers:
            heard = self._heard(element, child, f"update:{name}")
            self.store(node, [Part(Of(each.place, 0)) for each in heard], node)

    def _offer(self, value: Value) -> None:
        self.graph.flow(value, ("slot", self.source.path))
        self.graph.flow(value if self.component.is_open else [], ("slot", None))
        self.graph.keep(value)

    def _pass(
        self, name: str | None, value: Value, element: Element, child: Component | None
    ) -> None:
        if child and (name is None or name in child.definition.props):
            for each in [name] if name else child.definition.props:
                self.graph.flow(value, member_place(child, each))
        elif child:  # A mixin may declare it, or the child may pass it on.
            self.graph.flow(value if not child.is_plain else [], ("member", name))
            self.graph.keep(value)
        elif self._may_be_own(element):
            self.graph.flow(value, ("prop", name))

    def _hand_over(self, attribute: Attribute, value: Value, element: Element) -> None:
        """To a component of a kit or a library."""
        assert attribute.bound
        name, where = hyphenate(attribute.name), self.where(attribute.bound.node)
        kit, holds_items = self.app.kits.kit_for(element), _HOLDS_ITEMS.search(name)
        mapped = kit and kit[0].tags[kit[1]]
        if holds_items:
            self.graph.flow(blurred(inside(value)), element)
        elif name in ("value", "label") and element.parent:  # An option, of its select.
            holder = next((e for e in element.ancestors if e.directive("model")), element)
            self.graph.flow(blurred(value), holder)
        else:  # A function is called as a listener is.
            functions = [each for each in value if not each.down]
            self.graph.call(functions, [[Part(Of(element, 0))]] * 3)
        if not mapped or name not in mapped.takes_copies:
            self.graph.keep(value)
        if mapped:
            is_asked = bool(changers_of(element, name, self.component, self.app))
            if is_asked and name in mapped.takes_copies:
                self.graph.change(value, where)
            is_changed = name in mapped.writes_into or (
                is_asked and name not in mapped.takes_copies
            )
        else:
            is_built_in = hyphenate(element.tag) in _BUILT_IN or element.attribute("is")
            is_changed = not is_built_in and (bool(holds_items) or name == "model")
            is_changed |= self._stays_vue(element)
        if is_changed:
            self.graph.change(value, where, depths=ALL, is_late=True)

    def _stays_vue(self, element: Element) -> bool:
        local = registered_under(tag_of(element), self.component.definition.components)
        origin = self.app.origin(syntax.text(local), self.source)
        return bool(origin and origin[0].path in self.app.opaque)

    def _directives(self, element: Element, child: Component | None, *, is_passed: bool) -> None:
        for each in element.directives:
            value = self.follow(each.value)
            if each.name == "model" and each.value:
                prop, event = child.definition.model if child else ("value", "input")
                heard = self._heard(element, child, event) if is_passed else []
                if is_passed:
                    self._pass(prop, value, element, child)
                    self.graph.flow(blurred(inside(value)) if not child else [], element)
                self.store(each.value, [Part(Of(e.place, 0)) for e in heard], each.value)
            elif each.name == "bind" and element.tag == "slot":
                self._offer(value)
            elif each.name == "bind" and is_passed and each.value:
                self._pass(None, inside(value), element, child)
                self.graph.keep(inside(value))
                if "sync" in each.modifiers:
                    self.graph.change(value, self.where(each.value), is_late=True)
            elif each.name not in BUILT_IN_DIRECTIVES:
                self.graph.keep(value)
