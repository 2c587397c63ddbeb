"""When a component's code runs, relative to the render whose locals it closes over."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.scopes import outermost
from v2r.migrators.compiler.parse.template import Listener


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
        late: list[object] = [
            m for name, m in definition.hooks.items() if name not in ("created", "mounted")
        ]
        late += definition.watchers
        for use in self.component.uses:
            if (use.is_later or self._is_handed_out(use)) and (callee := self._callee(use.name)):
                late.append(callee)
        return self.reached_from(late)

    def is_late(self, use: Use) -> bool:
        return use.is_later or use.owner in self._late_owners

    def has_stale_reads(self, homes: Mapping[str, str]) -> bool:
        of_render = {*self.component.definition.props}
        of_render |= {name for name, home in homes.items() if home in ("state", "derived")}
        getters = self.reached_from(
            [m for n, m in self.component.definition.computed.items() if homes.get(n) == "getter"]
        )
        return any(
            use.name in of_render and use.is_read and (self.is_late(use) or use.owner in getters)
            for use in self.component.uses
        )

    def has_unstable_callbacks(self) -> bool:
        """A method that is added as a listener and later removed must be the same function."""
        listeners = [each for element in self.component.elements for each in element.listeners]
        of_any_render = self.reached_from([None, *listeners])
        for name in self.component.definition.methods:
            handed = [
                u for u in self.component.uses_of(name) if self._is_handed_out(u) and not u.element
            ]
            if (
                handed
                and any(use.owner in of_any_render for use in handed)
                and (len(handed) > 1 or "Listener" in syntax.text(handed[0].parent.parent))
            ):
                return True
        return False

    def allows_react_state(self, names: list[str]) -> bool:
        """Whether `useState` would do: plain values, and no read after a write in the same tick."""
        component, definition = self.component, self.component.definition
        if (
            definition.hooks
            or definition.watchers
            or any(component.uses_in(definition.data[n]) for n in names)
        ):
            return False
        for use in (each for each in component.uses if each.name in names):
            is_statement = (
                outermost(use.parent).parent is None
                or outermost(use.parent).parent.type == "expression_statement"
            )  # type: ignore[union-attr]
            is_rendered = use.owner in self.reached_from([None])
            if component.kind(use.node) not in PRIMITIVES or (
                use.is_write and (not is_statement or is_rendered)
            ):
                return False
        handlers = [(element, each) for element in component.elements for each in element.listeners]
        for element, listener in handlers:
            steps = [use for use in self._in_order(listener, ()) if use.name in names]
            reads = [use for use in steps if use.is_read]
            # A component may emit twice in one tick, and one event may reach several handlers.
            related = [
                e
                for e, other in handlers
                if other is not listener
                and other.event == listener.event
                and (e is element or e in element.ancestors or element in e.ancestors)
            ]
            is_shared = related or not is_native(tag_of(element)) or element.directive("model")
            if reads and is_shared:
                return False
            written: set[str] = set()
            for use in steps:
                in_loop = any(
                    a.type.startswith(("for", "while", "do_", "arrow_", "function_"))
                    and a.parent
                    and a.parent.type not in ("pair", "program")
                    for a in syntax.ancestors(use.node)
                )
                if use.is_read and (
                    use.name in written or (in_loop and any(s.is_write for s in steps))
                ):
                    return False
                if use.is_write:
                    written.add(use.name)
            if reads and written and self._calls_out(listener):
                return False
        return True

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
                repeats = (
                    2
                    if any(
                        a.type.startswith(("for", "while", "arrow_"))
                        for a in syntax.ancestors(use.node)
                    )
                    else 1
                )
                yield from [*self._in_order(callee, (*path, callee))] * repeats
