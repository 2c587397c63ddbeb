"""When a component's code runs, relative to the render whose locals it closes over."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.template import Element, Listener
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import outermost


@dataclass
class Timing:
    component: Component

    def _callee(self, name: str) -> Member | None:
        definition = self.component.definition
        return definition.methods.get(name) or definition.computed.get(name)

    def reached_from(self, owners: list[object]) -> list[object]:
        """The owners, with every method and computed value that they mention."""
        found = [*owners]
        for owner in found:
            handler = syntax.string_value(getattr(owner, "handler", None))
            watched = getattr(owner, "path", "").partition(".")[0]
            for name in [*(use.name for use in self.component.uses_in(owner)), handler, watched]:
                if (callee := self._callee(name or "")) and callee not in found:
                    found.append(callee)
        return found

    def runs_in(self, owner: object, *hooks: str) -> bool:
        declared = self.component.definition.hooks
        return owner in self.reached_from([declared[name] for name in hooks if name in declared])

    def depends_on(self, name: str, members: set[str]) -> bool:
        owners = self.reached_from([self.component.definition.computed[name]])
        return any(use.name in members for each in owners for use in self.component.uses_in(each))

    def reads_computed(self, member: Member) -> bool:
        computed = self.component.definition.computed
        reads = (computed.get(use.name) for use in self.component.uses_in(member))
        return any(each and not each.is_mapped for each in reads)

    def computed_order(self) -> list[str]:
        """Each after those that it reads."""
        computed = self.component.definition.computed
        order: list[str] = []

        def visit(name: str, path: tuple[str, ...]) -> None:
            if name in computed and name not in order and name not in path:
                for use in self.component.uses_in(computed[name]):
                    visit(use.name, (*path, name))
                order.append(name)

        for name in computed:
            visit(name, ())
        return order

    def _is_handed_out(self, use: Use) -> bool:
        """A method that is given to other code, which may keep it."""
        is_handler = isinstance(use.owner, Listener) and use.node in use.owner.statements
        return use.name in self.component.definition.methods and not use.is_call and not is_handler

    @cached_property
    def _late_owners(self) -> list[object]:
        definition = self.component.definition
        late: list[object] = [*definition.watchers]
        late += [m for name, m in definition.hooks.items() if name not in ("created", "mounted")]
        for use in self.component.uses:
            if (use.is_later or self._is_handed_out(use)) and (callee := self._callee(use.name)):
                late.append(callee)
        return self.reached_from(late)

    def is_late(self, use: Use) -> bool:
        return use.is_later or use.owner in self._late_owners

    def has_stale_reads(self, homes: Mapping[str, str]) -> bool:
        definition = self.component.definition
        of_render = {*definition.props}
        of_render |= {name for name, home in homes.items() if home in ("state", "derived")}
        getters = [each for name, each in definition.computed.items() if homes[name] == "getter"]
        lasting = self.reached_from([*getters])
        reads = (use for use in self.component.uses if use.name in of_render and use.is_read)
        return any(self.is_late(use) or use.owner in lasting for use in reads)

    def has_unstable_callbacks(self) -> bool:
        """A method that is added as a listener and later removed must be the same function."""
        of_any_render = self.reached_from([None, *(each for _, each in self._handlers)])
        for name in self.component.definition.methods:
            uses = self.component.uses_of(name)
            handed = [use for use in uses if self._is_handed_out(use) and not use.element]
            is_paired = handed[1:] or any(
                "Listener" in syntax.text(e.parent.parent) for e in handed
            )
            if is_paired and any(use.owner in of_any_render for use in handed):
                return True
        return False

    @cached_property
    def _handlers(self) -> list[tuple[Element, Listener]]:
        return [(each, listener) for each in self.component.elements for listener in each.listeners]

    def allows_react_state(self, names: list[str]) -> bool:
        """Whether `useState` would do: plain values, and no read after a write in the same tick."""
        component, definition = self.component, self.component.definition
        starts_from_props = any(component.uses_in(definition.data[name]) for name in names)
        if definition.hooks or definition.watchers or starts_from_props:
            return False
        for use in (each for each in component.uses if each.name in names):
            around = outermost(use.parent).parent
            is_statement = around is None or around.type == "expression_statement"
            is_rendered = use.owner in self.reached_from([None])
            if use.is_write and (is_rendered or not is_statement):
                return False
            if component.kind(use.node) not in PRIMITIVES:
                return False
        return not any(self._may_read_after_write(*each, names) for each in self._handlers)

    def _may_read_after_write(self, element: Element, listener: Listener, names: list[str]) -> bool:
        steps = [use for use in self._in_order(listener, ()) if use.name in names]
        if not any(use.is_read for use in steps):
            return False
        # A component may emit twice in one tick, and one event may reach several handlers.
        others = (
            e
            for e, other in self._handlers
            if other is not listener and other.event == listener.event
        )
        is_shared = any(
            e in (element, *element.ancestors) or element in e.ancestors for e in others
        )
        if is_shared or not is_native(tag_of(element)) or element.directive("model"):
            return True
        writes = any(use.is_write for use in steps)
        written: set[str] = set()
        for use in steps:
            if use.is_read and (use.name in written or (writes and _may_repeat(use))):
                return True
            if use.is_write:
                written.add(use.name)
        return writes and self._calls_out(listener)

    def _calls_out(self, listener: Listener) -> bool:
        """Whether a handler may set off another before it ends."""
        owners = self.reached_from([listener])
        return any(use.name == "$refs" for each in owners for use in self.component.uses_in(each))

    def _in_order(self, owner: object, path: tuple[object, ...]) -> Iterator[Use]:
        """As they run: a write after its value, a call after its arguments."""

        def position(use: Use) -> int:
            return use.parent.end_byte + 1 if use.is_write or use.is_call else use.node.start_byte

        for use in sorted(self.component.uses_in(owner), key=position):
            callee = self._callee(use.name)
            if callee is None:
                yield use
            elif callee not in path:
                yield from [*self._in_order(callee, (*path, callee))] * (1 + _may_repeat(use))


def _may_repeat(use: Use) -> bool:
    """In a loop, or in a function inside its member's own."""
    kinds = ("for", "while", "do_", "arrow_", "function_")
    around = (each for each in syntax.ancestors(use.node) if each.type.startswith(kinds))
    return any(each.parent and each.parent.type not in ("pair", "program") for each in around)
