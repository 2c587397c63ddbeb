"""Members as the locals of a function component."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.homes import Home
from v2r.migrators.compiler.analyse.timing import Timing
from v2r.migrators.compiler.analyse.uses import key_read, this_member
from v2r.migrators.compiler.emit.access import Access, Inner
from v2r.migrators.compiler.names import capitalize, listener_prop, member
from v2r.migrators.compiler.parse.definition import returned
from v2r.migrators.js import syntax
from v2r.migrators.js.names import KEYWORDS, identifier
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import items, text, unwrap

_FUNCTIONS = {"$set": "set", "$delete": "del", "$nextTick": "nextTick"}
_LIKE_A_HOOK = re.compile(r"use([A-Z0-9]|$)")
SERVICES = {
    "store": ("useStore", "@v2r/store"),
    "router": ("useRouter", "@v2r/router"),
    "app": ("useApp", "@v2r"),
}


@dataclass
class LocalAccess(Access):
    homes: dict[str, Home] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """The local name of each member that is a variable."""
    services: dict[str, str] = field(default_factory=dict)
    listeners: dict[str, str] = field(default_factory=dict)
    refs: dict[str, str] = field(default_factory=dict)
    setters: dict[str, str] = field(default_factory=dict)

    read_names: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        definition = self.component.definition
        variables = {
            name: f"given{capitalize(name)}" if _LIKE_A_HOOK.match(name) else f"{name}Prop"
            for name in definition.props
        }
        variables |= {
            name: f"current{capitalize(name)}"
            for name, home in self.homes.items()
            if home in ("constant", "state", "derived", "call")
        }
        variables |= {name: f"handle{capitalize(name)}" for name in definition.methods}
        for name, other in variables.items():
            method = definition.methods.get(name)
            if method and not method.is_function:
                self.names[name] = text(method.node)
            else:
                self.names[name] = name if self._is_free(name) else self.module.claim(other)
        self.module.taken.update(self.names.values())
        for name in (name for name, home in self.homes.items() if home == "state"):
            self.setters[name] = self.module.claim(
                f"set{capitalize(name)}", f"update{capitalize(name)}"
            )

    def _is_free(self, name: str) -> bool:
        """Whether a variable of this name would hide nothing, and be hidden nowhere."""
        if _LIKE_A_HOOK.match(name):
            return False
        if name in KEYWORDS or name in self.module.source.module_names or name in self._globals:
            return False
        uses = self.component.uses_of(name)
        return not any(
            is_local(name, use.node) or (use.element and name in use.element.bound_names)
            for use in uses
        )

    @cached_property
    def _globals(self) -> set[str]:
        nodes = syntax.walk(self.module.source.root)
        return {text(e) for e in nodes if e.type in IDENTIFIERS and not is_local(text(e), e)}

    @cached_property
    def state(self) -> str:
        return self.module.claim("state", "local")

    def service(self, name: str) -> str:
        if name not in self.services:
            self.services[name] = self.module.claim(name, f"the{capitalize(name)}")
        return self.services[name]

    def read(self, name: str) -> str:
        self.read_names.add(name)
        home = self.homes.get(name)
        if home in ("field", "getter"):
            return f"{self.state}.{name}"
        if home == "inline":
            return self.inlined(name)
        if name in self.names:
            return self.names[name] + "()" * (home == "call")
        if name in _FUNCTIONS:
            return self.module.helper(_FUNCTIONS[name])
        if name in ("$store", "$router"):
            return self.service(name[1:])
        if name == "$route":
            return f"{self.service('router')}.currentRoute"
        if name == "$root":
            return self.service("app")
        if name in self.module.style_modules or not name.startswith("$"):
            return super().read(name)
        return member(self.service("app"), name)

    def inlined(self, name: str) -> str:
        value = returned(self.component.definition.computed[name].node)
        assert value is not None
        return syntax.rewrite(value, self.rule_around(lambda _: None))

    def rule_around(self, outer: syntax.Rule, *, keeps_this: bool = False) -> syntax.Rule:
        """For the author's script: writes `this` out of it, except in the observable's getters."""

        def rule(inner: Node) -> syntax.Edit | None:
            if (whole := self.rewrite(inner, lambda part: syntax.rewrite(part, rule))) is not None:
                return whole
            name = this_member(inner) and self.component.member_at(inner)
            if name and keeps_this and self.holder(name):
                return f"this.{name}"
            return self.read(name) if name else outer(inner)

        return rule

    def rewrite(self, node: Node, inner: Inner) -> str | None:
        member_at = self.component.member_at
        if node.type == "call_expression" and member_at(syntax.field(node, "function")) == "$emit":
            event, *given = syntax.arguments(node)
            listener = self.listener(str(syntax.string_value(event)))
            return f"{listener}?.({', '.join(map(inner, given))})"
        holder = member_at(syntax.field(node, "object"))
        if holder == "$refs":
            return f"{self._ref(str(key_read(node)))}.current"
        if holder in ("$slots", "$scopedSlots"):
            return f"{self.module.helper('hasContent')}({self.slot(str(key_read(node)))})"
        if node.type.endswith("assignment_expression") or node.type == "update_expression":
            name = member_at(items(node)[0]) or ""
            if name in self.setters:
                return f"{self.setters[name]}({self._new_value(node, self.names[name], inner)})"
        return None

    def _new_value(self, write: Node, old: str, inner: Inner) -> str:
        operator = text(syntax.field(write, "operator"))
        if write.type == "update_expression":
            return f"{old} {operator[0]} 1"
        value = items(write)[1]
        if write.type == "assignment_expression":
            return inner(value)
        is_simple = unwrap(value).type not in ("binary_expression", "ternary_expression")
        return f"{old} {operator[:-1]} {inner(value) if is_simple else f'({inner(value)})'}"

    def listener(self, event: str) -> str:
        prop = listener_prop(event)
        if prop not in self.listeners:
            self.listeners[prop] = self.module.claim(prop, f"{prop}Prop")
        return self.listeners[prop]

    def _ref(self, name: str) -> str:
        if name not in self.refs:
            self.refs[name] = self.module.claim(
                identifier(f"{name.removesuffix('Ref')} ref"), identifier(f"{name} element")
            )
        return self.refs[name]

    def ref(self, name: str, *, in_loop: bool) -> str:
        wanted = name[1:-1]
        is_read = any(wanted in text(use.parent) for use in self.component.uses_of("$refs"))
        return self._ref(wanted) if is_read else ""

    def holder(self, name: str) -> str | None:
        return self.state if self.homes.get(name) in ("field", "getter") else None

    def setter(self, name: str) -> str | None:
        return self.setters.get(name)

    @property
    def sets_at_once(self) -> bool:
        """React's own state renders at once, which only shows to code outside the component."""
        uses, is_late = self.component.uses, self.timing.is_late
        calls_out = any(use.name[:1] == "$" or (use.is_write and is_late(use)) for use in uses)
        tags = {tag_of(each) for each in self.component.elements} - {"slot"}
        return not calls_out and all(map(is_native, tags))

    @cached_property
    def timing(self) -> Timing:
        return Timing(self.component)
