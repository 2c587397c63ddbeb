"""When a component's code runs: while it renders, in an event, or at some later time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.uses import Use, is_run_at_once
from v2r.migrators.compiler.graphs import ordered, reachable, reversed_edges
from v2r.migrators.compiler.parse.definition import Member, Watcher
from v2r.migrators.compiler.parse.template import Listener
from v2r.migrators.js import syntax

Owner = object
"""A member, a setter, a watcher or a listener. None stands for the template as it renders."""


@dataclass
class Timing:
    component: Component

    def callee(self, use: Use) -> Member | None:
        """The method, getter or setter that a use may run."""
        definition = self.component.definition
        computed = definition.computed.get(use.name)
        if computed and use.is_write:
            return computed.as_setter
        return definition.methods.get(use.name) or computed

    def is_handed_out(self, use: Use) -> bool:
        """A method that is given to other code, which may keep it."""
        is_handler = isinstance(use.owner, Listener) and use.node in use.owner.statements
        is_method = use.name in self.component.definition.methods
        return is_method and not (use.is_call or is_handler or is_run_at_once(use.node))

    def calls_at_once(self, use: Use) -> bool:
        return not use.is_later and not self.is_handed_out(use)

    def _named_by(self, owner: Owner) -> Iterator[Member]:
        if isinstance(owner, Watcher):
            name = syntax.string_value(owner.handler) or ""
            yield from filter(None, [self.component.definition.methods.get(name)])

    def called_by(self, owner: Owner) -> list[Owner]:
        """Before it returns or pauses."""
        uses = (use for use in self.component.uses_in(owner) if self.calls_at_once(use))
        return [*self._named_by(owner), *filter(None, map(self.callee, uses))]

    def mentioned_by(self, owner: Owner) -> list[Owner]:
        callees = filter(None, map(self.callee, self.component.uses_in(owner)))
        return [*self._named_by(owner), *callees]

    def reached_from(self, owners: Iterable[Owner]) -> list[Owner]:
        """The owners, with every method and computed value that they mention."""
        return [*reachable(owners, self.mentioned_by)]

    def run_by(self, owners: Iterable[Owner]) -> dict[Owner, None]:
        """The owners, with all that they call before they return or pause."""
        return reachable(owners, self.called_by)

    def uses_run_by(self, owners: Iterable[Owner]) -> list[Use]:
        found = (use for each in self.run_by(owners) for use in self.component.uses_in(each))
        return [use for use in found if not use.is_later]

    @cached_property
    def owners(self) -> list[Owner]:
        definition = self.component.definition
        members = (*definition.methods.values(), *definition.computed.values())
        used = (use.owner for use in self.component.uses)
        return [*dict.fromkeys([*members, *definition.watchers, *used])]

    @cached_property
    def mentioning(self) -> dict[Owner, list[Owner]]:
        return reversed_edges({each: self.mentioned_by(each) for each in self.owners})

    @cached_property
    def computed_order(self) -> list[Member]:
        """Each after those that it reads."""
        computed = {*self.component.definition.computed.values()}
        starts: list[Owner] = [*self.component.definition.computed.values()]
        found = ordered(starts, self.mentioned_by)
        return [each for each in found if isinstance(each, Member) and each in computed]
