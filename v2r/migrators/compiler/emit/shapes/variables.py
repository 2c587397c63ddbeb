"""The names that a function component gives to its members, and to what it needs beside them."""

from dataclasses import dataclass, field
from functools import cached_property

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.decide import Decisions
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.names import capitalize
from v2r.migrators.js.names import KEYWORDS, identifier, is_hook_name
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import field as part
from v2r.migrators.js.syntax import text

_HELD_BY_AN_OBJECT = ("observable", "getter", "inline", "observed-prop")


@dataclass
class Variables:
    module: Module
    component: Component
    decisions: Decisions
    members: dict[str, str] = field(default_factory=dict)
    _claimed: dict[tuple[str, ...], str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        definition, homes = self.component.definition, self.decisions.homes
        others = {}
        for name, home in homes.items():
            method = definition.methods.get(name)
            if method and not method.is_function:
                self.members[name] = text(method.node)
            elif home == "ref":
                others[name] = identifier(f"{name.removesuffix('Ref')} ref")
            elif home not in _HELD_BY_AN_OBJECT and self._is_free(name):
                self.members[name] = name
            elif home == "prop":
                others[name] = f"given{capitalize(name)}" if is_hook_name(name) else f"{name}Prop"
            elif home not in _HELD_BY_AN_OBJECT:
                others[name] = ("handle" if method else "current") + capitalize(name)
        self.module.taken.update(self.members.values())
        self.members |= {name: self.module.claim(other) for name, other in others.items()}

    def claim(self, *wanted: str) -> str:
        """The same name for the same wishes."""
        if wanted not in self._claimed:
            self._claimed[wanted] = self.module.claim(*wanted)
        return self._claimed[wanted]

    def setter(self, name: str) -> str:
        return self.claim(f"set{capitalize(name)}", f"update{capitalize(name)}")

    def getter(self, name: str) -> str:
        return self.claim(f"get{capitalize(name)}", f"read{capitalize(name)}")

    def _is_free(self, name: str) -> bool:
        """Whether a variable of this name would hide nothing, and be hidden nowhere."""
        if is_hook_name(name) or name in KEYWORDS or name in self._outer:
            return False
        return not any(
            (is_local(name, use.node) and not _is_taken_out(use))
            or (use.element and name in use.element.bound_names)
            for use in self.component.uses_of(name)
        )

    @cached_property
    def _outer(self) -> set[str]:
        source = self.module.source
        own = {each for each in self.decisions.homes if each in source.script.variables}
        mentions = (each for each in source.script.of_type(*IDENTIFIERS) if text(each) in own)
        free = {text(each) for each in mentions if not is_local(text(each), each)}
        return free | source.module_names | {e.name for e in self.component.definition.data_locals}


def _is_taken_out(use: Use) -> bool:
    """As by `const { name } = this`, which the variable makes needless."""
    declarator = use.parent.parent
    is_constant = text(part(declarator.parent if declarator else None, "kind")) == "const"
    return use.node.type == "shorthand_property_identifier_pattern" and is_constant
