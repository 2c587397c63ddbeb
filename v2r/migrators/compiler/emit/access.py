"""How generated code names a component's members. Each shape has its own way."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.names import hyphenate, member, slot_prop
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js.names import is_identifier, quote

Inner = Callable[[Node], str]
"""Rewrites a part of the expression at hand."""


@dataclass
class Access:
    """Through a model."""

    module: Module
    component: Component
    model: str | None = "vm"
    """The name of the model in the template's code; None where there is none."""
    takes_slots: bool = True
    """Whether slots arrive as the function's own props."""
    is_inline: bool = False
    """Whether the template is a string among options, whose values may be local variables."""
    slots: dict[str, str] = field(default_factory=dict)
    """The local name of each slot prop in use."""

    def read(self, name: str, mention: Node | None = None) -> str:
        if name in self.module.style_modules:
            return self.module.style_modules[name]
        definition = self.component.definition
        if (
            name in definition.visible_imports
            and not definition.declares(name)
            and name not in definition.setup_names
        ):
            return name
        return member(str(self.model), name)

    def rewrite(self, node: Node, inner: Inner) -> str | None:
        """For expressions around a member that the shape spells differently as a whole."""
        return None

    def holder(self, name: str) -> str | None:
        """The object that has the member as a key, which a binding can write to."""
        return self.model

    def setter(self, name: str) -> str | None:
        """The function that sets the member, if it is React state."""
        return None

    def may_be_called(self, name: str, given: Node | None = None) -> bool:
        """Whether React's setter would take a new value for a function that works one out."""
        return False

    def write(self, target: Node, value: str, inner: Inner) -> str | None:
        """The statement that stores a binding's value, if its target is a path in React state."""
        return None

    def more_refs(self, element: Element) -> list[str]:
        """Those that the script needs on an element, beside the one that the author wrote."""
        return []

    def more_props(self, element: Element, prop: str, value: Node) -> list[tuple[str, str]]:
        """What a kit's component needs beside a prop that it would change in place."""
        return []

    @property
    def sets_at_once(self) -> bool:
        """Whether a setter is React's own, so that a controlled input can use it."""
        return False

    def is_ref(self, name: str) -> bool:
        """Whether React Compiler would see a ref in the member."""
        return False

    def ref(self, name: str, *, in_loop: bool) -> str:
        return f"{self.model}.$ref({name}{', { list: true }' * in_loop})"

    def slot(self, name: str) -> str:
        prop = slot_prop(name)
        is_reachable = is_identifier(prop) and (
            prop == "children" or prop not in self.component.definition.props
        )
        if not self.takes_slots or not is_reachable:
            return self.named_slot(quote(name))
        if prop not in self.slots:
            self.slots[prop] = self.module.claim(prop, f"{hyphenate(prop).split('-')[0]}Content")
        return self.slots[prop]

    def named_slot(self, name: str) -> str:
        return f"{self.model}.$scopedSlots[{name}]"


@dataclass
class ContextAccess(Access):
    """Through the context of a functional component."""

    def named_slot(self, name: str) -> str:
        return f"{self.model}.scopedSlots[{name}]"

    def ref(self, name: str, *, in_loop: bool) -> str:
        return f"{self.model}.parent.$ref({name}{', { list: true }' * in_loop})"
